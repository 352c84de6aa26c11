//! `castle solve --batch`: many boards, on every core, answered in order.
//!
//! Workers take turns at the reader. Each takes a job, queues a channel for its result, and solves
//! it while the next one reads. The main thread prints the channels in the order of the queue, whose
//! small capacity bounds the memory. It never reads, so it can end the process while input is awaited.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::arguments::Arguments;
use super::jobs::{Job, Jobs};
use super::status::Status;
use super::status::explain;
use crate::cli::exit::{CommandResult, Exit, Failure};
use crate::cli::{console, interrupt, locale};
use crate::puzzle::board::{Board, ReadError, Reader};
use crate::puzzle::solve::{Progress, Solution, SolveError, Solver};
use crate::view::answer::{self, Form};

/// Results that may wait to be printed, for each worker.
const QUEUE_PER_WORKER: usize = 16;
/// A board that takes one thread longer than this is handed to all of them.
const TIME_ON_ONE_THREAD: Duration = Duration::from_millis(100);

/// What the main thread is told about a job.
enum Report {
    Progress(Progress),
    /// The lines for so many boards.
    Answers(String, usize),
    Answer(Result<Solution, SolveError>),
    /// A board for the main thread to solve.
    Unsolved(Board),
    End(Result<Option<usize>, ReadError>),
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let (solver, form) = (arguments.solver(), arguments.form());
    let mut jobs =
        Jobs::new(Reader::new(arguments.input().open()?).for_archers(arguments.search.archers), solver);
    let mut printer = Printer { arguments, printed: 0, status: None, exit: Exit::Done };
    interrupt::install();
    if arguments.input().is_typed() {
        console::note(locale().type_boards());
    }

    let threads = solver.thread_count();
    if threads == 1 {
        for job in &mut jobs {
            if let Some(exit) = printer.print(answer_at_once(job, solver, form))? {
                return Ok(exit);
            }
        }
    } else {
        let (queue, queued) = sync_channel(threads * QUEUE_PER_WORKER);
        let jobs = Arc::new(Mutex::new(jobs));
        for started in 0..threads {
            let (jobs, queue) = (Arc::clone(&jobs), queue.clone());
            match thread::Builder::new().spawn(move || work(&jobs, &queue, solver, form)) {
                Err(error) if started == 0 => return Err(Failure::new(locale().io_cause(&error))),
                Err(_) => break,
                Ok(_detached) => {}
            }
        }
        drop(queue);
        for reports in queued {
            // Progress may come first, and then the one report that ends the job.
            loop {
                let report = reports.recv().expect("a worker reports on its job");
                let is_last = !matches!(report, Report::Progress(_));
                if let Some(exit) = printer.print(report)? {
                    return Ok(exit);
                }
                if is_last {
                    break;
                }
            }
        }
    }
    unreachable!("the last job ends the batch")
}

/// Does a job, unless it may take long.
fn answer_at_once(job: Job, solver: Solver, form: Form) -> Report {
    match job {
        Job::Instant(boards) => {
            let mut lines = String::new();
            for board in &boards {
                answer::write(&mut lines, form, &solver.solve(board));
            }
            Report::Answers(lines, boards.len())
        }
        Job::Search(board) => Report::Unsolved(board),
        Job::End(end) => Report::End(end),
    }
}

fn work(jobs: &Mutex<Jobs>, queue: &SyncSender<Receiver<Report>>, solver: Solver, form: Form) -> Option<()> {
    loop {
        let (reports, receiver) = sync_channel(2);
        let job = {
            let mut jobs = jobs.lock().ok()?;
            let job = jobs.next()?;
            queue.send(receiver).ok()?;
            job
        };
        let report = match answer_at_once(job, solver, form) {
            Report::Unsolved(board) => search(board, solver, &reports),
            report => report,
        };
        reports.send(report).ok()?;
    }
}

fn search(board: Board, solver: Solver, reports: &SyncSender<Report>) -> Report {
    if !solver.uses_threads() {
        let report = |progress: &Progress| drop(reports.try_send(Report::Progress(progress.clone())));
        return Report::Answer(solver.cancel_on(interrupt::flag()).on_progress(&report).solve(&board));
    }
    match solver.threads(1).time_limit_at_most(TIME_ON_ONE_THREAD).solve(&board) {
        Err(_) => Report::Unsolved(board),
        solved => Report::Answer(solved),
    }
}

struct Printer<'a> {
    arguments: &'a Arguments,
    /// Boards answered so far.
    printed: usize,
    /// Of the next board, while a worker searches it.
    status: Option<Status>,
    exit: Exit,
}

impl Printer<'_> {
    /// Acts on a report, and gives the exit code if the batch is over.
    fn print(&mut self, report: Report) -> Result<Option<Exit>, Failure> {
        let (input, form, number) = (self.arguments.input(), self.arguments.form(), Some(self.printed + 1));
        match report {
            Report::Progress(progress) => {
                self.status.get_or_insert_with(|| Status::new(number)).show(&progress);
                return Ok(None);
            }
            Report::Answers(lines, boards) => {
                console::print(&lines)?;
                self.printed += boards;
            }
            Report::Unsolved(board) => {
                return self.print(Report::Answer(Status::solve(self.arguments.solver(), &board, number)));
            }
            Report::Answer(result) => {
                self.status = None;
                let mut line = String::new();
                answer::write(&mut line, form, &result);
                self.print(Report::Answers(line, 1)).map(drop)?;
                if let Err(error) = result {
                    self.exit = explain(&error, form, number)?;
                }
            }
            Report::End(end) => {
                input.note_ignored(end.map_err(|error| input.failure(&error))?);
                return Ok(Some(self.exit));
            }
        }
        Ok(interrupt::flag().load(Relaxed).then_some(Exit::Interrupted))
    }
}
