//! What is said of problems from folders, and by `castle problems`.

use super::counted;
use crate::program::{Doubt, Role};

catalogue! {
    help_problems {
        en: "List, add, write and check other problems to judge",
        ko: "채점할 다른 문제를 찾고, 추가하고, 만들고, 검사합니다",
    }
    help_problem_words { en: "Words of the id or the title", ko: "문제 ID나 제목에 들어 있는 낱말" }
    help_problems_add {
        en: "Remember a library: a folder of problems, or its zip",
        ko: "문제 모음(문제가 든 폴더나 zip)을 등록합니다",
    }
    help_problems_remove { en: "Forget a library. Its files stay", ko: "문제 모음의 등록을 해제합니다. 파일은 지우지 않습니다" }
    help_problems_new {
        en: "Write a small working problem in Python, for you to change",
        ko: "고쳐 쓸 수 있는 작은 Python 예제 문제를 만듭니다",
    }
    help_problems_check {
        en: "Test a problem's own programs and tests",
        ko: "문제의 정답 코드, 생성기, 테스트가 서로 맞는지 검사합니다",
    }
    help_library { en: "The library's folder or zip", ko: "문제 모음의 폴더나 zip" }
    help_new_problem { en: "A new or empty folder", ko: "새 폴더나 빈 폴더" }
    help_a_problem { en: "A problem's folder, its zip, or its id", ko: "문제의 폴더, zip, 또는 ID" }
    help_problem {
        en: "Another problem than Castle Defense: its folder, its zip, or its id",
        ko: "캐슬 디펜스 대신 쓸 문제의 폴더, zip, 또는 ID",
    }

    library_added(count: usize, name: &str) {
        en: "added {name}, which holds {problems}"; problems = counted(count, "problem", "problems"),
        ko: "문제 {count}개가 든 문제 모음을 등록했습니다: {name}",
    }
    library_removed(name: &str) { en: "forgot {name}; its files stay", ko: "등록을 해제했습니다(파일은 그대로입니다): {name}" }
    no_such_library(name: &str) { en: "{name} is not a library that you have added", ko: "등록된 문제 모음이 아닙니다: {name}" }
    libraries_are(names: &str) { en: "the libraries are: {names}", ko: "등록된 문제 모음: {names}" }
    no_problem_matches { en: "no problem matches", ko: "맞는 문제가 없습니다" }
    no_libraries { en: "there is no library of problems yet", ko: "등록된 문제 모음이 아직 없습니다" }
    not_runnable { en: "cannot be judged", ko: "채점 불가" }
    problem_written(name: &str) {
        en: "wrote a problem to {name}. Change it, then test it with: castle problems check {name}",
        ko: "{name}에 문제를 만들었습니다. 고친 뒤 다음 명령으로 검사하세요: castle problems check {name}",
    }
    built_in_needs_no_check {
        en: "Castle Defense is built in, and has no folder to check",
        ko: "캐슬 디펜스는 내장된 문제라서 검사할 폴더가 없습니다",
    }
    preparing_problem(seconds: u64) {
        en: "Building the problem's own programs, which is done once and can take minutes... {seconds} s",
        ko: "문제의 정답 코드와 생성기를 빌드하는 중(처음 한 번만, 몇 분 걸릴 수 있습니다)... {seconds}초",
    }
    working_on_problem(seconds: u64) {
        en: "Running the problem's own programs... {seconds} s",
        ko: "문제의 정답 코드와 생성기를 실행하는 중... {seconds}초",
    }

    no_such_problem(name: &str) {
        en: "there is no problem \"{name}\": it is neither a problem's folder nor an id in a library",
        ko: "\"{name}\" 문제를 찾을 수 없습니다. 문제 폴더도 아니고, 문제 모음에 있는 ID도 아닙니다",
    }
    folder_is_no_problem(name: &str) {
        en: "the folder {name} is not a problem, since it holds no reference, metadata.yaml or tests; nor is that an id in a library",
        ko: "{name} 폴더에는 정답 코드, metadata.yaml, 테스트가 없어 문제로 쓸 수 없습니다. 문제 모음에도 그런 ID가 없습니다",
    }
    search_problems {
        en: "\"castle problems WORDS\" searches ids and titles.",
        ko: "\"castle problems 낱말\"로 ID와 제목을 검색할 수 있습니다.",
    }
    add_a_library {
        en: "Add a folder of problems, such as a clone of testcase.ac, with \"castle problems add PATH\".",
        ko: "testcase.ac 저장소처럼 문제가 든 폴더를 \"castle problems add 경로\"로 등록하세요.",
    }
    ambiguous_problem(name: &str, count: usize) {
        en: "\"{name}\" could be any of {count} problems. Name one of them:",
        ko: "\"{name}\"에 해당하는 문제가 {count}개입니다. 하나를 골라 쓰세요:",
    }
    empty_library(name: &str) { en: "there is no problem in {name}", ko: "{name}에 문제가 없습니다" }
    what_a_problem_is {
        en: "A problem needs tests with answers (1.in and 1.out), or a reference (correct.py) with some inputs or a generator.",
        ko: "문제에는 정답이 있는 테스트(1.in과 1.out)가 있거나, 정답 코드(correct.py)와 함께 입력이나 생성기가 있어야 합니다.",
    }
    bad_yaml(name: &str) { en: "{name} is not YAML of the form \"key: value\"", ko: "{name}: \"키: 값\" 형식의 YAML이 아닙니다" }
    bad_metadata_value(name: &str, key: &str) { en: "{name} has a bad value for {key}", ko: "{name}: {key} 값이 올바르지 않습니다" }
    no_answers(name: &str) {
        en: "{name} has no reference solution and no test with an answer",
        ko: "{name}에 정답 코드도, 정답이 있는 테스트도 없습니다",
    }
    no_inputs(name: &str) { en: "{name} has no inputs: no tests and no generator", ko: "{name}에 입력이 없습니다. 테스트도 생성기도 없습니다" }
    nothing_judged {
        en: "no input was left to judge on: the problem's own solution fails on them, or is too slow",
        ko: "채점에 쓸 입력이 남지 않았습니다. 문제의 정답 코드가 그 입력에서 실패하거나 너무 느립니다",
    }
    needs_checker {
        en: "this problem has several right outputs (isSpecialJudge), but no checker and no tolerance",
        ko: "정답이 여러 가지인 문제(isSpecialJudge)인데 체커(checker)도 허용 오차(tolerance)도 없습니다",
    }
    interactive_problem { en: "this problem is interactive, which castle cannot judge", ko: "인터랙티브 문제는 채점할 수 없습니다" }
    no_testlib(file: &str) { en: "the problem's {file} needs testlib.h, which is missing", ko: "문제의 {file}에 필요한 testlib.h가 없습니다" }
    where_testlib_goes {
        en: "Put testlib.h in the problem's folder, or as third_party/testlib/testlib.h in a folder above it.",
        ko: "testlib.h를 문제 폴더에 넣거나, 상위 폴더의 third_party/testlib/testlib.h에 두세요.",
    }
    helper_in_other_language(file: &str) {
        en: "the problem's {file} is in a language that castle does not run",
        ko: "문제의 {file} 파일은 castle이 실행할 수 없는 언어로 되어 있습니다",
    }
    helper_does_not_build(role: &str, file: &str) {
        en: "the problem's {role} {file} does not compile",
        ko: "문제의 {role}({file})가 컴파일되지 않습니다",
    }
    helper_fails(role: &str, file: &str, input: &str) {
        en: "the problem's {role} {file} fails on {input}",
        ko: "문제의 {role}({file})가 비정상 종료했습니다. 입력: {input}",
    }
    helper_times_out(role: &str, file: &str, input: &str) {
        en: "the problem's {role} {file} runs out of time on {input}",
        ko: "문제의 {role}({file})가 제한 시간 안에 끝나지 않습니다. 입력: {input}",
    }
    silent_reference(file: &str) {
        en: "the problem's reference {file} prints nothing, whatever the input",
        ko: "문제의 정답 코드({file})가 어떤 입력에도 아무것도 출력하지 않습니다",
    }
    generator_fails(call: &str) {
        en: "the problem's generator fails or prints nothing, when run as: {call}",
        ko: "문제의 생성기가 비정상 종료하거나 아무것도 출력하지 않습니다. 실행: {call}",
    }
    validator_refuses(file: &str, input: &str) {
        en: "the problem's validator {file} refuses the problem's own input from {input}",
        ko: "문제의 입력 검증기({file})가 문제 자체의 입력을 거부합니다. 입력: {input}",
    }
    test_without_answer(input: &str) {
        en: "{input} has no answer, and there is no reference to give one",
        ko: "{input}: 정답 파일이 없고, 정답을 구할 정답 코드도 없습니다",
    }
    references_differ(files: &str, input: &str) {
        en: "the problem's references and answers ({files}) differ on {input}",
        ko: "문제의 정답끼리({files}) 서로 다릅니다. 입력: {input}",
    }
    checker_refuses_answer(file: &str, input: &str) {
        en: "the problem's checker {file} refuses the reference's own output on {input}",
        ko: "문제의 체커({file})가 정답 코드의 출력을 오답으로 판정합니다. 입력: {input}",
    }
    inputs_dropped(count: usize, why: &str) {
        en: "{inputs} dropped, through no fault of yours: {why}."; inputs = counted(count, "input was", "inputs were"),
        ko: "입력 {count}개는 문제 쪽 사정으로 제외했습니다: {why}.",
    }

    problem_is_sound { en: "no fault found", ko: "이상 없음" }
    problem_has_faults(count: usize) { en: "{faults}"; faults = counted(count, "fault", "faults"), ko: "오류 {count}건" }
    problem_was_tried_on(tests: usize, generated: usize, grown: usize) {
        en: "Tried on {fixed}, {generated} generated inputs and {grown} grown ones."; fixed = counted(tests, "fixed test", "fixed tests"),
        ko: "고정 테스트 {tests}개, 생성한 입력 {generated}개, 변형한 입력 {grown}개로 검사했습니다.",
    }
    rejected_programs_fail(count: usize) {
        en: "{programs}, as intended."; programs = counted(count, "rejected program fails", "rejected programs fail"),
        ko: "오답 코드 {count}개가 의도대로 틀립니다.",
    }
    and_on_other_inputs(count: usize) {
        en: "The same on {others}."; others = counted(count, "other input", "other inputs"),
        ko: "다른 입력 {count}개에서도 같습니다.",
    }
    generator_unrepeatable(file: &str) {
        en: "the generator {file} is not repeatable: the same seed gives another input",
        ko: "생성기({file})가 같은 시드에서 다른 입력을 만듭니다",
    }
    rejected_passes(file: &str) {
        en: "{file} should be rejected, but passes every input",
        ko: "오답 코드({file})가 모든 입력을 통과합니다",
    }
}

