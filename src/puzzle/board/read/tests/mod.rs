mod pastes;

use std::io::{self, Read};

use proptest::prelude::*;

use super::{ReadError, ReadErrorKind as Kind, Reader};
use crate::puzzle::board::Board;
use crate::testing::{boards, seeded};

const CLEAN: &str = "3 4 2\n0 1 1 0\n1 0 0 0\n0 0 1 1\n";

/// Hands out one byte a call, so that every line and character is split across reads.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Stands for a person who has stopped typing.
struct NeverReady;

impl Read for NeverReady {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input")
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// The same board in each form that must read like the clean one.
fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let (header, rows) = clean.split_once('\n').unwrap();
    let titled = format!("예제 입력 1\n{clean}");
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\r\n"),
        clean.replace('\n', "\n\n \t"),
        clean.replace('\n', " "),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{A0}"),
        clean.replace(' ', "\u{3000}"),
        clean.replace(' ', " \u{200B}"),
        clean.replace(' ', ", "),
        clean.replace(' ', ";").replace('\n', ";;\n;;;\n"),
        clean.replace('0', "０").replace('1', "１").replace('9', "９").replace(' ', "，"),
        format!("{header}\n{}", rows.replace(' ', ".0,").replace('\n', ".000e+00\n")),
        format!("{header}\n{}", rows.replace(' ', "E+00 ")),
        clean.trim_end().to_owned(),
        format!("\u{FEFF}{clean}\u{1A}"),
        format!("# case 3\n```\n-----\n{clean}```\n"),
        format!("{header}\n{}", rows.replace(' ', "")),
        format!("{header} {}", rows.replace(' ', "").replace('\n', " ")),
        format!("{clean}\n예제 출력 1\n27\n"),
    ];
    let encoded = [
        utf16(&format!("\u{FEFF}{titled}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{titled}"), u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        utf16(clean, u16::to_be_bytes),
        utf16(&format!("\n{clean}"), u16::to_le_bytes),
        encoding_rs::EUC_KR.encode(&titled.replace(' ', "\u{3000}")).0.into_owned(),
        clean.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect(),
    ];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

fn error(text: &str) -> ReadError {
    Reader::new(text.as_bytes()).for_archers(3).only_board().unwrap_err()
}

fn batch(text: &str) -> (usize, Option<ReadError>) {
    let (boards, mut errors): (Vec<_>, Vec<_>) = Reader::new(text.as_bytes()).partition(Result::is_ok);
    (boards.len(), errors.pop().and_then(Result::err))
}

macro_rules! assert_refused {
    ($text:expr, $line:expr, $kind:pat) => {{
        let error = error(&$text);
        assert!(matches!(error.kind(), $kind) && error.line() == $line, "{:?}: {error}", $text);
    }};
}

#[test]
fn a_bad_header_is_refused_on_its_line() {
    assert_refused!("", None, Kind::NoBoard);
    assert_refused!("only a title\n", None, Kind::NoBoard);
    for header in ["3 4", "3 4 0", "3 -4 1", "3 4 1.5", "3 4 2 7", "3,,4,2"] {
        assert_refused!(format!("# title\n{header}\n"), Some(2), Kind::BadHeader);
    }
    assert_refused!("0 1 1 0\n1 0 0 0\n", Some(1), Kind::RowBeforeHeader);
    assert_refused!("1 1 1\n1 0 0\n", Some(1), Kind::RowBeforeHeader);
    assert_refused!("3 2 1\n", Some(1), Kind::TooFewColumns { archers: 3, columns: 2 });
    for header in ["100001 3 1", "20000 20000 1", "99999999999999999999999 3 1"] {
        assert_refused!(header, Some(1), Kind::TooLarge);
    }
}

#[test]
fn a_bad_row_is_refused_on_its_line() {
    let with_second_row = |row: &str| CLEAN.replace("1 0 0 0", row);
    assert_refused!(with_second_row("1 0 0"), Some(3), Kind::RowLength { expected: 4, found: 3 });
    assert_refused!(with_second_row("10001"), Some(3), Kind::RowLength { expected: 4, found: 5 });
    for row in [
        "1 0 2 0",
        "1 O 0 0",
        "1,,0,0",
        "1,,0,0,0",
        "10 0 0",
        "1 0 -1 0",
        "1020",
        "1 0.01 0 0",
        "1 1e+01 0 0",
        "1 0.1 0",
    ] {
        assert_refused!(with_second_row(row), Some(3), Kind::BadCell);
    }
    assert_refused!(with_second_row(""), Some(1), Kind::MissingRows { expected: 3, found: 2 });
    assert_refused!(with_second_row("```"), Some(3), Kind::MissingRows { found: 1, .. });
    for row in ["1 1 1 1", "0110", "0 1"] {
        assert_refused!(format!("{CLEAN}\n{row}"), Some(6), Kind::ExtraRow { expected: 3 });
    }
    assert_refused!("2 3 1 0 1 0 1 1", Some(1), Kind::OneLineLength { expected: 6, found: 5 });
    assert_refused!("2 3 1 0 1 0 1 1 0 1", Some(1), Kind::OneLineLength { expected: 6, found: 7 });
}

#[test]
fn likely_mix_ups_are_named() {
    assert_refused!(CLEAN.replace("3 4", "4 3"), Some(1), Kind::Swapped { rows: 3, columns: 4 });
    assert_refused!(CLEAN.replace("0 1 1 0", "0 1 1"), Some(2), Kind::RowLength { .. });
    assert_refused!(format!("1\n{CLEAN}"), Some(1), Kind::LeadingCount);
    assert_refused!(format!("{CLEAN}5\n{CLEAN}"), Some(6), Kind::SecondBoard);
    assert_refused!(CLEAN.repeat(2).replace('\n', " "), Some(1), Kind::SecondBoard);
}

#[test]
fn a_pasted_answer_is_passed_over_and_noted() {
    let text = format!("{CLEAN}\n5\n");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.only_board().unwrap().to_string(), CLEAN);
    assert_eq!(reader.ignored_line(), Some(6));
}

