//! What the app says about choosing, adding and practising problems.

use super::counted;

catalogue! {
    library_tab { en: "Problems", ko: "문제 목록" }
    input_tab { en: "Input", ko: "직접 입력" }
    other_problem { en: "Solving another problem?", ko: "다른 문제를 풀고 있나요?" }
    choose_problem { en: "Choose a problem", ko: "문제 고르기" }
    suggested_problem(name: &str, title: &str) {
        en: "{name} seems to be named after another problem: {title}.",
        ko: "{name} 파일은 ‘{title}’ 문제의 풀이로 보입니다.",
    }
    take_suggestion { en: "Judge it on that one", ko: "그 문제로 채점" }
    decline_suggestion { en: "Stay here", ko: "그대로 두기" }
    problem_has_gone(name: &str) {
        en: "The problem {name} was not found. If it came from a library, add that again in Set-up. Your attempts are still here.",
        ko: "{name} 문제를 찾을 수 없습니다. 문제 모음에 있던 문제라면 설정에서 다시 추가하세요. 채점 기록은 그대로 남아 있습니다.",
    }
    now_preparing {
        en: "Preparing the problem. The first time can take a minute…",
        ko: "문제를 준비하는 중… 처음 한 번은 1분쯤 걸릴 수 있습니다",
    }
    now_running { en: "Running…", ko: "실행하는 중…" }

    find_heading { en: "Find a problem", ko: "문제 찾기" }
    find_placeholder { en: "Number or title", ko: "문제 번호나 제목" }
    reading_libraries { en: "Reading the problems…", ko: "문제를 읽는 중…" }
    problems_found(count: &str) { en: "Found: {count}", ko: "{count}개를 찾았습니다." }
    more_problems_found(count: &str, shown: &str) {
        en: "The first {shown} of {count}. Type to narrow them down.",
        ko: "{count}개 중 {shown}개만 보입니다. 번호나 제목을 입력해 좁혀 보세요.",
    }
    not_listed { en: "Is yours not here?", ko: "찾는 문제가 없나요?" }
    add_library_link { en: "Add a library", ko: "문제 모음 추가" }
    open_zip { en: "Open a zip", ko: "zip 열기" }
    type_problem { en: "Enter a problem", ko: "문제 직접 만들기" }

    record_heading { en: "Your practice", ko: "내 연습 기록" }
    no_record { en: "Each problem that you work on is listed here.", ko: "코드를 넣어 본 문제가 여기에 모입니다." }
    unsolved_heading { en: "Still open", ko: "푸는 중인 문제" }
    solved_heading { en: "Solved", ko: "해결한 문제" }
    solved_label { en: "solved", ko: "해결" }
    attempt_count(count: &str) { en: "attempts: {count}", ko: "{count}회 채점" }

    typed_about {
        en: "Samples alone are enough to judge on. To find a failing input beyond them, add a right program and a generator.",
        ko: "예제만 있어도 채점할 수 있습니다. 예제 밖의 반례까지 찾으려면 정답 코드와 생성기를 함께 넣으세요.",
    }
    title_label { en: "Title", ko: "제목" }
    seconds_label { en: "Time limit (s)", ko: "시간 제한(초)" }
    tolerance_label { en: "Tolerance", ko: "허용 오차" }
    tolerance_placeholder { en: "For decimals", ko: "답이 실수일 때" }
    sample_input_heading(number: &str) { en: "Sample input {number}", ko: "예제 입력 {number}" }
    sample_output_heading(number: &str) { en: "Sample output {number}", ko: "예제 출력 {number}" }
    add_sample { en: "Add a sample", ko: "예제 추가" }
    reference_label { en: "A right program", ko: "정답 코드" }
    reference_about { en: "Optional. What it prints counts as the answer.", ko: "선택. 이 코드의 출력을 정답으로 삼습니다." }
    generator_label { en: "A generator", ko: "생성기" }
    generator_about {
        en: "Optional. It prints one random input, with its first argument as the seed.",
        ko: "선택. 첫 번째 실행 인자를 시드로 삼아 무작위 입력 하나를 출력하는 코드입니다.",
    }
    statement_label { en: "Statement", ko: "문제 설명" }
    statement_about { en: "Optional, in Markdown.", ko: "선택. Markdown으로 쓸 수 있습니다." }
    save_problem { en: "Save and open", ko: "저장하고 열기" }
    cancel_button { en: "Cancel", ko: "취소" }
    needs_title { en: "Give the problem a title.", ko: "제목을 입력하세요." }
    needs_sample { en: "Paste at least one sample.", ko: "예제를 하나 이상 붙여 넣으세요." }
    needs_sample_input { en: "A sample has an output but no input.", ko: "출력만 있고 입력이 비어 있는 예제가 있습니다." }
    needs_sample_answer {
        en: "A sample has no output. Paste it, or add a right program.",
        ko: "출력이 비어 있는 예제가 있습니다. 예제 출력을 붙여 넣거나 정답 코드를 넣으세요.",
    }
    generator_needs_reference {
        en: "A generator needs a right program, to give the answers to its inputs.",
        ko: "생성기를 쓰려면 그 입력의 답을 구할 정답 코드도 있어야 합니다.",
    }
    needs_helper_language {
        en: "The language of the right program or the generator was not recognised. Choose it in the list above that code.",
        ko: "정답 코드나 생성기의 언어를 알아내지 못했습니다. 그 코드 위의 목록에서 언어를 고르세요.",
    }

    no_statement { en: "This problem comes without its statement.", ko: "이 문제에는 설명이 들어 있지 않습니다." }
    statement_is_at { en: "The original:", ko: "원문:" }
    judged_with_heading { en: "What it is judged with", ko: "채점 방법" }
    limits_label { en: "Limits", ko: "제한" }
    problem_limits(seconds: f64, megabytes: u64) {
        en: "{seconds} s and {megabytes} MB. Slower languages get more",
        ko: "{seconds}초, {megabytes} MB (느린 언어는 추가 시간과 메모리를 받습니다)",
    }
    tests_label { en: "Stored tests", ko: "저장된 테스트" }
    programs_label { en: "Its programs", ko: "문제의 코드" }
    edit_problem { en: "Change this problem", ko: "문제 고치기" }
    remove_problem { en: "Remove this problem", ko: "문제 지우기" }
    confirm_remove_problem(title: &str) {
        en: "Remove {title}, and your attempts at it?",
        ko: "‘{title}’ 문제와 그 채점 기록을 지울까요?",
    }

    hint_input { en: "The input", ko: "틀리는 입력" }
    hint_input_about { en: "One on which it fails", ko: "반례와 올바른 출력" }
    input_is_cut_in_app(bytes: usize) {
        en: "Only a part is shown. The input has {bytes} bytes.",
        ko: "일부만 표시했습니다. 전체 입력은 {bytes}바이트입니다.",
    }
    open_in_input { en: "Open on the Input screen", ko: "직접 입력 화면에서 열기" }
    step_judge_any { en: "If it is wrong, you get an input on which it fails.", ko: "틀렸다면 반례를 찾아 보여 줍니다." }
    step_mend_any { en: "Look at only as many as you need.", ko: "필요한 만큼만 보세요." }
    input_heading { en: "An input of your own", ko: "내가 만든 입력" }
    input_about {
        en: "Your code's output is set beside the right one.",
        ko: "내 코드의 출력과 올바른 출력을 나란히 보여 줍니다.",
    }
    own_run_heading { en: "Your code on this input", ko: "내 코드의 실행 결과" }
    right_on_input { en: "It is right on this input.", ko: "이 입력에서는 맞습니다." }
    wrong_on_input { en: "It fails on this input.", ko: "이 입력에서 틀립니다." }
    input_is_illegal {
        en: "The problem's validator refuses this input, so it has no right output. Check its format and its limits.",
        ko: "문제의 입력 검증기가 거부한 입력이라 정답이 없습니다. 입력 형식과 제한을 확인하세요.",
    }
    input_has_no_answer(why: &str) {
        en: "The right output for this input is not known: {why}.",
        ko: "이 입력의 정답은 알 수 없습니다. {why}.",
    }

    libraries_heading { en: "Libraries of problems", ko: "문제 모음" }
    libraries_about {
        en: "A library is a folder of problems, or its zip. Add one to practise more than Castle Defense.",
        ko: "문제 모음은 문제가 든 폴더나 zip입니다. 추가하면 캐슬 디펜스 말고 다른 문제도 채점할 수 있습니다.",
    }
    library_path { en: "The full path of a folder or a zip", ko: "폴더나 zip의 전체 경로" }
    add_button { en: "Add", ko: "추가" }
    remove_button { en: "Remove", ko: "빼기" }
    needs_full_path {
        en: "Paste the full path, from the drive or the root. In Explorer, select the folder and choose \"Copy as path\".",
        ko: "드라이브부터 시작하는 전체 경로를 붙여 넣으세요. 파일 탐색기에서 폴더를 선택하고 \"경로로 복사\"를 누르면 됩니다.",
    }
    library_was_added(count: &str) { en: "The library was added. Problems in it: {count}.", ko: "문제 {count}개를 추가했습니다." }
    library_holds(count: usize, runnable: usize) {
        en: "{problems}, of which {runnable} can be judged"; problems = counted(count, "problem", "problems"),
        ko: "문제 {count}개 중 {runnable}개 채점 가능",
    }
    where_to_get_problems {
        en: "testcase.ac publishes thousands of problems, which need a C++ compiler. On its page, choose Code, then Download ZIP, and open that zip here:",
        ko: "testcase.ac가 문제 수천 개를 공개하고 있습니다(C++ 컴파일러 필요). 다음 페이지에서 Code, Download ZIP을 차례로 눌러 받은 zip을 여기서 여세요:",
    }
    libraries_are_not_confined {
        en: "A problem's own programs run with your permissions on this computer. Add only a library that you trust.",
        ko: "이 컴퓨터에서는 문제에 든 코드가 내 계정의 권한으로 실행됩니다. 믿을 수 있는 문제 모음만 추가하세요.",
    }
    confirm_programs(name: &str) {
        en: "Judging with {name} runs the programs in it. castle cannot confine them on this computer, so they could read or change your files. Open it only if you trust whoever made it. Open it?",
        ko: "{name} 파일로 채점하면 그 안에 든 코드가 실행됩니다. 이 컴퓨터에서는 그 코드를 격리할 수 없어 내 파일을 읽거나 바꿀 수도 있습니다. 만든 사람을 믿을 수 있을 때만 여세요. 열까요?",
    }
    zip_too_large(megabytes: usize) {
        en: "The page takes a zip of up to {megabytes} MB. For a larger one, paste its path in Set-up.",
        ko: "{megabytes} MB가 넘는 zip은 설정 화면에 경로를 붙여 넣어 추가하세요.",
    }
    problems_need(language: &str) {
        en: "Some of your problems have programs in {language}, which cannot run here yet.",
        ko: "{language} 코드가 든 문제가 있는데, 이 컴퓨터에서는 아직 실행할 수 없습니다.",
    }
    problem_needs(language: &str) {
        en: "This problem's own programs are in {language}, so judging needs that too.",
        ko: "이 문제의 정답 코드나 생성기가 {language} 코드여서, 채점하려면 그 언어도 실행할 수 있어야 합니다.",
    }
}