catalogue_of! {
    role(Role) -> &'static str {
        Reference { en: "reference", ko: "정답 코드" }
        Generator { en: "generator", ko: "생성기" }
        SingleGenerator { en: "generator", ko: "생성기" }
        Validator { en: "validator", ko: "입력 검증기" }
        Checker { en: "checker", ko: "체커" }
        Rejected { en: "rejected program", ko: "오답 코드" }
    }
}

catalogue_of! {
    doubt(Doubt) -> &'static str {
        Illegal { en: "refused by the problem's validator", ko: "입력 검증기가 거부했습니다" }
        NoAnswer { en: "no answer is stored, and there is no reference", ko: "정답 파일도 정답 코드도 없습니다" }
        GeneratorFails { en: "the generator failed", ko: "생성기가 실패했습니다" }
        ValidatorFails { en: "the validator failed", ko: "입력 검증기가 실패했습니다" }
        ReferenceFails { en: "the reference failed", ko: "정답 코드가 비정상 종료했습니다" }
        ReferenceSlow { en: "the reference was too slow", ko: "정답 코드가 너무 느립니다" }
        ReferencesDiffer { en: "the references or stored answers differ", ko: "정답 코드나 정답 파일끼리 답이 다릅니다" }
        CheckerFails { en: "the checker failed", ko: "체커가 실패했습니다" }
        CheckerRefusesAnswer { en: "the checker refused the reference's output", ko: "체커가 정답 코드의 출력을 거부했습니다" }
    }
}
