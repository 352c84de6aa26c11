use anstream::adapter::strip_str;
use proptest::prelude::*;

use super::{Block, Game, Wording, legend};
use crate::puzzle::board::{Board, Cell, Reader};
use crate::puzzle::game::rules::{Arrow, Length, March, Removal, Rules, Scoring};
use crate::puzzle::game::{Army, Trace, record};
use crate::testing::{boards, seeded};
use crate::view::Locale;

const ENGLISH: Wording = Wording { locale: Locale::En, base: 1 };

fn board(text: &'static str) -> Board {
    Reader::new(text.as_bytes()).only_board().unwrap()
}

fn play(board: &Board, rules: Rules, archers: &[usize]) -> Trace {
    record(&rules, board, &mut Army::new(board), archers)
}

fn plain(block: &Block) -> Vec<String> {
    block.lines.iter().map(|line| strip_str(line).to_string()).collect()
}

#[test]
fn the_grid_needs_no_colour_and_lines_up_with_hangul() {
    let board = board("3 5 2\n00001\n10001\n01010\n");
    let trace = play(&board, Rules::default(), &[0, 1, 2]);
    let game = Game::new(&board, &trace);
    let grid = game.scene(0).grid(Wording::new(Locale::Ko, true));
    let expected = [
        "       0 1 2 3 4  >",
        "   0 | . . . . E  >",
        "   1 | X : : . E  >",
        "   2 | : X : ! .  >",
        "  성 | A A A = =  >",
    ];
    assert_eq!(plain(&grid.beside(&(0..5).map(|_| ">".to_owned()).collect(), 2)), expected);
}

#[test]
fn a_bent_game_states_facts_and_no_rules() {
    let board = board("2 3 2\n100\n010\n");
    let rules = Rules { arrow: Arrow::AllEquallyNear, scoring: Scoring::Hits, ..Rules::default() };
    let trace = play(&board, rules, &[0, 0, 4]);
    let game = Game::bent(&board, board.enemies(), &trace);
    let scene = game.scene(0);
    assert_eq!(plain(&scene.grid(ENGLISH))[1..], ["   1 | X . .", "   2 | . X .", "wall | 2 = = = A"]);
    let story = [
        "The archer in column 1 hits (1,1), (2,2).",
        "The archer in column 1 hits (1,1), (2,2). Another archer hits it too.",
        "The archer in column 5 does not shoot.",
        "2 enemies die.",
        "Score: 4 (+4)",
    ];
    assert_eq!(plain(&scene.story(ENGLISH, 80)), story);
}

#[test]
fn a_shot_at_a_dead_enemy_is_marked() {
    let board = board("2 3 2\n100\n000\n");
    let trace = play(&board, Rules { removal: Removal::ForItsArcherOnly, ..Rules::default() }, &[0, 1]);
    let game = Game::bent(&board, board.enemies(), &trace);
    let scene = game.scene(1);
    assert_eq!(plain(&scene.grid(ENGLISH))[2], "   2 | * . .");
    assert_eq!(scene.tell_shot(1, ENGLISH)[1], "That enemy is already dead.");
    assert_eq!(plain(&legend(&[&scene], ENGLISH, 80)), ["A archer   * shot, but already dead"]);
}

#[test]
fn enemies_left_over_from_another_game_may_be_stacked_or_die_unshot() {
    let board = board("2 3 1\n001\n101\n");
    let mut army = Army::new(&board);
    record(&Rules::default(), &board, &mut army, &[0]);
    army.keep_positions_and_marks(&board);
    let start: Vec<Cell> = army.cells().collect();
    let trace = record(&Rules::default(), &board, &mut army, &[1]);
    let game = Game::bent(&board, start, &trace);
    let scene = game.scene(0);
    assert_eq!(plain(&scene.grid(ENGLISH))[2], "   2 | ? . 2");
    assert_eq!(
        scene.tell_outcome(ENGLISH),
        ["1 enemy dies.", "Nobody shot 1 of them.", "2 enemies reach the wall."]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scenes_account_for_every_enemy_and_fit_half_a_screen(
        board in boards(3..=15, 3..=15, 1..=10),
        march in prop::sample::select(&[March::OneRow, March::TwoRows, March::OneRowFirst]),
        length in prop::sample::select(&[Length::Rows, Length::RowsLessOne, Length::Columns]),
        locale in prop::sample::select(&[Locale::En, Locale::Ko]),
    ) {
        let trace = play(&board, Rules { march, length, ..Rules::default() }, &[0, 1, 2]);
        let game = Game::bent(&board, board.enemies(), &trace);
        let wording = Wording::new(locale, false);
        let mut left = board.enemy_count();
        for (index, turn) in trace.turns().iter().enumerate() {
            left -= turn.kills() + turn.escaped();
            prop_assert_eq!(game.scene(index + 1).standing.len(), left);
            let scene = game.scene(index);
            prop_assert!(scene.grid(wording).above(scene.story(wording, 38)).width() <= 38);
        }
    }
}
