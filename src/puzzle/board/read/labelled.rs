//! A header among words: `입력: 4 5 2`, `4 5 2 # N M D`, `N=4 M=5 D=2`, `Case 2: 1 3 1 0 1 0`.
//!
//! A title can hold three numbers too. So these are only candidates, until cells follow them.

use super::fields::{Field, Fields};
use super::wrapping::Unwrapped;

/// N, M and D, as far as they have been given.
pub(super) type Sizes = [Option<usize>; 3];

/// What a line of text says of a board.
pub(super) enum Labelled<'a> {
    /// Some of the sizes, and the byte at which the last of them ends.
    Sizes(Sizes, usize),
    /// More numbers than a header has. `is_numbered` if the first may belong to the label: `Case 2 1 3 1 0 1 0`.
    Longer { numbers: Fields<'a>, is_numbered: bool },
}

impl<'a> Labelled<'a> {
    pub fn find(line: &str, unwrapped: &'a Unwrapped) -> Option<Self> {
        let run = unwrapped.parts().flat_map(runs).find(|run| run.clone().nth(2).is_some() && !run.is_date());
        let Some(numbers) = run.filter(|run| !run.is_all_cells()) else { return named(unwrapped) };
        let first = numbers.clone().next()?;
        let label = line[..first.span().start].trim_end();
        let is_list_number = first.text.ends_with('.')
            || label.ends_with('#')
            || line
                .split_once('|')
                .is_some_and(|(number, rest)| number.trim() == first.text && !rest.contains('|'));
        let is_numbered = is_list_number || label.ends_with(char::is_alphabetic);
        let skipped = match numbers.clone().take(5).map(|field| field.text).collect::<Vec<_>>()[..] {
            [_, _, _] => 0,
            // The rows tell a label's number from a pasted answer, but not in `Input 3 3 3 4`.
            [a, b, c, range] if range.len() < 3 && (is_list_number || is_numbered && (a, b) != (b, c)) => 1,
            _ => return Some(Self::Longer { numbers, is_numbered }),
        };
        let (mut sizes, mut end) = ([None; 3], 0);
        for (index, field) in order(line).into_iter().zip(numbers.skip(skipped)) {
            (sizes[index], end) = (field.as_size(), field.span().end);
        }
        // With a zero among them, they are more likely a faulty row.
        (!sizes.contains(&Some(0))).then_some(Self::Sizes(sizes, end))
    }
}

/// The stretches of `fields` that are all whole numbers.
fn runs(mut fields: Fields<'_>) -> impl Iterator<Item = Fields<'_>> {
    let is_number = |field: &Field<'_>| field.as_size().is_some();
    std::iter::from_fn(move || {
        let first = fields.find(is_number)?;
        let last = fields.by_ref().take_while(is_number).last().unwrap_or(first);
        Some(fields.between(first, last))
    })
}

/// Which of the sizes `word` names.
fn index_of(word: &str) -> Option<usize> {
    ["n", "m", "d"].iter().position(|name| word.eq_ignore_ascii_case(name))
}

/// The order of three numbers: N, M, D, unless the line spells out another, as in `M, N, D = 5, 4, 2`.
fn order(line: &str) -> [usize; 3] {
    let words = line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut last_three = [None; 3];
    for word in words {
        last_three = [last_three[1], last_three[2], index_of(word)];
        if let [Some(a), Some(b), Some(c)] = last_three
            && a != b
            && b != c
            && a != c
        {
            return [a, b, c];
        }
    }
    [0, 1, 2]
}

/// The sizes that stand each after its own name.
fn named<'a>(unwrapped: &Unwrapped) -> Option<Labelled<'a>> {
    let (mut sizes, mut end, mut name) = ([None; 3], None, None);
    for field in unwrapped.parts().flatten() {
        if let (Some(index), Some(size)) = (name, field.as_size()) {
            (sizes[index], end) = (Some(size), Some(field.span().end));
        }
        name = index_of(field.text);
    }
    end.map(|end| Labelled::Sizes(sizes, end))
}

/// Whether `text` holds three sizes and then at least half of their cells, whatever stands between.
/// Such a line is never passed over as a title.
pub(super) fn resembles_board(text: &str) -> bool {
    const LEAST_CELLS: usize = 6;
    // Two digits together are more likely a part of a date or a time.
    let is_cells = |digits: &&str| digits.len() != 2 && digits.bytes().all(|digit| digit <= b'1');
    let mut numbers =
        text.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let size = |digits: Option<&str>| digits?.parse::<usize>().ok().filter(|&size| size > 0);
    while let Some(rows) = numbers.next() {
        let mut rest = numbers.clone();
        // As M is no cell, no two of these searches cover the same cells.
        let columns = rest.next().filter(|digits| !is_cells(digits));
        if let (Some(rows), Some(columns), Some(_)) = (size(Some(rows)), size(columns), size(rest.next())) {
            let found: usize = rest.take_while(is_cells).map(str::len).sum();
            if found >= LEAST_CELLS.max(rows.saturating_mul(columns) / 2) {
                return true;
            }
        }
    }
    false
}
