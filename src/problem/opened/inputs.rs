//! Generated, grown and shrunk inputs.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;

use super::helper::{self, LazyProgram};
use super::ruling::Origin;
use super::{Opened, case_of_text, lock};
use crate::problem::vary::{self, LARGE_BYTES};
use crate::problem::{Case, Cases, Cut};
use crate::program::{Doubt, Ending, Flaw, Halt, Input, Run};

/// A stream of generated inputs ends after so many bytes.
const MOST_STREAM_BYTES: usize = 32 << 20;
/// Each input on which a helper times out is a long wait, so no more are made after so many.
const MOST_TIMEOUTS: usize = 6;

/// An input, and how it came to be.
pub struct Generated {
    pub name: String,
    pub text: Result<String, Flaw>,
}

impl Opened<'_> {
    /// The generators take turns. With seed 0 each is called with 1, 2, 3 and so on.
    pub(super) fn generated(&self, seed: u64, turns: Range<usize>) -> Result<Vec<Generated>, Halt> {
        // A generator may read its argument into an `int`.
        let argument = |turn: usize| {
            (seed % 1_000_003 * 1_000_033 + seed / 1_000_003 + turn as u64) % (i32::MAX as u64) + 1
        };
        let arguments: Vec<String> = turns.map(|turn| argument(turn).to_string()).collect();
        let mut all = Vec::new();
        for generator in &self.generators {
            let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
            let texts = self.memo.get_all_or(
                &arguments,
                |_| generator.name().to_owned(),
                |arguments| generate(generator, arguments),
            )?;
            let name = |at: usize| format!("{} {}", generator.name(), arguments[at]);
            all.extend(
                texts.into_iter().enumerate().map(|(at, text)| (at, Generated { name: name(at), text })),
            );
        }
        all.sort_by_key(|(turn, _)| *turn);
        Ok(all.into_iter().map(|(_, generated)| generated).collect())
    }

    /// Notes what a generator printed as one of the problem's own inputs, or counts its failure.
    pub(super) fn adopt(&self, generated: Generated) -> Option<Case> {
        let text = generated.text.inspect_err(|flaw| self.drop_input(&generated.name, flaw)).ok()?;
        let case = case_of_text(text);
        lock(&self.own).insert(case.text.clone());
        Some(case)
    }

    pub(super) fn usual(&self, seed: u64) -> Cases<'_> {
        let mut turn = 0;
        in_batches(move || {
            let turns = turn..turn + (turn / 2).clamp(super::PROBES, 64);
            turn = turns.end;
            let generated = if self.has_waited_enough() { Vec::new() } else { self.generated(seed, turns)? };
            Ok(generated.into_iter().filter_map(|generated| self.adopt(generated)).collect())
        })
    }

    fn has_waited_enough(&self) -> bool {
        lock(&self.dropped).values().filter(|flaw| flaw.timed_out).count() >= 2 * MOST_TIMEOUTS
    }

    /// The grown and varied inputs that the validator accepts, the smallest first.
    pub(super) fn grown(&self, seed: u64) -> Result<Vec<String>, Halt> {
        if !self.can_invent {
            return Ok(Vec::new());
        }
        // Students who are judged at once would each do the same long work.
        let _turn = lock(&self.growing);
        let examples = Vec::from_iter(self.examples.iter().map(|example| &**example));
        let seed_text = seed.to_string();
        let key = [&["grown", &seed_text], &examples[..]].concat();
        self.memo.get_or(&key, || vary::extremes(&examples, seed, &mut |input| self.ask_validator(input)))
    }

    /// Those of the grown inputs that have an answer.
    pub(super) fn extreme(&self, seed: u64) -> Result<Vec<Case>, Halt> {
        let grown = self.grown(seed)?;
        let _turn = lock(&self.growing);
        let (mut cases, mut timeouts) = (Vec::new(), 0);
        let new: Vec<&str> =
            grown.iter().map(String::as_str).filter(|text| !lock(&self.own).contains(*text)).collect();
        for batch in new.chunks(MOST_TIMEOUTS) {
            for (&text, ruling) in batch.iter().zip(self.rule(batch, Origin::Invented)?) {
                match self.usable(ruling) {
                    Ok(_) => cases.push(case_of_text(text)),
                    Err(flaw) => {
                        timeouts += usize::from(flaw.timed_out);
                        self.drop_input(text, &flaw);
                    }
                }
            }
            if timeouts >= MOST_TIMEOUTS {
                break;
            }
        }
        Ok(cases)
    }

    /// Cheap inputs: the generators', and variations of those `near` and of the problem's own.
    pub(super) fn small(&self, seed: u64, near: Vec<Case>) -> Cases<'_> {
        const BATCH: usize = 24;
        let (mut random, mut usual) = (Rng::with_seed(seed), self.usual(seed));
        let is_short = |text: &Arc<str>| text.len() <= super::CHEAP_BYTES && self.can_invent;
        let near: Vec<Arc<str>> = near.into_iter().map(|case| case.text).filter(is_short).collect();
        let mut others: Vec<Arc<str>> = self.examples.iter().filter(|text| is_short(text)).cloned().collect();
        in_batches(move || {
            let mut cases = usual.by_ref().take(BATCH).collect::<Result<Vec<_>, _>>()?;
            // Where all that the generators make is long, the shorter of it must do.
            let is_all_long = !cases.iter().any(|case| case.cost.is_cheap);
            cases.retain(|case| case.cost.is_cheap || is_all_long && !case.cost.is_costly);
            let wanted = [(&near, BATCH / 2), (&others, BATCH - cases.len())];
            let models =
                wanted.into_iter().flat_map(|(models, count)| models.iter().rev().cycle().take(count));
            let varied: Vec<String> = models.map(|model| vary::variation(model, &mut random)).collect();
            let varied = Vec::from_iter(varied.iter().map(String::as_str));
            for (at, (&text, ruling)) in varied.iter().zip(self.rule(&varied, Origin::Invented)?).enumerate()
            {
                let case = case_of_text(text);
                if ruling.is_ok() && case.cost.is_cheap {
                    // Variations of variations drift further from the few examples.
                    others.extend((!others.contains(&case.text)).then(|| case.text.clone()));
                    cases.insert((2 * at).min(cases.len()), case);
                }
            }
            Ok(cases)
        })
    }

    pub(super) fn laborious(&self, seed: u64) -> Result<Vec<Case>, Halt> {
        Ok(self
            .extreme(seed)?
            .into_iter()
            .rev()
            .filter(|case| case.text.len() <= LARGE_BYTES)
            .take(3)
            .collect())
    }

    pub(super) fn simpler(&self, case: &Case, cut: Cut) -> Vec<Case> {
        let texts = if self.can_invent { vary::reductions(&case.text, cut) } else { Vec::new() };
        let mut cases: Vec<Case> = texts.into_iter().map(case_of_text).collect();
        cases.retain(|other| other.cost.size < case.cost.size);
        cases.sort_by(|left, right| (left.cost.size, &left.text).cmp(&(right.cost.size, &right.text)));
        cases.dedup();
        cases
    }
}

