//! The tests on which a class is marked, in groups. They are the same for every program.

use crate::examine::Solved;

pub struct Rubric {
    /// The problem's own tests, which a [`Score`](super::score::Score) counts.
    pub(super) fixed: Vec<Solved>,
    /// None is empty.
    pub(super) groups: Vec<TestGroup>,
}

pub struct TestGroup {
    pub id: String,
    /// Whether no report may show one of its tests.
    pub is_private: bool,
    pub tests: Vec<Solved>,
}

impl Rubric {
    /// Every test with the id of its group, for a digest.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let tests = self.groups.iter().flat_map(|group| group.tests.iter().map(move |test| (group, test)));
        tests.flat_map(|(group, test)| [&*group.id, &*test.case.text, &*test.answer])
    }
}
