//! Guesses an input's axes from its shape.

use std::cmp::Reverse;

use super::axis::{Axis, Row};
use super::table::{Place, Table, Value};

const MOST_COUNTS: usize = 16;
/// A longer line holds no count, but for its first word.
const HEADER_WORDS: usize = 6;
const MOST_BLOCKS: usize = 3;

/// For each thing that may be resized, its readings, the likeliest first. One of them at most is right.
pub fn axes(table: &Table) -> Vec<Vec<Axis>> {
    let counted = counts(table).map(|(place, count)| Count { table, place, count }.readings());
    let counted = counted.filter(|readings| !readings.is_empty()).take(MOST_COUNTS);
    counted.chain(uncounted(table)).collect()
}

/// The numbers that may be counts. A line amid others of its shape is taken for data.
fn counts(table: &Table) -> impl Iterator<Item = (Place, usize)> {
    let may_be_header = |&line: &usize| {
        line < 3 || is_boundary(table, line) || is_boundary(table, line + 1) || table.width(line) == 1
    };
    let numbers =
        |line| table.numbers_in(line).take(if table.width(line) <= HEADER_WORDS { HEADER_WORDS } else { 1 });
    (0..table.lines.len()).filter(may_be_header).take(4 * MOST_COUNTS).flat_map(numbers).filter_map(
        |(place, number)| Some((place, usize::try_from(number).ok().filter(|it| (1..1 << 24).contains(it))?)),
    )
}

/// Whether the shape of the lines changes just before `line`.
fn is_boundary(table: &Table, line: usize) -> bool {
    line == 0 || line >= table.lines.len() || table.width(line) != table.width(line - 1)
}

struct Count<'a> {
    table: &'a Table,
    place: Place,
    count: usize,
}

impl Count<'_> {
    fn readings(&self) -> Vec<Axis> {
        let axis = |blocks: &[&Vec<usize>], rows: &[Row]| Axis {
            counts: vec![self.place],
            len: self.count,
            blocks: blocks.iter().map(|&block| block.clone()).collect(),
            rows: rows.to_vec(),
        };
        let (blocks, row_sets) = (self.blocks(), self.row_sets());
        // Rows as long as a count are its own, unless its neighbour has the same value.
        let bonus = if self.neighbours().any(|(_, other)| other == self.count) { -1 } else { 1 };
        let mut scored: Vec<(i32, Axis)> =
            row_sets.iter().map(|(score, rows)| (*score, axis(&[], rows))).collect();
        for (rank, (score, block)) in blocks.iter().enumerate() {
            scored.push((*score, axis(&[block], &[])));
            let lines = block[0]..block[block.len() - 1];
            for (_, rows) in row_sets.iter().take(3).filter(|_| rank < 2) {
                let inside = rows.iter().filter(|row| lines.contains(&row.line())).count();
                if inside == 0 || inside == lines.len() {
                    scored.push((score + if self.count > 2 { bonus } else { -1 }, axis(&[block], rows)));
                }
            }
            let twin: Vec<usize> = block.iter().map(|start| start + lines.len()).collect();
            if rank == 0 && lines.end + lines.len() == self.table.lines.len() {
                scored.push((score - 1, axis(&[block, &twin], &[])));
                scored.extend(row_sets.first().map(|(_, rows)| (score - 1, axis(&[block, &twin], rows))));
            }
        }
        // A connected graph gains a vertex with each edge.
        if let Some((_, block)) = blocks.first() {
            let with = |(other, _)| (0, Axis { counts: vec![self.place, other], ..axis(&[block], &[]) });
            scored.extend(self.neighbours().take(2).map(with));
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        distinct(scored.into_iter().map(|(_, axis)| axis))
    }

    /// The other numbers of its line that could be counts.
    fn neighbours(&self) -> impl Iterator<Item = (Place, usize)> {
        let others =
            self.table.numbers_in(self.place.line).take(HEADER_WORDS).filter(|it| it.0 != self.place);
        others.filter_map(|(place, number)| {
            Some((place, usize::try_from(number).ok().filter(|&it| it < 1 << 24)?))
        })
    }

    /// Stretches of lines that it may count, each with a score for how natural its ends are.
    fn blocks(&self) -> Vec<(i32, Vec<usize>)> {
        let (table, next, total) = (self.table, self.place.line + 1, self.table.lines.len());
        let mut blocks = Vec::new();
        for len in [self.count, self.count - 1].into_iter().filter(|&len| len > 0 && next + len <= total) {
            let after_others =
                self.neighbours().flat_map(|(_, other)| [next + other, next + other.max(1) - 1]);
            let starts = [next, next + 1, next + 2, total - len].into_iter().chain(after_others);
            for start in distinct(starts).into_iter().filter(|start| start + len <= total) {
                let is_even = (start + 1..start + len).all(|line| !is_boundary(table, line));
                let starts_well = start == next
                    || is_boundary(table, start)
                    || self.neighbours().any(|it| next + it.1 == start);
                let ends_well = is_boundary(table, start + len)
                    || self.neighbours().any(|it| start + len + it.1 == total);
                let points = [
                    (is_even, 2),
                    (starts_well, 1),
                    (ends_well, 2),
                    (start == next, 1),
                    (len == self.count, 1),
                ];
                let score = points.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum();
                if score >= 4 {
                    blocks.push((score, Vec::from_iter(start..=start + len)));
                }
            }
        }
        if next == 1 && table.width(0) == 1 {
            let cases = cases(table, 1, total).into_iter().filter(|block| block.len() == self.count + 1);
            let as_one = (self.count == 1 && total > 1).then(|| vec![1, total]);
            blocks.extend(cases.chain(as_one).map(|block| (6, block)));
        }
        blocks.sort_by_key(|&(score, _)| Reverse(score));
        blocks.dedup_by(|left, right| left.1 == right.1);
        blocks.truncate(MOST_BLOCKS);
        blocks
    }

    /// Sets of rows that it may measure, each with its score.
    fn row_sets(&self) -> Vec<(i32, Vec<Row>)> {
        let (table, Place { line, word }) = (self.table, self.place);
        let of_length = |len: usize| -> Vec<Row> {
            let row = |line: usize| match &table.lines[line].words[..] {
                [only] if len > 1 && only.letters().len() == len => {
                    Some(Row::Letters(Place { line, word: 0 }))
                }
                words => (words.len() == len).then_some(Row::Words(Place { line, word: 0 })),
            };
            (line + 1..table.lines.len()).filter_map(row).collect()
        };
        let (exact, shorter) = (of_length(self.count), of_length(self.count - 1));
        let first_run =
            exact.chunk_by(|left, right| left.line() + 1 == right.line()).next().unwrap_or_default();
        let tail = Row::Words(Place { line, word: word + 1 });
        let mut sets = vec![
            (6, exact.clone()),
            (6, Vec::from_iter((table.width(line) == word + 1 + self.count).then_some(tail))),
            (5, first_run.to_vec()),
            (5, Vec::from_iter(exact.first().copied())),
            (4, Vec::from_iter(exact.get(1).copied())),
            (3, [&exact[..], &shorter].concat()),
            (3, Vec::from_iter(shorter.first().copied())),
        ];
        if self.count == 1 {
            let as_letters = |row: &Row| Row::Letters(Place { line: row.line(), word: 0 });
            let is_letter = |row: &&Row| table.lines[row.line()].words[0].letters().len() == 1;
            sets.push((4, first_run.iter().filter(is_letter).map(as_letters).collect()));
        }
        sets.retain(|(_, rows)| !rows.is_empty());
        sets.dedup_by(|left, right| left.1 == right.1);
        sets
    }
}

