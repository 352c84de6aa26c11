//! Inputs near another: simpler ones, and random ones. Many are illegal.

use std::iter;
use std::ops::Range;

use fastrand::Rng;

use super::axis::{Fill, pick, renumber, stretch};
use super::table::{Table, Word};
use super::{LARGE_BYTES, guess};
use crate::problem::Cut;

/// All the reductions of one input together.
const MOST_BYTES: usize = 16 << 20;
const MOST_REDUCTIONS: usize = 400;
/// How many single items, lines or numbers are tried, spread over the input.
const MOST_PLACES: usize = 24;

/// Inputs with fewer items than `text`, then some with lower numbers.
pub fn reductions(text: &str, cut: Cut) -> Vec<String> {
    let table = Table::parse(text);
    let mut bytes = 0;
    let fits = |text: &String| {
        bytes += text.len();
        bytes - text.len() < MOST_BYTES
    };
    let shorter = shorter(&table, cut, text.len()).map(|table| table.text()).take(MOST_REDUCTIONS);
    shorter.chain(lower(&table, cut).map(|table| table.text())).take_while(fits).collect()
}

pub(super) fn shorter(table: &Table, cut: Cut, bytes: usize) -> impl Iterator<Item = Table> {
    // In a large input few readings fit by chance, and each is costly to try.
    let (most_axes, most_readings) = if bytes > LARGE_BYTES { (4, 2) } else { (usize::MAX, 8) };
    let mut cuts = Vec::new();
    for readings in guess::axes(table).into_iter().take(most_axes) {
        for (rank, axis) in readings.into_iter().take(most_readings).map(std::rc::Rc::new).enumerate() {
            cuts.extend(
                stretches(axis.len, cut)
                    .into_iter()
                    .enumerate()
                    .map(|(at, items)| ((rank, at), axis.clone(), items)),
            );
        }
    }
    cuts.sort_by_key(|&(order, ..)| order);
    cuts.into_iter().map(|(_, axis, items)| axis.without(table, &items))
}

/// The items to try without, among `len`. One always stays.
fn stretches(len: usize, cut: Cut) -> Vec<Range<usize>> {
    if len < 2 {
        return Vec::new();
    }
    if cut == Cut::Single {
        return spread(len).rev().map(|at| at..at + 1).collect();
    }
    let mut widths = vec![len - 1, len.saturating_sub(3), len / 2, len / 4, len / 8, len / 32];
    widths.retain(|&width| width > 1);
    widths.dedup();
    let at_ends = widths.iter().flat_map(|&width| [len - width..len, 0..width]);
    at_ends.chain([len / 4..len / 2, len / 2..len - len / 4].into_iter().filter(|_| len >= 8)).collect()
}

/// Indices below `len`: all of a few, or some from the first to the last.
fn spread(len: usize) -> impl DoubleEndedIterator<Item = usize> {
    let count = len.min(MOST_PLACES);
    (0..count).map(move |at| at * (len - 1) / (count - 1).max(1))
}

fn lower(table: &Table, cut: Cut) -> Box<dyn Iterator<Item = Table> + '_> {
    const STEPS: [fn(i64) -> i64; 5] = [|_| 0, i64::signum, |it| it / 10, |it| it / 2, |it| it - it.signum()];
    if cut == Cut::Single {
        let numbers: Vec<_> = table.numbers().filter(|&(_, number)| number != 0).collect();
        let chosen: Vec<_> = (0..numbers.len())
            .step_by(numbers.len().div_ceil(2 * MOST_PLACES).max(1))
            .map(|at| numbers[at])
            .collect();
        let changes =
            STEPS.into_iter().flat_map(move |step| chosen.clone().into_iter().map(move |it| (it.0, step)));
        return Box::new(changes.map(|(place, step)| edited(table, |table| table.word_mut(place).map(step))));
    }
    // All but the first line, all but the lines that may be counts, and then line by line.
    let (total, is_list) = (table.lines.len(), |line: &usize| table.width(*line) > 1);
    let groups = [(1..total).collect(), (1..total).filter(is_list).collect()].into_iter();
    let groups = groups.chain(spread(total).map(|line| vec![line]));
    Box::new(groups.flat_map(move |lines: Vec<usize>| {
        let steps = iter::once(None).chain(STEPS[..4].iter().map(Some));
        steps.map(move |step| {
            edited(table, |table| {
                let chosen = table.lines.iter_mut().filter(|line| lines.binary_search(&line.origin).is_ok());
                let words: Vec<&mut Word> = chosen.flat_map(|line| &mut line.words).collect();
                match step {
                    Some(step) => words.into_iter().for_each(|word| word.map(step)),
                    None => renumber(words),
                }
            })
        })
    }))
}

fn edited(table: &Table, edit: impl FnOnce(&mut Table)) -> Table {
    let mut table = table.clone();
    edit(&mut table);
    table
}

/// `text` a little longer or shorter, or with some numbers changed.
pub fn variation(text: &str, random: &mut Rng) -> String {
    let mut table = Table::parse(text);
    let axes = guess::axes(&table);
    let readings = &axes[pick(random, axes.len().min(3))];
    let is_resized = random.bool() && !readings.is_empty();
    if is_resized {
        let (axis, at) = (&readings[pick(random, readings.len().min(2))], random.u64(..) as usize);
        table = if axis.len > 1 && random.bool() {
            axis.without(&table, &(at % axis.len..at % axis.len + 1))
        } else {
            stretch(&table, &[(axis, Fill::Random, 1 + at % 3)], random)
        };
    }
    let skipped = usize::from(table.lines.len() > 1 && random.u8(..4) > 0);
    let numbers: Vec<_> = table.numbers().filter(|(place, _)| place.line >= skipped).collect();
    for _ in (0..random.u8(u8::from(!is_resized)..=3)).take_while(|_| !numbers.is_empty()) {
        let ((place, own), (_, other)) =
            (numbers[pick(random, numbers.len())], numbers[pick(random, numbers.len())]);
        let choices = [
            other,
            own.saturating_add(1),
            own.saturating_sub(1),
            random.i64(own.min(other)..=own.max(other)),
        ];
        table.word_mut(place).map(|_| choices[pick(random, choices.len())]);
    }
    table.text()
}
