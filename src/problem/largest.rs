//! A tiny problem, so that tests of the generic code need no puzzle: a count, then so many numbers,
//! of which the largest is to be printed.

use std::time::Duration;

use super::{Answer, Case, Cases, Cost, Cut, Family, Problem, Signs, Test};
use crate::program::{Halt, Limits};
use crate::source::Language;

pub struct Largest(Vec<Test>);

impl Default for Largest {
    fn default() -> Self {
        let test = |(at, numbers): (usize, &[i64])| Test {
            case: case(numbers),
            name: format!("{at}.in"),
            group: if at == 0 { "samples" } else { "small" }.to_owned(),
            is_sample: at == 0,
        };
        Self([&[3, 9, 4][..], &[7], &[1, 2, 30], &[50, 2, 2, 8]].into_iter().enumerate().map(test).collect())
    }
}

pub fn case(numbers: &[i64]) -> Case {
    let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    let size = [numbers.len(), numbers.iter().map(|number| number.unsigned_abs() as usize).sum(), 0];
    Case {
        text: format!("{}\n{}\n", numbers.len(), words.join(" ")).into(),
        cost: Cost { size, work: size[0] as u64 + 1, is_tiny: true, is_cheap: true, is_costly: false },
        is_official: true,
    }
}

pub fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

impl Problem for Largest {
    fn id(&self) -> &str {
        "largest"
    }

    fn limits(&self, _: &Language) -> Limits {
        Limits { time: Duration::from_secs(2), memory_bytes: 512 << 20, output_bytes: Limits::OUTPUT_BYTES }
    }

    fn tests(&self) -> &[Test] {
        &self.0
    }

    fn signs(&self) -> Signs {
        Signs { usual_words: &["max("], ..Signs::of(self.id(), None, self.tests()) }
    }

    fn generate(&self, seed: u64, family: Family) -> Cases<'_> {
        let mut random = fastrand::Rng::with_seed(seed);
        let draw = move || Ok(case(&Vec::from_iter((0..random.usize(1..=5)).map(|_| random.i64(-50..=50)))));
        match family {
            Family::Usual | Family::Small { .. } => Box::new(std::iter::repeat_with(draw)),
            Family::Extreme | Family::Laborious => Box::new(std::iter::empty()),
        }
    }

    fn answers(&self, cases: &[Case]) -> Result<Vec<Option<Answer>>, Halt> {
        let answer = |case: &Case| Some(format!("{}\n", numbers(&case.text).into_iter().max()?).into());
        Ok(cases.iter().map(answer).collect())
    }

    fn reductions(&self, input: &Case, _: Cut) -> Vec<Case> {
        let all = numbers(&input.text);
        let replacing = |at: usize, new: &[i64]| case(&[&all[..at], new, &all[at + 1..]].concat());
        let fewer = (0..all.len()).map(|at| replacing(at, &[]));
        fewer
            .chain((0..all.len()).filter(|&at| all[at] != 0).map(|at| replacing(at, &[all[at] / 2])))
            .collect()
    }
}
