//! What is said about a program's own game.

use super::counted;
use crate::puzzle::trace::{Role, WhyNot};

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
    scores_agree { en: "has the true score for every placement", ko: "모든 배치의 점수가 올바름" }
    some_games_unseen { en: "is right here, but was not seen to score every placement", ko: "답은 맞지만 점수를 확인하지 못한 배치가 있음" }
    games_differ { en: "differs from the true game", ko: "올바른 진행과 다름" }
    no_game { en: "no game recovered", ko: "진행을 알 수 없음" }
    games_label { en: "Games", ko: "게임" }
    games_played(played: usize, wrong: usize) {
        en: "{played} played, {wrong} wrong",
        ko: "{played}번 진행, {wrong}번 틀림",
    }
    wrong_placements { en: "Wrong scores (columns: your score / the true score)", ko: "점수가 틀린 배치 (열: 내 점수 / 올바른 점수)" }
    placements_never_scored(count: usize) { en: "Placements that it never scored: {count}", ko: "점수를 구하지 않은 배치: {count}개" }
    skipping_must_be_safe {
        en: "That is a fault, unless your program skips only placements that cannot be the best.",
        ko: "최선이 될 수 없는 배치만 일부러 건너뛴 것이 아니라면 고쳐야 합니다.",
    }
    placements_not_seen(count: usize) { en: "Placements that it was not seen to play: {count}", ko: "진행을 확인하지 못한 배치: {count}개" }
    some_archers_unread {
        en: "It scored other games too, whose archers could not be read. A game whose board is already empty may never look at them.",
        ko: "다른 게임의 점수도 구했지만 궁수의 위치를 읽지 못했습니다. 격자판이 이미 비어 있으면 궁수의 위치를 쓰지 않고 끝나기도 합니다.",
    }
    and_more_placements(count: usize) { en: "and {count} more", ko: "외 {count}개" }

    your_game { en: "Your program's game", ko: "내 프로그램의 진행" }
    with_archers(archers: &str) { en: "With archers in columns {archers}", ko: "궁수가 {archers}열에 있을 때" }
    both_scores(kills: i64, expected: usize) {
        en: "Your program scores {kills}; the true score is {expected}.",
        ko: "내 프로그램의 점수는 {kills}점, 올바른 점수는 {expected}점입니다.",
    }
    true_score_only(expected: usize) {
        en: "The true score is {expected}.",
        ko: "올바른 점수는 {expected}점입니다.",
    }
    only_scores_known {
        en: "Its scores could be recovered, but not its victims.",
        ko: "배치별 점수는 알아냈지만, 어느 적을 제거했는지는 알아내지 못했습니다.",
    }
    board_is_redrawn {
        en: "Your program's victims and score are its own. Its board could not be read, so the enemies are drawn where the rules move them.",
        ko: "제거한 칸과 점수는 내 프로그램에서 읽은 값입니다. 격자판은 읽지 못해서, 적은 규칙대로 움직인 위치에 그렸습니다.",
    }
    board_is_its_own(name: &str) {
        en: "Your program's board is what `{name}` holds as each turn begins.",
        ko: "내 프로그램의 격자판은 각 턴이 시작할 때 `{name}`에 들어 있는 내용입니다.",
    }
    board_is_its_own_but_still(name: &str) {
        en: "Your program's board is what `{name}` holds as each turn begins. Its enemies stay in place there, so they are drawn one row lower each turn.",
        ko: "내 프로그램의 격자판은 각 턴이 시작할 때 `{name}`에 들어 있는 내용입니다. 그 안에서는 적이 제자리에 있으므로, 턴마다 한 행씩 내려서 그렸습니다.",
    }
    program_kills_nobody { en: "It kills nobody.", ko: "아무도 제거하지 않습니다." }
    program_killed(kills: usize) { en: "It killed {kills} in all.", ko: "모두 {kills}명을 제거했습니다." }
    program_kills(cells: &str) { en: "It kills {cells}.", ko: "{cells}의 적을 제거합니다." }
    its_board_has_nobody_on(cells: &str) { en: "Its board has no enemy on {cells}.", ko: "내 격자판의 {cells}에는 적이 없습니다." }
    rules_leave_nobody_on(cells: &str) { en: "The rules leave no enemy on {cells}.", ko: "규칙대로라면 {cells}에는 적이 없습니다." }
    kills_outside(count: usize) {
        en: "It counts {cells} outside the board."; cells = counted(count, "cell", "cells"),
        ko: "격자판 밖의 칸 {count}개를 점수에 넣습니다.",
    }
    already_past_the_wall { en: "That enemy has already reached the wall.", ko: "이미 성에 도달한 적입니다." }
    key_nobody_there { en: "killed, with no enemy drawn there", ko: "적이 그려져 있지 않은데 제거한 칸" }

    starts_on_leftovers(archers: &str, what: &str) {
        en: "With archers in columns {archers}, your program began on a board that earlier games had changed. {what} Every game must begin on the input.",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램은 앞선 게임이 바꿔 놓은 격자판으로 시작했습니다. {what} 모든 게임은 입력받은 격자판에서 시작해야 합니다.",
    }
    starts_wrongly(archers: &str, what: &str) {
        en: "With archers in columns {archers}, your program began on a board that is not the input. {what}",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램은 입력과 다른 격자판으로 시작했습니다. {what}",
    }
    moves_wrongly(archers: &str, turn: usize, what: &str) {
        en: "With archers in columns {archers}, your program began turn {turn} on a wrong board. {what} After the shots the victims go, and every other enemy moves down one row.",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램은 {turn}턴을 잘못된 격자판으로 시작했습니다. {what} 공격이 끝나면 맞은 적은 사라지고 나머지 적은 모두 한 칸 내려와야 합니다.",
    }
    lacks_enemy(name: &str, cell: &str) {
        en: "`{name}` has no enemy on {cell}, where there should be one.",
        ko: "{cell}에 있어야 할 적이 `{name}`에는 없습니다.",
    }
    has_extra_enemy(name: &str, cell: &str) {
        en: "`{name}` has an enemy on {cell}, which should be empty.",
        ko: "비어 있어야 할 {cell}에 `{name}`에서는 적이 있습니다.",
    }
    has_dead_enemy(name: &str, cell: &str) {
        en: "`{name}` has an enemy on {cell}, where one that it has killed would stand by now.",
        ko: "이미 제거한 적이 내려왔을 자리인 {cell}에 `{name}`에서는 적이 있습니다.",
    }
    has_not_moved(name: &str) {
        en: "The enemies in `{name}` are still where they were on the turn before.",
        ko: "`{name}`의 적이 앞 턴과 같은 자리에 그대로 있습니다.",
    }

    on_turn(archers: &str, turn: usize, what: &str) {
        en: "With archers in columns {archers}, on turn {turn}, your program {what}",
        ko: "궁수가 {archers}열에 있을 때, 내 프로그램은 {turn}턴에 {what}",
    }
    did_not_kill(target: &str) { en: "spared {target}, which the true game kills.", ko: "올바른 진행과 달리 {target}의 적을 제거하지 않았습니다." }
    killed_another(cell: &str) { en: "killed {cell}, which the true game does not.", ko: "올바른 진행과 달리 {cell}에서 적을 제거했습니다." }
    killed_instead(cell: &str, target: &str) {
        en: "killed {cell}, where the true game kills {target}.",
        ko: "올바른 진행이 제거하는 {target} 대신 {cell}에서 적을 제거했습니다.",
    }
    aim_or_board {
        en: "The cause may be its aim, or what an earlier turn or game left behind.",
        ko: "원인은 조준일 수도 있고, 앞선 턴이나 게임이 남긴 상태일 수도 있습니다.",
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
    not_seen_to_play(archers: &str, expected: usize) {
        en: "Your program was not seen to play archers in columns {archers}, who kill {expected}.",
        ko: "궁수를 {archers}열에 두는 배치의 진행은 확인하지 못했습니다. 이 배치는 {expected}명을 제거합니다.",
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

catalogue_of! {
    reason_to_look(Role) -> &'static str {
        Places {
            en: "This leads to a placement. Every three different columns of the M must be tried, and no others.",
            ko: "궁수의 배치를 정하는 곳입니다. M개의 열 중 서로 다른 세 열을 빠짐없이, 그리고 그것만 시도해야 합니다.",
        }
        Restores {
            en: "This prepares a game's board. It must copy every row and every enemy, not share them.",
            ko: "게임에 쓸 격자판을 준비하는 곳입니다. 행이나 적을 공유하지 말고 모두 복사해야 합니다.",
        }
        StartsGame {
            en: "A game starts here. By now, all that the last game changed must be as it was.",
            ko: "게임이 시작하는 곳입니다. 앞 게임이 바꾼 것은 이 전에 모두 되돌려야 합니다.",
        }
        PlaysTurns {
            en: "This plays the turns. Each brings the enemies one row nearer, until none is left.",
            ko: "턴을 진행하는 곳입니다. 적이 모두 사라질 때까지, 턴마다 적이 한 칸씩 가까워져야 합니다.",
        }
        SharedByArchers {
            en: "The archers' searches change this, and were not seen to reset it. What one search leaves in it misleads the next.",
            ko: "궁수의 탐색이 바꾸는 값인데, 탐색마다 초기화하는 곳이 보이지 않습니다. 앞 탐색이 남긴 내용은 다음 탐색을 틀리게 합니다.",
        }
        SharedQueue {
            en: "The archers' searches share this queue. One that stops at its target leaves cells in it for the next.",
            ko: "궁수의 탐색이 함께 쓰는 큐입니다. 목표를 찾고 탐색을 멈추면 남은 칸이 다음 탐색으로 넘어갑니다.",
        }
        Directions {
            en: "These are the search's directions. If it takes the first enemy that it meets, they must be left, up, right.",
            ko: "탐색의 방향입니다. 처음 만난 적을 고른다면 좌, 상, 우 순서여야 합니다.",
        }
        Scans {
            en: "This sets the order in which enemies are met. The nearest must win, and then the leftmost, whatever that order.",
            ko: "적을 살펴보는 순서를 정하는 곳입니다. 순서와 상관없이 가장 가까운 적, 그중 가장 왼쪽 적을 골라야 합니다.",
        }
        Measures {
            en: "This measures a distance. The archers stand below the last row, so the cell straight ahead is at 1.",
            ko: "거리를 재는 곳입니다. 궁수는 마지막 행의 아래에 있으므로 바로 앞 칸의 거리는 1입니다.",
        }
        TestsRange {
            en: "This uses the range. An archer reaches every cell at distance D or less, and no other.",
            ko: "사거리를 쓰는 곳입니다. 궁수는 거리가 D 이하인 칸을 모두, 그리고 그 칸만 쏠 수 있습니다.",
        }
        Filters {
            en: "This decides which enemies an archer considers. It must pass every living enemy in range.",
            ko: "궁수가 어느 적을 후보로 볼지 정하는 곳입니다. 사거리 안의 살아 있는 적은 모두 후보여야 합니다.",
        }
        KeepsNearest {
            en: "This replaces the best target so far. A nearer enemy must win, and an equally near one only if it is further left.",
            ko: "지금까지의 목표를 바꾸는 곳입니다. 더 가까운 적이면 바꾸고, 거리가 같으면 더 왼쪽일 때만 바꿔야 합니다.",
        }
        BreaksTies {
            en: "This chooses between equally near enemies. The leftmost must win, with both its row and its column kept.",
            ko: "거리가 같은 적 중에서 고르는 곳입니다. 가장 왼쪽 적을 고르고, 그 적의 행과 열을 함께 기억해야 합니다.",
        }
        TakesFirst {
            en: "The search stops here at the first enemy that it meets. That must be the nearest, and then the leftmost.",
            ko: "처음 만난 적에서 탐색을 멈추는 곳입니다. 그 적이 가장 가까운 적, 그중 가장 왼쪽 적이어야 합니다.",
        }
        Sorts {
            en: "This orders the enemies. An archer must take them by distance, and then by column.",
            ko: "적의 순서를 정하는 곳입니다. 궁수는 거리, 그다음 열 순서로 적을 골라야 합니다.",
        }
        Vetoes {
            en: "This test comes between the search and the shot. It must let every real target through, in any cell.",
            ko: "탐색과 공격 사이에 있는 조건입니다. 목표를 찾았다면 어느 칸이든 통과시켜야 합니다.",
        }
        Kills {
            en: "A victim is taken here. Each archer has one at most, and it goes only after all three have aimed.",
            ko: "맞은 적을 처리하는 곳입니다. 궁수마다 많아야 한 명이고, 세 궁수가 모두 조준한 뒤에 제거해야 합니다.",
        }
        Counts {
            en: "This adds to a count. The score starts at 0 in each game, and grows once for each enemy killed.",
            ko: "수를 세는 곳입니다. 점수는 게임마다 0에서 시작해, 제거한 적마다 한 번만 늘어야 합니다.",
        }
        Moves {
            en: "This follows the shots. Every enemy must come one row nearer, those at the wall must go, and the top row must end up empty.",
            ko: "공격 뒤에 실행되는 곳입니다. 모든 적이 한 칸 가까워지고, 성에 닿은 적은 사라지고, 맨 윗행은 비어야 합니다.",
        }
        Ends {
            en: "This can end a game, which must go on until no enemy is left.",
            ko: "게임을 끝낼 수 있는 곳입니다. 게임은 적이 모두 사라질 때까지 계속해야 합니다.",
        }
        KeepsBest {
            en: "This takes a game's score. The answer is the greatest of them all.",
            ko: "한 게임의 점수를 받는 곳입니다. 답은 모든 점수 중 최댓값입니다.",
        }
    }
}
