//! What the report says about a fix.

use super::counted;

catalogue! {
    fix_heading { en: "The fix", ko: "고치는 방법" }
    fix_rewrite_heading { en: "The fix: a rewrite of one part", ko: "고치는 방법 (일부 다시 쓰기)" }
    fix_workaround_heading { en: "A workaround", ko: "임시방편" }
    fix_steps_heading { en: "Not a whole fix", ko: "일부만 고치는 수정" }
    fix_passed(inputs: usize) {
        en: "With this change the program was built again, and passed all {inputs} inputs tried.",
        ko: "이렇게 고친 프로그램을 새로 빌드해 돌려 보니 입력 {inputs}개를 모두 통과했습니다.",
    }
    fix_passed_few(inputs: usize) {
        en: "With this change the program passes, but there is little to test it on: {all}. An edit can pass so few by luck, so check it against the statement."; all = counted(inputs, "input", "inputs"),
        ko: "이렇게 고치면 통과하지만, 확인할 수 있는 입력이 {inputs}개뿐입니다. 우연히 통과했을 수도 있으니 문제 설명과 맞는지 확인하세요.",
    }
    fix_is_rewrite {
        en: "No smaller edit was found, so this replaces one block. The rest of the program is yours.",
        ko: "더 작은 수정을 찾지 못해 한 부분을 새로 썼습니다. 나머지 코드는 그대로입니다.",
    }
    fix_is_workaround {
        en: "It seems to make up for the fault rather than remove it. Ask why this change helps: the cause is probably earlier.",
        ko: "다만 잘못을 없앤 것이 아니라 가린 것으로 보입니다. 이 수정이 왜 통하는지 생각해 보세요. 원인은 더 앞에 있을 가능성이 큽니다.",
    }
    fix_leaves_io {
        en: "That mends the logic only. Before you submit, also change how the program reads or prints, as this report says.",
        ko: "이 수정은 풀이의 논리만 고칩니다. 제출하기 전에 이 보고서에 나온 입출력 문제도 고치세요.",
    }
    fix_several_faults {
        en: "There seems to be more than one fault. Start here, then judge again.",
        ko: "잘못이 둘 이상인 것 같습니다. 여기부터 고친 뒤 다시 채점하세요.",
    }
    fix_mends(mended: usize, failing: usize) {
        en: "(That mends {mended} of {failing} small inputs that failed, and breaks none that passed.)",
        ko: "(틀리던 작은 입력 {failing}개 중 {mended}개를 맞히고, 맞히던 입력은 그대로 맞힙니다.)",
    }
    fix_gets_further {
        en: "(That gets the program past this failure, and on to another.)",
        ko: "(이 실패는 사라지고, 다른 실패가 드러납니다.)",
    }
    fix_right_but_slow(inputs: usize) {
        en: "(The program then answered {inputs} inputs rightly, and ran out of time on a large one. Make the change and judge again, to see where the time goes.)",
        ko: "(이렇게 바꾸면 입력 {inputs}개를 맞히지만 큰 입력에서 시간 초과가 납니다. 바꾼 뒤 다시 채점하면 어디서 시간이 걸리는지 볼 수 있습니다.)",
    }

    fix_not_found { en: "No small edit was found that mends the program.", ko: "프로그램을 고치는 작은 수정을 찾지 못했습니다." }
    fix_out_of_budget {
        en: "The search for a fix ended before it had tried every edit.",
        ko: "모든 수정을 시도하기 전에 정해진 탐색량을 다 썼습니다.",
    }
    fix_seconds_advice { en: "--fix-seconds lets it try more.", ko: "--fix-seconds로 탐색량을 늘릴 수 있습니다." }
    fix_out_of_time {
        en: "The search for a fix was cut short, as it ran far slower than usual. Try again when the computer is less busy.",
        ko: "평소보다 훨씬 오래 걸려 수정 찾기를 멈췄습니다. 컴퓨터가 한가할 때 다시 해 보세요.",
    }
    fix_interrupted { en: "The search for a fix was stopped.", ko: "수정 찾기를 중단했습니다." }
    fix_unsafe(file: &str, line: usize, name: &str) {
        en: "No fix was searched for: through `{name}` ({file}:{line}), an edited copy might change files or start a process. Take it out to get a search.",
        ko: "수정을 찾지 않았습니다. 고친 복사본이 `{name}`({file}:{line}) 때문에 파일을 바꾸거나 다른 프로그램을 실행할 수 있습니다. 이 부분을 빼면 찾을 수 있습니다.",
    }
    fix_other_language {
        en: "A fix is searched for only in Java, Python, C and C++.",
        ko: "수정 찾기는 Java, Python, C, C++에서만 됩니다.",
    }
    fix_too_large {
        en: "No fix was searched for: the program is too long, or nested too deeply.",
        ko: "프로그램이 너무 길거나 중첩이 너무 깊어 수정을 찾지 않았습니다.",
    }
    fix_no_driver {
        en: "Most edits could not be tried: the program does not work in the copy that tests them. Macros or threads can cause that.",
        ko: "수정을 시험하는 복사본에서 프로그램이 동작하지 않아 대부분의 수정을 시도하지 못했습니다. 매크로나 스레드가 원인일 수 있습니다.",
    }

    fix_line(line: usize) { en: "Line {line}", ko: "{line}번째 줄" }
    fix_lines(lines: &str) { en: "Lines {lines}", ko: "{lines}번째 줄" }
    fix_replace(old: &str, new: &str) { en: "Change `{old}` to `{new}`.", ko: "이렇게 바꾸세요: `{old}` → `{new}`" }
    fix_add(code: &str) { en: "Add `{code}`.", ko: "다음을 추가하세요: `{code}`" }
    fix_remove(code: &str) { en: "Remove `{code}`.", ko: "다음을 지우세요: `{code}`" }
    fix_move(code: &str) { en: "Move `{code}`.", ko: "다음을 옮기세요: `{code}`" }
}
