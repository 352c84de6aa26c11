//! The best that a search has found so far, and what becomes of an edit that is verified.

use std::time::Duration;

use super::budget::Stop;
use super::context::Context;
use super::draft::Draft;
use super::edit::Kind;
use super::outcome::{Effect, Fix, Patch, Step};
use super::verify::{self, Proof};
use crate::examine::Solved;

/// After a rewrite, a workaround or a long chain of edits, this much more is spent on looking for a plainer fix.
const SECOND_THOUGHTS: Duration = Duration::from_secs(4);

/// More edits than this may only be making up for one another.
const SHORT_CHAIN: usize = 2;

pub struct Findings<'a> {
    pub context: &'a Context<'a>,
    pub on_tried: &'a dyn Fn(usize),
    pub fix: Option<Fix>,
    pub steps: Vec<Step>,
    /// Inputs that have caught a mutant which passed every test.
    pub hard: Vec<Solved>,
}

impl Findings<'_> {
    /// Whether `draft`, with one more edit of this `kind`, would be better than the fix so far.
    pub fn could_improve(&self, draft: &Draft, kind: Kind) -> bool {
        let edited = (kind.max(draft.kind()), draft.patches.len() + 1);
        self.fix.as_ref().is_none_or(|fix| edited < (fix.patch.kind(), fix.patch.edits.len()))
    }

    /// Keeps the steps of `draft`, if it has more that are known to help than any before it.
    pub fn keep_steps(&mut self, draft: &Draft) {
        let steps = draft.steps();
        if steps.len() > self.steps.len() {
            self.steps = steps;
        }
    }

    /// Verifies `edited`, which is `draft` with one more edit, and keeps it if it is a fix. If a driver
    /// has screened it, `unfinished` holds the inputs that the driver could not judge.
    pub fn verify(
        &mut self,
        draft: &Draft,
        edited: &Draft,
        unfinished: Option<&[Solved]>,
        other_places: Vec<(usize, usize)>,
    ) -> Result<Proof, Stop> {
        let proof = verify::verify(self.context, &edited.text, &draft.failures, unfinished)?;
        let Some(patch) = Patch::joined(&edited.patches) else { return Ok(proof) };
        match proof {
            Proof::Passed { inputs } => {
                self.fix = Some(Fix { patch, inputs, other_places });
                let pruned = self.prune(edited)?;
                let kept = pruned.as_ref().unwrap_or(edited);
                let is_each_step_sure = kept.steps().len() + 1 >= kept.patches.len();
                if kept.kind() == Kind::Edit && (kept.patches.len() <= SHORT_CHAIN || is_each_step_sure) {
                    return Err(Stop::Settled);
                }
                self.context.budget.shorten_to(SECOND_THOUGHTS);
            }
            Proof::TooSlow { inputs } => {
                self.steps = vec![Step { patch, effect: Effect::RightButSlow { inputs } }]
            }
            Proof::Failed(_) | Proof::Refused => {}
        }
        Ok(proof)
    }

    /// Drops from the fix, which is `fixed`, each early edit that the later ones have made needless.
    fn prune(&mut self, fixed: &Draft) -> Result<Option<Draft>, Stop> {
        let mut pruned: Option<Draft> = None;
        for index in (0..fixed.patches.len() - 1).rev() {
            let Some(shorter) = pruned.as_ref().unwrap_or(fixed).without(self.context, index) else {
                continue;
            };
            let proof = verify::verify(self.context, &shorter.text, self.context.request.failures, None)?;
            if let (Proof::Passed { inputs }, Some(patch)) = (proof, Patch::joined(&shorter.patches)) {
                self.fix = Some(Fix { patch, inputs, other_places: Vec::new() });
                pruned = Some(shorter);
            }
        }
        Ok(pruned)
    }
}
