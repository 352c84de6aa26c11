//! How a game is told, in a terminal and in a page.

use std::fmt::Display;

use super::counted;

catalogue! {
    turn_of(turn: &dyn Display, turns: &dyn Display) { en: "Turn {turn} of {turns}", ko: "{turn}턴 (총 {turns}턴)" }
    game_over { en: "Game over", ko: "게임 종료" }
    score_label { en: "Score", ko: "점수" }
    wall_label { en: "wall", ko: "성" }
    counting_from(base: usize) {
        en: "Cells are (row,column) as the board stands on that turn, counted from {base}.",
        ko: "좌표는 해당 턴의 격자판에서 본 (행,열)이며 {base}부터 셉니다.",
    }

    shoots(archer: usize, cell: &str, distance: usize) {
        en: "The archer in column {archer} shoots {cell} at distance {distance}.",
        ko: "{archer}열 궁수가 거리 {distance}에 있는 {cell}의 적을 쏩니다.",
    }
    nobody_in_range(archer: usize) {
        en: "The archer in column {archer} has nobody in range.",
        ko: "{archer}열 궁수의 사거리 안에는 적이 없습니다.",
    }
    tie_with(cells: &str) {
        en: "It ties with {cells}; the leftmost wins.",
        ko: "{cells}의 적도 거리가 같지만 가장 왼쪽 적이 우선입니다.",
    }
    tie_among(count: usize) {
        en: "{count} enemies are equally near; the leftmost wins.",
        ko: "거리가 같은 적 {count}명 중 가장 왼쪽 적입니다.",
    }
    shared_target(partner: usize) {
        en: "Column {partner} shoots it too, so it counts once.",
        ko: "{partner}열 궁수도 같은 적을 쏘므로 한 번만 셉니다.",
    }
    hits(archer: usize, cells: &str) {
        en: "The archer in column {archer} hits {cells}.",
        ko: "{archer}열 궁수가 {cells}의 적을 맞힙니다.",
    }
    holds_fire(archer: usize) {
        en: "The archer in column {archer} does not shoot.",
        ko: "{archer}열 궁수는 쏘지 않습니다.",
    }
    hit_twice { en: "Another archer hits it too.", ko: "다른 궁수도 같은 적을 맞힙니다." }
    already_dead { en: "That enemy is already dead.", ko: "이미 죽은 적입니다." }

    nobody_dies { en: "Nobody dies.", ko: "아무도 제거되지 않습니다." }
    enemies_die(count: usize) {
        en: "{dying}."; dying = counted(count, "enemy dies", "enemies die"),
        ko: "적 {count}명이 제거됩니다.",
    }
    die_unhit(count: usize) { en: "Nobody shot {count} of them.", ko: "그중 {count}명은 화살에 맞지 않았습니다." }
    enemies_escape(count: usize) {
        en: "{escaping} the wall."; escaping = counted(count, "enemy reaches", "enemies reach"),
        ko: "적 {count}명이 성에 도달합니다.",
    }
    /// Takes the place of the full stop of `enemies_escape`.
    escape_columns(count: usize, columns: &str) {
        en: "({noun} {columns})."; noun = if count == 1 { "column" } else { "columns" },
        ko: "({columns}열).",
    }
    totals(kills: usize, escaped: usize) {
        en: "{killed} killed, and {escaped} reached the wall."; killed = counted(kills, "enemy was", "enemies were"),
        ko: "적 {kills}명을 제거했고, {escaped}명이 성에 도달했습니다.",
    }
    left_standing(count: usize) {
        en: "{left} still on the board."; left = counted(count, "enemy is", "enemies are"),
        ko: "적 {count}명이 아직 남아 있습니다.",
    }

    key_archer { en: "archer", ko: "궁수" }
    key_enemy { en: "enemy", ko: "적" }
    key_killed { en: "shot", ko: "맞은 적" }
    key_escaping { en: "reaches the wall", ko: "성에 도달" }
    key_in_range { en: "in range", ko: "사거리 안" }
    key_tied { en: "equally near", ko: "거리가 같은 적" }
    key_dies_unhit { en: "dies without being shot", ko: "맞지 않았는데 죽는 적" }
    key_hit_in_vain { en: "shot, but already dead", ko: "이미 죽었는데 또 맞은 적" }
    key_several { en: "on one cell", ko: "한 칸에 겹친 적의 수" }
    key_vacant { en: "hit, with no enemy drawn there", ko: "적이 그려져 있지 않은 칸을 맞힘" }

    player_label { en: "The game, turn by turn", ko: "턴별 게임 진행" }
    stage_label { en: "The board", ko: "격자판" }
    first_turn { en: "First turn", ko: "첫 턴" }
    previous_turn { en: "Previous turn", ko: "이전 턴" }
    next_turn { en: "Next turn", ko: "다음 턴" }
    last_turn { en: "End of the game", ko: "게임 끝" }
    play { en: "Play", ko: "재생" }
    pause { en: "Pause", ko: "일시 정지" }
    turn_label { en: "Turn", ko: "턴" }
    board_label { en: "The board. Enemies stand on:", ko: "격자판. 적의 위치:" }
    empty_board_label { en: "The board, with no enemy on it", ko: "적이 없는 격자판" }
    switch_theme { en: "Switch between light and dark", ko: "밝은 테마와 어두운 테마 전환" }
    needs_script {
        en: "Turn on JavaScript to see the game.",
        ko: "게임을 보려면 JavaScript를 켜세요.",
    }
}
