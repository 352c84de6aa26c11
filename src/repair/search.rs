//! The order of the search: what is tried when.

use super::baseline::Baseline;
use super::budget::Stop;
use super::context::Context;
use super::draft::Draft;
use super::driver::{Driver, Status};
use super::edit::{self, Edit, Fault, Kind};
use super::findings::Findings;
use super::mutants::Mutants;
use super::outcome::{Effect, Obstacle, is_slow};
use super::rank;
use super::verify::{self, Proof};
use crate::program::{Outcome, Profile};
use crate::source::Parsed;
use crate::source::code::Code;

/// How many edits one build holds. A Java method has room for about 2,000.
const EDITS_IN_A_BUILD: usize = 1500;
/// How many edits that need their own build are tried before a second fault is looked for.
const EARLY_BUILDS: usize = 4;
/// How many partial mends are built upon, for the first fault, the second and the third.
const BRANCHES: [usize; 3] = [3, 2, 1];

pub struct Search<'a> {
    context: &'a Context<'a>,
    pub findings: Findings<'a>,
    /// What kept most edits from being tried.
    pub obstacle: Option<Obstacle>,
}

impl<'a> Search<'a> {
    pub fn new(context: &'a Context<'a>, on_tried: &'a dyn Fn(usize)) -> Self {
        let findings = Findings { context, on_tried, fix: None, steps: Vec::new(), hard: Vec::new() };
        Self { context, findings, obstacle: None }
    }

    /// Looks for the edits that `draft` still lacks.
    pub fn mend(&mut self, draft: &Draft) -> Result<(), Stop> {
        let Context { request, grammar, .. } = *self.context;
        let parsed = Parsed::new(grammar, &draft.text);
        let root = parsed.as_ref().map(Parsed::root);
        let answers: Vec<&str> = draft.failures.iter().take(3).map(|trial| &*trial.answer).collect();
        let Some((root, mut edits)) =
            root.and_then(|root| Some((root, edit::propose(root, request.rules, &answers)?)))
        else {
            self.meet(Obstacle::Size, draft);
            return Ok(());
        };
        draft.renumber(self.context, &mut edits);
        rank::sort(&mut edits, request);
        for edit in rank::take_urgent(&mut edits, &draft.failures, request, grammar) {
            self.try_urgent(draft, &edit)?;
        }

        let (mut cheap, mut dear): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(|edit| rank::fits_a_driver(edit, grammar));
        // Rewrites are few and unlikely, but must not wait for a later build.
        cheap.sort_by_key(|edit| edit.summary.kind != Kind::Rewrite);
        dear.sort_by_key(|edit| {
            matches!(edit.summary.fault, Fault::ArraySize | Fault::Overflow)
                && draft.failures[0].case.cost.is_tiny
        });
        let (early, late) = dear.split_at(dear.len().min(EARLY_BUILDS));
        let Some((driver, mut baseline, profile)) = self.failing_driver(draft, root, &cheap)? else {
            return self.try_each(draft, if draft.patches.is_empty() { &dear } else { early });
        };
        let Some(mut lead) = baseline.failing().next() else { return Ok(()) };
        if !draft.patches.is_empty() {
            lead = baseline.shrink(self.context, &driver, lead)?;
        }
        let mut mutants = Mutants::new(&mut self.findings, draft, &driver, &mut baseline);
        mutants.try_all(lead)?;
        let further = match BRANCHES.get(draft.patches.len()) {
            Some(&count) => mutants.partial_mends(lead, count)?,
            None => Vec::new(),
        };
        further.iter().take(1).for_each(|best| self.findings.keep_steps(best));
        let mut tried = driver.edits.len();
        drop(driver);

        self.try_each(draft, early)?;
        further.iter().take(1).try_for_each(|best| self.go_on(best))?;
        let mut others = further.iter().skip(1);
        // A second fault is a plain one, or the first was not mended.
        while draft.patches.is_empty() && tried < cheap.len() {
            let edits = &cheap[tried..cheap.len().min(tried + EDITS_IN_A_BUILD)];
            let Some(driver) = Driver::build(self.context, root, edits, profile)? else { break };
            tried += driver.edits.len().max(1);
            Mutants::new(&mut self.findings, draft, &driver, &mut baseline).try_all(lead)?;
            drop(driver);
            others.next().map_or(Ok(()), |other| self.go_on(other))?;
        }
        others.try_for_each(|other| self.go_on(other))?;
        self.try_each(draft, if draft.patches.is_empty() { late } else { &[] })
    }

