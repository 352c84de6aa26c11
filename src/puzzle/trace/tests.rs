//! The inference on logs that a function writes, for a program that is never run.

use std::time::Duration;

use super::played::Archers;
use super::*;
use crate::program::fake::{self, Call, FakeExecutor};
use crate::program::{Ending, IoStyle, Limits, Run};
use crate::puzzle::board::{Board, Cell, Placement};
use crate::puzzle::game::rules::{Length, March, Preference, Removal, Rules, Scoring};
use crate::puzzle::game::{Army, Trace, record};
use crate::puzzle::suite::redraw;
use crate::source::instrument::{Instrumented, StepKind};
use crate::source::syntax::Grammar;
use crate::source::{Language, Source, SourceFile};

const TEXT: &str = "\
for archers in placements:
    for turn in turns:
        for archer in archers:
            aim(archer)
        for y, x in targets:
            board[y][x] = 0
    best = max(best, score)
";

/// How the imagined program behaves.
#[derive(Clone, Copy)]
struct Program {
    rules: Rules,
    /// What it calls a cell of the input on a turn.
    notation: fn(&Board, usize, Cell) -> [usize; 2],
    placements: fn(usize) -> Vec<Vec<usize>>,
    answer: fn(&[usize]) -> usize,
}

const RIGHT: fn() -> Program = || Program {
    rules: Rules::default(),
    notation: |_, turn, cell| [cell.row + turn, cell.column],
    placements: |columns| Placement::all(columns, 3).map(|placement| placement.columns().to_vec()).collect(),
    answer: |scores| scores.iter().copied().max().unwrap_or(0),
};

fn with_rules(rules: Rules) -> Program {
    Program { rules, ..RIGHT() }
}

impl Program {
    fn run(self, copy: &Instrumented, board: &Board) -> Run {
        let site = |text: &str| (0..copy.sites.len()).find(|&site| copy.text_of(site) == text).unwrap();
        let [archer, y, x, best, score] = ["archer", "y", "x", "best", "score"].map(site);
        let is_turn = |&site: &usize| {
            let step = &copy.steps[copy.sites[site].step];
            (step.kind, step.lines.0) == (StepKind::Loop, 2)
        };
        let turn_tick = (0..copy.sites.len()).find(is_turn).unwrap();
        let (mut words, mut scores) = (Vec::new(), Vec::new());
        for archers in (self.placements)(board.columns()) {
            let game: Trace = record(&self.rules, board, &mut Army::new(board), &archers);
            for (index, turn) in game.turns().iter().enumerate() {
                words.push(8 * turn_tick);
                words.extend(archers.iter().flat_map(|&column| [8 * archer + 1, column]));
                for cell in turn.shots().iter().filter_map(|shot| shot.target()) {
                    let [first, second] = (self.notation)(board, index, cell);
                    words.extend([8 * y + 1, first, 8 * x + 1, second]);
                }
            }
            let points = game.turns().iter().map(|turn| turn.points).sum();
            words.extend([8 * best + 1, scores.iter().copied().max().unwrap_or(0), 8 * score + 1, points]);
            scores.push(points);
        }
        let log = words.into_iter().flat_map(|word| (word as i16).to_le_bytes()).collect();
        Run { log, ..fake::printing((self.answer)(&scores)) }
    }
}

/// Traces on `board` a program whose every run is `spoil` of what `program` does.
fn trace_spoiled(
    program: Program,
    board: &Board,
    spoil: impl Fn(&Call<'_>, &Board, Run) -> Run + Sync,
) -> Result<Games, WhyNot> {
    let copy = Instrumented::new(Grammar::Python, TEXT).unwrap();
    let executor = FakeExecutor(|call: &Call<'_>| {
        let numbers: Vec<usize> =
            call.input.stdin.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let board = redraw(numbers[0], numbers[1], numbers[2], |cell| {
            numbers[3 + cell.row * numbers[1] + cell.column] == 1
        });
        spoil(call, &board, program.run(&copy, &board))
    });
    let source = Source::new(Language::named("python").unwrap(), SourceFile::new("a.py", TEXT.as_bytes()));
    let limits = Limits { time: Duration::from_secs(1), memory_bytes: 1 << 30, output_bytes: 1 << 10 };
    let original = program.run(&copy, board).output.parse().unwrap();
    Tracer::new(&executor, &source, &IoStyle::default(), limits).unwrap()?.games(board, original).unwrap()
}

fn trace(program: Program, board: &Board) -> Games {
    trace_spoiled(program, board, |_, _, run| run).unwrap()
}

fn board(range: usize, rows: &[&str]) -> Board {
    redraw(rows.len(), rows[0].len(), range, |cell| rows[cell.row].as_bytes()[cell.column] == b'1')
}

