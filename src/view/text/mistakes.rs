//! What frames a mistake's lesson, in a report and in `castle mistakes`.

catalogue! {
    mistake_heading(title: &str, id: &str) { en: "Mistake: {title} ({id})", ko: "실수: {title} ({id})" }
    rule_label { en: "The rule", ko: "규칙" }
    your_program_label { en: "Your program", ko: "내 프로그램" }
    such_a_program_label { en: "The mistake", ko: "잘못된 동작" }
    look_for_label { en: "Look for", ko: "확인할 곳" }

    true_game { en: "The true game", ko: "올바른 진행" }
    mistaken_game { en: "A program with this mistake", ko: "이 실수가 있는 프로그램" }
    where_it_goes_wrong { en: "Where it goes wrong", ko: "틀리는 지점" }
    differs_on_turn(archers: &str, turn: usize) {
        en: "With archers in columns {archers}, the games first differ on turn {turn}.",
        ko: "궁수가 {archers}열에 있을 때, {turn}턴에서 처음 달라집니다.",
    }
    should_shoot(archer: usize, cell: &str) {
        en: "The archer in column {archer} should shoot {cell};",
        ko: "{archer}열 궁수는 {cell}의 적을 쏴야 하는데,",
    }
    should_share(archer: usize, cell: &str, partner: usize) {
        en: "The archer in column {archer} should shoot {cell}, just as column {partner} does;",
        ko: "{archer}열 궁수는 {partner}열 궁수와 똑같이 {cell}의 적을 쏴야 하는데,",
    }
    should_wait(archer: usize) {
        en: "The archer in column {archer} has nobody in range;",
        ko: "{archer}열 궁수의 사거리 안에는 적이 없는데,",
    }
    hits_instead(cells: &str) { en: "with the mistake it hits {cells}.", ko: "실수가 있으면 {cells}의 적을 맞힙니다." }
    waits_instead { en: "with the mistake it does not shoot.", ko: "실수가 있으면 쏘지 않습니다." }
    scores_differently(truth: usize, bent: usize) {
        en: "The shots are the same, but the mistake counts {bent} instead of {truth}.",
        ko: "쏘는 적은 같지만, 실수가 있으면 {truth}명이 아니라 {bent}명으로 셉니다.",
    }
    has_marched_too_far {
        en: "With the mistake, the enemies have already come too far.",
        ko: "실수가 있으면 적이 이미 너무 많이 내려와 있습니다.",
    }
    has_stopped { en: "With the mistake, the game is already over.", ko: "실수가 있으면 게임이 이미 끝나 있습니다." }
    inherits_board(archers: &str) {
        en: "When it comes to archers in columns {archers}, such a program starts from the board that earlier placements left.",
        ko: "궁수를 {archers}열에 배치할 때, 앞선 배치가 바꿔 놓은 격자판으로 게임을 시작합니다.",
    }
    never_tries(archers: &str, its_best: &str) {
        en: "The best placement, in columns {archers}, is never tried. The best that such a program tries is {its_best}.",
        ko: "최선의 배치인 {archers}열을 시도하지 않습니다. 시도한 것 중에는 {its_best}열이 최선입니다.",
    }
    tries_illegal(its_best: &str, archers: &str) {
        en: "Such a program scores most with archers in columns {its_best}, but each archer needs a column of its own, on the board. The best legal placement is {archers}.",
        ko: "이 실수가 있으면 궁수를 {its_best}열에 놓았을 때 가장 많이 잡지만, 궁수는 격자판 안의 서로 다른 열에 서야 합니다. 규칙에 맞는 최선의 배치는 {archers}열입니다.",
    }
    has_played_on { en: "With the mistake, the game goes on after its last turn.", ko: "실수가 있으면 마지막 턴이 지나도 게임이 계속됩니다." }
    final_scores(truth: usize, bent: usize) {
        en: "The true game ends with {truth}, the other with {bent}.",
        ko: "올바르게 진행하면 {truth}명, 실수가 있으면 {bent}명을 제거한 것으로 끝납니다.",
    }
    best_placement_is(archers: &str, kills: usize) {
        en: "The best placement has archers in columns {archers}, and kills {kills}.",
        ko: "최선의 배치는 {archers}열이고, 적 {kills}명을 제거합니다.",
    }

    counts_everyone(enemies: usize, archers: &str, kills: usize) {
        en: "The board has {enemies} enemies, but the best placement, in columns {archers}, kills only {kills}.",
        ko: "격자판의 적은 {enemies}명이지만, 최선의 배치인 {archers}열로도 {kills}명만 제거할 수 있습니다.",
    }

    usual_remedy(title: &str) { en: "The usual remedy: {title}", ko: "흔한 해결 방법: {title}" }
    remedy_is_an_example {
        en: "This is an example and not your code. Make the same kind of change, in your own names.",
        ko: "내 코드가 아닌 예시입니다. 내 코드에서 같은 일을 하는 곳을 이런 식으로 고쳐 보세요.",
    }
    compare_with_ours { en: "To compare it with our model solution:", ko: "모범 답안과 비교해 보려면:" }

    smallest_board { en: "The smallest board that shows it", ko: "이 실수가 드러나는 가장 작은 입력" }
    with_the_mistake_label { en: "With the mistake", ko: "실수가 있으면" }
    in_the_rules { en: "In the rules", ko: "규칙에 관한 실수" }
    around_the_rules { en: "Around the rules", ko: "입출력에 관한 실수" }
    explain_one { en: "\"castle mistakes ID\" explains one.", ko: "\"castle mistakes ID\"로 자세한 설명을 볼 수 있습니다." }
    help_mistakes {
        en: "List the known mistakes, or explain one on its smallest board",
        ko: "알려진 실수를 나열하거나, 하나를 가장 작은 입력으로 설명합니다",
    }
    help_remedy_language { en: "Also show the usual remedy, in this language", ko: "흔한 해결 방법도 이 언어로 보여 줍니다" }
    no_remedy_in(language: &str) {
        en: "remedies are written in Java, Python, C and C++, not in {language}",
        ko: "해결 방법 예시는 Java, Python, C, C++로만 있습니다. {language} 예시는 없습니다",
    }
    help_solution { en: "Print our model solution", ko: "모범 답안을 출력합니다" }
    help_solution_language { en: "The solution's language", ko: "모범 답안의 언어" }
    help_mistake_id { en: "The mistake to explain", ko: "설명할 실수" }
}
