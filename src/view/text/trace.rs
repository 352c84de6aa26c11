//! What is said about a program's own game.

use super::counted;
use crate::puzzle::trace::WhyNot;

catalogue! {
    help_trace { en: "Show a program's own game beside the true one", ko: "내 프로그램의 진행을 올바른 진행과 나란히 보여 줍니다" }

    help_trace_source { en: "The program, in Java, Python, C or C++", ko: "Java, Python, C, C++로 작성한 프로그램" }
    help_trace_at {
        en: "Show the game with archers in these columns, such as 1,3,5 [default: the first that differs]",
        ko: "궁수가 이 열들에 있을 때의 진행을 보여 줍니다. 예: 1,3,5 [기본값: 처음으로 달라지는 배치]",
    }
    help_trace_html { en: "Write both games as a page", ko: "두 진행을 웹 페이지로 저장합니다" }
    board_too_large_to_trace(most: usize) {
        en: "a program can be traced on a board of at most {most} rows and {most} columns",
        ko: "프로그램의 진행은 {most}행 {most}열 이하의 격자판에서만 볼 수 있습니다",
    }
    does_not_compile(name: &str) { en: "{name} does not compile", ko: "{name}에 컴파일 에러가 있습니다" }
    cannot_trace(name: &str, why: &str) {
        en: "cannot recover the game of {name}. {why}",
        ko: "{name}의 진행을 알아내지 못했습니다. {why}",
    }

    games_agree { en: "plays the true game", ko: "올바른 진행과 같음" }
    games_differ { en: "differs from the true game", ko: "올바른 진행과 다름" }
    no_game { en: "no game recovered", ko: "진행을 알 수 없음" }
    games_label { en: "Games", ko: "게임" }
    games_played(played: usize, wrong: usize) {
        en: "{played} played, {wrong} wrong",
        ko: "{played}번 진행, {wrong}번 틀림",
    }
    wrong_placements { en: "Wrong scores (columns: your score / the true score)", ko: "점수가 틀린 배치 (열: 내 점수 / 올바른 점수)" }
    and_more_placements(count: usize) { en: "and {count} more", ko: "외 {count}개" }

    your_game { en: "Your program's game", ko: "내 프로그램의 진행" }
    with_archers(archers: &str) { en: "With archers in columns {archers}", ko: "궁수가 {archers}열에 있을 때" }
    both_scores(kills: i64, expected: usize) {
        en: "Your program scores {kills}; the true score is {expected}.",
        ko: "내 프로그램의 점수는 {kills}점, 올바른 점수는 {expected}점입니다.",
    }
    true_score_only(expected: usize) {
        en: "The true score is {expected}. Your program has none here.",
        ko: "올바른 점수는 {expected}점입니다. 내 프로그램은 이 배치의 점수를 구하지 않았습니다.",
    }
    only_scores_known {
        en: "Its scores could be recovered, but not its victims.",
        ko: "배치별 점수는 알아냈지만, 어느 적을 제거했는지는 알아내지 못했습니다.",
    }
    board_is_redrawn {
        en: "Your program's victims and score are its own. The enemies around them are drawn where the rules move them.",
        ko: "제거한 칸과 점수는 내 프로그램에서 읽은 값이고, 나머지 적은 규칙대로 움직인 위치에 그렸습니다.",
    }
    program_kills(cells: &str) { en: "It kills {cells}.", ko: "{cells}의 적을 제거합니다." }
    nobody_stands_on(cells: &str) { en: "No enemy stands on {cells}.", ko: "{cells}에는 적이 없습니다." }
    kills_outside(count: usize) {
        en: "It counts {cells} outside the board."; cells = counted(count, "cell", "cells"),
        ko: "격자판 밖의 칸 {count}개를 점수에 넣습니다.",
    }
    already_past_the_wall { en: "That enemy has already reached the wall.", ko: "이미 성에 도달한 적입니다." }
    key_nobody_there { en: "killed, but nobody is there", ko: "적이 없는데 제거한 칸" }

    on_turn(archers: &str, turn: usize, what: &str) {
        en: "With archers in columns {archers}, on turn {turn}, your program {what}",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램은 {turn}턴에 {what}",
    }
    killed_empty(cell: &str) { en: "killed {cell}, an empty cell.", ko: "빈칸인 {cell}에서 적을 제거했습니다." }
    killed_dead(cell: &str) {
        en: "killed {cell}, an enemy that was already dead.",
        ko: "이미 죽은 {cell}의 적을 또 제거했습니다.",
    }
    killed_outside(cell: &str) {
        en: "killed {cell}, which is outside the board. An enemy that reaches the wall is gone.",
        ko: "격자판 밖인 {cell}의 적을 제거했습니다. 성에 도달한 적은 게임에서 빠집니다.",
    }
    killed_out_of_range(cell: &str, range: usize) {
        en: "killed {cell}, which is out of every archer's range of {range}.",
        ko: "어느 궁수의 사거리({range})에도 들지 않는 {cell}의 적을 제거했습니다.",
    }
    killed_extra(cell: &str) {
        en: "also killed {cell}, which is no archer's target. Each archer shoots once, all at the same moment, even at the same enemy.",
        ko: "어느 궁수의 표적도 아닌 {cell}의 적까지 제거했습니다. 궁수는 표적이 겹치더라도 모두 동시에 한 발씩만 쏩니다.",
    }
    killed_farther(cell: &str, target: &str, archer: usize) {
        en: "killed {cell} and not {target}, which is nearer to the archer in column {archer}.",
        ko: "{archer}열 궁수에게 더 가까운 {target} 대신 {cell}의 적을 제거했습니다.",
    }
    broke_tie_wrongly(cell: &str, target: &str, archer: usize, distance: usize) {
        en: "killed {cell} and not {target}. Both are at distance {distance} from the archer in column {archer}, so the leftmost must die.",
        ko: "{target} 대신 {cell}의 적을 제거했습니다. 둘 다 {archer}열 궁수와의 거리가 {distance}이므로 가장 왼쪽 적을 쏴야 합니다.",
    }
    missed_shot(target: &str, archer: usize) {
        en: "did not kill {target}, the target of the archer in column {archer}.",
        ko: "{archer}열 궁수의 표적인 {target}의 적을 제거하지 않았습니다.",
    }
    ended_early(target: &str, archer: usize) {
        en: "had already ended the game, though the archer in column {archer} can still shoot {target}.",
        ko: "이미 게임을 끝냈습니다. {archer}열 궁수는 아직 {target}의 적을 쏠 수 있습니다.",
    }
    counted_again(cell: &str) {
        en: "counted {cell} more than once. An enemy that several archers hit counts once.",
        ko: "{cell}의 적을 여러 번 셌습니다. 여러 궁수가 맞힌 적도 한 번만 셉니다.",
    }
    miscounts(archers: &str, kills: i64, expected: usize) {
        en: "With archers in columns {archers}, your program killed the right {enemies}, but counted {kills}.";
            enemies = counted(expected, "enemy", "enemies"),
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램은 적 {expected}명을 올바르게 제거하고도 {kills}명으로 셌습니다.",
    }
    never_played(archers: &str, expected: usize) {
        en: "Your program never scored archers in columns {archers}, who kill {expected}.",
        ko: "내 프로그램은 궁수를 {archers}열에 두는 배치의 점수를 구하지 않았습니다. 이 배치는 {expected}명을 제거합니다.",
    }
    plays_illegally(archers: &str, kills: i64) {
        en: "Your program scored {kills} with archers in columns {archers}, but there must be exactly three, in different columns of the board.",
        ko: "내 프로그램은 궁수를 {archers}열에 두고 {kills}점을 얻었습니다. 궁수는 격자판의 서로 다른 열에 정확히 세 명 두어야 합니다.",
    }
    loses_the_best(archers: &str, kills: i64, answer: i64) {
        en: "Your program's best score was {kills}, with archers in columns {archers}, but it printed {answer}.",
        ko: "내 프로그램의 최고 점수는 궁수가 {archers}열에 있을 때의 {kills}점인데, 출력한 값은 {answer}입니다.",
    }
    scores_wrongly(archers: &str, kills: i64, expected: usize) {
        en: "With archers in columns {archers}, your program scored {kills}, but the true score is {expected}.",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램의 점수는 {kills}점이지만 올바른 점수는 {expected}점입니다.",
    }
    plays_rightly(archers: &str, kills: i64) {
        en: "With archers in columns {archers}, your program scored {kills}, as the rules do.",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램의 점수는 {kills}점으로 올바릅니다.",
    }

    compare_scores { en: "Find the placement that goes wrong", ko: "틀리는 배치 찾기" }
    true_scores_are(base: usize) {
        en: "The true score of each placement, with columns counted from {base}:",
        ko: "배치마다의 올바른 점수입니다(열은 {base}부터 셉니다).",
    }
    true_scores_from_solve {
        en: "`castle solve --all` prints the true score of each placement on this board.",
        ko: "`castle solve --all`로 이 격자판에서 배치마다의 올바른 점수를 볼 수 있습니다.",
    }
    print_your_scores {
        en: "To print your program's, paste this where a game ends. Put your own names for the columns (from 0) and the score:",
        ko: "내 프로그램의 점수를 보려면 한 게임이 끝나는 곳에 아래 줄을 붙여 넣고, 열(0부터)과 점수의 변수 이름을 바꾸세요.",
    }
}

