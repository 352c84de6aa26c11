//! What the judge's report says.

use super::counted;
use crate::judge::{Habit, Note, Verdict};
use crate::program::{Crash, Limit};
use crate::puzzle::diagnose::{Condition, Pattern};

catalogue_of! {
    verdict(Verdict) -> &'static str {
        Accepted { en: "accepted", ko: "맞았습니다" }
        WrongAnswer { en: "wrong answer", ko: "틀렸습니다" }
        Exceeded(Limit::Time) { en: "time limit exceeded", ko: "시간 초과" }
        Exceeded(Limit::Memory) { en: "memory limit exceeded", ko: "메모리 초과" }
        Exceeded(Limit::Output) { en: "output limit exceeded", ko: "출력 초과" }
        RuntimeError { en: "runtime error", ko: "런타임 에러" }
        CompileError { en: "compile error", ko: "컴파일 에러" }
    }
}

catalogue_of! {
    judge_note(Note) -> &'static str {
        DecimalAnswer {
            en: "It prints the answer with a decimal point, as in 7.0, where a judge expects 7. Keep the count in an integer, and look for a division that makes it a float.",
            ko: "답을 7.0처럼 소수점을 붙여 출력합니다. 채점기는 7만 정답으로 봅니다. 개수는 정수 변수에 담고, 실수형으로 바뀌는 나눗셈이 없는지 확인하세요.",
        }
        ColouredOutput {
            en: "Its output has colour codes. A terminal hides them, but a judge reads them as text. Print plain text.",
            ko: "출력에 색상 코드가 섞여 있습니다. 터미널에서는 보이지 않지만 채점기는 글자로 읽습니다. 색상 없이 출력하세요.",
        }
        GluedOutput {
            en: "Other digits run into the answer, with no space or line break between. Remove the debug prints.",
            ko: "답 앞에 다른 숫자가 띄어쓰기 없이 붙어 나옵니다. 디버깅용 출력을 지우세요.",
        }
        ExitCode {
            en: "It prints its answer, and then ends with an exit code other than 0, which a judge calls a runtime error. End with return 0, or exit(0).",
            ko: "답을 출력한 뒤 0이 아닌 종료 코드로 끝납니다. 채점기는 이를 런타임 에러로 봅니다. return 0이나 exit(0)으로 끝내세요.",
        }
        FailsAfterAnswer {
            en: "It had printed the right answer by then, so look at what it does afterwards.",
            ko: "정답은 이미 출력한 상태였습니다. 출력한 다음에 실행되는 코드를 확인하세요.",
        }
        NeverEnds {
            en: "It ran out of time even on a tiny input, so it probably never ends. Look for a loop whose condition stays true.",
            ko: "아주 작은 입력에서도 시간 안에 끝나지 않았으므로 무한 루프일 가능성이 큽니다. 조건이 계속 참인 반복문을 찾아보세요.",
        }
        IgnoresInput {
            en: "It printed the same for every input, whatever standard input held. Look for an input that is written into the code or overwritten after it is read, a file opened by its full path, or an answer that is never updated.",
            ko: "표준 입력에 무엇을 넣어도 출력이 같았습니다. 입력을 코드에 적어 두었거나 읽은 뒤 덮어쓰지 않는지, 절대 경로로 파일을 열지 않는지, 답을 갱신하는지 확인하세요.",
        }
        Nondeterministic {
            en: "It answered the same input in two ways, so this input may not fail every time. Look for uninitialised variables, indices out of bounds, or randomness.",
            ko: "같은 입력에 서로 다른 결과를 냈으므로 이 반례가 매번 재현되지 않을 수 있습니다. 초기화하지 않은 변수, 범위 밖 인덱스, 난수를 확인하세요.",
        }
        RightWhenFinished {
            en: "It was right on every input that it finished. Look for an endless loop, or work that is done more than once, as when a search visits a cell again.",
            ko: "제시간에 끝낸 입력에서는 모두 맞았습니다. 무한 루프가 있는지, 같은 칸을 다시 방문하는 탐색처럼 같은 계산을 되풀이하는 곳이 있는지 확인하세요.",
        }
        TryPypy {
            en: "PyPy runs most Python programs several times as fast: choose PyPy as the language (--language pypy).",
            ko: "대부분의 Python 코드는 PyPy에서 몇 배 빠릅니다. 언어를 PyPy로 바꿔(--language pypy) 채점해 보세요.",
        }
        ShrinkingStoppedEarly {
            en: "Shrinking stopped early, so a smaller input may fail too.",
            ko: "반례 줄이기를 도중에 멈췄으므로 더 작은 반례가 있을 수 있습니다.",
        }
        FailsOnSeveralCases {
            en: "It is right on one case at a time, but fails with two in one input, as exams that begin with a count give them. Look for a variable, such as the best answer so far, that is set once and not for each case.",
            ko: "케이스가 하나일 때는 맞지만, 개수를 먼저 주는 시험처럼 한 입력에 두 개를 넣으면 틀립니다. 지금까지의 최댓값처럼, 케이스마다 초기화하지 않고 한 번만 정하는 변수를 찾아보세요.",
        }
        OtherProblem {
            en: "It fails nearly every input, and its text suggests a solution to another problem. Check that this is the file you meant, or choose its problem with --problem.",
            ko: "거의 모든 입력에서 틀리고, 코드도 다른 문제의 풀이처럼 보입니다. 채점하려던 파일이 맞는지 확인하거나, --problem으로 문제를 지정하세요.",
        }
        Unfinished {
            en: "It ran out of time on an input on which the problem's own solution is slow too. That was not counted against it, and harder inputs were not tried.",
            ko: "문제의 정답 코드도 오래 걸리는 입력에서 시간이 초과되었습니다. 이 입력은 채점에 넣지 않았고, 더 큰 입력은 실행하지 않았습니다.",
        }
        OutsideOfficialLimits {
            en: "This input is outside the problem's limits, so a program need not handle it.",
            ko: "이 입력은 문제의 제한을 벗어나므로 꼭 처리해야 하는 것은 아닙니다.",
        }
    }
}

