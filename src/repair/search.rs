//! The order of the search: what is tried when, and what becomes of an edit that passes.

use std::time::Instant;

use super::boards;
use super::driver::Test;
use super::pool::{self, Pool};
use super::sieve::{self, Mutant, Sieve};
use super::verify::{Proof, Verifier};
use super::{Effect, Fix, Hint, Patch, Repair, Request};
use crate::program::Halt;
use crate::puzzle::board::Board;
use crate::repair::edit::{self, Edit};
use crate::source::syntax::Grammar;

/// The likeliest edits go first on their own, since the fix is usually among them.
const FIRST_WAVE: usize = 350;
const WAVE: usize = 1200;
/// How many partial mends are built upon, at each depth. The depth is the number of faults.
const BRANCHES: [usize; 2] = [3, 1];
/// How many of the boards that an edit is caught on join the pool.
const MOST_NEW_TESTS: usize = 3;
/// An edit that costs at most this much more than the fix is nearly as likely to be the real one.
const AS_LIKELY_COST: u32 = 4;
/// How many of the edits that ran out of steps are tried again with more.
const MOST_SECOND_CHANCES: usize = 12;
/// After an edit that is right but too slow, another is proved only if it takes this share of its steps.
const FASTER: f64 = 0.9;

pub struct Search<'a> {
    pub request: &'a Request<'a>,
    pub verifier: Verifier<'a>,
    pub deadline: Instant,
    pub on_tried: &'a dyn Fn(usize),
    pub repair: Repair,
}

