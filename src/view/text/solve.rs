//! What `castle solve` says.

use super::{Locale, counted};

catalogue! {
    help_solve { en: "Print the most kills that any placement achieves (the default command)", ko: "제거할 수 있는 적의 최대 수를 출력합니다 (기본 명령)" }
    help_batch { en: "Read many boards, and print one answer a line", ko: "격자판 여러 개를 읽고 한 줄에 하나씩 답을 출력합니다" }
    help_all { en: "List every placement with its kills", ko: "모든 배치와 배치별로 제거한 적의 수를 출력합니다" }
    help_solve_archers { en: "The number of archers, from 1 to M", ko: "궁수의 수 (1 이상 M 이하)" }
    help_engine {
        en: "The method: auto is the fast one; bfs and queue are what most learners write",
        ko: "풀이 방법: auto는 가장 빠른 방법, bfs와 queue는 흔히 쓰는 풀이입니다",
    }
    help_solve_threads(most: usize) {
        en: "The number of threads, at most {most} [default: one for each core]",
        ko: "스레드 수 (최대 {most}) [기본값: 코어 수]",
    }
    thread_count_limits(most: usize) { en: "give a whole number from 1 to {most}", ko: "1 이상 {most} 이하의 정수를 입력하세요" }
    help_solve_time_limit {
        en: "Give up on a board after this long; 0 for no limit",
        ko: "격자판 하나에 쓸 최대 시간(초). 0이면 제한하지 않습니다",
    }
    need_at_least_one { en: "give a whole number, at least 1", ko: "1 이상의 정수를 입력하세요" }
    type_boards {
        en: "type or paste boards, and end with Ctrl-D (Ctrl-Z and Enter on Windows)",
        ko: "격자판을 입력하거나 붙여 넣고 Ctrl-D(Windows에서는 Ctrl-Z와 Enter)로 끝내세요",
    }
    listing_legend(first: usize) {
        en: "each line is the archers' columns, counted from {first}, and their kills",
        ko: "각 줄은 궁수를 배치한 열 번호({first}부터 시작)와 제거한 적의 수입니다",
    }
    numbered_board(number: usize, text: &str) { en: "board {number}: {text}", ko: "{number}번째 입력: {text}" }
    searching(kills: usize, bound: usize) {
        en: "searching: best so far {kills}, upper bound {bound} (Ctrl-C to stop)",
        ko: "탐색 중: 현재 최댓값 {kills}, 상한 {bound} (Ctrl-C로 중단)",
    }
    seeking_first(kills: usize) {
        en: "searching for the first placement that kills {kills} (Ctrl-C to stop)",
        ko: "적 {kills}명을 제거하는 첫 번째 배치를 찾는 중 (Ctrl-C로 중단)",
    }
    search_timed_out { en: "out of time", ko: "시간 초과" }
    search_interrupted { en: "interrupted", ko: "중단됨" }
    answer_between(kills: usize, bound: usize) {
        en: "the answer is not proven; it is at least {kills} and at most {bound}",
        ko: "답을 확정하지 못했습니다. 답은 {kills} 이상 {bound} 이하입니다",
    }
    ties_unsettled(kills: usize) {
        en: "no placement kills more than {kills}, but not all that may tie were played",
        ko: "적을 {kills}명보다 많이 제거하는 배치는 없지만, 동점인 배치를 모두 확인하지는 못했습니다",
    }
    best_so_far(kills: usize, columns: &str, first: usize) {
        en: "best so far: {kills} from columns {columns} (counted from {first})"; kills = counted(kills, "kill", "kills"),
        ko: "지금까지 찾은 최선: {columns}열에 배치해 적 {kills}명 제거 (열 번호는 {first}부터 시작)",
    }
    allow_more_time {
        en: "allow more with --time-limit SECONDS, or 0 for no limit",
        ko: "--time-limit SECONDS로 시간을 늘리세요. 0이면 제한하지 않습니다",
    }
}

impl Locale {
    /// `text`, after the board's `number` if it is one of a batch.
    pub fn about_board(self, number: Option<usize>, text: &str) -> String {
        number.map_or_else(|| text.to_owned(), |number| self.numbered_board(number, text))
    }
}