// A title, the rule, what the program does instead, and what to look for.
catalogue_of! {
    habit(Habit) -> [&'static str; 4] {
        ExtraOutput {
            en: ["More than the answer is printed",
                "The output is the answer and nothing else.",
                "It prints other text too, such as debug lines, a prompt or a prefix like #1.",
                "Every print but the answer's. Remove them, or send them to standard error, which no judge reads."],
            ko: ["답 말고 다른 것도 출력함",
                "답만 출력해야 합니다.",
                "디버깅용 출력, 안내 문구, #1 같은 접두사를 함께 출력합니다.",
                "답을 출력하는 곳 외의 출력문을 지우거나, 채점하지 않는 표준 에러로 보내세요."],
        }
        NoOutput {
            en: ["Nothing is printed",
                "The answer goes to standard output.",
                "It ends without printing anything.",
                "An answer that is returned but not printed, a function that is never called, or a BufferedWriter that is never flushed."],
            ko: ["아무것도 출력하지 않음",
                "답은 표준 출력으로 내보내야 합니다.",
                "아무것도 출력하지 않고 끝납니다.",
                "답을 return만 했는지, 함수를 호출하지 않았는지, BufferedWriter를 flush 하지 않았는지 확인하세요."],
        }
        ExpectsCaseCount {
            en: ["A count of test cases is read first",
                "The input is one case, with no count before it.",
                "It first reads a number of test cases, so it takes the start of the input for that count.",
                "A loop over T, left from another site's template. Remove it, and the line that reads T."],
            ko: ["테스트 케이스 개수를 먼저 읽음",
                "입력은 케이스 하나이고, 앞에 개수가 붙지 않습니다.",
                "테스트 케이스 개수를 먼저 읽어서 입력의 첫 값을 그 개수로 착각합니다.",
                "다른 사이트의 템플릿에서 남은 T 반복문과 T를 읽는 줄을 지우세요."],
        }
        ReadsFile {
            en: ["A file is read instead of standard input",
                "The input arrives on standard input.",
                "It opens a file, which does not exist on a judge.",
                "freopen, sys.stdin = open(...), System.setIn or a name like input.txt. Remove that line before you submit."],
            ko: ["표준 입력 대신 파일을 읽음",
                "입력은 표준 입력으로 주어집니다.",
                "채점 서버에는 없는 파일을 엽니다.",
                "freopen, sys.stdin = open(...), System.setIn, input.txt 같은 파일 이름을 찾아 제출 전에 지우세요."],
        }
    }
}

