//! A direction in which an input can be resized, and the resizing.

use std::ops::Range;

use fastrand::Rng;

use super::table::{Line, Place, Table, Value, Word};

/// Up to this many words, a line is a record whose columns differ in meaning. A longer one is a list.
pub const RECORD_WORDS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Axis {
    /// The numbers that rise and fall with it. A string has none.
    pub counts: Vec<Place>,
    /// How many items it has. A block or a row may have one fewer, as a tree has edges.
    pub len: usize,
    /// Each holds the lines at which its items start, and then the line after the last.
    pub blocks: Vec<Vec<usize>>,
    pub rows: Vec<Row>,
}

/// Items that stand in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// The words from this one on.
    Words(Place),
    Letters(Place),
}

/// What new items are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    RepeatLast,
    /// For a grid with a border, or a string that must end as it does.
    RepeatMiddle,
    /// New numbers, for items that must be distinct or sorted. Pairs form a path.
    CountUp,
    Random,
}

impl Row {
    pub fn line(self) -> usize {
        let (Self::Words(place) | Self::Letters(place)) = self;
        place.line
    }
}

impl Fill {
    /// The item to copy, among `len`. New ones follow it.
    fn model(self, len: usize) -> usize {
        if self == Self::RepeatMiddle { len / 2 } else { len - 1 }
    }
}

impl Axis {
    pub fn is_square(&self) -> bool {
        let is_in_block =
            |line| self.blocks.iter().any(|block| (block[0]..block[block.len() - 1]).contains(&line));
        self.rows.iter().any(|row| is_in_block(row.line()))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        other.counts.iter().any(|count| self.counts.contains(count))
            || other.rows.iter().any(|row| self.rows.contains(row))
            || other.blocks.iter().any(|block| self.blocks.contains(block))
    }

    pub fn is_uncounted_number(&self, table: &Table) -> bool {
        let is_number = |place: Place| table.lines[place.line].words[place.word].number().is_some();
        self.counts.is_empty() && matches!(self.rows[..], [Row::Letters(place)] if is_number(place))
    }

    /// `table` without these items.
    pub fn without(&self, table: &Table, items: &Range<usize>) -> Table {
        // In something shorter than the axis, as many items go, from nearer its start.
        let within = |len: usize| items.end.min(len).saturating_sub(items.len())..items.end.min(len);
        let mut table = table.clone();
        self.add_to_counts(&mut table, -(items.len() as i64));
        for row in &self.rows {
            match *row {
                Row::Words(Place { line, word }) => {
                    let words = &mut table.lines[line].words;
                    let (was_permutation, gone) =
                        (is_permutation(&words[word..]), within(words.len() - word));
                    words.drain(word + gone.start..word + gone.end);
                    if was_permutation {
                        renumber(words[word..].iter_mut().collect());
                    }
                }
                Row::Letters(place) => edit_letters(table.word_mut(place), |letters| {
                    letters.drain(within(letters.len()));
                }),
            }
        }
        for block in &self.blocks {
            let gone = within(block.len() - 1);
            table.lines.retain(|line| !(block[gone.start]..block[gone.end]).contains(&line.origin));
        }
        table
    }

    fn add_to_counts(&self, table: &mut Table, change: i64) {
        for &count in &self.counts {
            table.word_mut(count).map(|number| number.saturating_add(change));
        }
    }
}

