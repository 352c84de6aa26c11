//! What the judge's report says.

use super::counted;
use crate::diagnose::Pattern;
use crate::judge::{Note, Verdict};
use crate::program::{Crash, Limit};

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
        Lint(lint) { en: Self::En.lint(lint), ko: Self::Ko.lint(lint) }
        IgnoresInput {
            en: "It printed the same for every board, so it seems not to read standard input. Look for a board written into the code, or a file opened by its full path.",
            ko: "어떤 입력에도 출력이 같아서 표준 입력을 읽지 않는 것 같습니다. 입력을 코드에 적어 두었거나 절대 경로로 파일을 여는지 확인하세요.",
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
            en: "PyPy runs most Python programs several times as fast: try --language pypy.",
            ko: "대부분의 Python 코드는 PyPy에서 몇 배 빠릅니다. --language pypy로 채점해 보세요.",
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
    passed_yours(boards: usize) {
        en: "It passed your {boards}."; boards = counted(boards, "board", "boards"),
        ko: "직접 넣은 입력 {boards}개를 통과했습니다.",
    }
    logic_is_right {
        en: "Given what it expects, its logic is right.",
        ko: "입출력을 프로그램에 맞춰 주면 풀이 자체는 맞습니다.",
    }
    logic_is_wrong(verdict: &str) {
        en: "Given what it expects, it still fails: {verdict}. The board below comes from those runs.",
        ko: "입출력을 프로그램에 맞춰 줘도 결과는 \"{verdict}\"입니다. 아래 반례는 그렇게 실행해서 찾았습니다.",
    }

    failing_board { en: "A board on which it fails", ko: "반례" }
    expected_label { en: "Expected", ko: "정답" }
    output_label { en: "Your output", ko: "내 출력" }
    ending_label { en: "Ended by", ko: "종료 원인" }
    nothing_printed { en: "(nothing)", ko: "(없음)" }
    over_time(seconds: f64) { en: "the time limit of {seconds} s", ko: "시간 제한 {seconds}초" }
    over_memory(megabytes: u64) { en: "the memory limit of {megabytes} MB", ko: "메모리 제한 {megabytes} MB" }
    exited_with(code: i32) { en: "exit code {code}", ko: "종료 코드 {code}" }
    over_output { en: "too much output", ko: "너무 많은 출력" }
    error_text { en: "What it wrote to standard error", ko: "프로그램의 에러 메시지" }
    compiler_text { en: "What the compiler said", ko: "컴파일러 메시지" }
    failed_on_fixed(number: usize, purpose: &str) {
        en: "It first failed on our board {number}, which tests {purpose}.",
        ko: "처음 틀린 것은 {number}번 테스트({purpose})입니다.",
    }
    failed_on_case(name: &str) { en: "It first failed on {name}.", ko: "처음 틀린 입력은 {name}입니다." }
    failed_on_random(seed: u64) {
        en: "It first failed on a random board of seed {seed}.",
        ko: "처음 틀린 것은 시드 {seed}의 무작위 입력입니다.",
    }

    no_known_mistake { en: "No known mistake explains this", ko: "알려진 실수로는 설명되지 않습니다" }
    observed_in(runs: usize) { en: "What its {runs} runs have in common:", ko: "{runs}번 실행해서 관찰한 내용입니다." }
    compare_by_hand {
        en: "Print your board after each turn, and compare it with the true game.",
        ko: "턴마다 격자판을 출력해서 올바른 진행과 비교해 보세요.",
    }
    always_too_high { en: "A wrong answer was always too high.", ko: "틀릴 때는 항상 정답보다 컸습니다." }
    always_too_low { en: "A wrong answer was always too low.", ko: "틀릴 때는 항상 정답보다 작았습니다." }
    fails_only_when(condition: &str) { en: "It failed only when {condition}.", ko: "{condition}일 때만 틀렸습니다." }
    fails_only_with_enemies(count: usize) {
        en: "It failed only with {count} enemies or more.",
        ko: "적이 {count}명 이상일 때만 틀렸습니다.",
    }

    run_again { en: "To run this board again", ko: "이 반례를 다시 실행하려면" }
    save_first(name: &str) {
        en: "Save it as {name}, by hand or with --save {name}. Then:",
        ko: "직접, 또는 --save {name} 옵션으로 {name}에 저장한 뒤 실행하세요.",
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
    logic_right_in_short { en: "logic is right", ko: "풀이는 맞음" }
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
    pub fn pattern(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::AlwaysTooHigh => self.always_too_high().to_owned(),
            Pattern::AlwaysTooLow => self.always_too_low().to_owned(),
            Pattern::OnlyTall => self.fails_only_when("N > M"),
            Pattern::OnlyWide => self.fails_only_when("N < M"),
            Pattern::OnlyNotSquare => self.fails_only_when("N != M"),
            Pattern::OnlyFromRange(least) => self.fails_only_when(&format!("D >= {least}")),
            Pattern::OnlyFromColumns(least) => self.fails_only_when(&format!("M >= {least}")),
            Pattern::OnlyFromRows(least) => self.fails_only_when(&format!("N >= {least}")),
            Pattern::OnlyFromEnemies(least) => self.fails_only_with_enemies(least),
        }
    }
}
