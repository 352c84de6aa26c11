//! Castle Defense as a [`Problem`].

mod choice;
mod reductions;
mod signs;
mod small;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub use choice::Choice;
pub use reductions::reductions;

use super::board::Board;
use super::mistakes::true_answer;
use super::solve::Solver;
use super::suite::{self, Purpose, cell_count};
use crate::problem::{Answer, Case, Cases, Cost, Cut, Family, Problem, Signs, Test};
use crate::program::{Executor, Halt, Limits, output};
use crate::source::Language;

/// How often a long solve looks for Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

/// The executor only tells of Ctrl-C: a board far beyond the official limits takes seconds to solve.
pub struct CastleDefense<'a>(pub &'a dyn Executor);

impl CastleDefense<'_> {
    pub const ID: &'static str = "castle-defense";

    fn solve(&self, board: &Board) -> Result<usize, Halt> {
        if board.is_official() {
            return Ok(true_answer(board));
        }
        let (cancelled, (sender, solved)) = (&AtomicBool::new(false), mpsc::channel());
        thread::scope(|scope| {
            let solver = Solver::new().first_best(false).time_limit(None).cancel_on(cancelled);
            scope.spawn(move || sender.send(solver.solve(board).map(|solution| solution.kills())).is_ok());
            loop {
                match solved.recv_timeout(TICK) {
                    Ok(Ok(kills)) => return Ok(kills),
                    Err(RecvTimeoutError::Timeout) => {
                        cancelled.store(self.0.check_interrupt().is_err(), Ordering::SeqCst);
                    }
                    Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => return Err(Halt::Interrupted),
                }
            }
        })
    }
}

pub fn case_of(board: &Board) -> Case {
    let cells = cell_count(board);
    // On each turn of each placement, a program scans the board or searches its archers' range.
    let turns = suite::work(board) / cells;
    let work = turns.saturating_mul(cells + board.range().min(30).pow(2) / 2 + 8).max(1) as u64;
    let cost = Cost {
        size: [cells, board.enemy_count(), board.range()],
        work,
        is_tiny: cells <= 36,
        is_cheap: work <= 6_000,
        is_costly: suite::is_costly(board),
    };
    Case { text: board.to_string().into(), cost, is_official: board.is_official() }
}

/// `case` must be one of this problem's.
pub fn board_of(case: &Case) -> Board {
    case.text.parse().expect("every case of the puzzle is made from a board")
}

pub fn answer_of(kills: usize) -> Answer {
    format!("{kills}\n").into()
}

/// `answer` must be one of this problem's.
pub fn kills_of(answer: &Answer) -> usize {
    answer.trim_ascii().parse().expect("every answer of the puzzle is a number of kills")
}

impl Problem for CastleDefense<'_> {
    fn id(&self) -> &str {
        Self::ID
    }

    fn is_built_in(&self) -> bool {
        true
    }

    fn limits(&self, language: &Language) -> Limits {
        Limits::new(Duration::from_secs(1), 512 << 20).scaled_for(language)
    }

    fn tests(&self) -> &[Test] {
        static TESTS: LazyLock<Vec<Test>> = LazyLock::new(|| {
            let test = |suite::Fixed { board, purpose, .. }: &suite::Fixed| Test {
                case: case_of(board),
                name: purpose.id().to_owned(),
                group: "whole-game".to_owned(),
                is_sample: false,
            };
            suite::fixed().iter().map(test).collect()
        });
        &TESTS
    }

    fn rule_tests(&self) -> &[Test] {
        static TESTS: LazyLock<Vec<Test>> = LazyLock::new(|| {
            let test = |(rule, board)| {
                let id = <&str>::from(rule).to_owned();
                Test { case: case_of(board), name: id.clone(), group: id, is_sample: false }
            };
            suite::rule_boards().iter().map(|(rule, board)| test((rule, board))).collect()
        });
        &TESTS
    }

    fn signs(&self) -> Signs {
        signs::signs()
    }

    fn generate(&self, seed: u64, family: Family) -> Cases<'_> {
        let boards: Box<dyn Iterator<Item = Board>> = match family {
            Family::Usual => Box::new(suite::random_boards(seed)),
            // The suite has every extreme.
            Family::Extreme => Box::new(std::iter::empty()),
            Family::Small { near } => Box::new(small::small(seed, near.iter().map(board_of).collect())),
            Family::Laborious => Box::new(small::long_searches()),
        };
        Box::new(boards.map(|board| Ok(case_of(&board))))
    }

    fn answers(&self, cases: &[Case]) -> Result<Vec<Option<Answer>>, Halt> {
        cases.iter().map(|case| Ok(Some(answer_of(self.solve(&board_of(case))?)))).collect()
    }

    /// The answer is one word, so space before it is ignored too.
    fn accepts(&self, _: &Case, answer: &Answer, output: &str) -> Result<bool, Halt> {
        Ok(output::only_number(output) == output::only_number(answer))
    }

    /// A search is slowest where its range is long and it finds nobody; a scan is slowest on the
    /// largest board.
    fn costly_tests(&self) -> Vec<&Test> {
        let mut costly = Vec::from_iter(
            suite::fixed().iter().zip(self.tests()).filter(|(_, test)| test.case.cost.is_costly),
        );
        costly.sort_by_key(|(suite::Fixed { board, purpose, .. }, _)| {
            let finds_nobody = matches!(purpose, Purpose::TopHeavy | Purpose::Sparse);
            // A board of each purpose comes before a second of any.
            let is_repeat = suite::fixed().iter().any(|other| {
                other.purpose == *purpose
                    && suite::work(&other.board) == suite::work(board)
                    && other.board.range() > board.range()
            });
            (Reverse(suite::work(board)), !finds_nobody, is_repeat, Reverse(board.range()))
        });
        costly.into_iter().map(|(_, test)| test).collect()
    }

    fn has_spare_tests(&self) -> bool {
        true
    }

    /// A search that revisits cells takes time exponential in the range.
    fn is_as_hard(&self, case: &Case, slow: &Case) -> bool {
        let (board, slow) = (board_of(case), board_of(slow));
        (board.range() >= slow.range() && suite::work(&board) >= suite::work(&slow))
            || (!case.cost.is_tiny && 2 * board.range() > slow.range())
    }

    fn reductions(&self, case: &Case, cut: Cut) -> Vec<Case> {
        reductions(cut, &board_of(case)).iter().map(case_of).collect()
    }
}