catalogue_of! {
    crash(Crash) -> &'static str {
        BadMemoryAccess {
            en: "a segmentation fault: often an index out of bounds, or endless recursion",
            ko: "세그멘테이션 폴트: 주로 범위 밖 인덱스나 무한 재귀가 원인입니다",
        }
        Abort {
            en: "an abort: often a failed assertion, an uncaught exception or damaged memory",
            ko: "abort: 주로 assert 실패, 처리하지 않은 예외, 메모리 손상이 원인입니다",
        }
        DivisionByZero { en: "a division by zero", ko: "0으로 나눔" }
        IllegalInstruction {
            en: "an illegal instruction: often a function that ends without its return",
            ko: "잘못된 명령어: 주로 return 없이 끝나는 함수가 원인입니다",
        }
        Killed { en: "a signal to end it", ko: "종료 시그널" }
        Other { en: "a crash", ko: "비정상 종료" }
    }
}

catalogue! {
    starved {
        en: "this computer is too busy to time the program. Close other programs, and judge again",
        ko: "컴퓨터가 너무 바빠서 실행 시간을 잴 수 없습니다. 다른 프로그램을 닫고 다시 채점하세요",
    }
    no_verdict { en: "not judged", ko: "채점 불가" }
    passed_ours(boards: usize) {
        en: "It passed all {boards} of our boards. They are not the official tests.",
        ko: "자체 테스트 {boards}개를 모두 통과했습니다. 공식 채점 데이터는 아닙니다.",
    }
    passed_some_of_ours(boards: usize, usual: usize) {
        en: "It passed {boards} of our {usual} boards; --runs left the others out. They are not the official tests.",
        ko: "자체 테스트 {usual}개 중 --runs로 지정한 {boards}개만 실행했고, 통과했습니다. 공식 채점 데이터는 아닙니다.",
    }
    passed_yours(boards: usize) {
        en: "It passed your {boards}."; boards = counted(boards, "input", "inputs"),
        ko: "직접 넣은 입력 {boards}개를 통과했습니다.",
    }
    passed_inputs(tests: usize, generated: usize) {
        en: "It passed {tests} and {generated}. They may not be the official tests.";
            tests = counted(tests, "fixed test", "fixed tests"); generated = counted(generated, "generated input", "generated inputs"),
        ko: "고정 테스트 {tests}개와 생성한 입력 {generated}개를 통과했습니다. 공식 채점 데이터와는 다를 수 있습니다.",
    }
    passed_generated(generated: usize) {
        en: "It passed {generated}. They are not the official tests."; generated = counted(generated, "generated input", "generated inputs"),
        ko: "생성한 입력 {generated}개를 통과했습니다. 공식 채점 데이터는 아닙니다.",
    }
    passed_fixed_only(tests: usize) {
        en: "That rests on {tests}, and no generator."; tests = counted(tests, "fixed test", "fixed tests"),
        ko: "고정 테스트 {tests}개만으로 내린 결과입니다. 이 문제에는 입력 생성기가 없습니다.",
    }
    no_validator {
        en: "The problem has no validator, so no input beyond its own was tried.",
        ko: "이 문제에는 입력 검증기가 없어서, 문제가 주는 것보다 크거나 극단적인 입력은 시도하지 않았습니다.",
    }
    passes_samples(samples: usize) {
        en: "It passes {samples}, so the fault needs another input to show."; samples = if samples == 1 { "the sample".to_owned() } else { format!("all {samples} samples") },
        ko: "예제 {samples}개는 모두 통과합니다. 예제에는 없는 경우에서 틀립니다.",
    }
    fails_samples(failed: usize, samples: usize) {
        en: "It fails {failed} of {samples}."; samples = counted(samples, "sample", "samples"),
        ko: "예제 {samples}개 중 {failed}개에서 틀립니다.",
    }
    right_on_one_case {
        en: "With one case in the input, only what is described below is in the way.",
        ko: "케이스가 하나인 입력에서는 아래에 설명한 부분만 고치면 됩니다.",
    }
    logic_is_right {
        en: "Its logic is right: only what is described below is in the way.",
        ko: "풀이 자체는 맞습니다. 아래에 설명한 부분만 고치면 됩니다.",
    }
    logic_is_wrong(verdict: &str) {
        en: "It has two kinds of problem. Apart from how it builds, reads or prints, its logic still fails: {verdict}. The input below shows that.",
        ko: "고칠 곳이 두 가지입니다. 입출력이나 컴파일 문제를 눈감아 주고 채점해도 풀이가 통과하지 못합니다({verdict}). 아래 반례는 그렇게 채점해서 찾았습니다.",
    }
    logic_in_short(verdict: &str) { en: "Its logic fails too: {verdict}", ko: "풀이에도 문제가 있음: {verdict}" }

    what_goes_wrong { en: "What goes wrong", ko: "무엇이 틀렸나" }
    fix_is_at(place: &str) { en: "The fix is at {place}.", ko: "고칠 곳은 {place}입니다." }
    failing_board { en: "A board on which it fails", ko: "반례" }
    failing_input { en: "An input on which it fails", ko: "반례" }
    input_is_cut(bytes: usize) {
        en: "Only a part is shown. The input has {bytes} bytes, and --save FILE writes all of it.",
        ko: "일부만 보여 줍니다. 전체 {bytes}바이트는 --save FILE로 저장할 수 있습니다.",
    }
    expected_output { en: "The right output", ko: "정답" }
    first_difference(line: usize, word: usize, expected: &str, found: &str) {
        en: "The first difference is at line {line}, word {word}: expected {expected}, found {found}.",
        ko: "처음 다른 곳은 {line}번째 줄의 {word}번째 값입니다. 정답: {expected}, 내 출력: {found}",
    }
    end_of_output { en: "the end of the output", ko: "출력의 끝" }
    only_spacing_differs {
        en: "Only the spacing differs: every word is right, but not the spaces and line breaks between them.",
        ko: "값은 모두 맞고, 그 사이의 띄어쓰기나 줄바꿈만 다릅니다.",
    }
    other_outputs_are_right {
        en: "Other outputs than the expected one can be right here, but this one was refused.",
        ko: "이 문제는 위 정답과 다른 출력도 맞을 수 있지만, 이 출력은 인정되지 않았습니다.",
    }
    expected_label { en: "Expected", ko: "정답" }
    output_label { en: "Your output", ko: "내 출력" }
    ending_label { en: "Ended by", ko: "종료 원인" }
    nothing_printed { en: "(nothing)", ko: "(없음)" }
    over_time(seconds: f64) { en: "the time limit of {seconds} s", ko: "시간 제한 {seconds}초" }
    finished_late(seconds: f64, limit: f64) {
        en: "it took {seconds:.2} s, and the limit is {limit} s",
        ko: "{seconds:.2}초가 걸렸습니다. 시간 제한은 {limit}초입니다",
    }
    over_memory(megabytes: u64) { en: "the memory limit of {megabytes} MB", ko: "메모리 제한 {megabytes} MB" }
    exited_with(code: i32) { en: "exit code {code}", ko: "종료 코드 {code}" }
    over_output { en: "too much output", ko: "너무 많은 출력" }
    error_text { en: "What it wrote to standard error", ko: "프로그램의 에러 메시지" }
    compiler_text { en: "What the compiler said", ko: "컴파일러 메시지" }
    shrunk_from_case(name: &str) { en: "It first failed on {name}.", ko: "처음 틀린 입력은 {name}입니다." }
    what_it_printed { en: "What it printed", ko: "프로그램의 출력" }
    ends_with(line: &str) { en: "many lines, ending with: {line}", ko: "여러 줄. 마지막 줄: {line}" }

    observed_in(runs: usize) { en: "What its {runs} runs have in common", ko: "{runs}번 실행해서 관찰한 내용" }
    always_too_high { en: "A wrong answer was always too high.", ko: "틀릴 때는 항상 정답보다 컸습니다." }
    always_too_low { en: "A wrong answer was always too low.", ko: "틀릴 때는 항상 정답보다 작았습니다." }
    fails_only_when(condition: &str) { en: "It failed only when {condition}.", ko: "{condition}일 때만 틀렸습니다." }

    run_again { en: "To run this board again", ko: "이 반례를 다시 실행하려면" }
    run_input_again { en: "To run this input again", ko: "이 반례를 다시 실행하려면" }
    next_submit { en: "Next: submit it.", ko: "다음 할 일: 제출하세요." }
    next_compile { en: "Next: mend the first error, and judge again.", ko: "다음 할 일: 첫 번째 에러를 고치고 다시 채점하세요." }
    next_follow_advice {
        en: "Next: change what is described above, and judge again.",
        ko: "다음 할 일: 위에서 설명한 부분을 고치고 다시 채점하세요.",
    }
    next_apply_fix {
        en: "Next: make the change shown, and judge again.",
        ko: "다음 할 일: 위에 나온 대로 고치고 다시 채점하세요.",
    }
    next_mend_mistake {
        en: "Next: mend the mistake that is named above, and judge again.",
        ko: "다음 할 일: 위에서 짚은 실수를 고치고 다시 채점하세요.",
    }
    next_watch_line(place: &str) {
        en: "Next: run your program on the failing input, and watch {place}.",
        ko: "다음 할 일: 반례를 넣고 실행하면서 {place}의 값을 확인하세요.",
    }
    next_work_by_hand {
        en: "Next: work the failing input out by hand, and compare each step with your program's.",
        ko: "다음 할 일: 반례를 손으로 풀면서 단계마다 프로그램의 값과 비교하세요.",
    }
    effort(runs: usize, cpu: f64, elapsed: f64, memory: &str) {
        en: "{runs}. Slowest: {cpu:.2} s of CPU, {elapsed:.2} s in all. Peak memory: {memory}."; runs = counted(runs, "run", "runs"),
        ko: "{runs}회 실행. 최대 시간: CPU {cpu:.2}초, 경과 {elapsed:.2}초. 최대 메모리: {memory}.",
    }
    at_most(amount: &str) { en: "at most {amount}", ko: "{amount} 이하" }

    report_title { en: "Judge's report", ko: "채점 결과" }
    program_column { en: "Program", ko: "프로그램" }
    verdict_column { en: "Verdict", ko: "결과" }
    findings_column { en: "Findings", ko: "진단" }
    logic_right_in_short { en: "Its logic is right", ko: "풀이는 맞음" }
    accepted_of(accepted: usize, programs: usize) {
        en: "{accepted} of {programs} passed every test",
        ko: "{programs}개 중 {accepted}개가 테스트를 모두 통과했습니다",
    }
    class_mistakes { en: "Mistakes across the class", ko: "실수별 프로그램 수" }
    see_details {
        en: "Judge one file to see the input that it fails, or add --html report.html to see them all.",
        ko: "반례를 보려면 파일 하나만 채점하거나, --html report.html로 전체 보고서를 만드세요.",
    }
}

