//! The help, the progress and the errors of `castle judge`.

catalogue! {
    help_judge {
        en: "Find a tiny board on which your program fails, the faulty line, and a fix",
        ko: "내 코드가 틀리는 작은 반례와 문제의 줄, 수정안을 찾아 줍니다",
    }
    help_no_sandbox {
        en: "This is no sandbox: it runs each program with your own rights. Judge only code that you trust.",
        ko: "샌드박스가 아닙니다. 프로그램은 사용자의 권한 그대로 실행되니, 믿을 수 있는 코드만 채점하세요.",
    }
    help_sources { en: "Source files, folders or wildcards; - for standard input", ko: "소스 파일, 폴더 또는 와일드카드. -는 표준 입력" }
    help_cmd {
        en: "Judge a shell command, which gets the board on standard input",
        ko: "소스 대신 셸 명령을 채점합니다. 입력은 표준 입력으로 줍니다",
    }
    help_language { en: "The language, whatever the extension says", ko: "확장자와 상관없이 이 언어로 채점합니다" }
    help_toolchain { en: "The compiler or interpreter to use, or its folder", ko: "사용할 컴파일러나 인터프리터, 또는 그 폴더" }
    help_run_time_limit { en: "CPU time for each run [default: the language's]", ko: "실행당 CPU 시간 제한 [기본값: 언어별]" }
    help_memory_limit { en: "Memory for each run [default: the language's]", ko: "실행당 메모리 제한 [기본값: 언어별]" }
    help_runs {
        en: "Try N boards: the fixed ones, then random ones [default: the language's]",
        ko: "고정 테스트부터 무작위 입력까지 N개를 시도합니다 [기본값: 언어별]",
    }
    help_judge_seed { en: "Which random boards", ko: "무작위 입력의 시드" }
    help_cases { en: "Also try your own boards: a folder of them, or one file", ko: "직접 만든 입력(폴더나 파일)도 시도합니다" }
    help_report_html { en: "Write the report as one page", ko: "보고서를 HTML 파일 하나로 저장합니다" }
    help_csv { en: "Write a table for a spreadsheet", ko: "스프레드시트용 표를 저장합니다" }
    help_reveal {
        en: "How much to tell: the failing board; also your game and the line; also the fix. Without it, fix for one source and board for several",
        ko: "어디까지 알려 줄지: 반례만, 내 진행과 문제의 줄까지, 수정안까지. 생략하면 소스가 하나일 때 fix, 여럿일 때 board",
    }
    help_fix_seconds { en: "The work spent searching for a fix, in seconds on two idle cores; 0 for no search [default: 30]", ko: "수정안을 찾는 데 쓸 탐색량(한가한 2코어 기준 초). 0이면 찾지 않습니다 [기본값: 30]" }
    help_save_fix { en: "Write a mended copy of the source", ko: "수정안을 적용한 소스를 새 파일로 저장합니다" }
    help_watch { en: "Judge again whenever the source is saved", ko: "소스를 저장할 때마다 다시 채점합니다" }
    help_save { en: "Write the failing board", ko: "반례를 파일로 저장합니다" }

    phase_building { en: "building", ko: "컴파일 중" }
    phase_searching { en: "judging", ko: "채점 중" }
    phase_diagnosing { en: "diagnosing", ko: "원인 찾는 중" }
    phase_tracing { en: "following its game", ko: "진행 과정을 따라가는 중" }
    phase_repairing { en: "searching for a fix (Ctrl-C stops)", ko: "수정안을 찾는 중 (Ctrl-C로 중단)" }
    judging_interrupted { en: "interrupted; no verdict", ko: "중단되어 결과가 없습니다" }

    zero_time_limit { en: "the time limit must be more than 0", ko: "시간 제한은 0보다 커야 합니다" }
    nothing_to_run {
        en: "--runs 0 leaves no board to try; add --cases, or raise it",
        ko: "--runs 0이면 시도할 입력이 없습니다. --cases를 주거나 값을 늘리세요",
    }
    needs_one_program(flag: &str) { en: "{flag} takes one program; judge one at a time", ko: "{flag} 옵션은 프로그램 하나를 채점할 때만 쓸 수 있습니다" }
    save_fix_needs_search {
        en: "--save-fix needs the search for a fix: leave out --reveal board, --reveal line and --fix-seconds 0",
        ko: "--save-fix는 수정안을 찾아야 쓸 수 있습니다. --reveal board, --reveal line, --fix-seconds 0을 빼세요",
    }
    no_fix_to_save(name: &str) { en: "there is no fix, so {name} was not written", ko: "수정안이 없어서 {name}에 저장하지 않았습니다" }
    watch_needs_a_file { en: "--watch follows one source file", ko: "--watch는 소스 파일 하나에만 쓸 수 있습니다" }
    watching(name: &str) {
        en: "save {name} to judge it again; Ctrl-C ends",
        ko: "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요",
    }
    nothing_to_save(name: &str) { en: "there is no failing board, so {name} was not written", ko: "반례가 없어서 {name}에 저장하지 않았습니다" }
    no_sources(name: &str) { en: "{name} holds no source file in a language that we know", ko: "{name}에서 채점할 수 있는 소스 파일을 찾지 못했습니다" }
    not_a_file(name: &str) { en: "{name} is a pipe or a device; save the source as a file", ko: "{name}은(는) 파이프나 장치입니다. 소스를 파일로 저장해 주세요" }
    no_cases(name: &str) { en: "{name} holds no board: no .in or .txt file", ko: "{name}에 입력(.in 또는 .txt 파일)이 없습니다" }
    case_too_large(name: &str, cells: usize) {
        en: "{name} has a board too large to judge with: the limit is {cells} cells",
        ko: "{name}의 격자판은 채점에 쓰기에 너무 큽니다. {cells}칸까지 가능합니다",
    }
    case_answer_differs(name: &str, stated: usize, answer: usize) {
        en: "{name} says {stated}, but that board's answer is {answer}, which is what we judge by",
        ko: "{name}에는 {stated}(이)라고 적혀 있지만 정답은 {answer}입니다. 정답 기준으로 채점합니다",
    }

    unknown_language(name: &str, languages: &str) {
        en: "cannot tell the language of {name}. Add --language with one of {languages}; or use --cmd",
        ko: "{name}의 언어를 알 수 없습니다. --language로 {languages} 중 하나를 지정하거나 --cmd를 쓰세요",
    }
    no_toolchain(language: &str, commands: &str) {
        en: "found no {language} toolchain ({commands})",
        ko: "{language} 실행 도구({commands})를 찾지 못했습니다",
    }
    no_such_toolchain(language: &str, name: &str) {
        en: "found no {language} toolchain at {name}",
        ko: "{name}에서 {language} 실행 도구를 찾지 못했습니다",
    }
    broken_toolchain(language: &str, tool: &str) {
        en: "{tool} does not work as a {language} toolchain",
        ko: "{tool}이(가) {language} 실행 도구로 동작하지 않습니다",
    }
    install_hint(what: &str) {
        en: "Install {what}, or point to yours with --toolchain PATH.",
        ko: "{what}을(를) 설치하거나, 이미 있다면 --toolchain 경로로 알려 주세요.",
    }
    linker_needs_ascii {
        en: "Its path has letters outside ASCII, such as Hangul, and MinGW's linker fails in such a folder. Move it to one like C:\\mingw.",
        ko: "이 도구의 경로에 한글처럼 ASCII가 아닌 글자가 있습니다. MinGW의 링커는 그런 폴더에서 동작하지 않으니 C:\\mingw 같은 폴더로 옮기세요.",
    }
    or_with_pip {
        en: "Or, if you have Python, this installs a compiler. Its first build takes a few minutes.",
        ko: "Python이 있다면 다음 명령으로도 컴파일러를 설치할 수 있습니다. 첫 빌드에는 몇 분이 걸립니다.",
    }
    or_exported_tests {
        en: "If only a problem's own programs need the compiler, ask your teacher for its tests instead: `castle export tests` writes them.",
        ko: "문제에 딸린 프로그램 때문에만 컴파일러가 필요하다면, 선생님께 `castle export tests`로 내보낸 테스트를 받아서 써도 됩니다.",
    }
    first_build(tool: &str) {
        en: "Setting up {tool}: it builds its libraries once, which can take a few minutes.",
        ko: "{tool} 준비 중: 처음 한 번 라이브러리를 빌드하므로 몇 분이 걸릴 수 있습니다.",
    }
    setting_up(tool: &str, seconds: u64) { en: "Setting up {tool}... {seconds} s", ko: "{tool} 준비 중... {seconds}초" }
    command_not_found { en: "the shell could not start the command", ko: "셸이 명령을 실행하지 못했습니다" }
    cannot_run(cause: &str, folder: &str) {
        en: "cannot run the program: {cause}. The judge works in the temporary folder, {folder}",
        ko: "프로그램을 실행할 수 없습니다: {cause}. 채점에는 임시 폴더 {folder}을(를) 씁니다",
    }
}
