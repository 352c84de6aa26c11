//! What `castle app` says, at the terminal and in its page.

catalogue! {
    help_app { en: "Open the app in your browser", ko: "브라우저에서 앱을 엽니다" }
    help_app_source { en: "A program to judge again on every save", ko: "저장할 때마다 다시 채점할 소스 파일" }
    help_port(usual: u16) {
        en: "The port to serve on; 0 for any free one [default: {usual}, or a free one if that is busy]",
        ko: "사용할 포트. 0이면 빈 포트 중 하나 [기본값: {usual}, 사용 중이면 빈 포트]",
    }
    help_app_reveal {
        en: "The last hint that the app gives: board (or input), line or fix [default: fix]",
        ko: "앱이 보여 줄 마지막 힌트: board(또는 input), line, fix [기본값: fix]",
    }
    help_no_open { en: "Only print the address, and open no browser", ko: "브라우저를 열지 않고 주소만 출력합니다" }
    help_app_fix_seconds(usual: u64) {
        en: "The work spent searching for a fix, in seconds on two idle cores [default: {usual}]",
        ko: "고치는 법을 찾는 데 쓸 탐색량(한가한 2코어 기준 초) [기본값: {usual}]",
    }
    app_is_running {
        en: "The app is running. If no browser opens, paste the address above into one.\n\
             Keep this window open while you use it. To quit, close it or press Ctrl-C.",
        ko: "앱이 실행 중입니다. 브라우저가 열리지 않으면 위 주소를 복사해서 브라우저에 붙여 넣으세요.\n\
             앱을 쓰는 동안에는 이 창을 열어 두세요. 끝내려면 창을 닫거나 Ctrl-C를 누르세요.",
    }
    usual_port_busy(port: u16) {
        en: "port {port} is busy, so another is used. The app may be running already",
        ko: "{port}번 포트가 사용 중이어서 다른 포트를 씁니다. 앱이 이미 실행 중일 수 있습니다",
    }
    port_busy(port: u16) { en: "port {port} is in use by another program", ko: "다른 프로그램이 {port}번 포트를 쓰고 있습니다" }
    port_remedy { en: "leave out --port, and a free one is chosen", ko: "--port를 빼면 빈 포트를 알아서 고릅니다" }
    cannot_serve(cause: &str) { en: "cannot start the app: {cause}", ko: "앱을 시작할 수 없습니다: {cause}" }
    #[cfg(windows)]
    press_enter_to_close { en: "Press Enter to close this window.", ko: "Enter 키를 누르면 창이 닫힙니다." }

    foreign_request { en: "Only the app's own page may ask this.", ko: "앱 화면에서 보낸 요청만 받습니다." }
    wrong_token {
        en: "This address is incomplete or out of date. Open the whole address that castle printed, or start castle again.",
        ko: "주소가 일부 빠졌거나 예전 주소입니다. castle 창에 나온 주소 전체를 열거나 castle을 다시 실행하세요.",
    }
    bad_request(cause: &str) { en: "The request was not understood: {cause}", ko: "요청을 이해하지 못했습니다: {cause}" }
    request_too_large(kilobytes: usize) {
        en: "That is too large: the app takes up to {kilobytes} KB. Is it a source file?",
        ko: "너무 큽니다. 앱에는 {kilobytes} KB까지만 넣을 수 있습니다. 소스 파일이 맞는지 확인하세요.",
    }
    not_a_source_file {
        en: "That file is not text. Choose a source file, such as Main.java, main.py or main.cpp, or a problem's zip.",
        ko: "텍스트 파일이 아닙니다. Main.java, main.py, main.cpp 같은 소스 파일이나 문제 zip을 고르세요.",
    }
    too_many_jobs(most: usize) {
        en: "{most} jobs are running already, perhaps in other tabs. Stop one, or wait for it.",
        ko: "이미 작업 {most}개가 실행 중입니다. 다른 탭의 작업을 중지하거나 끝날 때까지 기다리세요.",
    }
    cannot_keep_code(folder: &str, cause: &str) {
        en: "Your code cannot be kept in {folder}: {cause}. Copy it before you quit.",
        ko: "{folder} 폴더에 코드를 보관할 수 없습니다({cause}). 끝내기 전에 코드를 복사해 두세요.",
    }
    server_gone {
        en: "castle is no longer running. Start it again, and go on in the tab that it opens. Your code is still here to copy.",
        ko: "castle이 꺼져 있습니다. 다시 실행한 뒤 새로 열리는 탭에서 이어 가세요. 이 탭의 코드는 지금도 복사할 수 있습니다.",
    }
    server_unreachable { en: "castle did not answer.", ko: "castle이 응답하지 않습니다." }
    second_tab {
        en: "The app is open in another tab too. Each tab has its own code, and both are kept.",
        ko: "다른 탭에도 앱이 열려 있습니다. 코드는 탭마다 따로 편집하고 따로 보관합니다.",
    }
    dismiss { en: "OK", ko: "확인" }
    app_needs_script { en: "Turn on JavaScript to use the app.", ko: "앱을 쓰려면 JavaScript를 켜세요." }

    app_title { en: "Castle Defense", ko: "캐슬 디펜스" }
    other_locale { en: "한국어", ko: "English" }
    other_locale_tag { en: "ko", ko: "en" }
    screens_label { en: "Screens", ko: "메뉴" }
    judge_tab { en: "Judge", ko: "채점" }
    board_tab { en: "Board", ko: "격자판" }
    problem_tab { en: "Statement", ko: "문제" }
    mistakes_tab { en: "Mistakes", ko: "흔한 실수" }
    setup_tab { en: "Set-up", ko: "설정" }

    stop_button { en: "Stop", ko: "중지" }
    progress_label { en: "Progress", ko: "진행 상황" }
    job_stopped { en: "Stopped.", ko: "중지했습니다." }
    job_failed { en: "castle could not finish this. Its window may say why.", ko: "작업을 끝내지 못했습니다. castle 창에 원인이 나와 있을 수 있습니다." }
    now_building { en: "Building…", ko: "컴파일하는 중…" }
    now_searching { en: "Judging…", ko: "채점하는 중…" }
    now_diagnosing { en: "Looking into the failure…", ko: "틀린 원인을 살펴보는 중…" }
    now_tracing { en: "Following your code's game…", ko: "내 코드의 게임 진행을 따라가는 중…" }
    now_repairing { en: "Searching for a fix…", ko: "고치는 법을 찾는 중…" }
    checking_submission { en: "Judging the text to submit…", ko: "제출할 코드를 한 번 더 채점하는 중…" }
    finding_toolchains { en: "Looking for compilers and interpreters…", ko: "컴파일러와 인터프리터를 찾는 중…" }

    source_heading { en: "Your code", ko: "내 코드" }
    language_label { en: "Programming language", ko: "프로그래밍 언어" }
    automatic_language { en: "Detect the language", ko: "언어 자동 인식" }
    recognised_language(language: &str) { en: "{language} (detected)", ko: "{language} (자동 인식)" }
    open_file { en: "Open a file", ko: "파일 열기" }
    paste_here { en: "Paste your code here", ko: "여기에 코드를 붙여 넣으세요" }
    or_drop { en: "or drop its file. Java, Python, C++ and more.", ko: "파일을 끌어다 놓아도 됩니다. Java, Python, C++ 등" }
    editor_keys { en: "Ctrl+Enter judges. Esc, then Tab, leaves the editor.", ko: "Ctrl+Enter: 채점 · Esc 다음 Tab: 편집기 나가기" }
    judge_button { en: "Judge", ko: "채점하기" }
    no_code { en: "First paste your code on the Judge screen.", ko: "먼저 채점 화면에 코드를 붙여 넣으세요." }
    choose_language {
        en: "The language of this code was not recognised. Choose it in the list above the code, and judge again.",
        ko: "어떤 언어인지 알아내지 못했습니다. 코드 위의 목록에서 언어를 고른 뒤 다시 채점하세요.",
    }
    following_file(name: &str) {
        en: "Following {name}: each save in your IDE is judged. Edits made here are not written to the file.",
        ko: "IDE에서 {name} 파일을 저장할 때마다 다시 채점합니다. 여기서 고친 내용은 파일에 저장되지 않습니다.",
    }
    file_differs(name: &str) {
        en: "This result is for the code in the editor, not for {name}. Make the same change in your IDE before you submit that file.",
        ko: "{name} 파일이 아니라 편집기에 있는 코드의 결과입니다. 파일을 제출하려면 IDE에서도 똑같이 고치세요.",
    }
    followed_is_empty(name: &str) {
        en: "{name} is empty. It is judged again when you save some code in it.",
        ko: "{name} 파일이 비어 있습니다. 코드를 넣어 저장하면 다시 채점합니다.",
    }

    welcome_heading { en: "Find out where your code goes wrong", ko: "내 코드가 어디서 틀리는지 찾아 드립니다" }
    step_paste { en: "Paste your code", ko: "코드 붙여 넣기" }
    step_paste_about { en: "Just as it is in your IDE. It never leaves this computer.", ko: "IDE에 있는 그대로 넣으세요. 코드는 이 컴퓨터 밖으로 나가지 않습니다." }
    step_judge { en: "Judge it", ko: "채점하기" }
    step_judge_about { en: "If it is wrong, you get a small board on which it fails.", ko: "틀렸다면 손으로 따라가 볼 만큼 작은 반례를 찾습니다." }
    step_mend { en: "Open hints, one at a time", ko: "힌트를 하나씩 열기" }
    step_mend_about {
        en: "The board, your game, the line, the fix. Look at only as many as you need.",
        ko: "틀리는 입력, 게임 진행, 의심되는 줄, 고치는 법 순서입니다. 필요한 만큼만 보세요.",
    }
    try_example { en: "Try it on a faulty example:", ko: "틀린 예제 코드로 해 보기:" }

    right_logic { en: "right logic", ko: "풀이는 맞습니다" }
    result_outdated {
        en: "The code has changed since this result. Judge it again, or undo the change, to use its fix or copy it.",
        ko: "채점한 뒤에 코드가 바뀌었습니다. 수정을 적용하거나 복사하려면 다시 채점하거나 편집을 되돌리세요.",
    }
    result_unfinished { en: "Judge again to see the whole result.", ko: "결과를 모두 보려면 다시 채점하세요." }
    search_longer { en: "Search longer", ko: "더 오래 찾기" }
    search_longer_about { en: "Some edits have not been tried yet.", ko: "아직 시도해 보지 못한 수정이 남아 있습니다." }
    see_setup { en: "See which languages work here", ko: "실행 환경 확인하기" }
    hints_heading { en: "Hints", ko: "힌트" }
    hints_about { en: "Open only as many as you need.", ko: "필요한 만큼만 열어 보세요." }
    hint_board { en: "The board", ko: "틀리는 입력" }
    hint_board_about { en: "An input on which it fails", ko: "답이 어긋나는 작은 격자판" }
    hint_game { en: "Your game", ko: "게임 진행" }
    hint_game_about { en: "What happens, turn by turn", ko: "턴마다 일어나는 일" }
    hint_line { en: "The line", ko: "의심되는 줄" }
    hint_line_about { en: "Where to look in your code", ko: "코드에서 살펴볼 곳" }
    hint_fix { en: "The fix", ko: "고치는 법" }
    hint_fix_about { en: "What to change", ko: "무엇을 바꿀지" }
    hint_open { en: "Show", ko: "보기" }
    hint_close { en: "Hide", ko: "접기" }
    hint_locked { en: "Later", ko: "앞 힌트 먼저" }
    hint_pending { en: "Searching…", ko: "찾는 중…" }
    hint_missing { en: "None found", ko: "찾지 못함" }
    hint_unsought { en: "Not searched", ko: "찾다가 멈춤" }
    open_in_board { en: "Open on the Board screen", ko: "격자판 화면에서 열기" }
    apply_fix { en: "Apply the fix, and judge again", ko: "이대로 고쳐서 다시 채점" }

    submission_heading { en: "Ready to submit", ko: "제출할 준비가 됐습니다" }
    submit_as_it_is { en: "Your code can be submitted as it is.", ko: "지금 코드를 그대로 제출하면 됩니다." }
    submit_with_changes {
        en: "An online judge needs these changes. A copy that has them was judged, and accepted.",
        ko: "온라인 저지에 맞게 아래와 같이 바꾼 코드를 만들었고, 그 코드도 테스트를 통과했습니다.",
    }
    copy_submission { en: "Copy the code to submit", ko: "제출용 코드 복사" }
    submission_copied { en: "Copied. Paste it into the online judge.", ko: "복사했습니다. 온라인 저지에 붙여 넣으세요." }
    show_submission { en: "Show that code", ko: "제출용 코드 보기" }

    attempts_heading { en: "Attempts", ko: "채점 기록" }
    bring_back(what: &str) { en: "Bring back this code ({what})", ko: "이때의 코드 불러오기 ({what})" }
    attempt_number(number: &str) { en: "#{number}", ko: "{number}차" }
    draft_label { en: "draft", ko: "채점 전" }
    delete_attempts { en: "Delete", ko: "지우기" }
    confirm_delete(title: &str) {
        en: "Delete your attempts at {title}, and the code in the editor?",
        ko: "‘{title}’ 문제의 채점 기록과 편집 중인 코드를 지울까요?",
    }
    clear_attempts { en: "Delete all", ko: "모두 지우기" }
    confirm_clear {
        en: "Delete your attempts at every problem, and the code in the editor?",
        ko: "모든 문제의 채점 기록과 편집 중인 코드를 지울까요?",
    }

    drawing_heading { en: "Make a board", ko: "격자판 만들기" }
    rows_label { en: "Rows N", ko: "행 N" }
    columns_label { en: "Columns M", ko: "열 M" }
    range_label { en: "Range D", ko: "사거리 D" }
    drawing_hint { en: "Click a cell to add or remove an enemy.", ko: "칸을 눌러 적을 놓거나 없앱니다." }
    cell_name(row: &str, column: &str) { en: "Enemy in row {row}, column {column}", ko: "{row}행 {column}열의 적" }
    erase_board { en: "Clear", ko: "비우기" }
    board_text_label { en: "As input. You can paste a board here.", ko: "입력 형식입니다. 예제나 반례를 붙여 넣어도 됩니다." }
    pasted_text { en: "the text", ko: "입력란" }
    on_pasted_line(line: usize, message: &str) { en: "Line {line}: {message}", ko: "{line}번째 줄: {message}" }
    too_large_for_app(most: usize) {
        en: "The app shows boards of up to {most} rows and {most} columns, as the problem has them.",
        ko: "앱에서는 문제의 제한과 같이 {most}행 {most}열까지만 볼 수 있습니다.",
    }
    outside_the_limits { en: "This board is outside the problem's limits.", ko: "문제의 제한을 벗어난 입력입니다." }
    run_on_board { en: "Run my code on it", ko: "내 코드로 실행해 보기" }
    at_shown_placement { en: "Compare at the placement that I chose", ko: "내가 고른 궁수 배치에서 비교" }
    own_game_heading { en: "Your code on this board", ko: "내 코드의 실행 결과" }

    previous_lesson { en: "Previous", ko: "이전" }
    next_lesson { en: "Next", ko: "다음" }

    problem_heading { en: "The problem", ko: "문제" }
    problem_source {
        en: "This retells Baekjoon problem 17135. The time limit is 1 second, and the memory limit 512 MB.",
        ko: "백준 17135번을 새로 풀어 쓴 글입니다. 시간 제한은 1초, 메모리 제한은 512 MB입니다.",
    }
    example_heading { en: "Example", ko: "예제" }
    example_answer(archers: &str, kills: usize) {
        en: "The answer is {kills}, with archers in columns {archers}. Step through their game:",
        ko: "정답은 {kills}입니다. 궁수를 {archers}열에 세운 게임을 한 턴씩 넘겨 보세요.",
    }

    setup_heading { en: "Languages on this computer", ko: "이 컴퓨터에서 채점할 수 있는 언어" }
    setup_hint {
        en: "Your code runs on your own compiler or interpreter. You need the one for your language, and those that your problems' own programs use.",
        ko: "코드는 이 컴퓨터에 설치된 컴파일러나 인터프리터로 실행합니다. 내가 쓰는 언어와, 풀려는 문제의 정답 코드에 쓰인 언어만 있으면 됩니다.",
    }
    look_again { en: "Look again", ko: "다시 찾기" }
    toolchain_found { en: "ready", ko: "사용 가능" }
    toolchain_missing { en: "not found", ko: "찾지 못함" }
    toolchain_broken { en: "not working", ko: "작동 안 함" }
    cannot_run_here(language: &str) {
        en: "Nothing that runs {language} was found on this computer.",
        ko: "이 컴퓨터에서 {language} 코드를 실행할 도구를 찾지 못했습니다.",
    }
    toolchain_fails(tool: &str) { en: "{tool} was found, but does not work.", ko: "찾은 도구({tool})가 제대로 작동하지 않습니다." }
    install_then_restart(what: &str) { en: "Install {what}, then start castle again.", ko: "{what} 설치 후 castle을 다시 실행하세요." }
    paste_in_powershell {
        en: "One way: open PowerShell from the Start menu, paste this, and press Enter.",
        ko: "시작 메뉴에서 PowerShell을 열고 아래 명령을 붙여 넣은 뒤 Enter 키를 누르면 설치됩니다.",
    }
    paste_in_terminal { en: "On Debian or Ubuntu:", ko: "Debian이나 Ubuntu에서는 아래 명령으로 설치합니다." }
    privacy_heading { en: "Your code stays here", ko: "코드는 이 컴퓨터에만 남습니다" }
    privacy_text {
        en: "The app uses no network. It runs code with your own permissions, so judge only code that you would run in your IDE.",
        ko: "앱은 인터넷을 쓰지 않습니다. 코드는 내 계정의 권한으로 실행되므로, IDE에서 실행해도 괜찮은 코드만 채점하세요.",
    }
    kept_in { en: "Your attempts, and the problems that you add, are kept in:", ko: "채점 기록과 직접 추가한 문제를 보관하는 곳:" }
    how_to_quit { en: "To quit, close castle's own window.", ko: "앱을 끝내려면 castle 창을 닫으세요." }
}