impl super::Locale {
    /// For a table. A note that only qualifies the report has no place there.
    pub fn note_in_short(self, note: Note) -> Option<&'static str> {
        let [en, ko] = match note {
            Note::DecimalAnswer => ["The answer has a decimal point", "답에 소수점이 붙음"],
            Note::ColouredOutput => ["The output has colour codes", "출력에 색상 코드가 있음"],
            Note::ExitCode => ["The exit code is not 0", "종료 코드가 0이 아님"],
            Note::NeverEnds => ["Probably an endless loop", "무한 루프로 보임"],
            Note::IgnoresInput => ["The same output for every input", "입력과 상관없이 출력이 같음"],
            Note::Nondeterministic => ["Two answers to one input", "같은 입력에 결과가 달라짐"],
            Note::OutsideOfficialLimits => ["Fails outside the limits", "제한을 벗어난 입력에서 틀림"],
            Note::FailsOnSeveralCases => {
                ["Fails with several cases in one input", "케이스가 여러 개이면 틀림"]
            }
            Note::OtherProblem => ["Seems to solve another problem", "다른 문제의 풀이로 보임"],
            _ => return None,
        };
        Some(if self == Self::En { en } else { ko })
    }

    pub fn pattern(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::AlwaysTooHigh => self.always_too_high().to_owned(),
            Pattern::AlwaysTooLow => self.always_too_low().to_owned(),
            Pattern::OnlyWhen(condition) => self.fails_only_when(&match condition {
                Condition::Tall => "N > M".to_owned(),
                Condition::Wide => "N < M".to_owned(),
                Condition::NotSquare => "N != M".to_owned(),
                Condition::RangeOverRows => "D > N".to_owned(),
                Condition::RangeFrom(least) => format!("D >= {least}"),
                Condition::ColumnsFrom(least) => format!("M >= {least}"),
                Condition::RowsFrom(least) => format!("N >= {least}"),
            }),
        }
    }
}
