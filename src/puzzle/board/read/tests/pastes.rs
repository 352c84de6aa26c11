//! Boards as they are copied from code, chats, tables and notes.

use std::io::{self, Read};

use proptest::prelude::*;

use super::{CLEAN, Kind, NeverReady, Reader, Trickle, batch, error};
use crate::puzzle::board::Board;
use crate::testing::{boards, seeded};

/// In these, `$N`, `$M` and `$D` stand for the sizes.
const HEADERS: [&str; 22] = [
    "$N $M $D # N M D",
    "$N $M $D // 행 열 사거리",
    "$N $M $D (N M D)",
    "$N $M $D <- 1번째 줄",
    "입력: $N $M $D",
    "예제 입력 1: $N $M $D",
    "Case 2 $N $M $D",
    "#1 $N $M $D",
    "# $N $M $D",
    "1. $N $M $D",
    "[3] $N $M $D",
    "N=$N M=$M D=$D",
    "D: $D, N: $N, M: $M",
    "n = $N\nm = $M\nd = $D",
    "N, M, D = $N, $M, $D\nboard = [",
    "M, N, D = $M, $N, $D",
    "int N = $N, M = $M, D = $D;\nint map[$N][$M] = {",
    "$N.0,$M.0,$D.0,,",
    "$N. $M. $D.",
    "$N.000e+00 $M.000e+00 $D.000e+00",
    "[$N, $M, $D]",
    "# tried 9 9 9\n$N $M $D # header\n# $N $M 99",
];

/// What stands before the rows, between two cells, between two rows, and after the rows.
const GRIDS: [[&str; 4]; 19] = [
    ["", " ", "\n", ""],
    ["[", ", ", "]\n[", "]"],
    ["[[", ", ", "], [", "]]"],
    ["board = [\n    [", ", ", "],\n    [", "],\n]"],
    ["['", "', '", "']\n['", "']"],
    ["[\"", "", "\", \"", "\"]"],
    ["['", " ", "', '", "']"],
    ["(", ", ", "),\n(", ")"],
    ["[[", " ", "]\n [", "]]"],
    ["[[", ". ", ".]\n [", ".]]"],
    ["array([[", ", ", "],\n       [", "]], dtype=int32)"],
    ["int[][] map = {{", ",", "},\n{", "}};"],
    ["int[][] map = new int[][] {\n  new int[] {", ", ", "}, // a row\n  new int[] {", "}\n};"],
    ["\"", " ", "\\n\" +\n\"", "\\n\";"],
    ["'", "", "',\n'", "'"],
    ["| a |\n|:-:|\n| ", " | ", " |\n| ", " |"],
    ["+---+\n|", "|", "|\n+---+\n|", "|\n+---+"],
    [",", ",", "\n,", ""],
    ["격자:\nrow 1: ", " ", "\nnext: ", ""],
];

fn write(board: &Board, header: &str, [before, between_cells, between_rows, after]: [&str; 4]) -> String {
    let sizes = [("$N", board.rows()), ("$M", board.columns()), ("$D", board.range())];
    let header =
        sizes.iter().fold(header.to_owned(), |text, (name, size)| text.replace(name, &size.to_string()));
    let clean = board.to_string();
    let rows: Vec<String> = clean.lines().skip(1).map(|row| row.replace(' ', between_cells)).collect();
    format!("{header}\n{before}{}{after}\n", rows.join(between_rows))
}

