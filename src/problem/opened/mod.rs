//! A [`Folder`] as a [`Problem`]: its helper programs at work.

mod check;
mod helper;
mod inputs;
mod memo;
mod ruling;
#[cfg(test)]
mod tests;
mod vet;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use check::{Checked, Finding, check};
use helper::LazyProgram;
use memo::Memo;
use ruling::{Answered, Origin, Ruling};

use super::compare::{Leniency, same_output};
use super::folder::{Folder, StoredAnswer};
use super::vary::LARGE_BYTES;
use super::{Answer, Basis, Case, Cases, Cost, Cut, Family, Problem, Test};
use crate::program::{Defect, Doubt, Flaw, Halt, Limits};
use crate::source::Language;

/// How many inputs each generator makes when the problem is opened.
const PROBES: usize = 12;
const CHEAP_BYTES: usize = 1500;

pub struct Opened<'a> {
    folder: &'a Folder,
    memo: Memo<'a>,
    references: Vec<LazyProgram<'a>>,
    /// A reference in C or C++, built to crash on undefined behaviour.
    checked: Option<LazyProgram<'a>>,
    generators: Vec<LazyProgram<'a>>,
    single_generators: Vec<LazyProgram<'a>>,
    validator: Option<LazyProgram<'a>>,
    checker: Option<LazyProgram<'a>>,
    leniency: Leniency,
    /// By their inputs.
    stored: HashMap<Arc<str>, Vec<StoredAnswer>>,
    tests: Vec<Test>,
    added: Vec<Test>,
    /// Short legal inputs, from which others are grown.
    examples: Vec<Arc<str>>,
    can_invent: bool,
    /// The tests, and what the generators have printed.
    own: Mutex<HashSet<Arc<str>>>,
    /// By the digests of their inputs.
    dropped: Mutex<HashMap<String, Flaw>>,
    growing: Mutex<()>,
}

impl Opened<'_> {
    /// Whether outputs are compared word by word.
    pub fn takes_any_spacing(&self) -> bool {
        self.leniency.any_spacing
    }

    /// The right output for an input that a learner typed, or why it has none.
    pub fn answer_to(&self, input: &str) -> Result<Result<Answer, Flaw>, Halt> {
        let ruling = self.rule(&[input], Origin::Own)?.swap_remove(0);
        Ok(self.usable(ruling).map(|answered| answered.answer.into()))
    }

    fn limits_for(&self, language: &Language) -> Limits {
        Limits::new(self.folder.metadata.time, self.folder.metadata.megabytes << 20).scaled_for(language)
    }

    fn origin(&self, case: &Case) -> Origin {
        if lock(&self.own).contains(&case.text) { Origin::Own } else { Origin::Invented }
    }

    /// `ruling`, unless its answers differ in a spacing that learners are held to.
    fn usable(&self, ruling: Ruling) -> Ruling {
        match ruling {
            Ok(Answered { spacing_differs: true, .. }) if !self.leniency.any_spacing => Err(Flaw {
                doubt: Doubt::ReferencesDiffer,
                file: String::new(),
                said: String::new(),
                timed_out: false,
            }),
            ruling => ruling,
        }
    }

    /// The defect that `flaw` amounts to, when it cannot be met by dropping `case`.
    fn halt(&self, case: &Case, flaw: Flaw) -> Halt {
        let test = self.tests.iter().chain(&self.added).find(|test| test.case == *case);
        Defect::Flawed { input: test.map_or_else(|| excerpt(&case.text), |test| test.name.clone()), flaw }
            .into()
    }
}

