//! What `castle replay` says around the game itself.

use super::counted;

catalogue! {
    help_replay { en: "Show a game turn by turn, in the terminal or in a page", ko: "게임을 터미널이나 웹 페이지에서 한 턴씩 보여 줍니다" }
    help_at {
        en: "The archers' columns, such as 1,3,5 [default: the best placement]",
        ko: "궁수를 놓을 열. 예: 1,3,5 [기본값: 최적 배치]",
    }
    help_replay_html {
        en: "Write the game as one page that works without a network",
        ko: "인터넷 없이 열리는 웹 페이지 하나로 저장합니다",
    }
    help_plain {
        en: "Print every turn as plain text, as when the output is piped",
        ko: "파이프로 연결했을 때처럼 모든 턴을 텍스트로 출력합니다",
    }

    at_column_missing(example: &str) {
        en: "--at has a gap where a column should be. Give one number for each archer, as in --at {example}",
        ko: "--at에 빠진 열이 있습니다. --at {example}처럼 궁수마다 열 번호를 하나씩 쓰세요",
    }
    at_not_a_column(text: &str, example: &str) {
        en: "\"{text}\" in --at is not a column. Give numbers with commas between them, as in --at {example}",
        ko: "--at에 열 번호가 아닌 값(\"{text}\")이 있습니다. --at {example}처럼 번호를 쉼표로 구분해 쓰세요",
    }
    at_wrong_count(given: usize, archers: usize, example: &str) {
        en: "--at names {columns} for {wanted}. Give one for each, as in --at {example}, or use --archers {given}";
            columns = counted(given, "column", "columns"); wanted = counted(archers, "archer", "archers"),
        ko: "궁수는 {archers}명인데 --at의 열은 {given}개입니다. --at {example}처럼 궁수마다 하나씩 쓰거나 --archers {given} 옵션을 쓰세요",
    }
    at_repeated(column: usize) {
        en: "--at names column {column} twice. Archers cannot share a cell, so give each a column of its own",
        ko: "--at에 {column}열이 두 번 나옵니다. 한 칸에는 궁수가 한 명만 설 수 있으니 서로 다른 열을 쓰세요",
    }
    at_outside(column: &str, first: usize, last: usize) {
        en: "column {column} in --at is not on this board. Choose columns from {first} to {last}",
        ko: "--at의 {column}열은 격자판에 없습니다. {first}열부터 {last}열 사이에서 고르세요",
    }
    at_try_zero_based { en: ", or add --zero-based to count from 0", ko: ". 0부터 세려면 --zero-based를 붙이세요" }
    at_try_one_based { en: ", or drop --zero-based to count from 1", ko: ". 1부터 세려면 --zero-based를 빼세요" }
    too_large_to_draw(rows: usize, columns: usize, most: usize) {
        en: "a board of {rows} x {columns} is too large to draw: the limit is {most} rows and {most} columns. \
             Use --json alone for the trace, or \"castle solve\" for the answer",
        ko: "{rows} x {columns} 격자판은 너무 커서 그릴 수 없습니다(최대 {most}행 {most}열). \
             진행 기록은 --json만 붙여서, 답은 \"castle solve\"로 확인하세요",
    }
    too_large_to_trace {
        en: "this game is too large to record shot by shot. Use fewer archers or a smaller board, \
             or \"castle solve\" for the answer",
        ko: "게임이 너무 커서 진행 과정을 기록할 수 없습니다. 궁수나 격자판을 줄이거나, 답만 필요하면 \"castle solve\"를 쓰세요",
    }
    watch_best_so_far(at: &str) {
        en: "to watch the best so far, add --at {at}",
        ko: "지금까지 찾은 가장 좋은 배치를 보려면 --at {at} 옵션을 붙이세요",
    }
    terminal_too_narrow(needed: usize) {
        en: "printing every turn, because stepping through this board takes a terminal {needed} columns wide. \
             Widen it, or use --html game.html",
        ko: "이 격자판을 한 턴씩 보려면 터미널 너비가 {needed}칸은 되어야 해서 모든 턴을 한꺼번에 출력했습니다. \
             창을 넓히거나 --html game.html을 쓰세요",
    }

    board_dimensions(rows: usize, columns: usize, range: usize) {
        en: "{height}, {width}, range {range}"; height = counted(rows, "row", "rows"); width = counted(columns, "column", "columns"),
        ko: "{rows}행 {columns}열, 사거리 {range}",
    }
    archers_at(count: usize, columns: &str) {
        en: "{subject} {columns}"; subject = if count == 1 { "Archer in column" } else { "Archers in columns" },
        ko: "궁수 위치 {columns}열",
    }
    kills_blank(kills: &str) { en: "{kills} kills", ko: "{kills}명 제거" }
    kill_count(kills: usize) { en: "{count}"; count = counted(kills, "kill", "kills"), ko: "{kills}명 제거" }
    is_best { en: "the best possible", ko: "최적 배치" }
    behind_best(gap: &str) { en: "{gap} fewer than the best", ko: "최적 배치보다 {gap}명 적음" }
    board_at_start { en: "The board at the start:", ko: "처음 격자판:" }
    board_after(turn: usize) { en: "The board after turn {turn}:", ko: "{turn}턴이 끝난 뒤의 격자판:" }

    keys_step { en: "Left/Right: turn", ko: "좌우 방향키: 턴 이동" }
    keys_jump { en: "Home/End: first/last", ko: "Home/End: 처음/끝" }
    keys_scroll { en: "Up/Down: scroll", ko: "상하 방향키: 스크롤" }
    keys_quit { en: "q: quit", ko: "q: 종료" }

    replay_title { en: "Castle Defense replay", ko: "캐슬 디펜스 다시 보기" }
    wall_hint {
        en: "Click the wall to move the nearest archer, or pick one first.",
        ko: "성벽을 누르면 가장 가까운 궁수가 그리로 이동합니다. 옮길 궁수를 먼저 골라도 됩니다.",
    }
    one_placement_hint {
        en: "Too many games to include: use --at for another placement.",
        ko: "배치가 너무 많아 모두 담지 못했습니다. 다른 배치는 --at으로 지정하세요.",
    }
    move_archer_here(column: &str) { en: "Move an archer to column {column}", ko: "{column}열로 궁수 옮기기" }
    pick_up_archer(column: &str) { en: "Pick the archer in column {column}", ko: "{column}열 궁수 고르기" }
    chart_title(placements: usize) { en: "Kills of all {placements} placements", ko: "배치 {placements}가지의 점수" }
    chart_hint {
        en: "Click a bar to watch its game. The best ones reach the top.",
        ko: "막대를 누르면 그 배치의 게임을 볼 수 있습니다. 가장 높은 막대가 최적 배치입니다.",
    }
    chart_axis { en: "Column of the leftmost archer", ko: "가장 왼쪽 궁수의 열" }
    show_best { en: "Show the best", ko: "최적 배치 보기" }
    show_worst { en: "Show the worst", ko: "최악의 배치 보기" }
}
