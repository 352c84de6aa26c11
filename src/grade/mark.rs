//! The mark, from groups of tests that each count only when all of them pass.

use serde::{Deserialize, Serialize};

/// The id of the teacher's private tests, or the start of it if they are in several folders.
pub const PRIVATE: &str = "private";
/// What a program that passes no private test can still earn.
const MARK_WITHOUT_PRIVATE_TESTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub id: String,
    pub passed: usize,
    pub out_of: usize,
    /// Those that were not given their full time, once others of the group had failed.
    pub skipped: usize,
}

impl Group {
    pub fn counts(&self) -> bool {
        self.passed == self.out_of
    }

    pub fn is_private(&self) -> bool {
        self.id.split('/').next() == Some(PRIVATE)
    }
}

/// The percentage of `groups` that count. A table of the public answers passes all but the private
/// ones, so it is also at most the percentage of private tests passed, where there are any.
pub fn mark(groups: &[Group]) -> Option<u8> {
    let percent = |part: usize, whole: usize| (100 * part).checked_div(whole);
    let of_groups = percent(groups.iter().filter(|group| group.counts()).count(), groups.len())?;
    let private = || groups.iter().filter(|group| group.is_private());
    let decided = private().map(|group| group.out_of - group.skipped).sum();
    let ceiling = percent(private().map(|group| group.passed).sum(), decided).unwrap_or(100);
    u8::try_from(of_groups.min(ceiling.max(MARK_WITHOUT_PRIVATE_TESTS))).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark_of(groups: &[(&str, usize)]) -> Option<u8> {
        let group = |&(id, passed): &(&str, usize)| Group { id: id.into(), passed, out_of: 10, skipped: 0 };
        mark(&Vec::from_iter(groups.iter().map(group)))
    }

    #[test]
    fn a_group_counts_whole_and_private_tests_bound_the_mark() {
        assert_eq!(mark_of(&[]), None);
        assert_eq!(mark_of(&[("a", 10), ("b", 9), ("c", 10)]), Some(66));
        let public = [("a", 10), ("b", 10), ("c", 10)];
        let marks = [0, 3, 9, 10].map(|passed| mark_of(&[&public[..], &[("private", passed)]].concat()));
        assert_eq!(marks, [10, 30, 75, 100].map(Some));
    }
}