fn mixed() -> Board {
    board(3, &["1010011", "0110100", "1001011", "0101100"])
}

#[test]
fn the_whole_game_is_read_in_every_notation() {
    type Naming = fn(&Board, usize, Cell) -> [usize; 2];
    let notations: [Naming; 6] = [
        |_, turn, cell| [cell.row + turn, cell.column],
        |_, _, cell| [cell.row + 1, cell.column + 1],
        |board, turn, cell| [cell.column, board.rows() - cell.row - turn],
        |board, _, cell| [0, cell.row * board.columns() + cell.column],
        |_, turn, cell| [cell.column * 100 + cell.row + turn, 7],
        |board, _, cell| [board.enemies().position(|enemy| enemy == cell).unwrap(), 0],
    ];
    for (index, notation) in notations.into_iter().enumerate() {
        let games = trace(Program { notation, ..RIGHT() }, &mixed());
        assert_eq!(games.played.len(), 35);
        for (played, placement) in games.played.iter().zip(Placement::all(7, 3)) {
            let truth = Victim::all_of(&true_game(&games.board, placement.columns()));
            assert_eq!(
                (&*played.archers, played.victims.as_ref()),
                (placement.columns(), Some(&truth)),
                "{index}"
            );
        }
        assert!(games.first_difference().is_none());
    }
}

#[test]
fn placements_may_come_in_any_order_and_share_columns() {
    let placements = |side: usize| {
        (0..side.pow(3)).rev().map(|at| vec![at % side, at / side % side, at / side / side]).collect()
    };
    let games = trace(Program { placements, ..RIGHT() }, &board(2, &["1011", "0110", "1101"]));
    assert_eq!((games.played.len(), games.illegal.len(), games.unread), (24, 40, 0));
    assert_eq!((games.illegal[0].columns(), &*games.played[0].archers), (vec![3], &[1, 2, 3][..]));
    assert!(games.played.iter().all(|played| played.victims.is_some()) && games.first_difference().is_none());
}

#[test]
fn each_fault_breaks_its_own_rule() {
    let right = Rules::default();
    let first_is_skipped = |columns| (RIGHT().placements)(columns).split_off(1);
    let has_a_fourth = |columns| {
        let mut placements = (RIGHT().placements)(columns);
        placements.push((0..columns).collect());
        placements
    };
    let faults = [
        (
            with_rules(Rules { removal: Removal::AtOnce, ..right }),
            board(2, &["000", "111", "010"]),
            "extra-kill",
            Some(0),
        ),
        (
            with_rules(Rules { extra_range: 1, ..right }),
            board(1, &["0000", "0000", "1111", "0000"]),
            "out-of-range",
            Some(0),
        ),
        (
            with_rules(Rules { extra_range: -1, ..right }),
            board(2, &["000", "010", "000"]),
            "missed-shot",
            Some(0),
        ),
        (
            with_rules(Rules { scoring: Scoring::Hits, ..right }),
            board(2, &["000", "000", "010"]),
            "miscount",
            Some(0),
        ),
        (
            with_rules(Rules { scoring: Scoring::KillsAndEscapes, ..right }),
            board(1, &["0000", "0000", "1111"]),
            "miscount",
            None,
        ),
        (
            with_rules(Rules { length: Length::RowsLessOne, ..right }),
            board(1, &["010", "000", "000"]),
            "ends-early",
            Some(2),
        ),
        (
            with_rules(Rules { preference: Preference::NearestRightmost, ..right }),
            board(2, &["000000", "000000", "000101"]),
            "wrong-tie",
            Some(0),
        ),
        (
            Program { placements: first_is_skipped, ..RIGHT() },
            board(1, &["0000", "0000", "1110"]),
            "placement-skipped",
            None,
        ),
        (
            Program { placements: has_a_fourth, ..RIGHT() },
            board(1, &["0000", "0000", "1111"]),
            "placement-illegal",
            None,
        ),
        (
            Program { answer: |scores| scores[scores.len() - 1], ..RIGHT() },
            board(1, &["0000", "0000", "1110"]),
            "best-lost",
            None,
        ),
    ];
    for (program, board, broken, turn) in faults {
        let comparison = trace(program, &board).first_difference().expect(broken);
        assert_eq!((comparison.broken.map(Broken::id), comparison.turn()), (Some(broken), turn));
    }
}

