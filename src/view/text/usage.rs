//! The frame of the help, and what is said about a bad command line.

catalogue! {
    examples_heading { en: "Examples", ko: "예시" }
    /// Two spaces part each command from its meaning.
    examples {
        en: "castle in.txt           Print the answer for a board\n\
             castle judge Main.java  Find a board on which your program fails\n\
             castle replay in.txt    Watch the best game, turn by turn",
        ko: "castle in.txt           입력의 정답을 출력합니다\n\
             castle judge Main.java  내 코드의 반례를 찾습니다\n\
             castle replay in.txt    최적 배치의 게임을 턴마다 보여 줍니다",
    }
    usage_heading { en: "Usage", ko: "사용법" }
    commands_heading { en: "Commands", ko: "명령" }
    arguments_heading { en: "Arguments", ko: "인자" }
    options_heading { en: "Options", ko: "옵션" }
    possible_values(values: &str) { en: "possible values: {values}", ko: "가능한 값: {values}" }
    default_value(value: &str) { en: "default: {value}", ko: "기본값: {value}" }
    help_help { en: "Print this help, or a command's", ko: "이 도움말이나 명령별 도움말을 출력합니다" }
    help_help_flag { en: "Print help", ko: "도움말을 출력합니다" }
    help_version_flag { en: "Print the version", ko: "버전을 출력합니다" }
    help_completions { en: "Print a shell's tab completions", ko: "셸의 탭 자동 완성 스크립트를 출력합니다" }
    help_shell { en: "The shell", ko: "셸 종류" }
    help_man { en: "Print the man page", ko: "man 페이지를 출력합니다" }

    unknown_flag(flag: &str) { en: "there is no flag {flag} here", ko: "여기서 쓸 수 없는 옵션입니다: {flag}" }
    unexpected_word(word: &str) { en: "an argument too many: \"{word}\"", ko: "인자가 너무 많습니다: \"{word}\"" }
    unknown_command(word: &str) { en: "there is no command \"{word}\"", ko: "없는 명령입니다: \"{word}\"" }
    missing_value(flag: &str) { en: "{flag} needs a value", ko: "{flag}에 값이 필요합니다" }
    takes_no_value(flag: &str) { en: "{flag} takes no value", ko: "{flag}에는 값을 쓰지 않습니다" }
    bad_value(value: &str, flag: &str) { en: "bad value \"{value}\" for {flag}", ko: "{flag}에 쓸 수 없는 값입니다: \"{value}\"" }
    missing_arguments(names: &str) { en: "missing {names}", ko: "필요한 인자가 빠졌습니다: {names}" }
    repeated_flag(flag: &str) { en: "{flag} can be given only once", ko: "{flag} 옵션은 한 번만 쓸 수 있습니다" }
    conflicting_flags(flag: &str, other: &str) {
        en: "{flag} cannot be used with {other}",
        ko: "함께 쓸 수 없습니다: {flag}, {other}",
    }
    argument_not_unicode { en: "an argument is not valid Unicode", ko: "인자에 올바르지 않은 유니코드 문자가 있습니다" }
    bad_usage { en: "these arguments do not fit together", ko: "인자를 이렇게 조합할 수 없습니다" }
    need_whole_number {
        en: "give a whole number from 0, of at most 19 digits",
        ko: "0 이상의 정수를 19자리 이내로 입력하세요",
    }
    did_you_mean(similar: &str) { en: "did you mean \"{similar}\"?", ko: "혹시 \"{similar}\"인가요?" }
    see_help { en: "add --help to see what the command takes", ko: "--help를 붙이면 자세한 사용법을 볼 수 있습니다" }

    neither_command_nor_file(word: &str) {
        en: "\"{word}\" is neither a command nor a file",
        ko: "\"{word}\"에 해당하는 명령이나 파일이 없습니다",
    }
    source_is_no_board(name: &str) { en: "{name} is a program, not a board", ko: "{name}: 입력 파일이 아니라 소스 파일입니다" }
    judge_it(word: &str) { en: "to judge it, run: castle judge {word}", ko: "채점하려면 이렇게 실행하세요: castle judge {word}" }
}
