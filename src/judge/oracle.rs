//! The right answers to the boards that a program is run on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::options::Case;
use crate::program::{Executor, Halt};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::solve::Solver;

/// How often a long solve looks for Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

/// An official board takes microseconds. A reduction of one of the user's own can take
/// seconds, so it is solved once, and can be interrupted.
pub struct Oracle<'a> {
    executor: &'a dyn Executor,
    known: RefCell<HashMap<Board, usize>>,
}

impl<'a> Oracle<'a> {
    pub fn new(executor: &'a dyn Executor, cases: &[Case]) -> Self {
        let known = cases.iter().map(|case| (case.board.clone(), case.answer)).collect();
        Self { executor, known: RefCell::new(known) }
    }

    pub fn answer(&self, board: &Board) -> Result<usize, Halt> {
        if let Some(&known) = self.known.borrow().get(board) {
            return Ok(known);
        }
        let answer = if board.is_official() { true_answer(board) } else { self.solve(board)? };
        self.known.borrow_mut().insert(board.clone(), answer);
        Ok(answer)
    }

    fn solve(&self, board: &Board) -> Result<usize, Halt> {
        let (cancelled, (sender, solved)) = (&AtomicBool::new(false), mpsc::channel());
        thread::scope(|scope| {
            let solver = Solver::new().first_best(false).time_limit(None).cancel_on(cancelled);
            scope.spawn(move || sender.send(solver.solve(board).map(|solution| solution.kills())).is_ok());
            loop {
                match solved.recv_timeout(TICK) {
                    Ok(Ok(kills)) => return Ok(kills),
                    Err(RecvTimeoutError::Timeout) => {
                        cancelled.store(self.executor.check_interrupt().is_err(), Ordering::SeqCst);
                    }
                    Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => return Err(Halt::Interrupted),
                }
            }
        })
    }
}
