//! The seam between the judge and what it judges. A [`Problem`] deals in text alone: inputs, their
//! right outputs, and simpler inputs to try.

mod case;
mod compare;
mod difference;
mod digest;
mod folder;
#[cfg(test)]
pub mod largest;
mod library;
mod opened;
mod signs;
mod tree;
mod vary;

pub use case::{Answer, Case, Cost, Test};
pub use compare::{first_unequal_lines, same_output};
pub use difference::{Difference, first_difference};
pub use digest::digest;
pub use folder::layout::{METADATA, STATEMENT, answer_names};
pub use folder::{Folder, HelperSource, Metadata, StoredTest, TESTLIB, includes_testlib};
pub use library::{Entry, Libraries, at_path, data_folder};
pub use opened::{Checked, Finding, Opened, case_of_text, check};
pub use signs::Signs;

use crate::program::{Doubt, Halt, Limits};
use crate::source::Language;

/// [`Family::Extreme`] has no more inputs than this.
pub const MOST_EXTREMES: usize = 200;

/// Inputs that are made as they are asked for. There may be none, or no end of them.
pub type Cases<'a> = Box<dyn Iterator<Item = Result<Case, Halt>> + 'a>;

pub trait Problem: Sync {
    /// Its name in reports and stores.
    fn id(&self) -> &str;

    /// Whether it is the one that we ship. A folder may have the same id.
    fn is_built_in(&self) -> bool {
        false
    }

    fn title(&self) -> Option<&str> {
        None
    }

    fn limits(&self, language: &Language) -> Limits;

    /// The tests that every program is given, those likeliest to show a fault first.
    fn tests(&self) -> &[Test];

    /// The user's own tests, each named by its path, where the problem has read them itself.
    fn added_tests(&self) -> &[Test] {
        &[]
    }

    /// Further tests for a mark. Each group of them shows one rule, and little else.
    fn rule_tests(&self) -> &[Test] {
        &[]
    }

    fn signs(&self) -> Signs {
        Signs::of(self.id(), self.title(), self.tests())
    }

    /// The same inputs for the same seed, on any machine.
    fn generate(&self, seed: u64, family: Family) -> Cases<'_>;

    /// The right output for each of `cases`. One that is illegal, or whose answer is in doubt, has
    /// none, and no program may be blamed for it.
    fn answers(&self, cases: &[Case]) -> Result<Vec<Option<Answer>>, Halt>;

    /// Whether `output` is right for `case`.
    fn accepts(&self, _case: &Case, answer: &Answer, output: &str) -> Result<bool, Halt> {
        Ok(same_output(answer, output))
    }

    /// Whether [`same_output`] alone decides, as it does without a checker or a tolerance.
    fn has_one_right_output(&self) -> bool {
        true
    }

    /// The costly tests, the likeliest to take longest first.
    fn costly_tests(&self) -> Vec<&Test> {
        let mut costly = Vec::from_iter(self.tests().iter().filter(|test| test.case.cost.is_costly));
        costly.sort_by_key(|test| std::cmp::Reverse(test.case.cost.work));
        costly
    }

    /// Whether a slow program may skip the last of the costly tests, as they show nothing new.
    fn has_spare_tests(&self) -> bool {
        false
    }

    /// Whether a program that is too slow for `slow` is likely to be too slow for `case`.
    fn is_as_hard(&self, case: &Case, slow: &Case) -> bool {
        case.cost.work >= slow.cost.work
    }

    /// Inputs simpler than `case`, the simplest first. Some may turn out to have no answer.
    fn reductions(&self, case: &Case, cut: Cut) -> Vec<Case>;

    /// Whether a program may be called too slow for `case`, which has an answer. It may not where
    /// the reference itself is near the limit.
    fn is_timed(&self, _case: &Case) -> bool {
        true
    }

    /// What the verdicts so far rest on, if that is worth saying.
    fn basis(&self) -> Option<Basis> {
        None
    }
}

/// Where a problem's inputs come from, besides its [`Problem::tests`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basis {
    pub has_generator: bool,
    /// Whether it has the validator and the reference that growing and shrinking inputs need.
    pub can_invent: bool,
    /// How many inputs were left out through its own fault.
    pub dropped: Vec<(Doubt, usize)>,
}

/// What generated inputs are wanted for.
#[derive(Clone, Debug)]
pub enum Family {
    /// Random ones of any size, to judge on.
    Usual,
    /// Ones at the problem's limits that neither its tests nor its usual inputs reach.
    Extreme,
    /// Cheap ones, to try many edits on. Some resemble those that a program is known to fail.
    Small { near: Vec<Case> },
    /// A few small ones on which a wasteful method takes far more steps than a good one.
    Laborious,
}

/// How much a reduction takes at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// As much as can go, then halves, quarters and eighths of that.
    Bold,
    /// The least that can go.
    Single,
}
