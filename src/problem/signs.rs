//! How to tell a solution to one problem, right or wrong, from a student's other programs.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Case, Test};
use crate::source::SourceFile;

const MOST_CASES: usize = 6;

pub struct Signs {
    /// So plain that most faulty solutions get them right, while another problem's has no reason to.
    pub cases: Vec<Case>,
    /// Words that name the problem, in lower case.
    pub names: Vec<String>,
    /// Words that its solutions tend to use. There may be none.
    pub usual_words: &'static [&'static str],
    /// What its statement calls the values of an input, in lower case. There may be none.
    pub variables: &'static [&'static str],
}

impl Signs {
    /// What any problem offers: its first tests, the end of its id, and its title.
    pub(super) fn of(id: &str, title: Option<&str>, tests: &[Test]) -> Self {
        let cases = tests.iter().map(|test| &test.case).filter(|case| !case.cost.is_costly).take(MOST_CASES);
        let names = id.rsplit('/').next().into_iter().chain(title).map(str::to_lowercase);
        Self { cases: cases.cloned().collect(), names: names.collect(), usual_words: &[], variables: &[] }
    }

    /// How strongly the name and the text of `file` suggest the problem. One of its names outweighs
    /// all its usual words.
    pub fn count_in(&self, file: &SourceFile) -> usize {
        let text = searchable(file);
        let names = self.names.iter().filter(|name| text.contains(*name)).count();
        names * (self.usual_words.len() + 1)
            + self.usual_words.iter().filter(|word| text.contains(**word)).count()
    }

    /// Whether `files` have at `most` so many of a solution's words, where those are known.
    pub fn are_lacking_in<'a>(&self, files: impl IntoIterator<Item = &'a SourceFile>, most: usize) -> bool {
        !self.usual_words.is_empty()
            && files.into_iter().map(|file| self.count_in(file)).sum::<usize>() <= most
    }

    /// Whether `file` is labelled with a problem's number, as in `Main_1234` or a link, and never with ours.
    pub fn are_contradicted_by(&self, file: &SourceFile) -> bool {
        static LABEL: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?:^|main_?|boj[ _-]?|/problem/|백준 ?)([1-9]\d{3,4})(?:\D|$)")
                .expect("a test uses this pattern")
        });
        let text = searchable(file);
        let is_numbered = self.names.iter().any(|name| name.parse::<u32>().is_ok());
        is_numbered && LABEL.is_match(&text) && !self.names.iter().any(|name| text.contains(name))
    }

    /// Whether `file` has every one of the statement's variables, as even a bare start on a solution does.
    pub fn has_variables_in(&self, file: &SourceFile) -> bool {
        let text = searchable(file);
        let has = |variable: &&str| {
            text.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == *variable)
        };
        self.variables.iter().all(has)
    }
}

fn searchable(file: &SourceFile) -> String {
    format!("{}\n{}", file.name, file.text).to_lowercase()
}
