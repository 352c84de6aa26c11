//! What the report says about a fix.

use super::counted;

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
