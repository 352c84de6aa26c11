//! What is said about reading a board.

use super::counted;
use crate::puzzle::board::limits::{MAX_CELLS, MAX_SIDE};

catalogue! {
    in_board(board: usize, message: &str) { en: "board {board}: {message}", ko: "{board}번째 입력: {message}" }
    no_board(name: &str) { en: "{name} holds no board", ko: "{name}에 격자판이 없습니다" }
    input_shape {
        en: "a board is a line \"N M D\", then N rows of M cells, each 0 or 1",
        ko: "첫 줄에 \"N M D\"를 쓰고, 이어서 N개의 줄에 0 또는 1을 M개씩 씁니다",
    }
    row_before_header {
        en: "this looks like a row, but the header \"N M D\" must come first",
        ko: "격자판의 행으로 보입니다. 그 앞에 \"N M D\" 줄이 있어야 합니다",
    }
    bad_header {
        en: "the header must be \"N M D\": three whole numbers, each at least 1",
        ko: "첫 줄은 \"N M D\", 즉 1 이상의 정수 세 개여야 합니다",
    }
    too_few_columns(archers: usize, columns: usize) {
        en: "{archers} archers do not fit on a wall of {columns}"; columns = counted(columns, "column", "columns"),
        ko: "열이 {columns}개뿐이라 궁수 {archers}명을 배치할 수 없습니다",
    }
    bad_cell { en: "a cell must be 0 or 1", ko: "칸의 값은 0 또는 1이어야 합니다" }
    row_length(expected: usize, found: usize) {
        en: "this row is too {how}: it has {cells}, but the header says M = {expected}";
            how = if found < expected { "short" } else { "long" }; cells = counted(found, "cell", "cells"),
        ko: "M = {expected}인데 이 행에는 칸이 {found}개 있습니다",
    }
    missing_rows(expected: usize, found: usize) {
        en: "too few rows: the board ends after {rows}, but the header says N = {expected}"; rows = counted(found, "row", "rows"),
        ko: "행이 모자랍니다. N = {expected}인데 행이 {found}개뿐입니다",
    }
    extra_row(expected: usize) {
        en: "a row too many: the header says N = {expected}",
        ko: "행이 너무 많습니다. N = {expected}인데 행이 더 있습니다",
    }
    one_line_length(expected: usize, found: usize) {
        en: "\"N M D\" is followed on its line by {cells}, but the board has {expected}"; cells = counted(found, "cell", "cells"),
        ko: "칸은 모두 {expected}개여야 하는데 \"N M D\"와 같은 줄에 {found}개가 있습니다",
    }
    one_line_remedy {
        en: "put the header and each row on a line of its own, or the whole board on one line",
        ko: "\"N M D\"와 각 행을 한 줄씩 쓰거나, 입력 전체를 한 줄에 쓰세요",
    }
    swapped(rows: usize, columns: usize) {
        en: "N and M look swapped: the board has {rows} of {columns}"; rows = counted(rows, "row", "rows"); columns = counted(columns, "cell", "cells"),
        ko: "N과 M이 바뀐 것 같습니다. 격자판은 {rows}행 {columns}열입니다",
    }
    swapped_remedy(rows: usize, columns: usize) {
        en: "rows come first: start the header with \"{rows} {columns}\"",
        ko: "행의 수가 먼저입니다. 첫 줄을 \"{rows} {columns} D\" 순서로 쓰세요",
    }
    second_board { en: "a second board starts here", ko: "여기서 두 번째 격자판이 시작됩니다" }
    leading_count { en: "this lone number reads as a count of boards", ko: "이 수는 테스트 케이스의 개수로 보입니다" }
    batch_remedy {
        en: "remove it, or answer several boards with \"castle solve --batch\"",
        ko: "이 부분을 지우거나, 여러 입력을 풀려면 \"castle solve --batch\"를 쓰세요",
    }
    wrong_count(expected: usize, found: usize) {
        en: "the count says {boards}, but the input has {found}"; boards = counted(expected, "board", "boards"),
        ko: "테스트 케이스가 {expected}개라고 했지만 실제로는 {found}개입니다",
    }
    numbered {
        en: "line or column numbers seem to have been copied along, and cannot be told from the board's own",
        ko: "줄 번호나 열 번호까지 복사된 것 같습니다. 격자판의 수와 구별할 수 없습니다",
    }
    numbered_remedy { en: "remove the numbering", ko: "번호를 지우세요" }
    not_text(name: &str) { en: "{name} is not plain text", ko: "{name}: 텍스트 파일이 아닙니다" }
    not_text_but(name: &str, format: &str) {
        en: "{name} is not plain text, but {format}",
        ko: "{name}: 텍스트가 아니라 {format} 파일입니다",
    }
    not_text_remedy {
        en: "save the board as plain text (.txt) or CSV, or copy it and paste it in",
        ko: "격자판을 일반 텍스트(.txt)나 CSV로 저장하거나, 복사해서 붙여 넣으세요",
    }
    line_too_long(name: &str, mebibytes: usize) {
        en: "{name} has a line longer than the limit of {mebibytes} MiB",
        ko: "{name}에 너무 긴 줄이 있습니다. 한 줄은 {mebibytes} MiB까지 읽습니다",
    }
    too_much_text(name: &str, mebibytes: usize) {
        en: "{name} goes on for over {mebibytes} MiB, the limit, with nothing that is part of a board",
        ko: "{name}에 격자판이 아닌 내용이 {mebibytes} MiB 넘게 이어져 읽기를 멈췄습니다",
    }
    ignored_line(name: &str, line: usize) {
        en: "{name}, line {line}: ignored the text or number after the board's last row",
        ko: "{name} {line}번째 줄: 마지막 행 뒤에 있는 내용은 무시했습니다",
    }
    skipped_files(names: &str, reason: &str) { en: "skipped {names}: {reason}", ko: "건너뛴 항목: {names} ({reason})" }
    and_more_files(names: &str, more: usize) { en: "{names} and {more} more", ko: "{names} 외 {more}개" }
    archive_not_opened { en: "unpack an archive first", ko: "압축 파일은 먼저 풀어 주세요" }
    link_not_followed {
        en: "a link is followed only to a file; name a linked folder itself",
        ko: "링크는 파일을 가리킬 때만 따라갑니다. 폴더는 직접 지정하세요",
    }
    not_a_source {
        en: "no language has that extension; to judge such a file, name it and give --language",
        ko: "확장자로 언어를 알 수 없습니다. 채점하려면 그 파일을 직접 지정하고 --language를 붙이세요",
    }
    not_of_the_language { en: "the extension is not that of --language", ko: "--language로 지정한 언어의 확장자가 아닙니다" }
    not_a_case {
        en: "cases are the boards in .in and .txt files, but for answers and READMEs",
        ko: "정답 파일과 README를 뺀 .in, .txt 파일의 격자판만 입력으로 씁니다",
    }
    too_many_cases(name: &str, most: usize) {
        en: "{name} has more boards than the limit of {most}",
        ko: "{name}에 입력이 너무 많습니다. {most}개까지 가능합니다",
    }
    case_too_hard(name: &str, seconds: u64) {
        en: "{name} has a board too hard to judge with: its answer was not proven in {seconds} seconds, the limit",
        ko: "{name}의 격자판은 정답을 {seconds}초 안에 구하지 못해 채점에 쓸 수 없습니다",
    }
    type_a_board {
        en: "type or paste a board: \"N M D\", then N rows. \"castle --help\" lists the commands",
        ko: "\"N M D\"와 N개의 행을 입력하거나 붙여 넣으세요. 명령 목록은 \"castle --help\"로 볼 수 있습니다",
    }
    too_large_for(side: usize, cells: usize) {
        en: "the board is too large: the limits are {side} rows, {side} columns and {cells} cells",
        ko: "격자판이 너무 큽니다. 행과 열은 각각 {side}개, 칸은 {cells}개까지 가능합니다",
    }
}

impl super::Locale {
    pub fn too_large(self) -> String {
        self.too_large_for(MAX_SIDE, MAX_CELLS)
    }
}