/// Ways to divide the lines from `start` to `end` into cases, each as long as its first line says.
fn cases(table: &Table, start: usize, end: usize) -> Vec<Vec<usize>> {
    let divide = |words: &[usize], more: usize| {
        let mut starts = vec![start];
        while let Some(&line) = starts.last().filter(|&&line| line < end) {
            let count = |&word: &usize| u32::try_from(table.lines[line].words.get(word)?.number()?).ok();
            let counted: u64 = words.iter().map(|word| count(word).map(u64::from)).sum::<Option<u64>>()?;
            let len = usize::try_from(counted).ok()?.saturating_add(more);
            (len > 0 && table.width(line) == table.width(start)).then_some(())?;
            starts.push(line.saturating_add(len));
        }
        (starts.len() > 1 && starts.last() == Some(&end)).then_some(starts)
    };
    let counting: [&[usize]; 5] = [&[], &[0], &[1], &[0, 1], &[1, 2]];
    distinct(counting.iter().flat_map(|words| (0..=4).filter_map(move |more| divide(words, more))))
}

/// Lines that go on to the end or to a terminator, and strings and lists that have no count.
fn uncounted(table: &Table) -> Vec<Vec<Axis>> {
    let total = table.lines.len();
    let of_block = |block: Vec<usize>| Axis { len: block.len() - 1, blocks: vec![block], ..Axis::default() };
    let of_rows = |len, rows| Axis { len, rows, ..Axis::default() };
    let ends = [total, total.saturating_sub(1)].into_iter().filter(|&end| end > 0);
    let blocks =
        ends.flat_map(|end| cases(table, 0, end).into_iter().take(2).chain([Vec::from_iter(0..=end)]));
    let mut axes = vec![distinct(blocks.map(of_block))];
    for (line, words) in table.lines.iter().map(|line| &line.words).enumerate().take(4) {
        let place = |word| Place { line, word };
        if words.len() > 1 && total <= 2 {
            axes.push(vec![of_rows(words.len(), vec![Row::Words(place(0))])]);
        }
        for (word, value) in words.iter().map(|word| &word.value).enumerate().take(2) {
            // A number that is all of a short input may be a string of digits.
            let len = value.to_string().chars().count();
            if len > 0 && (matches!(value, Value::Text(_)) || total <= 2 && words.len() == 1) {
                axes.push(vec![of_rows(len, vec![Row::Letters(place(word))])]);
            }
        }
    }
    axes
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
