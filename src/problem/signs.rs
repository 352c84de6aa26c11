//! How to tell a solution to one problem, right or wrong, from a student's other programs.

use super::{Case, Test};

const MOST_CASES: usize = 6;

pub struct Signs {
    /// So plain that most faulty solutions get them right, while another problem's has no reason to.
    pub cases: Vec<Case>,
    /// Words that name the problem, in lower case.
    pub names: Vec<String>,
    /// Words that its solutions tend to use. There may be none.
    pub usual_words: &'static [&'static str],
}

impl Signs {
    /// What any problem offers: its first tests, the end of its id, and its title.
    pub(super) fn of(id: &str, title: Option<&str>, tests: &[Test]) -> Self {
        let cases = tests.iter().map(|test| &test.case).filter(|case| !case.cost.is_costly).take(MOST_CASES);
        let names = id.rsplit('/').next().into_iter().chain(title).map(str::to_lowercase);
        Self { cases: cases.cloned().collect(), names: names.collect(), usual_words: &[] }
    }
}
