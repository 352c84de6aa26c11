//! What the report says about a fix.

use super::counted;
use crate::repair::edit::Fault;

catalogue! {
    fix_heading { en: "The fix", ko: "고치는 방법" }
    fix_hint_heading { en: "A hint, not a whole fix", ko: "힌트 (완전한 수정은 아닙니다)" }
    fix_passed(boards: usize) {
        en: "With this change the program was built again, and passed all {boards} boards tried.",
        ko: "이렇게 고친 프로그램을 새로 빌드해 돌려 보니 입력 {boards}개를 모두 통과했습니다.",
    }
    fix_leaves_io {
        en: "That mends the logic only. Before you submit, also change how the program reads or prints, as this report says.",
        ko: "이 수정은 풀이의 논리만 고칩니다. 제출하기 전에 이 보고서에 나온 입출력 문제도 고치세요.",
    }
    fix_hint(mended: usize, failing: usize) {
        en: "This change mends {mended} of the {failing} small boards that failed, and breaks none that passed. Something is still wrong with it, so take it as a place to look.",
        ko: "이렇게 바꾸면 틀리던 작은 입력 {failing}개 중 {mended}개를 맞히고, 맞히던 입력은 그대로 맞힙니다. 그래도 문제가 남아 있으니 살펴볼 곳으로만 참고하세요.",
    }
    fix_right_but_slow(boards: usize) {
        en: "With this change the program answered {boards} boards rightly, and then ran out of time on a large one. Make the change and judge again, to see where the time goes.",
        ko: "이렇게 바꾸면 입력 {boards}개를 맞히지만 큰 입력에서 시간 초과가 납니다. 바꾼 뒤 다시 채점하면 어디서 시간이 걸리는지 볼 수 있습니다.",
    }
    fix_not_found(tried: usize) {
        en: "No small edit mends the program: {edits} tried."; edits = counted(tried, "was", "were"),
        ko: "작은 수정 {tried}가지를 시도했지만 프로그램을 고치는 것은 없었습니다.",
    }
    fix_out_of_time(tried: usize) {
        en: "The search for a fix ran out of time after {edits}. --fix-seconds gives it longer."; edits = counted(tried, "edit", "edits"),
        ko: "수정 {tried}가지를 시도하고 시간이 다 되어 찾기를 멈췄습니다. --fix-seconds로 시간을 늘릴 수 있습니다.",
    }
    fix_interrupted(tried: usize) {
        en: "The search for a fix was stopped after {edits}."; edits = counted(tried, "edit", "edits"),
        ko: "수정 {tried}가지를 시도한 뒤 찾기를 중단했습니다.",
    }

    fix_line(line: usize) { en: "Line {line}", ko: "{line}번째 줄" }
    fix_lines(lines: &str) { en: "Lines {lines}", ko: "{lines}번째 줄" }
    fix_replace(old: &str, new: &str) { en: "Change `{old}` to `{new}`.", ko: "이렇게 바꾸세요: `{old}` → `{new}`" }
    fix_add(code: &str) { en: "Add `{code}`.", ko: "다음을 추가하세요: `{code}`" }
    fix_remove(code: &str) { en: "Remove `{code}`.", ko: "다음을 지우세요: `{code}`" }
    fix_move(code: &str) { en: "Move `{code}`.", ko: "다음을 옮기세요: `{code}`" }
}

// `{}` stands for the variable that the fault is about.
catalogue_of! {
    fault(Fault) -> &'static str {
        Comparison { en: "the comparison is wrong", ko: "비교가 잘못되었습니다" }
        Condition { en: "the condition is wrong", ko: "조건이 잘못되었습니다" }
        Operator { en: "the calculation is wrong", ko: "계산이 잘못되었습니다" }
        OffByOne { en: "a value is off by one", ko: "값이 1만큼 어긋납니다" }
        Constant { en: "a constant is wrong", ko: "상수가 잘못되었습니다" }
        RowsForColumns { en: "the numbers of rows and columns are mixed up", ko: "행의 수와 열의 수가 뒤바뀌었습니다" }
        Variable { en: "the wrong value is used", ko: "다른 값을 써야 합니다" }
        Order { en: "the order is wrong", ko: "순서가 잘못되었습니다" }
        TieBreak { en: "a tie is not broken as the rules ask", ko: "후보가 여럿일 때 규칙대로 고르지 않습니다" }
        Guard { en: "a check is missing", ko: "필요한 검사가 빠졌습니다" }
        Jump { en: "the program goes on from the wrong place", ko: "실행이 엉뚱한 곳으로 넘어갑니다" }
        MissingJump { en: "the program carries on where it should leave", ko: "빠져나가야 할 곳에서 계속 실행됩니다" }
        NotCopied { en: "`{}` is shared where a copy is needed", ko: "복사해야 할 `{}` 값을 그대로 함께 씁니다" }
        NotShared { en: "only a copy of `{}` is changed", ko: "`{}`의 복사본만 바뀝니다" }
        NotCleared { en: "`{}` is not cleared before it is used again", ko: "`{}`의 내용을 비우지 않고 다시 씁니다" }
        NotReset { en: "`{}` keeps an old value", ko: "`{}`에 이전 값이 남아 있습니다" }
        NotInitialized { en: "`{}` has no starting value", ko: "`{}`에 초깃값이 없습니다" }
        NotMarked { en: "the search queues the same cell again and again", ko: "탐색이 같은 칸을 큐에 거듭 넣습니다" }
        MissingStatement { en: "a statement is missing", ko: "필요한 문장이 빠졌습니다" }
        ExtraStatement { en: "a statement does not belong here", ko: "여기 있으면 안 되는 문장입니다" }
        MisplacedStatement { en: "a statement runs at the wrong time", ko: "문장이 실행되는 시점이 잘못되었습니다" }
        LoopDirection { en: "the loop runs the wrong way", ko: "반복문의 방향이 반대입니다" }
        LoopNesting { en: "the loops are nested the wrong way round", ko: "바깥 반복문과 안쪽 반복문이 뒤바뀌었습니다" }
        RemovesWhileLooping {
            en: "removing from `{}` inside the loop over it skips the next item",
            ko: "`{}`의 원소를 순회하는 도중에 지워서 다음 원소를 건너뜁니다",
        }
        Duplicates { en: "`{}` can hold the same item twice", ko: "`{}`에 같은 원소가 두 번 들어갈 수 있습니다" }
        ArraySize { en: "an array is too small", ko: "배열이 너무 작습니다" }
        ReturnType { en: "`{}` ends without returning a value", ko: "`{}` 함수가 값을 return 하지 않고 끝납니다" }
    }
}