/// Forms that wrap the header and the rows alike.
fn wrapped_whole(clean: &str) -> Vec<String> {
    let each_line = |before: &str, after: &str| -> String {
        clean.lines().map(|line| format!("{before}{line}{after}\n")).collect()
    };
    let (body, (header, rows)) = (clean.trim_end(), clean.split_once('\n').unwrap());
    let table = |text: &str| -> String {
        text.lines().map(|line| format!("| {} |\n", line.replace(' ', " | "))).collect()
    };
    let mut forms = vec![
        format!("'''{body}'''"),
        format!("text = \"\"\"{body}\"\"\""),
        format!("\"\"\"\n{clean}\"\"\""),
        format!("/* {body} */"),
        format!("/**\n{} */", each_line(" * ", "")),
        format!("String input = \"{}\";", body.replace('\n', "\\n")),
        format!("입력: {}", body.replace('\n', " ")),
        body.replace('\n', " / "),
        format!("solve({header}, [[{}]])", rows.trim_end().replace('\n', "], [")),
        format!("{}|---|---|\n{}", table(header), table(rows)),
        format!(",,,\n{}", each_line(",", ",,").replace(' ', ",")),
        format!("# 예제\n{}7\n", each_line("# ", "")),
        each_line("`", "`"),
        each_line("\"", "\\n\" +"),
    ];
    forms.extend(["> ", ">> ", "# ", "#", "// ", "-- ", "- ", "% "].map(|mark| each_line(mark, "")));
    let titles = [
        "1.",
        "2)",
        "3.1",
        "1-2",
        "1. 예제 1, 2, 3",
        "2024-03-15",
        "2024. 3. 15.",
        "24. 3. 15.",
        "2024.03.15 14.30",
        "20240315",
        "2025/02/03 10:11:10",
    ];
    forms.extend(titles.map(|title| format!("{title}\n{clean}{title}\n")));
    forms
}

