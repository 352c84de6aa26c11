//! Makes the boards of `rules.txt`.
//!
//! The fixed boards each expose as many faults as they can, so one slip fails a little of everything.
//! A mark needs the opposite. For each rule, simulated annealing picks, from many random boards, a few
//! that catch the mistakes in that rule and every formula that plays no game, and let other mistakes pass.

use strum::IntoEnumIterator;

use crate::puzzle::board::{Board, Cell};
use crate::puzzle::mistakes::{Hypothesis, Mistake, Model, single_hypotheses};
use crate::puzzle::suite::fixed::one_line;
use crate::puzzle::suite::random::Dice;
use crate::puzzle::suite::rules::{Rule, TEXT, rule_boards};
use crate::puzzle::suite::size::{redraw, work};

const STEPS: usize = 500_000;
/// How many boards of one size are drawn: so much work's worth, within these bounds.
const WORK_OF_A_POOL: usize = 10_000_000;
const POOL_SIZES: (usize, usize) = (20, 2_000);
const LEAST_ANSWER: usize = 3;
/// Real formulas only resemble ours, so each of ours must fail this often.
const FAILURES_OF_A_FORMULA: usize = 2;

/// What programs print that play no game.
const FORMULAS: [fn(&Board) -> usize; 6] = [
    Board::enemy_count,
    |board| board.enemy_count().min(3 * board.rows()),
    |board| within_columns(board, 1),
    |board| within_columns(board, board.range()).min(3 * board.rows()),
    |board| board.enemies().filter(|enemy| enemy.column < 3).count(),
    |board| {
        let in_row = |row| board.enemies().filter(|enemy| enemy.row == row).count();
        (0..board.rows()).map(|row| in_row(row).min(3)).sum()
    },
];

/// The most enemies that pass fewer than `reach` columns from one of three archers.
fn within_columns(board: &Board, reach: usize) -> usize {
    let enemies: Vec<Cell> = board.enemies().collect();
    let covered = |archers: [usize; 3]| {
        enemies.iter().filter(|enemy| archers.iter().any(|at| at.abs_diff(enemy.column) < reach)).count()
    };
    Model::default().lineups(board).into_iter().map(covered).max().unwrap_or(0)
}

fn rule_of(hypothesis: &Hypothesis) -> Rule {
    use Mistake::*;
    match hypothesis.mistakes[0] {
        RangeShort | RangeLong | EuclideanDistance | SkipsFrontCell => Rule::Range,
        ImmediateRemoval | DoubleCount | SoloUnion => Rule::SharedTargets,
        WrongTurnCount | StopsWhenIdle | DoubleAdvance | MovesBeforeShooting | CountsEveryEnemy
        | SkipsTopRow | TargetsPastWall => Rule::Movement,
        NoReset | SharedEnemies => Rule::Restoring,
        ColumnsFromRows | GreedyColumns | SkipsPlacement | SkipsEdgeColumn => Rule::Size,
        _ => Rule::NearestAndTies,
    }
}

/// The table lists the commonest mistakes first, but for one rare way to break a tie.
fn is_common(hypothesis: &Hypothesis) -> bool {
    hypothesis.mistakes[0] <= Mistake::RangeLong && hypothesis.mistakes[0] != Mistake::TieRightFlank
}

/// Rows, columns and range. Square boards and short ranges spare the faults that we have no model of,
/// such as an index that runs off the board.
fn sizes(rule: Rule) -> [[usize; 3]; 8] {
    let square = |sizes: [(usize, usize); 8]| sizes.map(|(side, range)| [side, side, range]);
    match rule {
        Rule::Range => square([(4, 1), (5, 1), (4, 2), (5, 2), (6, 2), (5, 3), (6, 3), (7, 4)]),
        Rule::NearestAndTies => square([(4, 2), (5, 2), (6, 2), (4, 3), (5, 3), (6, 3), (5, 4), (6, 4)]),
        Rule::SharedTargets => square([(3, 2), (4, 2), (4, 2), (5, 2), (5, 2), (6, 2), (4, 3), (5, 3)]),
        Rule::Movement => {
            [[4, 4, 1], [5, 5, 1], [6, 6, 1], [7, 4, 1], [4, 4, 2], [5, 5, 2], [6, 6, 2], [7, 7, 2]]
        }
        Rule::Restoring => square([(4, 1), (5, 1), (6, 1), (7, 1), (4, 2), (5, 2), (6, 2), (7, 2)]),
        Rule::Size => {
            [[3, 3, 1], [15, 3, 1], [3, 15, 1], [12, 5, 2], [5, 9, 2], [4, 12, 2], [15, 15, 1], [15, 15, 10]]
        }
    }
}

/// A board, and what goes wrong on it.
struct Catch {
    board: Board,
    answer: usize,
    mistakes: Vec<bool>,
    formulas: [bool; FORMULAS.len()],
}

impl Catch {
    fn new(board: Board) -> Self {
        let answer = Model::default().answer(&board);
        let fails = |it: &Hypothesis| it.model.may_crash(&board) || it.model.answer(&board) != answer;
        let mistakes = single_hypotheses().map(fails).collect();
        Self { answer, mistakes, formulas: FORMULAS.map(|formula| formula(&board) != answer), board }
    }
}