impl Problem for Opened<'_> {
    fn id(&self) -> &str {
        &self.folder.id
    }

    fn title(&self) -> Option<&str> {
        self.folder.metadata.title.as_deref()
    }

    fn limits(&self, language: &Language) -> Limits {
        self.limits_for(language)
    }

    fn tests(&self) -> &[Test] {
        &self.tests
    }

    fn added_tests(&self) -> &[Test] {
        &self.added
    }

    fn generate(&self, seed: u64, family: Family) -> Cases<'_> {
        let later = |make: fn(&Self, u64) -> _| {
            std::iter::once_with(move || make(self, seed)).flat_map(inputs::all_of)
        };
        match family {
            Family::Usual => self.usual(seed),
            Family::Extreme => Box::new(later(Self::extreme)),
            Family::Small { near } => self.small(seed, near),
            Family::Laborious => Box::new(later(Self::laborious)),
        }
    }

    fn answers(&self, cases: &[Case]) -> Result<Vec<Option<Answer>>, Halt> {
        let mut answers = vec![None; cases.len()];
        let origins: Vec<Origin> = cases.iter().map(|case| self.origin(case)).collect();
        for origin in [Origin::Own, Origin::Invented] {
            let chosen: Vec<usize> = (0..cases.len()).filter(|&at| origins[at] == origin).collect();
            let texts: Vec<&str> = chosen.iter().map(|&at| &*cases[at].text).collect();
            for (at, ruling) in chosen.into_iter().zip(self.rule(&texts, origin)?) {
                match self.usable(ruling) {
                    Ok(answered) => answers[at] = Some(answered.answer.into()),
                    Err(_) if origin == Origin::Invented => {}
                    Err(flaw) if vet::is_of_checker(&flaw) => return Err(self.halt(&cases[at], flaw)),
                    Err(flaw) => self.drop_input(&cases[at].text, &flaw),
                }
            }
        }
        Ok(answers)
    }

    fn accepts(&self, case: &Case, answer: &Answer, output: &str) -> Result<bool, Halt> {
        match &self.checker {
            // The checker has accepted the answer itself.
            Some(checker) if !same_output(answer, output) => {
                match self.ask_checker(checker, &case.text, answer, output)? {
                    Err(flaw) if flaw.doubt == Doubt::CheckerFails => Err(self.halt(case, flaw)),
                    verdict => Ok(verdict.is_ok()),
                }
            }
            _ => Ok(self.leniency.accepts(answer, output)),
        }
    }

    fn has_one_right_output(&self) -> bool {
        self.checker.is_none() && self.leniency == Leniency::default()
    }

    fn reductions(&self, case: &Case, cut: Cut) -> Vec<Case> {
        self.simpler(case, cut)
    }

    fn is_timed(&self, case: &Case) -> bool {
        let rulings = self.rule(&[&case.text], self.origin(case));
        rulings.is_ok_and(|rulings| matches!(rulings[..], [Ok(Answered { is_timed: true, .. })]))
    }

    fn basis(&self) -> Option<Basis> {
        let mut dropped = BTreeMap::new();
        lock(&self.dropped).values().for_each(|flaw| *dropped.entry(flaw.doubt).or_default() += 1);
        let (has_generator, dropped) = (!self.generators.is_empty(), dropped.into_iter().collect());
        Some(Basis { has_generator, can_invent: self.can_invent, dropped })
    }
}

/// An input of a problem whose format we do not know. Its cost is guessed from its length and its numbers.
pub fn case_of_text(text: impl Into<Arc<str>>) -> Case {
    let text = text.into();
    let magnitude = |word: &str| {
        word.parse().map_or(0, |number: i64| usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX))
    };
    let numbers = || text.split_ascii_whitespace().map(magnitude);
    // A short input takes long only through a parameter, such as a number of steps.
    let parameter =
        text.lines().next().unwrap_or_default().split_ascii_whitespace().map(magnitude).max().unwrap_or(0);
    let cost = Cost {
        size: [text.len(), numbers().fold(0, usize::saturating_add), 0],
        work: (200 + text.len() + parameter.min(100_000) / 10) as u64,
        is_tiny: text.len() <= 60 && numbers().all(|number| number <= 7),
        is_cheap: text.len() <= CHEAP_BYTES,
        is_costly: text.len() > LARGE_BYTES,
    };
    Case { text, cost, is_official: true }
}

/// The start of an input that has no name, to call it by.
fn excerpt(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(60)];
    format!(
        "\"{}{}\"",
        start.trim_end().replace('\n', " / "),
        if start.len() < text.len() { "..." } else { "" }
    )
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
