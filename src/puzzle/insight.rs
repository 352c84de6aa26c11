//! All that the judge knows of Castle Defense alone.

use std::sync::Arc;

use super::diagnose::{self, Diagnosis, io_probe};
use super::problem::board_of;
use super::rules::PuzzleRules;
use super::suite::cell_count;
use super::trace::Tracer;
use crate::examine::{Abort, Lab, Trial};
use crate::judge::{Exercise, Findings, FirstFailure, Inside, Insight, Named};
use crate::locate::Workload;
use crate::problem::{Case, Problem};
use crate::program::{Halt, IoStyle};
use crate::repair::edit::ProblemRules;

/// `problem`, with our insight if it is the puzzle.
pub fn exercise(problem: &dyn Problem) -> Exercise<'_> {
    if problem.is_built_in() {
        Exercise { problem, insight: Some(&PuzzleInsight) }
    } else {
        Exercise::plain(problem)
    }
}

struct PuzzleInsight;

impl Insight for PuzzleInsight {
    fn io_style(&self, first: &FirstFailure<'_>) -> Result<Option<IoStyle>, Halt> {
        io_probe::find(first)
    }

    fn name_mistakes(&self, lab: &mut Lab<'_>, failure: &Trial) -> Result<Option<Named>, Abort> {
        Ok(diagnose::explain(lab, failure)?.map(|(shrunk, diagnosis)| (shrunk, Arc::new(diagnosis) as _)))
    }

    fn observe(&self, lab: &mut Lab<'_>, smallest: &Trial) -> Result<Arc<dyn Findings>, Abort> {
        Ok(Arc::new(diagnose::observe(lab, smallest)?))
    }

    fn look_inside(&self, inside: &Inside<'_>) -> Result<Option<Arc<dyn Findings>>, Halt> {
        let Inside { executor, source, style, limits, failure, findings } = *inside;
        let Some(printed) = failure.outcome.number() else { return Ok(None) };
        let Ok(tracer) = Tracer::new(executor, source, style, limits)? else { return Ok(None) };
        let game =
            tracer.games(&board_of(&failure.case), printed)?.ok().and_then(|games| games.explain_output());
        Ok(Some(Arc::new(Diagnosis { game, ..Diagnosis::among(findings).clone() })))
    }

    fn repair_rules(&self, findings: Option<&dyn Findings>) -> Box<dyn ProblemRules> {
        Box::new(PuzzleRules::new(&Diagnosis::among(findings).mistakes))
    }

    fn workload(&self, case: &Case) -> Workload {
        let board = board_of(case);
        let (cells, columns) = (cell_count(&board), board.columns() as u32);
        // A search that marks a cell only on taking it may queue it once from each side.
        let search = 5 * cells as u64 + 16;
        // Placements may be tried as ordered triples, or as all subsets of the columns.
        let inner = search.saturating_add(2 * u64::from(columns).saturating_pow(3));
        let outermost = inner.saturating_add(2u64.saturating_pow(columns + 1));
        let exhaustive = (1..=u64::from(columns)).fold(1, u64::saturating_mul);
        Workload { size: cells, search, inner, outermost, exhaustive }
    }
}
