//! What the judge can tell about one problem beyond what it can about any.

use std::any::Any;
use std::sync::Arc;

use super::habits::FirstFailure;
use crate::examine::shrink::Shrunk;
use crate::examine::{Abort, Lab, Trial};
use crate::locate::Workload;
use crate::problem::{Case, Problem};
use crate::program::{Executor, Halt, IoStyle, Limits};
use crate::repair::edit::ProblemRules;
use crate::source::{Location, Source};

/// A problem as it is set to a learner.
#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    pub problem: &'a dyn Problem,
    pub insight: Option<&'a dyn Insight>,
}

impl<'a> Exercise<'a> {
    /// A problem of which only the inputs and outputs are known.
    pub fn plain(problem: &'a dyn Problem) -> Self {
        Self { problem, insight: None }
    }
}

/// A failure made small, and the mistakes behind it.
pub type Named = (Shrunk, Arc<dyn Findings>);

pub trait Insight: Sync {
    /// How a program reads and prints, if not as an online judge wants. Knowing which answers are
    /// plausible, it can tell even where the logic is wrong as well.
    fn io_style(&self, first: &FirstFailure<'_>) -> Result<Option<IoStyle>, Halt>;

    /// Names the mistakes behind `failure` and shrinks it, if some account for every output.
    fn name_mistakes(&self, lab: &mut Lab<'_>, failure: &Trial) -> Result<Option<Named>, Abort>;

    /// What the failures have in common, where no mistake is named. `smallest` is the simplest.
    fn observe(&self, lab: &mut Lab<'_>, smallest: &Trial) -> Result<Arc<dyn Findings>, Abort>;

    /// The findings so far, with what an instrumented copy of the program adds, if it adds anything.
    fn look_inside(&self, inside: &Inside<'_>) -> Result<Option<Arc<dyn Findings>>, Halt>;

    /// How long a sound program's loops can be on `case`.
    fn workload(&self, case: &Case) -> Workload;

    /// Its own rules for mending a program of which `findings` are known.
    fn repair_rules(&self, findings: Option<&dyn Findings>) -> Box<dyn ProblemRules>;
}

/// What an [`Insight`] found. Only views that know the problem read more of it than this.
pub trait Findings: Any + Send + Sync {
    /// The ids of the mistakes that are named.
    fn mistake_ids(&self) -> Vec<&'static str>;

    /// Whether those mistakes account for the counterexample's output, digit for digit.
    fn explains_output(&self) -> bool;

    /// The lines that it suspects.
    fn locations(&self) -> Vec<Location>;
}

/// A faulty program, and the input to watch it on.
pub struct Inside<'a> {
    pub executor: &'a dyn Executor,
    /// The text whose logic was judged.
    pub source: &'a Source,
    pub style: &'a IoStyle,
    pub limits: Limits,
    pub failure: &'a Trial,
    pub findings: Option<&'a dyn Findings>,
}
