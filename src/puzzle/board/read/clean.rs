//! A shortcut for text as programs write it: `15 15 3`, then rows like `0 1 1 0`.
//!
//! Everything here either reads exactly what the general reader would, or declines and leaves the
//! text to it. So all errors, and all odd forms, are the general reader's.

use crate::puzzle::board::Board;

/// Longer numbers are left to the general reader, so that none overflows here.
const MAX_DIGITS: usize = 9;

/// The rows, columns and range of a header at the start of `text`, and the text after its line.
///
/// It declines a single column, so that a header is never also a row of cells.
pub(super) fn header(text: &[u8]) -> Option<([usize; 3], &[u8])> {
    let (rows, text) = number(text)?;
    let (columns, text) = number(text.strip_prefix(b" ")?)?;
    let (range, text) = number(text.strip_prefix(b" ")?)?;
    (columns > 1).then_some(([rows, columns, range], line_end(text)?))
}

/// A whole board at the start of `text`, with at least `archers` columns, and the text after it.
pub(super) fn board(text: &[u8], archers: usize) -> Option<(Board, &[u8])> {
    let ([rows, columns, range], mut text) = header(text)?;
    if columns < archers || rows.saturating_mul(columns) > text.len() {
        return None;
    }
    let mut board = Board::empty(rows, columns, range).ok()?;
    for at in 0..rows {
        text = row(text, columns, board.row_words_mut(at))?;
    }
    Some((board, text))
}

/// Reads a row at the start of `text` into `words`, and gives the text after its line. If it
/// declines, `words` are all 0.
#[inline]
pub(super) fn row<'a>(text: &'a [u8], columns: usize, words: &mut [u64]) -> Option<&'a [u8]> {
    let rest = match *text.get(1)? {
        separator @ (b' ' | b',' | b'\t' | b';') => split_cells(text, columns, separator, words),
        _ => unsplit_cells(text, columns, words),
    };
    let rest = rest.and_then(line_end);
    if rest.is_none() {
        words.fill(0);
    }
    rest
}

/// Takes four cells and their separators at a time, as one word.
#[inline]
fn split_cells<'a>(text: &'a [u8], columns: usize, separator: u8, words: &mut [u64]) -> Option<&'a [u8]> {
    const CELL_BITS: u64 = 0x0001_0001_0001_0001;
    /// Multiplying by this moves the four cell bits, in order, to bits 48 to 51.
    const GATHER: u64 = 1 << 48 | 1 << 33 | 1 << 18 | 1 << 3;
    let zeroes = u64::from(u16::from_le_bytes([b'0', separator])) * CELL_BITS;
    let (line, rest) = text.split_at_checked(2 * columns - 1)?;
    // The line's length is odd, so there is always a part of a word left over.
    let (whole, part) = line.as_chunks::<8>();
    let last = match text[8 * whole.len()..].first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => part.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    let last = (last ^ zeroes) & !(u64::MAX << (8 * part.len()));

    let gather = |cells: u64| cells.wrapping_mul(GATHER) >> 48 & 0xF;
    let mut seen = last;
    for (word, fours) in words.iter_mut().zip(whole.chunks(16)) {
        *word = fours.iter().rev().fold(0, |word, &bytes| {
            let cells = u64::from_le_bytes(bytes) ^ zeroes;
            seen |= cells;
            word << 4 | gather(cells)
        });
    }
    words[whole.len() / 16] |= gather(last) << (whole.len() % 16 * 4);
    (seen & !CELL_BITS == 0).then_some(rest)
}

fn unsplit_cells<'a>(text: &'a [u8], columns: usize, words: &mut [u64]) -> Option<&'a [u8]> {
    let (line, rest) = text.split_at_checked(columns)?;
    for (word, cells) in words.iter_mut().zip(line.chunks(64)) {
        *word = cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(cell & 1));
    }
    (line.iter().fold(0, |seen, cell| seen | (cell ^ b'0')) <= 1).then_some(rest)
}

/// A number of at least 1, and the text after it.
fn number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (digits, rest) =
        text.split_at(text.iter().take(MAX_DIGITS).take_while(|byte| byte.is_ascii_digit()).count());
    let number = digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'));
    (number > 0).then_some((number, rest))
}

#[inline]
fn line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r' | b' ', b'\n', rest @ ..] | [b' ', b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use crate::puzzle::board::Reader;
    use crate::testing::{boards, seeded};

    /// Hands out so many bytes a call.
    struct InPieces<'a>(&'a [u8], usize);

    impl Read for InPieces<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = self.1.min(buffer.len());
            self.0.read(&mut buffer[..length])
        }
    }

    /// All that a caller can see of reading `text` as a batch, and as one board.
    fn outcome(text: &[u8], piece: usize, shortcut: bool) -> String {
        let reader = || {
            let mut reader = Reader::new(InPieces(text, piece)).for_archers(2);
            reader.lines.offers_shortcut = shortcut;
            reader
        };
        let (mut batch, mut single) = (reader(), reader());
        let boards: Vec<_> = batch.by_ref().collect();
        format!("{boards:?} {:?} {:?} {:?}", batch.ignored_line(), single.only_board(), single.ignored_line())
    }

    fn written(columns: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
        let separators = select(&[" ", " ", ",", "\t", ";", ""][..]);
        let endings = select(&["\n", "\n", "\r\n", " \n", " \r\n"][..]);
        (boards(1..=3, columns, 1..=11), separators, endings).prop_map(|(board, separator, ending)| {
            let text = board.to_string();
            let (header, rows) = text.split_once('\n').unwrap();
            format!("{header}\n{}", rows.replace(' ', separator)).replace('\n', ending)
        })
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn every_clean_form_takes_the_shortcut(text in written(2..=135)) {
            let (board, rest) = super::board(text.as_bytes(), 2).unwrap();
            let mut general = Reader::new(text.as_bytes());
            general.lines.offers_shortcut = false;
            prop_assert_eq!((board, rest), (general.only_board().unwrap(), &b""[..]));
        }

        #[test]
        fn the_shortcut_changes_no_board_and_no_error(
            boards in prop::collection::vec(prop_oneof![written(1..=5), written(60..=70)], 1..=4),
            edits in prop::collection::vec((any::<Index>(), 0..3, select(&b"0112 ,;\t\r\n!x\xA0"[..])), 0..=2),
            piece in prop_oneof![1..40_usize, Just(usize::MAX)],
        ) {
            let mut text = boards.concat().into_bytes();
            for (at, edit, byte) in edits {
                let at = at.index(text.len());
                match edit {
                    0 => text[at] = byte,
                    1 => text.insert(at, byte),
                    _ => drop(text.remove(at)),
                }
            }
            prop_assert_eq!(outcome(&text, piece, true), outcome(&text, piece, false));
        }
    }
}