#[test]
fn the_placement_shown_accounts_for_the_output() {
    let too_high = trace(
        with_rules(Rules { extra_range: 1, ..Rules::default() }),
        &board(1, &["00000", "11111", "00000"]),
    );
    let comparison = too_high.explain_output().unwrap();
    assert!(comparison.kills() == Some(too_high.answer) && too_high.answer > 3);

    let too_low = trace(
        with_rules(Rules { extra_range: -1, ..Rules::default() }),
        &board(2, &["00000", "11111", "00000"]),
    );
    let comparison = too_low.explain_output().unwrap();
    assert_eq!((comparison.expected, comparison.kills()), (too_low.expected, Some(3)));
}

#[test]
fn only_three_different_columns_of_the_board_are_archers() {
    let is_legal = |columns: &[usize]| Archers::new(columns, &mixed()).is_some();
    assert!(is_legal(&[0, 3, 6]));
    assert!(![&[][..], &[0, 1], &[0, 1, 1], &[1, 0, 2], &[0, 1, 7], &[0, 1, 2, 3]].into_iter().any(is_legal));
}

#[test]
fn a_score_whose_archers_were_never_looked_at_is_no_game() {
    let placements = |columns| {
        let mut placements = (RIGHT().placements)(columns);
        placements[1].clear();
        placements
    };
    let games = trace(Program { placements, ..RIGHT() }, &board(1, &["0000", "0000", "1101"]));
    assert_eq!((games.played.len(), games.illegal.len(), games.unread), (3, 0, 1));
    // It may have been the best placement, so that is not said to be skipped.
    assert!(!games.is_right() && games.explain_output().is_none());
}

#[test]
fn a_column_is_not_taken_for_the_survivors_of_a_program_that_counts_every_enemy() {
    let program = with_rules(Rules { scoring: Scoring::KillsAndEscapes, ..Rules::default() });
    let games = trace(program, &mixed());
    assert!(games.played.iter().all(|played| played.kills == mixed().enemy_count() as i64));
}

#[test]
fn placements_that_were_not_tried_are_listed_even_if_the_output_is_right() {
    let games = trace(
        Program { placements: |columns| (RIGHT().placements)(columns - 1), ..RIGHT() },
        &board(1, &["00000", "00000", "11100"]),
    );
    assert_eq!((games.is_right(), games.played.len(), games.unseen().len()), (true, 4, 6));
}

#[test]
fn without_its_board_a_fault_of_later_turns_is_not_put_down_to_the_aim() {
    let program = with_rules(Rules { march: March::TwoRows, ..Rules::default() });
    let comparison = trace(program, &board(1, &["010", "000", "000"])).first_difference().unwrap();
    assert_eq!((comparison.broken.map(Broken::id), comparison.turn()), (Some("other-victims"), Some(1)));
}

#[test]
fn victims_that_cannot_be_read_leave_the_scores() {
    let games = trace(
        Program { notation: |_, turn, cell| [(cell.row * 7 + turn) % 5, cell.column], ..RIGHT() },
        &mixed(),
    );
    assert!(
        games.played.iter().all(|played| played.victims.is_none() && played.kills == played.expected as i64)
    );
}

#[test]
fn a_log_that_fails_a_check_gives_no_game() {
    let on_target = |spoil: fn(&Call<'_>, Run) -> Run| {
        let spoil =
            |call: &Call<'_>, board: &Board, run| if *board == mixed() { spoil(call, run) } else { run };
        trace_spoiled(RIGHT(), &mixed(), spoil).unwrap_err()
    };
    assert_eq!(on_target(|_, run| Run { output: "99".into(), ..run }), WhyNot::Inconsistent);
    assert_eq!(on_target(|_, run| Run { log: vec![0xFF; 64], ..run }), WhyNot::Inconsistent);
    assert_eq!(on_target(|_, run| Run { log: Vec::new(), ..run }), WhyNot::Inconsistent);
    assert_eq!(
        on_target(|call, run| Run { log: vec![0; call.input.log_bytes as usize], ..run }),
        WhyNot::TooLarge
    );
    assert_eq!(on_target(|_, _| fake::ending(Ending::Exited(1))), WhyNot::NoAnswer);

    let without_logs = trace_spoiled(RIGHT(), &mixed(), |_, _, run| Run { log: Vec::new(), ..run });
    assert_eq!(without_logs.unwrap_err(), WhyNot::NotFound);
}

#[test]
fn a_copy_that_plays_otherwise_than_the_original_is_not_believed() {
    let copy = Instrumented::new(Grammar::Python, TEXT).unwrap();
    let changed = with_rules(Rules { scoring: Scoring::Hits, ..Rules::default() });
    let spoil =
        |call: &Call<'_>, board: &Board, run| if call.text == TEXT { run } else { changed.run(&copy, board) };
    // On this board both give the same answer.
    let traced = trace_spoiled(RIGHT(), &board(1, &["101", "010", "111"]), spoil);
    assert_eq!(traced.unwrap_err(), WhyNot::Inconsistent);
}