impl Search<'_> {
    pub fn is_over(&self) -> bool {
        // A small edit seldom makes a slow method fast, and each proof would cost a timeout.
        self.is_settled() || self.repair.is_right_but_slow()
    }

    fn is_settled(&self) -> bool {
        self.repair.fix.is_some() || Instant::now() >= self.deadline
    }

    pub fn is_out_of_time(&self) -> bool {
        self.is_settled() && self.repair.fix.is_none() && !self.repair.is_right_but_slow()
    }

    fn count(&mut self, tried: usize) {
        self.repair.tried += tried;
        (self.on_tried)(tried);
    }

    /// Tries edits that each need a build of their own.
    pub fn try_each<'e>(&mut self, edits: impl IntoIterator<Item = &'e Edit>) -> Result<(), Halt> {
        for edit in edits {
            if self.is_over() {
                break;
            }
            self.verify(&[edit], false)?;
            self.count(1);
        }
        Ok(())
    }

    /// Tries each of the sieve's edits on top of `base`.
    pub fn try_all(&mut self, sieve: &Sieve<'_>, pool: &mut Pool, base: &Mutant) -> Result<(), Halt> {
        let mut tests = pool.in_order(&base.marks);
        let (mut next, mut out_of_steps) = (0, Vec::new());
        while next < sieve.driver.edits.len() && !self.is_over() {
            let end = sieve.driver.edits.len().min(next + if next == 0 { FIRST_WAVE } else { WAVE });
            let mutants = sieve.run(sieve.extensions(&base.edits, next..end), &tests, 0)?;
            next = end;
            self.count(mutants.iter().filter(|mutant| !mutant.marks.is_empty()).count());
            let (survivors, others): (Vec<_>, Vec<_>) =
                mutants.into_iter().partition(|mutant| mutant.passes(&tests));
            out_of_steps.extend(others.into_iter().filter(Mutant::may_only_lack_steps));
            self.prove_in_turn(sieve, pool, &mut tests, survivors)?;
        }
        if self.is_over() {
            return Ok(());
        }
        // The budgets come from the faulty program, which may do far less work than a right one. These
        // come last, since most are edits that make a search exponential.
        out_of_steps.truncate(MOST_SECOND_CHANCES);
        let mut tests = sieve::with_more_steps(&tests);
        let survivors = sieve.passing(out_of_steps, &tests)?;
        self.prove_in_turn(sieve, pool, &mut tests, survivors)
    }

    /// Proves the `survivors` of `tests` until one is a fix. The boards that catch one join the tests.
    fn prove_in_turn(
        &mut self,
        sieve: &Sieve<'_>,
        pool: &mut Pool,
        tests: &mut Vec<Test>,
        mut survivors: Vec<Mutant>,
    ) -> Result<(), Halt> {
        while !survivors.is_empty() && !self.is_settled() {
            let survivor = survivors.remove(0);
            let pace = pool::usual_pace(tests, &survivor.marks).unwrap_or(1.0);
            let caught_by = self.prove(sieve, pool, &survivor.edits, pace)?;
            if self.repair.fix.is_some() {
                self.repair.other_places = places_of_rivals(sieve.driver.edits, &survivor, &survivors);
            } else if !caught_by.is_empty() {
                let known = pool.tests.len();
                pool.add(sieve.driver, caught_by, |_| true)?;
                tests.extend_from_slice(&pool.tests[known..]);
                survivors = sieve.passing(survivors, tests)?;
            } else if self.repair.is_right_but_slow() {
                survivors.retain(|other| other.steps() < FASTER * survivor.steps());
            }
        }
        Ok(())
    }

    /// Takes edits that pass the pool through the long screening and the proof. If they fail, it gives
    /// the boards that caught them.
    fn prove(
        &mut self,
        sieve: &Sieve<'_>,
        pool: &Pool,
        chosen: &[usize],
        pace: f64,
    ) -> Result<Vec<Board>, Halt> {
        // About a second's worth.
        let steps = match self.request.source.language.grammar {
            Some(Grammar::Python) => 1_500_000,
            _ => 10_000_000,
        };
        let Some(mut failed) = sieve.screen(chosen, self.aimed_boards(pool), pace, steps)? else {
            return Ok(Vec::new());
        };
        if failed.is_empty() {
            failed.extend(
                self.verify(&chosen.iter().map(|&edit| &sieve.driver.edits[edit]).collect::<Vec<_>>(), true)?,
            );
        }
        failed.retain(Board::is_official);
        failed.sort_by_key(boards::size);
        failed.truncate(MOST_NEW_TESTS);
        Ok(failed)
    }

    fn aimed_boards(&self, pool: &Pool) -> impl Iterator<Item = Board> + use<> {
        let hard = pool.failures().map(|test| test.board.clone()).filter(boards::is_cheap).collect();
        boards::small(self.request.seed.wrapping_add(1), hard)
    }

    /// Keeps `edits` as the fix if they are one, and else gives a board that they fail, if any.
    fn verify(&mut self, edits: &[&Edit], is_screened: bool) -> Result<Option<Board>, Halt> {
        let patch = self.patch(edits);
        match self.verifier.verify(patch.edited.text.clone(), is_screened)? {
            Proof::Passed { boards } => {
                (self.repair.fix, self.repair.hint) = (Some(Fix { patch, boards }), None)
            }
            Proof::Failed(board) => return Ok(Some(board)),
            Proof::TooSlow { boards } => {
                self.repair.hint = Some(Hint { patch, effect: Effect::RightButSlow { boards } });
            }
            Proof::Refused => {}
        }
        Ok(None)
    }

    fn patch(&self, edits: &[&Edit]) -> Patch {
        let original = self.request.source.main.clone();
        let mut summaries: Vec<_> = edits.iter().map(|edit| edit.summary.clone()).collect();
        summaries.sort_by_key(|summary| summary.places.first().copied());
        Patch {
            edited: original.with_text(edit::apply(&original.text, edits.iter().copied())),
            original,
            edits: summaries,
        }
    }

    /// Looks for a second and a third fault behind the edits that mend the most.
    pub fn try_several(&mut self, sieve: &Sieve<'_>, pool: &mut Pool) -> Result<(), Halt> {
        let mut base = Vec::new();
        for branches in BRANCHES {
            if self.is_over() {
                break;
            }
            let marks = if base.is_empty() {
                pool.marks.clone()
            } else {
                pool::marks_of(sieve.driver, &base, &pool.tests)?
            };
            let start = Mutant { edits: base, marks };
            let better = sieve.improvements(&start, pool)?;
            if start.edits.is_empty() {
                self.look_for_hint(sieve, pool, &better)?;
            }
            for mutant in better.iter().take(branches) {
                // The pool may have grown since.
                let mut mutant = mutant.clone();
                mutant.marks.extend(pool::marks_of(
                    sieve.driver,
                    &mutant.edits,
                    &pool.tests[mutant.marks.len()..],
                )?);
                if mutant.misses() > 0 {
                    self.try_all(sieve, pool, &mutant)?;
                }
            }
            let Some(best) = better.into_iter().next() else { break };
            base = best.edits;
        }
        Ok(())
    }

    fn look_for_hint(&mut self, sieve: &Sieve<'_>, pool: &Pool, better: &[Mutant]) -> Result<(), Halt> {
        let breaks_nothing = |mutant: &&Mutant| {
            pool.marks.iter().zip(&mutant.marks).all(|(old, new)| new.is_right() || !old.is_right())
        };
        // An edit that misses nothing here was refused by the proof.
        let Some(best) = better.iter().filter(|mutant| mutant.misses() > 0).find(breaks_nothing) else {
            return Ok(());
        };
        if let Some((mended, failing)) = sieve.mends_most(&best.edits, pool, self.aimed_boards(pool))? {
            let patch = self.patch(&[&sieve.driver.edits[best.edits[0]]]);
            self.repair.hint = Some(Hint { patch, effect: Effect::MendsMost { mended, failing } });
        }
        Ok(())
    }
}

/// The lines of the `others` that are about as likely as a `fix` of one edit.
fn places_of_rivals(edits: &[Edit], fix: &Mutant, others: &[Mutant]) -> Vec<(usize, usize)> {
    let [fix] = fix.edits[..] else { return Vec::new() };
    let rivals = others.iter().map(|other| &edits[other.edits[0]]);
    let likely = rivals.filter(|rival| rival.cost <= edits[fix].cost + AS_LIKELY_COST);
    likely.filter_map(|rival| rival.summary.places.first().copied()).collect()
}
