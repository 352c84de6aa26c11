//! What is known of a faulty solution to this puzzle.

use std::any::Any;

use super::patterns::Pattern;
use crate::judge::{Findings, Report};
use crate::puzzle::mistakes::{Contrast, Mistake};
use crate::puzzle::trace::Comparison;
use crate::source::Location;

#[derive(Clone, Default)]
pub struct Diagnosis {
    /// Those in the rules.
    pub mistakes: Vec<Mistake>,
    /// Where their model goes wrong on the counterexample. A crash has none.
    pub contrast: Option<Contrast>,
    /// Only where no mistake is named.
    pub patterns: Vec<Pattern>,
    /// Its own game on the counterexample, at a placement that accounts for its output.
    pub game: Option<Comparison>,
}

impl Diagnosis {
    /// Empty if `report` is of another problem, or has no fault.
    pub fn of(report: &Report) -> &Self {
        Self::among(report.findings())
    }

    pub fn among(findings: Option<&dyn Findings>) -> &Self {
        static NONE: Diagnosis =
            Diagnosis { mistakes: Vec::new(), contrast: None, patterns: Vec::new(), game: None };
        findings.and_then(|findings| (findings as &dyn Any).downcast_ref()).unwrap_or(&NONE)
    }
}

impl Findings for Diagnosis {
    fn mistake_ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id()).collect()
    }

    fn explains_output(&self) -> bool {
        self.contrast.is_some()
    }

    fn locations(&self) -> Vec<Location> {
        self.game.iter().flat_map(Comparison::locations).collect()
    }
}