    /// A driver with the first of `edits`, in which the program fails some test.
    fn failing_driver<'d>(
        &mut self,
        draft: &Draft,
        root: Code<'d>,
        edits: &'d [Edit],
    ) -> Result<Option<(Driver<'d>, Baseline, Profile)>, Stop>
    where
        'a: 'd,
    {
        // Undefined behaviour may do no harm in a quick build. Under the sanitizers it is a crash.
        let may_be_undefined =
            self.context.request.source.language.has_sanitizers() && !is_slow(&draft.failures[..1]);
        for profile in [Profile::Quick].into_iter().chain(may_be_undefined.then_some(Profile::Sanitized)) {
            let Some(driver) =
                Driver::build(self.context, root, &edits[..edits.len().min(EDITS_IN_A_BUILD)], profile)?
            else {
                self.meet(Obstacle::Driver, draft);
                break;
            };
            let baseline = Baseline::new(self.context, &driver, &draft.failures, &self.findings.hard)?;
            let is_mute = baseline
                .results
                .iter()
                .all(|result| result.status != Status::Passed && result.output.is_empty());
            if is_mute
                && !baseline.results.is_empty()
                && matches!(draft.failures[0].outcome, Outcome::Printed(_))
            {
                self.meet(Obstacle::Driver, draft);
                break;
            }
            if baseline.failing().next().is_some() {
                return Ok(Some((driver, baseline, profile)));
            }
        }
        Ok(None)
    }

    fn meet(&mut self, obstacle: Obstacle, draft: &Draft) {
        if draft.patches.is_empty() {
            self.obstacle = Some(obstacle);
        }
    }

    fn go_on(&mut self, draft: &Draft) -> Result<(), Stop> {
        self.findings.keep_steps(draft);
        let has_room = draft.patches.len() <= BRANCHES.len();
        if has_room && draft.kind() != Kind::Workaround && self.findings.could_improve(draft, Kind::Edit) {
            self.context.budget.check()?;
            self.mend(draft)?;
        }
        Ok(())
    }

    /// Tries edits that each need a build of their own.
    fn try_each(&mut self, draft: &Draft, edits: &[Edit]) -> Result<(), Stop> {
        edits.iter().try_for_each(|edit| self.try_alone(draft, edit).map(drop))
    }

    /// Gives the edited draft, if it was tried and failed.
    fn try_alone(&mut self, draft: &Draft, edit: &Edit) -> Result<Option<Draft>, Stop> {
        if !self.findings.could_improve(draft, edit.summary.kind) {
            return Ok(None);
        }
        self.context.budget.check()?;
        (self.findings.on_tried)(1);
        let edited = draft.with(self.context, edit);
        match self.findings.verify(draft, &edited, None, Vec::new())? {
            Proof::Failed(trial) => Ok(Some(edited.having(None, vec![trial]))),
            Proof::TooSlow { .. } if !is_slow(&draft.failures) => Err(Stop::Settled),
            _ => Ok(None),
        }
    }

    /// An edit that cures the failure at hand may uncover another, and the search then goes on from it.
    fn try_urgent(&mut self, draft: &Draft, edit: &Edit) -> Result<(), Stop> {
        let Some(mut edited) = self.try_alone(draft, edit)? else { return Ok(()) };
        let (before, failures) = (&draft.failures[0], std::mem::take(&mut edited.failures));
        let has_ended_crash = before.outcome == Outcome::Crashed && failures[0].outcome.has_ended_well();
        if (failures[0].case != before.case || has_ended_crash)
            && verify::is_defined_on(self.context, &edited.text, before)?
        {
            self.go_on(&edited.having(Some(Effect::GetsFurther), failures))?;
        }
        Ok(())
    }
}