fn cost(rule: Rule, catches: &[&Catch]) -> f64 {
    let mut cost = 0.0;
    let mut has_purpose = vec![rule == Rule::Size; catches.len()];
    for (at, hypothesis) in single_hypotheses().enumerate() {
        let caught = catches.iter().filter(|catch| catch.mistakes[at]).count();
        if rule_of(hypothesis) == rule {
            // The fixed boards catch a rare mistake anyway, and a board for it may catch many others.
            let worth = if is_common(hypothesis) { 25.0 } else { 4.0 };
            cost += if caught == 0 { worth } else { 0.0 };
            has_purpose.iter_mut().zip(catches).for_each(|(has, catch)| *has |= catch.mistakes[at]);
        } else if caught > 0 {
            // The share for each further board leads the search towards sparing a mistake altogether.
            let weight = match hypothesis.mistakes[0] {
                Mistake::NoReset | Mistake::DoubleCount => 5.0,
                _ if is_common(hypothesis) => 2.0,
                _ => 1.0,
            };
            cost += weight * (0.5 + 0.5 * caught as f64);
        }
    }
    for at in 0..FORMULAS.len() {
        let caught = catches.iter().filter(|catch| catch.formulas[at]).count();
        cost += [30.0, 4.0, 0.0][caught.min(FAILURES_OF_A_FORMULA)];
    }
    for (at, catch) in catches.iter().enumerate() {
        let is_repeat = catches[..at].iter().any(|earlier| earlier.answer == catch.answer);
        cost += if has_purpose[at] { 0.0 } else { 2.0 } + if is_repeat { 1.5 } else { 0.0 };
    }
    cost
}

/// Random boards of one size, many of them denser on the left, where a program plays its first game.
/// Chance seldom exposes some mistakes, so each one's smallest board is drawn into a corner too.
fn pool(rule: Rule, [rows, columns, range]: [usize; 3], dice: &mut Dice) -> Vec<Catch> {
    let with_example = |hypothesis: &Hypothesis| {
        let example = hypothesis.mistakes[0].smallest_board();
        let enemies = Vec::from_iter(example.enemies().map(|enemy| (enemy.row + rows, enemy.column)));
        redraw(rows, columns, range, |cell| enemies.contains(&(cell.row + example.rows(), cell.column)))
    };
    let examples = Vec::from_iter(single_hypotheses().filter(|it| rule_of(it) == rule).map(with_example));
    let count = (WORK_OF_A_POOL / work(&examples[0])).clamp(POOL_SIZES.0, POOL_SIZES.1);
    // Only a crowd overflows an array.
    let is_crowded = rule == Rule::Size && range == 1;
    let draw = |_| {
        let [left, right] = [dice.roll(1..=9), dice.roll(0..=5)].map(|tenths| tenths as f64 / 10.0);
        let empty_rows = dice.roll(0..=rows - 1);
        redraw(rows, columns, range, |cell| match is_crowded {
            true => dice.chance(0.7),
            false => cell.row >= empty_rows && dice.chance(if cell.column < 3 { left } else { right }),
        })
    };
    let boards = (0..count).map(draw).chain(examples.into_iter().filter(|_| !is_crowded));
    boards.map(Catch::new).filter(|catch| catch.answer >= LEAST_ANSWER).collect()
}

fn anneal(rule: Rule, dice: &mut Dice) -> Vec<Board> {
    let pools = sizes(rule).map(|size| pool(rule, size, dice));
    let mut catches = pools.each_ref().map(|pool| &pool[0]);
    let mut now = cost(rule, &catches);
    for step in 0..STEPS {
        let (mut changed, at) = (catches, dice.roll(0..=catches.len() - 1));
        changed[at] = &pools[at][dice.roll(0..=pools[at].len() - 1)];
        let (next, temperature) = (cost(rule, &changed), 3.0 * (1.0 - step as f64 / STEPS as f64));
        if dice.chance(((now - next) / temperature).exp()) {
            (catches, now) = (changed, next);
        }
    }
    catches.iter().map(|catch| catch.board.clone()).collect()
}

#[test]
#[ignore = "slow: it repeats the whole search, so build it with --release"]
fn the_maker_reproduces_the_boards_of_each_rule() {
    let lines = |rule: Rule| {
        let line = move |board: Board| format!("{} {}\n", <&str>::from(rule), one_line(&board));
        anneal(rule, &mut Dice::new(0)).into_iter().map(line)
    };
    super::tests::assert_made("rules.txt", &Rule::iter().flat_map(lines).collect::<String>(), TEXT);
}

#[test]
fn a_mistake_fails_its_own_rule_and_few_others_and_a_formula_fails_them_all() {
    assert!(rule_boards().iter().all(|(_, board)| board.is_official()));
    let catches =
        Vec::from_iter(rule_boards().iter().map(|(rule, board)| (*rule, Catch::new(board.clone()))));
    let failed = |fails: &dyn Fn(&Catch) -> bool| -> Vec<Rule> {
        Rule::iter().filter(|&rule| catches.iter().any(|(its, catch)| *its == rule && fails(catch))).collect()
    };
    for at in 0..FORMULAS.len() {
        assert_eq!(failed(&|catch| catch.formulas[at]), Vec::from_iter(Rule::iter()), "formula {at}");
    }
    let mut others_failed = Vec::new();
    for (at, hypothesis) in single_hypotheses().enumerate() {
        let failed = failed(&|catch| catch.mistakes[at]);
        assert!(failed.contains(&rule_of(hypothesis)) || !is_common(hypothesis), "{hypothesis:?}");
        others_failed.push(failed.iter().filter(|&&rule| rule != rule_of(hypothesis)).count());
    }
    others_failed.sort_unstable();
    assert!(others_failed[others_failed.len() / 2] <= 1, "{others_failed:?}");
}
