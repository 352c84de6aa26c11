//! The order of the search: what is tried when, and what becomes of an edit that passes.

use std::time::Instant;

use super::boards;
use super::pool::{self, Pool};
use super::sieve::{Mutant, Sieve};
use super::verify::{Proof, Verifier};
use super::{Fix, Hint, Patch, Repair, Request};
use crate::board::Board;
use crate::program::Halt;
use crate::source::edit::{self, Edit};
use crate::source::syntax::Grammar;

/// The likeliest edits go first on their own, since the fix is usually among them.
const FIRST_WAVE: usize = 350;
const WAVE: usize = 1200;
/// How many partial mends are built upon, at each depth. The depth is the number of faults.
const BRANCHES: [usize; 2] = [3, 1];
/// How many of the boards that an edit is caught on join the pool.
const MOST_LESSONS: usize = 3;
/// An edit that costs at most this much more than the fix is nearly as likely to be the real one.
const AS_LIKELY_COST: u32 = 4;

pub struct Search<'a> {
    pub request: &'a Request<'a>,
    pub verifier: Verifier<'a>,
    pub deadline: Instant,
    pub on_tried: &'a dyn Fn(usize),
    pub repair: Repair,
}

impl Search<'_> {
    pub fn is_over(&self) -> bool {
        self.repair.fix.is_some() || Instant::now() >= self.deadline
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
        let mut next = 0;
        while next < sieve.driver.edits.len() && !self.is_over() {
            let end = sieve.driver.edits.len().min(next + if next == 0 { FIRST_WAVE } else { WAVE });
            let (mut survivors, tried) = sieve.passing(sieve.extensions(&base.edits, next..end), &tests)?;
            self.count(tried);
            next = end;
            while !survivors.is_empty() && !self.is_over() {
                let survivor = survivors.remove(0);
                let pace = pool::usual_pace(&tests, &survivor.marks).unwrap_or(1.0);
                let lessons = self.prove(sieve, pool, &survivor.edits, pace)?;
                if self.repair.fix.is_some() && base.edits.is_empty() {
                    let edit = |mutant: &Mutant| &sieve.driver.edits[mutant.edits[0]];
                    let others = survivors
                        .iter()
                        .map(edit)
                        .filter(|other| other.cost <= edit(&survivor).cost + AS_LIKELY_COST);
                    self.repair.other_places =
                        others.filter_map(|other| other.summary.places.first().copied()).collect();
                } else if !lessons.is_empty() {
                    let known = pool.tests.len();
                    pool.add(sieve.driver, lessons, |_| true)?;
                    tests.extend_from_slice(&pool.tests[known..]);
                    survivors = sieve
                        .passing(survivors.into_iter().map(|survivor| survivor.edits).collect(), &tests)?
                        .0;
                }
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
        failed.truncate(MOST_LESSONS);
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
            self.repair.hint =
                Some(Hint { patch: self.patch(&[&sieve.driver.edits[best.edits[0]]]), mended, failing });
        }
        Ok(())
    }
}