catalogue_of! {
    why_no_game(WhyNot) -> &'static str {
        OtherLanguage {
            en: "Only programs in Java, Python, C and C++ can be looked into.",
            ko: "Java, Python, C, C++ 프로그램만 안을 들여다볼 수 있습니다.",
        }
        Unreadable {
            en: "The source uses syntax that castle cannot follow.",
            ko: "소스에 castle이 해석하지 못하는 문법이 있습니다.",
        }
        NoAnswer {
            en: "The program gave no answer: it crashed, exceeded a limit or printed no number.",
            ko: "프로그램이 답을 내지 않았습니다. 실행 중 오류가 났거나, 제한을 넘었거나, 수를 출력하지 않았습니다.",
        }
        TooLarge {
            en: "There is too much to record. Try a smaller board.",
            ko: "기록할 내용이 너무 많습니다. 더 작은 격자판으로 해 보세요.",
        }
        NotFound {
            en: "No values in the program behave as the archers' columns and their score.",
            ko: "프로그램에서 궁수의 열과 그 점수에 해당하는 값을 찾지 못했습니다.",
        }
        Inconsistent {
            en: "What was recorded does not agree with what the program printed, so it is not shown.",
            ko: "기록한 내용이 프로그램의 출력과 맞지 않아 보여 드리지 않습니다.",
        }
    }
}
