//! Each format has a validator that says nothing but yes or no.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::*;
use crate::problem::{Cut, case_of_text};

type Format = fn(&mut Reader<'_>) -> Option<()>;

struct Reader<'a>(std::str::Lines<'a>);

impl Reader<'_> {
    fn list(&mut self, count: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        let numbers = self.0.next()?.split(' ').map(|word| word.parse().ok().filter(|it| range.contains(it)));
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() as i64 == count)
    }

    fn record<const N: usize>(&mut self, ranges: [RangeInclusive<i64>; N]) -> Option<[i64; N]> {
        let numbers = self.list(N as i64, i64::MIN..=i64::MAX)?;
        numbers.iter().zip(ranges).all(|(it, range)| range.contains(it)).then(|| numbers.try_into().unwrap())
    }
}

const LIST: Format = |input| {
    let [count] = input.record([1..=300])?;
    input.list(count, -1_000_000_000..=1_000_000_000).map(drop)
};
const GRID: Format = |input| {
    let [rows, columns, _] = input.record([2..=20, 2..=30, 1..=1000])?;
    (0..rows).try_for_each(|_| input.list(columns, 0..=99).map(drop))
};
const SQUARE_OF_LETTERS: Format = |input| {
    let [side] = input.record([1..=25])?;
    let is_row = |row: &&str| row.len() as i64 == side && row.bytes().all(|cell| b"01".contains(&cell));
    (0..side).try_for_each(|_| input.0.next().filter(is_row).map(drop))
};
const TREE: Format = |input| {
    let ([size], mut joined) = (input.record([2..=200])?, HashSet::from([1]));
    (1..size).try_for_each(|_| {
        let [parent, child] = input.record([1..=size, 1..=size])?;
        (joined.contains(&parent) && joined.insert(child)).then_some(())
    })
};
const GRAPH: Format = |input| {
    let [vertices, edges] = input.record([1..=50, 1..=120])?;
    (0..edges).try_for_each(|_| input.record([1..=vertices, 1..=vertices, -100..=100]).map(drop))
};
const CASES: Format = |input| {
    let [cases] = input.record([1..=10])?;
    (0..cases).try_for_each(|_| {
        let [count] = input.record([1..=20])?;
        (0..count).try_for_each(|_| input.record([0..=9, 0..=9]).map(drop))
    })
};
const PERMUTATION: Format = |input| {
    let [count] = input.record([1..=100])?;
    (HashSet::<i64>::from_iter(input.list(count, 1..=count)?).len() as i64 == count).then_some(())
};
const STRING: Format = |input| input.0.next().filter(|line| (1..=500).contains(&line.len())).map(drop);

fn is_legal(format: Format, text: &str) -> bool {
    let mut reader = Reader(text.lines());
    format(&mut reader).is_some() && reader.0.next().is_none()
}

fn grown(format: Format, example: &str) -> Vec<String> {
    let reply =
        |text: &str| if is_legal(format, text) { Reply::Legal } else { Reply::Illegal(String::new()) };
    let inputs = extremes(&[example], 0, &mut |text| Ok(reply(text))).unwrap();
    assert!(inputs.iter().all(|input| is_legal(format, input)));
    inputs
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn every_format_grows_to_its_limits() {
    for (format, example, start) in [
        (LIST, "3\n4 1 7\n", "300\n"),
        (GRID, "3 3 3\n1 2 3\n4 5 6\n7 8 9\n", "20 30 1000\n"),
        (SQUARE_OF_LETTERS, "3\n101\n011\n000\n", "25\n"),
        (TREE, "4\n1 2\n1 3\n3 4\n", "200\n"),
        (GRAPH, "3 3\n1 2 4\n1 3 3\n2 3 -1\n", "50 120\n"),
        (CASES, "2\n2\n1 2\n3 4\n1\n5 6\n", "10\n20\n"),
        (PERMUTATION, "4\n2 4 1 3\n", "100\n"),
        (STRING, "ab\n", &format!("a{}\n", "b".repeat(499))),
    ] {
        assert!(grown(format, example).iter().any(|input| input.starts_with(start)), "{example}");
    }
}

#[test]
fn values_are_pushed_up_down_and_below_zero() {
    let inputs: Vec<Vec<i64>> = grown(LIST, "3\n4 1 7\n").iter().map(|input| numbers(input)).collect();
    assert!(inputs.iter().any(|it| it[0] == 300 && it[1..].iter().all(|&it| it == 1_000_000_000)));
    assert!(inputs.iter().any(|it| it[1..].iter().all(|&it| it == -1_000_000_000)));
    assert!(inputs.contains(&vec![3, -4, -1, -7]));
    assert!(inputs.iter().any(|it| it[0] == 1));
}

#[test]
fn a_value_that_the_validator_does_not_bound_is_not_pushed() {
    let inputs = grown(|input| input.record([i64::MIN..=i64::MAX, 0..=1000]).map(drop), "5 7\n");
    assert!(inputs.contains(&"5 1000\n".to_owned()));
    assert!(inputs.iter().all(|input| input.starts_with("5 ")));
}

fn shrunk(format: Format, input: &str, fails: fn(&str) -> bool) -> String {
    let mut input = input.to_owned();
    let size = |text: &str| case_of_text(text).cost.size;
    for cut in [Cut::Bold, Cut::Single] {
        let simpler = |input: &str| {
            let candidates = reductions(input, cut).into_iter().filter(|it| size(it) < size(input));
            candidates.filter(|it| is_legal(format, it) && fails(it)).min_by_key(|it| size(it))
        };
        while let Some(next) = simpler(&input) {
            input = next;
        }
    }
    input
}

#[test]
fn every_format_shrinks_to_what_matters() {
    let has_77 = |text: &str| numbers(text).contains(&77);
    assert_eq!(shrunk(LIST, "6\n40 -1 77 8 1000 3\n", has_77), "1\n77\n");
    assert_eq!(shrunk(GRID, "3 4 50\n1 2 3 4\n5 6 7 8\n9 8 7 77\n", has_77), "2 2 1\n0 0\n0 77\n");
    assert_eq!(shrunk(SQUARE_OF_LETTERS, "3\n000\n000\n000\n", |_| true), "1\n0\n");
    assert_eq!(shrunk(CASES, "2\n2\n1 2\n3 4\n2\n5 6\n7 9\n", |it| it.contains('9')), "1\n1\n0 9\n");
    assert_eq!(shrunk(PERMUTATION, "5\n2 5 4 1 3\n", |it| !numbers(it)[1..].is_sorted()), "2\n2 1\n");
    assert_eq!(shrunk(STRING, "a needle here\n", |it| it.contains("dl")), "dl\n");
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn no_text_causes_a_panic(text in "((0|1|2|3|-1|9223372036854775807|-9223372036854775808|가a|)[ \n]){0,12}", seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        variation(&text, &mut random);
        reductions(&text, Cut::Bold);
        reductions(&text, Cut::Single);
        // A validator that answers at random confirms readings that none would.
        let mut reply = |it: &str| if it.len() < 80 && random.bool() { Reply::Legal } else { Reply::Illegal(String::new()) };
        prop_assert!(extremes(&[&text], seed, &mut |text| Ok(reply(text))).unwrap().iter().all(|it| it.len() < 80));
    }
}