fn check_reads_as(text: &str, board: &Board) -> Result<(), TestCaseError> {
    let read = Reader::new(text.as_bytes()).for_archers(3).only_board();
    prop_assert_eq!(read.as_ref().ok(), Some(board), "{:?} in\n{}", read, text);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_header_reads_with_every_grid(board in boards(1..=4, 3..=6, 1..=11)) {
        for (header, grid) in HEADERS.iter().chain(&["$N $M $D"]).flat_map(|header| GRIDS.map(|grid| (header, grid))) {
            let text = write(&board, header, grid);
            check_reads_as(&text, &board)?;
            let twice: Result<Vec<_>, _> = Reader::new(text.repeat(2).as_bytes()).collect();
            prop_assert_eq!(twice.ok(), Some(vec![board.clone(); 2]), "{}", text);
        }
    }

    #[test]
    fn no_grid_hides_a_wrong_size(board in boards(2..=4, 4..=6, 1..=11)) {
        let (rows, columns) = (board.rows(), board.columns());
        for (rows, columns) in [(rows - 1, columns), (rows + 1, columns), (rows, columns - 1), (rows, columns + 1)] {
            for header in [format!("{rows} {columns} $D"), format!("N={rows} M={columns} D=$D")] {
                for text in GRIDS.map(|grid| write(&board, &header, grid)) {
                    prop_assert!(text.parse::<Board>().is_err(), "{}", text);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_board_reads_when_quoted_commented_out_or_titled(board in boards(1..=5, 3..=6, 1..=11)) {
        for text in wrapped_whole(&board.to_string()) {
            check_reads_as(&text, &board)?;
        }
    }
}

/// Scraps of every form, to be strung together at random.
const SCRAPS: [&str; 24] = [
    "1 3 2", "2 3 1", "0 1 0", "111", "1", "7", " ", ",", "\n", "\n", "\n", "[", "]", "# ", "> ", "|", "'",
    "\\n", "N=1 ", "M=3 D=1", "：", "입력 ", "2. ", "2024-",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_mix_of_forms_reads_the_same_however_it_arrives(scraps in prop::collection::vec(prop::sample::select(&SCRAPS[..]), 0..14)) {
        let text = format!("1 3 1\n0 0 0\n{}", scraps.concat());
        for text in [&text[..], &scraps.concat()] {
            let read = |reader: Reader<'_>| format!("{:?}", reader.collect::<Result<Vec<_>, _>>());
            prop_assert_eq!(read(Reader::new(text.as_bytes())), read(Reader::new(Trickle(text.as_bytes()))));
        }
    }
}

#[test]
fn a_commented_board_gives_way_to_one_that_is_not() {
    let old = "# 1 3 1\n# 1 1 1\n";
    for text in
        [format!("{old}{CLEAN}"), format!("{CLEAN}{old}"), CLEAN.replace("1 0 0 0", "# 1 1 1 1\n1 0 0 0")]
    {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), CLEAN);
        assert!(matches!(batch(&text), (1, None)));
    }
    assert!(Reader::new(old.as_bytes().chain(NeverReady)).first_board().is_ok());
}

#[test]
fn looking_ahead_in_a_batch_loses_no_size() {
    assert!(matches!(batch(&format!("{CLEAN}N=1\nM=3 D=2 board=[[0, 1, 0]]\n")), (2, None)));
}

#[test]
fn a_batch_drops_no_labelled_board() {
    let cells = "3 3 2 0 1 0 0 0 0 1 1 1";
    for label in ["Case 2: ", "Case #2: ", "Case 2 ", "2) ", "2. ", "둘째 ", "input = "] {
        let text = format!("{CLEAN}{label}{cells}\n");
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(reader.nth(1).unwrap().unwrap(), cells.parse().unwrap(), "{label}");
        assert!(reader.next().is_none() && reader.ignored_line().is_none());
    }
    for faulty in [
        "Case 2: 3 3 2 0 1 0 0 0 0 1 1",
        "Case 2: 3x3, D2; 010-000-111",
        "Case 2: 3 3 2\n0110\n0000\n1111",
        "Input 3 3 3 4\n010\n000\n111",
        "Case 2: 3 3\n[0, 1, 0]",
        "N=3 M=3 D=2 0 1 0 0 0 0 1 1 1",
    ] {
        assert!(matches!(batch(&format!("{CLEAN}{faulty}\n")), (0 | 1, Some(_))), "{faulty}");
    }
    assert!(batch(&format!("A: {cells} B: {cells}")).1.is_some());
}

#[test]
fn a_fault_inside_wrapping_is_named() {
    assert!(matches!(error("N=2 M=3 D=1\n[0, 2, 0]\n[0, 0, 0]").kind(), Kind::BadCell));
    assert!(matches!(error("2 3 1\nO X O\nO O O").kind(), Kind::BadCell));
    assert!(matches!(error("2 3 1\n[[0, 1], [0, 0, 0, 0]]").kind(), Kind::RowLength { found: 2, .. }));
    assert!(matches!(
        error("3 4 1\n[[0,1,0],[0,0,0],[1,1,1],[0,0,0]]").kind(),
        Kind::Swapped { rows: 4, .. }
    ));
    assert!(matches!(error("N=1 M=3 D=0\n0 1 0").kind(), Kind::BadHeader));
    assert!(matches!(error("[[0, 1, 0]]").kind(), Kind::RowBeforeHeader));
}

#[test]
fn numbering_is_named() {
    let numbered = |first: usize, gap: &str, text: &str| -> String {
        text.lines().zip(first..).map(|(line, number)| format!("{number}{gap}{line}\n")).collect()
    };
    let (header, rows) = CLEAN.split_once('\n').unwrap();
    for text in [
        numbered(1, " ", CLEAN),
        numbered(41, "\t", CLEAN),
        numbered(1, ". ", CLEAN),
        numbered(1, ") ", CLEAN),
        numbered(1, " | ", CLEAN),
        format!("1\n2\n3\n4\n{CLEAN}"),
        format!("{header}\n{}", numbered(0, ",", rows)),
        format!("{header}\n{}", numbered(1, " ", rows)),
        format!("{header}\n| 1 | 2 | 3 | 4 |\n{rows}"),
        format!(",0,1,2,3\n{}", numbered(0, ",", CLEAN)),
    ] {
        assert!(matches!(error(&text).kind(), Kind::Numbered), "{text}{}", error(&text));
    }
}

#[test]
fn what_is_not_text_is_named() {
    let format = |bytes: &[u8]| match *Reader::new(Trickle(bytes)).only_board().unwrap_err().kind() {
        Kind::NotText { format } => format,
        ref other => panic!("{other}"),
    };
    assert_eq!(format(b"{\\rtf1\\ansi\n1 3 1\\\n0 1 0}"), Some("RTF"));
    assert!(format(b"PK\x03\x04\x14\0\x06\0").unwrap().contains("XLSX"));
    assert_eq!(format(b"\x7FELF\x02\x01\x01\0\0"), None);
}

#[test]
fn an_endless_input_is_refused() {
    let refusal = |start: &'static str, byte| {
        Reader::new(start.as_bytes().chain(io::repeat(byte))).only_board().unwrap_err()
    };
    assert!(matches!(refusal("", 0).kind(), Kind::NotText { .. }));
    assert!(matches!(refusal("3 3 1\n", b'1').kind(), Kind::LineTooLong));
    let line = format!("{}\n", "y".repeat(999));
    for start in ["", "3 4 2\n", CLEAN] {
        assert!(
            matches!(error(&(start.to_owned() + &line.repeat(1100))).kind(), Kind::TooMuchText),
            "{start}"
        );
    }
}
