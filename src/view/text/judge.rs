//! What the judge's report says.

use super::counted;
use crate::judge::{Note, Verdict};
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
            en: "Its output has colour codes. A terminal hides them, but a judge reads them as text. Print the bare number.",
            ko: "출력에 색상 코드가 섞여 있습니다. 터미널에서는 보이지 않지만 채점기는 글자로 읽습니다. 숫자만 출력하세요.",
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
            en: "It ran out of time even on a tiny board, so it probably never ends. Look for a loop whose condition stays true, such as one that waits for enemies who never leave.",
            ko: "아주 작은 입력에서도 시간 안에 끝나지 않았으므로 무한 루프일 가능성이 큽니다. 사라지지 않는 적이 남아 있는 경우처럼, 조건이 계속 참인 반복문을 찾아보세요.",
        }
        IgnoresInput {
            en: "It printed the same for every board, whatever standard input held. Look for a board that is written into the code or overwritten after it is read, a file opened by its full path, or an answer that is never updated.",
            ko: "표준 입력에 무엇을 넣어도 출력이 같았습니다. 격자판을 코드에 적어 두었거나 읽은 뒤 덮어쓰지 않는지, 절대 경로로 파일을 열지 않는지, 답을 갱신하는지 확인하세요.",
        }
        Nondeterministic {
            en: "It answered the same board in two ways, so this board may not fail every time. Look for uninitialised variables, indices out of bounds, or randomness.",
            ko: "같은 입력에 서로 다른 결과를 냈으므로 이 반례가 매번 재현되지 않을 수 있습니다. 초기화하지 않은 변수, 범위 밖 인덱스, 난수를 확인하세요.",
        }
        RightWhenFinished {
            en: "It was right on every board that it finished. Look for an endless loop, or a search that visits a cell more than once.",
            ko: "제시간에 끝낸 입력에서는 모두 맞았습니다. 무한 루프나 같은 칸을 여러 번 방문하는 탐색이 있는지 확인하세요.",
        }
        TryPypy {
            en: "PyPy runs most Python programs several times as fast: choose PyPy as the language (--language pypy).",
            ko: "대부분의 Python 코드는 PyPy에서 몇 배 빠릅니다. 언어를 PyPy로 바꿔(--language pypy) 채점해 보세요.",
        }
        ShrinkingStoppedEarly {
            en: "Shrinking stopped early, so a smaller board may fail too.",
            ko: "반례 줄이기를 도중에 멈췄으므로 더 작은 반례가 있을 수 있습니다.",
        }
        OutsideOfficialLimits {
            en: "This board is outside the problem's limits, so a program need not handle it.",
            ko: "이 입력은 문제의 제한을 벗어나므로 꼭 처리해야 하는 것은 아닙니다.",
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
        en: "It passed your {boards}."; boards = counted(boards, "board", "boards"),
        ko: "직접 넣은 입력 {boards}개를 통과했습니다.",
    }
    logic_is_right {
        en: "Its logic is right: only what is described below is in the way.",
        ko: "풀이 자체는 맞습니다. 아래에 설명한 부분만 고치면 됩니다.",
    }
    logic_is_wrong(verdict: &str) {
        en: "It has two kinds of problem. Apart from how it builds, reads or prints, its logic still fails: {verdict}. The board below shows that.",
        ko: "고칠 곳이 두 가지입니다. 입출력이나 컴파일 문제를 눈감아 주고 채점해도 풀이가 통과하지 못합니다({verdict}). 아래 반례는 그렇게 채점해서 찾았습니다.",
    }
    logic_in_short(verdict: &str) { en: "Its logic fails too: {verdict}", ko: "풀이에도 문제가 있음: {verdict}" }

    what_goes_wrong { en: "What goes wrong", ko: "무엇이 틀렸나" }
    fix_is_at(place: &str) { en: "The fix is at {place}.", ko: "고칠 곳은 {place}입니다." }
    failing_board { en: "A board on which it fails", ko: "반례" }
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
        en: "{accepted} of {programs} passed all of our boards",
        ko: "{programs}개 중 {accepted}개가 자체 테스트를 모두 통과했습니다",
    }
    class_mistakes { en: "Mistakes across the class", ko: "실수별 프로그램 수" }
    see_details {
        en: "Judge one file to see its failing board, or add --html report.html to see them all.",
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
            Note::IgnoresInput => ["The same output for every board", "입력과 상관없이 출력이 같음"],
            Note::Nondeterministic => ["Two answers to one board", "같은 입력에 결과가 달라짐"],
            Note::OutsideOfficialLimits => ["Fails outside the limits", "제한을 벗어난 입력에서 틀림"],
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