/// What `generator` prints for each of `arguments`. An empty one stands for none.
pub(super) fn generate(
    generator: &LazyProgram<'_>,
    arguments: &[&str],
) -> Result<Vec<Result<String, Flaw>>, Halt> {
    let input = |argument: &&str| {
        let arguments = Vec::from_iter((!argument.is_empty()).then(|| (*argument).to_owned()));
        Input { arguments, ..helper::input("") }
    };
    let text = |run: Run| match run.ending {
        Ending::SUCCESS if !run.output.is_empty() => Ok(run.output.replace("\r\n", "\n")),
        _ => Err(generator.flaw(Doubt::GeneratorFails, &run)),
    };
    let runs = generator.run_confirmed(&Vec::from_iter(arguments.iter().map(input)), helper::LIMITS)?;
    Ok(runs.into_iter().map(text).collect())
}

/// The distinct cases of batch after batch, until a few in a row bring nothing new.
fn in_batches<'a>(mut next_batch: impl FnMut() -> Result<Vec<Case>, Halt> + 'a) -> Cases<'a> {
    const MOST_BARREN: usize = 3;
    let (mut seen, mut barren, mut bytes) = (HashSet::new(), 0, 0);
    let batches = iter::from_fn(move || {
        (barren < MOST_BARREN && bytes < MOST_STREAM_BYTES).then_some(())?;
        let batch = next_batch()
            .map(|batch| Vec::from_iter(batch.into_iter().filter(|case| seen.insert(case.text.clone()))));
        bytes += batch.iter().flatten().map(|case| case.text.len()).sum::<usize>();
        barren = batch.as_ref().map_or(MOST_BARREN, |batch| if batch.is_empty() { barren + 1 } else { 0 });
        Some(batch)
    });
    Box::new(batches.flat_map(all_of))
}

pub(super) fn all_of<'a>(cases: Result<Vec<Case>, Halt>) -> Cases<'a> {
    match cases {
        Ok(cases) => Box::new(cases.into_iter().map(Ok)),
        Err(halt) => Box::new(iter::once(Err(halt))),
    }
}
