//! What every command says.

use std::io;

catalogue! {
    /// The language's BCP 47 tag.
    tag { en: "en", ko: "ko" }

    error_label { en: "error", ko: "오류" }
    note_label { en: "note", ko: "참고" }
    hint_label { en: "hint", ko: "도움말" }
    standard_input { en: "standard input", ko: "표준 입력" }

    cannot_read(name: &str, cause: &str) { en: "cannot read {name}: {cause}", ko: "{name}: 읽을 수 없습니다. {cause}" }
    cannot_write(name: &str, cause: &str) { en: "cannot write {name}: {cause}", ko: "{name}에 쓸 수 없습니다: {cause}" }
    cannot_print(cause: &str) { en: "cannot write the output: {cause}", ko: "결과를 출력할 수 없습니다: {cause}" }
    would_overwrite_input(name: &str) {
        en: "{name} is one of the files being read, so it is not overwritten. Choose another name",
        ko: "{name}: 입력으로 쓰는 파일이라 덮어쓰지 않습니다. 다른 이름을 지정하세요",
    }
    would_overwrite_other(name: &str) {
        en: "{name} is not an earlier output of this kind, so it is not overwritten",
        ko: "{name}에 다른 내용이 들어 있어 덮어쓰지 않습니다",
    }
    name_another_output {
        en: "name a new file right after the flag, or delete that one first",
        ko: "옵션 바로 뒤에 새 파일 이름을 쓰거나, 그 파일을 먼저 지우세요",
    }
    output_named_twice(name: &str) {
        en: "{name} is named for two outputs; give each its own file",
        ko: "두 가지 출력에 같은 파일({name})을 지정했습니다. 파일을 따로 지정하세요",
    }
    wrote(name: &str) { en: "wrote {name}", ko: "{name}에 저장했습니다" }
    no_such_file { en: "no such file or folder", ko: "파일이나 폴더를 찾을 수 없습니다" }
    permission_denied { en: "permission denied", ko: "권한이 없습니다" }
    is_a_folder { en: "it is a folder", ko: "파일이 아니라 폴더입니다" }
    part_is_a_file { en: "a part of the path is not a folder", ko: "경로 중간에 폴더가 아닌 것이 있습니다" }
    disk_full { en: "the disk is full", ko: "디스크 공간이 부족합니다" }
    read_only_disk { en: "the disk is read-only", ko: "읽기 전용 디스크입니다" }
    flag_before_command(flag: &str, command: &str) {
        en: "{flag} must come after \"{command}\"",
        ko: "{flag} 옵션은 \"{command}\" 뒤에 써야 합니다",
    }
    bad_seconds { en: "give a number of seconds, such as 2 or 0.5", ko: "2나 0.5처럼 초 단위의 수를 입력하세요" }

    help_about {
        en: "Solve, replay and judge the Castle Defense puzzle",
        ko: "캐슬 디펜스 문제의 정답을 구하고, 게임을 보여 주고, 풀이를 채점합니다",
    }
    help_locale {
        en: "The language of messages [default: the system's]",
        ko: "메시지 언어 [기본값: 시스템 언어]",
    }
    help_color { en: "When to use colour", ko: "출력에 색을 입힐지 정합니다" }
    help_board_file {
        en: "The board; standard input if missing or \"-\"",
        ko: "입력 파일. 생략하거나 \"-\"이면 표준 입력",
    }
    help_json { en: "Print JSON, one object a line", ko: "한 줄에 객체 하나씩 JSON으로 출력합니다" }
    help_zero_based {
        en: "Count rows and columns from 0, except in JSON",
        ko: "행과 열을 0부터 셉니다 (JSON은 제외)",
    }
}

impl super::Locale {
    /// The cause of a failed file operation, translated where it is a common one.
    pub fn io_cause(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => self.no_such_file().to_owned(),
            io::ErrorKind::PermissionDenied => self.permission_denied().to_owned(),
            io::ErrorKind::IsADirectory => self.is_a_folder().to_owned(),
            io::ErrorKind::NotADirectory => self.part_is_a_file().to_owned(),
            io::ErrorKind::StorageFull => self.disk_full().to_owned(),
            io::ErrorKind::ReadOnlyFilesystem => self.read_only_disk().to_owned(),
            _ => crate::view::safe::line(&error.to_string()),
        }
    }
}
