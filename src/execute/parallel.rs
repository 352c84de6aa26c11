//! Work that mostly waits for other processes, spread over threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::program::{Ending, Halt, Input, Limit, Run};

/// Runs `inputs` in order, and begins no more after a timeout or a halt.
pub fn run_batch(
    inputs: &[Input],
    threads: usize,
    run: impl Fn(&Input) -> Result<Run, Halt> + Sync,
) -> Result<Vec<Run>, Halt> {
    let should_stop = AtomicBool::new(false);
    let runs = map_in_order(inputs, threads, &should_stop, |input| {
        let run = run(input);
        let goes_on = run.as_ref().is_ok_and(|run| run.ending != Ending::Exceeded(Limit::Time));
        should_stop.fetch_or(!goes_on, Ordering::SeqCst);
        run
    });
    runs.into_iter().collect()
}

/// `work` applied to each of `items`, in their order. Once `should_stop` is set no more are begun,
/// and the results are those of the first few.
///
/// Rayon would not do: it starts items in no fixed order, and a thread that waits in one of its
/// nested loops takes on other items meanwhile.
pub fn map_in_order<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    should_stop: &AtomicBool,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        while !should_stop.load(Ordering::SeqCst) {
            let at = next.fetch_add(1, Ordering::SeqCst);
            let Some(item) = items.get(at) else { break };
            done.push((at, work(item)));
        }
        done
    };
    let mut done = std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads.min(items.len())).map(|_| scope.spawn(take_turns)).collect();
        let mut done = take_turns();
        done.extend(
            others
                .into_iter()
                .flat_map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
        done
    });
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().map(|(_, result)| result).collect()
}