/// `table` with so many more items on each axis.
pub fn stretch(table: &Table, axes: &[(&Axis, Fill, usize)], random: &mut Rng) -> Table {
    let mut table = table.clone();
    let axes = || axes.iter().filter(|(_, _, extra)| *extra > 0);
    for &(axis, fill, extra) in axes() {
        axis.add_to_counts(&mut table, extra as i64);
        for row in &axis.rows {
            match *row {
                Row::Words(Place { line, word }) => {
                    add_words(&mut table.lines[line].words, word, fill, extra, random)
                }
                Row::Letters(place) => edit_letters(table.word_mut(place), |letters| {
                    let at = fill.model(letters.len());
                    let new =
                        |_| letters[if fill == Fill::Random { pick(random, letters.len()) } else { at }];
                    let new: Vec<char> = (0..extra).map(new).collect();
                    letters.splice(at + 1..at + 1, new);
                }),
            }
        }
    }
    // Inner blocks go first, so that an outer one copies them at their new size.
    let mut blocks: Vec<_> = axes()
        .flat_map(|&(axis, fill, extra)| axis.blocks.iter().map(move |block| (block, fill, extra)))
        .collect();
    blocks.sort_by_key(|(block, ..)| block[block.len() - 1] - block[0]);
    for (block, fill, extra) in blocks {
        add_lines(&mut table.lines, block, fill, extra, random);
    }
    table
}

fn add_words(words: &mut Vec<Word>, first: usize, fill: Fill, extra: usize, random: &mut Rng) {
    let (items, at) = (&words[first..], first + fill.model(words.len() - first));
    let top = items.iter().filter_map(Word::number).max().unwrap_or(0);
    let new = (1..=extra as i64).map(|step| {
        let mut word =
            if fill == Fill::Random { &items[pick(random, items.len())] } else { &words[at] }.clone();
        if fill == Fill::CountUp {
            word.map(|_| top.saturating_add(step));
        }
        word
    });
    let new: Vec<Word> = new.collect();
    words.splice(at + 1..at + 1, new);
}

fn add_lines(lines: &mut Vec<Line>, block: &[usize], fill: Fill, extra: usize, random: &mut Rng) {
    let starts: Vec<usize> =
        block.iter().map(|&start| lines.partition_point(|line| line.origin < start)).collect();
    let items: Vec<&[Line]> = starts.windows(2).map(|item| &lines[item[0]..item[1]]).collect();
    let model = fill.model(items.len());
    let (end, origin) = (starts[model + 1], block[model + 1] - 1);
    let top = items
        .iter()
        .flat_map(|item| item[0].words.iter().take(2))
        .filter_map(Word::number)
        .max()
        .unwrap_or(0);
    let mut new = Vec::new();
    for step in 0..extra as i64 {
        let mut item = items[if fill == Fill::Random { pick(random, items.len()) } else { model }].to_vec();
        match (fill, &mut item[..]) {
            (Fill::CountUp, [Line { words, .. }]) => {
                let first = top.saturating_add(step + i64::from(words.len() == 1));
                words.iter_mut().zip(0..2).for_each(|(word, next)| word.map(|_| first.saturating_add(next)));
            }
            (Fill::Random, [Line { words, .. }]) => {
                // Each word comes from the same column of another line.
                for column in 0..words.len() {
                    let other = &items[pick(random, items.len())][0].words;
                    if other.len() == words.len() {
                        words[column] = other[column].clone();
                    }
                }
            }
            _ => {}
        }
        new.extend(item.into_iter().map(|line| Line { origin, ..line }));
    }
    lines.splice(end..end, new);
}

fn edit_letters(word: &mut Word, edit: impl FnOnce(&mut Vec<char>)) {
    let mut letters = word.letters();
    edit(&mut letters);
    word.value = Value::new(&String::from_iter(letters));
}

fn is_permutation(words: &[Word]) -> bool {
    let mut numbers: Vec<_> = words.iter().map(Word::number).collect();
    numbers.sort_unstable();
    numbers.into_iter().eq((1..=words.len() as i64).map(Some))
}

/// Brings the numbers as near to 0 as they can be with their order and signs kept.
pub fn renumber(words: Vec<&mut Word>) {
    let mut sorted: Vec<i64> = words.iter().filter_map(|word| word.number()).chain([0]).collect();
    sorted.sort_unstable();
    sorted.dedup();
    let rank = |number: i64| sorted.partition_point(|&other| other < number) as i64;
    for word in words {
        word.map(|number| rank(number) - rank(0));
    }
}

/// An index below `len`, the same on any machine.
pub fn pick(random: &mut Rng, len: usize) -> usize {
    random.u64(..len as u64) as usize
}