#[test]
fn a_batch_gives_the_boards_before_its_error() {
    assert!(matches!(batch(&format!("2\n{CLEAN}5\n{CLEAN}5\n")), (2, None)));
    assert!(matches!(batch(&format!("2\n{CLEAN}{CLEAN}").replace('\n', " ")), (2, None)));
    for (text, boards, expected) in [
        (format!("3\n{CLEAN}{CLEAN}"), 2, "line 1: the count says 3 boards, but there are 2"),
        (format!("1\n{CLEAN}{CLEAN}"), 2, "line 1: the count says 1 boards, but there are 2"),
        (format!("{CLEAN}{CLEAN}1 1 1 1\n{CLEAN}"), 1, "board 2: line 9: a row too many"),
        (format!("{CLEAN}3 4 1\n0 0 0 0\n{CLEAN}"), 1, "board 2: line 7: the board ends after 1 rows"),
    ] {
        let (found, error) = batch(&text);
        let message = error.unwrap().to_string();
        assert!(found == boards && message.starts_with(expected), "{found} boards, {message}");
    }
}

#[test]
fn a_board_is_returned_without_waiting_for_more() {
    assert!(Reader::new(CLEAN.as_bytes().chain(NeverReady)).first_board().is_ok());
    assert!(Reader::new(CLEAN.as_bytes().chain(NeverReady)).next().unwrap().is_ok());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_saved_form_reads_as_the_clean_file(board in boards(1..=6, 3..=70, 1..=50)) {
        for form in saved_forms(&board.to_string()) {
            let shown = String::from_utf8_lossy(&form).into_owned();
            prop_assert_eq!(Reader::new(&form[..]).only_board().ok(), Some(board.clone()), "{:?}", shown);
            prop_assert_eq!(Reader::new(Trickle(&form)).only_board().ok(), Some(board.clone()), "{:?}", shown);
        }
    }

    #[test]
    fn a_cell_or_row_too_few_or_too_many_is_never_read(board in boards(1..=6, 3..=9, 1..=9), at: prop::sample::Index) {
        let lines: Vec<String> = board.to_string().lines().map(|line| format!("{line}\n")).collect();
        let at = 1 + at.index(board.rows());
        for damaged in [String::new(), lines[at].repeat(2), lines[at][2..].to_owned(), format!("0 {}", lines[at])] {
            let text = [lines[..at].concat(), damaged, lines[at + 1..].concat()].concat();
            prop_assert!(text.parse::<Board>().is_err(), "{:?}", text);
        }
    }

    #[test]
    fn whatever_is_read_from_noise_reads_back_the_same(text in "[1-3] [1-3] [0-2]\n([01] ?|[01]\n|[2,;x\r\u{3000}가-]){0,24}", junk: Vec<u8>) {
        for board in Reader::new(text.as_bytes().chain(&junk[..])).chain(Reader::new(&junk[..])).flatten() {
            prop_assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        }
    }
}
