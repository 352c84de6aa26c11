//! Finds the loop or the recursion that makes a program slow.
//!
//! The busiest line of a right program is an innermost loop too, so a total says little. What tells
//! is a loop's longest *pass*: the rounds from entering it to leaving it. A [`Workload`] says how
//! long a pass may be. Without one, the report says only what was counted.
//!
//! ```text
//!                           entries   rounds   longest pass
//! for start in starts:            1       12             12
//!     while queue:              410  900,000         59,049   <- far more than the input needs
//!         for step in steps: 900,000  2,700,000           3
//! ```

mod instrument;
mod queue;

use instrument::Site;

use super::FailedRun;
use super::counters::step_budget;
use super::suspect::{Cause, Rounds, SuspectLine};
use crate::program::{Ending, Executor, Halt, Input, Limits, Profile, Start};
use crate::source::Source;

/// Each file is counted in a copy of its own.
const MOST_FILES: usize = 3;
const MOST_LOG_BYTES: u64 = 1 << 20;

/// What a loop or a recursive function did.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    entries: u64,
    rounds: u64,
    longest_pass: u64,
    /// The longest pass was still going when the copy stopped.
    is_stuck: bool,
}

pub fn find(
    executor: &dyn Executor,
    source: &Source,
    failure: &FailedRun<'_>,
) -> Result<Vec<SuspectLine>, Halt> {
    let mut weak = Vec::new();
    for parsed in
        source.parse_all().filter(|parsed| !instrument::sites(parsed.root()).is_empty()).take(MOST_FILES)
    {
        let root = parsed.root();
        let sites = instrument::sites(root);
        let Some(program) =
            executor.build(&instrument::counting_copy(source, root, &sites), Profile::Quick)?.program
        else {
            continue;
        };
        let input = Input { log_bytes: MOST_LOG_BYTES, ..failure.input() };
        let limits = Limits { output_bytes: 16 << 20, ..failure.limits };
        let run = program.run_one(input, limits, Start::Cold)?;
        let mut counts = read_log(&run.log, sites.len());
        let has_spent_budget =
            counts.iter().map(|counts| counts.rounds).sum::<u64>() >= step_budget(root.grammar);
        match run.ending {
            Ending::Exceeded(_) => {}
            Ending::SUCCESS => counts.iter_mut().for_each(|counts| counts.is_stuck &= has_spent_budget),
            // The original did not crash, so this copy is not doing what it did.
            _ => continue,
        }
        let counted: Vec<_> = sites.into_iter().zip(counts).collect();
        if let Some(suspects) = failure.workload.and_then(|workload| out_of_proportion(&counted, workload)) {
            return Ok(suspects);
        }
        if source.siblings.is_empty() {
            weak.extend(still_running(&counted, failure).into_iter().chain(busiest(&counted)));
            weak.dedup_by(|next, first| next.location == first.location);
        }
    }
    Ok(weak)
}

/// The log has a line for each snapshot, with every site's entries, rounds and longest pass.
fn read_log(log: &[u8], sites: usize) -> Vec<Counts> {
    let log = String::from_utf8_lossy(log);
    let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let numbers =
        |line: &str| line.split_whitespace().map_while(|number| number.parse().ok()).collect::<Vec<u64>>();
    let snapshots: Vec<_> = whole_lines.map(numbers).filter(|snapshot| snapshot.len() == 3 * sites).collect();
    let [.., earlier, last] = &snapshots[..] else { return Vec::new() };
    let counts = |(earlier, last): (&[u64], &[u64])| Counts {
        entries: last[0],
        rounds: last[1],
        longest_pass: last[2],
        is_stuck: last[0] == earlier[0] && last[2] > earlier[2],
    };
    earlier.chunks(3).zip(last.chunks(3)).map(counts).collect()
}

/// The most rounds that one pass through a sound program's loop takes on an input.
#[derive(Clone, Copy)]
pub struct Workload {
    /// The input's size, as a learner would count it.
    pub size: usize,
    /// A loop over a queue.
    pub search: u64,
    /// Any other loop that is entered again and again.
    pub inner: u64,
    /// A loop that is entered once.
    pub outermost: u64,
    /// The most wasteful method that still ends.
    pub exhaustive: u64,
}

fn out_of_proportion(counted: &[(Site<'_>, Counts)], workload: Workload) -> Option<Vec<SuspectLine>> {
    let Workload { size: cells, search, inner, outermost, exhaustive } = workload;
    let all_rounds: u64 = counted.iter().map(|(_, counts)| counts.rounds).sum();

    let mut suspects = Vec::from_iter(
        counted.iter().filter(|(_, counts)| counts.is_stuck || counts.rounds >= all_rounds / 100),
    );
    suspects.sort_by_key(|(_, counts)| std::cmp::Reverse(counts.longest_pass));
    suspects.into_iter().find_map(|(site, counts)| {
        let rounds = Rounds { count: counts.longest_pass, cells };
        let enqueue = queue::enqueue_in(site.code);
        let need = match (enqueue, counts.entries) {
            (Some(_), 2..) => search,
            (None, 2..) => inner,
            _ => outermost,
        };
        let cause = match enqueue {
            _ if counts.longest_pass <= need => return None,
            _ if !site.code.is_loop() => Cause::LongRecursion(rounds),
            Some(_) => Cause::Requeues(rounds),
            None if counts.is_stuck
                && counts.longest_pass > exhaustive
                && counts.longest_pass > 10 * need =>
            {
                Cause::Endless(rounds)
            }
            None => Cause::LongLoop(rounds),
        };
        let enqueues = enqueue.map(|call| SuspectLine::at(call, Cause::Enqueues));
        Some([site.suspect(cause)].into_iter().chain(enqueues).collect())
    })
}

/// The longest pass that had not ended, if it is too long to be a loop over the input.
fn still_running(counted: &[(Site<'_>, Counts)], failure: &FailedRun<'_>) -> Option<SuspectLine> {
    let ordinary = 1000.max(10 * failure.trial.case.text.len() as u64);
    let stuck = counted.iter().filter(|(_, counts)| counts.is_stuck && counts.longest_pass > ordinary);
    let (site, counts) =
        stuck.max_by_key(|(_, counts)| counts.longest_pass).filter(|_| failure.workload.is_none())?;
    Some(site.suspect(Cause::StillRunning(counts.longest_pass)))
}

fn busiest(counted: &[(Site<'_>, Counts)]) -> Option<SuspectLine> {
    /// Fewer rounds take no time in any language, so the time went elsewhere.
    const LEAST_ROUNDS: u64 = 500_000;
    let (site, counts) = counted.iter().max_by_key(|(_, counts)| counts.rounds)?;
    (counts.rounds >= LEAST_ROUNDS).then(|| site.suspect(Cause::Busiest(counts.rounds)))
}
