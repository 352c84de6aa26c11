//! A batch, cut into pieces that are worth handing to a thread.

use crate::puzzle::board::{Board, ReadError, Reader};
use crate::puzzle::solve::Solver;

const MAX_BOARDS: usize = 1024;

pub enum Job {
    /// Boards that take microseconds each.
    Instant(Vec<Board>),
    /// One that may take long, so that no answer before it waits for it.
    Search(Board),
    /// The last job: the first line that was passed over, if any, or why reading failed.
    End(Result<Option<usize>, ReadError>),
}

pub struct Jobs {
    reader: Reader<'static>,
    solver: Solver<'static>,
    /// What was read after the last job's boards.
    held: Option<Job>,
    ended: bool,
}

impl Jobs {
    pub fn new(reader: Reader<'static>, solver: Solver<'static>) -> Self {
        Self { reader, solver, held: None, ended: false }
    }
}

impl Iterator for Jobs {
    type Item = Job;

    /// Waits for input only while it has no board in hand, so that answers keep up with a slow writer.
    fn next(&mut self) -> Option<Job> {
        let mut boards = Vec::new();
        while self.held.is_none() && !self.ended && boards.len() < MAX_BOARDS {
            let next = if boards.is_empty() { self.reader.next() } else { self.reader.next_at_hand() };
            match next {
                Some(Ok(board)) if self.solver.is_instant(&board) => boards.push(board),
                Some(Ok(board)) => self.held = Some(Job::Search(board)),
                Some(Err(error)) => (self.held, self.ended) = (Some(Job::End(Err(error))), true),
                None if boards.is_empty() => {
                    (self.held, self.ended) = (Some(Job::End(Ok(self.reader.ignored_line()))), true);
                }
                None => break,
            }
        }
        if boards.is_empty() { self.held.take() } else { Some(Job::Instant(boards)) }
    }
}
