//! What `castle validate` says.

use super::counted;

catalogue! {
    help_validate {
        en: "Check that an input has the official problem's exact format and limits",
        ko: "입력이 원래 문제의 형식과 제한을 정확히 지키는지 검사합니다",
    }
    type_to_validate {
        en: "type or paste a board, and end with Ctrl-D (Ctrl-Z and Enter on Windows)",
        ko: "입력을 쓰거나 붙여 넣고 Ctrl-D(Windows에서는 Ctrl-Z와 Enter)로 끝내세요",
    }
    input_is_valid(name: &str) { en: "{name}: valid", ko: "{name}: 올바른 입력입니다" }
    input_is_invalid(name: &str, count: usize) {
        en: "{name}: {violations}"; violations = counted(count, "violation", "violations"),
        ko: "{name}: 위반 {count}건",
    }
    some_not_shown(verdict: &str, hidden: usize) { en: "{verdict}, {hidden} of them not shown", ko: "{verdict} ({hidden}건은 생략)" }
    also_on_lines(message: &str, lines: &str) {
        en: "{message} (also on {noun} {lines})"; noun = if lines.contains(['-', ',']) { "lines" } else { "line" },
        ko: "{message} ({lines}번째 줄도 같음)",
    }

    saved_as_utf16 { en: "the text is UTF-16; save it as UTF-8 without a BOM", ko: "UTF-16 파일입니다. BOM 없는 UTF-8로 저장하세요" }
    byte_order_mark {
        en: "the text starts with a byte order mark; save it as UTF-8 without a BOM",
        ko: "파일 맨 앞에 BOM이 있습니다. BOM 없는 UTF-8로 저장하세요",
    }
    carriage_return { en: "a line must end in LF, not CRLF or CR", ko: "줄바꿈은 CRLF나 CR이 아니라 LF여야 합니다" }
    no_final_newline { en: "the last line must end in a newline", ko: "마지막 줄도 줄바꿈으로 끝나야 합니다" }
    blank_line { en: "no line may be blank", ko: "빈 줄이 있으면 안 됩니다" }
    indented { en: "nothing may come before a line's first number", ko: "줄의 첫 수 앞에 공백이나 다른 문자가 있습니다" }
    trailing_characters { en: "nothing may follow a line's last number", ko: "줄의 마지막 수 뒤에 공백이나 다른 문자가 있습니다" }
    bad_separator { en: "exactly one plain space must stand between numbers", ko: "수와 수 사이는 공백 한 칸이어야 합니다" }
    before_header { en: "nothing may come before the header \"N M D\"", ko: "\"N M D\" 줄 앞에는 아무것도 올 수 없습니다" }
    padded_number { en: "a number may have no sign and no leading zero", ko: "수 앞에 부호나 0을 붙일 수 없습니다" }
    out_of_limits(name: char, least: usize, most: usize) {
        en: "{name} must be from {least} to {most}",
        ko: "{name}의 범위는 {least} 이상 {most} 이하입니다",
    }
    after_last_row(rows: usize) {
        en: "nothing may follow the last row, and the header says N = {rows}",
        ko: "N = {rows}인데 마지막 행 뒤에 줄이 더 있습니다",
    }
    too_long_to_check(kibibytes: usize) {
        en: "the input is far longer than any valid one; only its first {kibibytes} KiB were checked",
        ko: "입력이 너무 깁니다. 앞의 {kibibytes} KiB만 검사했습니다",
    }
}
