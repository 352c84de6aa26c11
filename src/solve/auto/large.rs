//! Boards of any size, from the cheapest step to the dearest. Each step may end the search.
//!
//! 1. Play the first placement, which may kill everyone or never waste a shot.
//! 2. Play every archer alone. That gives [bounds](super::bounds), and good guesses.
//! 3. [Search](super::search) for anything better, or as good and earlier.
//! 4. If that takes long, [climb](super::climb) to a better placement. Then search only for
//!    placements at the upper bound, and again ever further below it. A search that finds none lowers
//!    the bound, so one that is stopped has narrowed the answer from both sides.

use super::apart::Apart;
use super::bounds::Bounds;
use super::climb::climb;
use super::field::Field;
use super::plan::{Plan, Tactics, choose};
use super::pool::{self, Pool};
use super::search::{Branch, Search};
use super::single::Game;
use super::solo::Solos;
use crate::solve::watch::{Meter, Stop, Watch};

/// A thread keeps half a byte for each cell, so the largest boards get fewer threads.
const MAX_CELLS_ON_ALL_THREADS: usize = 600_000_000;
/// Solo games take about a millisecond on this many cells, which is worth starting threads for.
const CELLS_FOR_THREADS: usize = 1 << 19;

pub fn search(field: &Field, archers: usize, tactics: &Tactics, watch: &Watch) -> Result<(), Stop> {
    let (rows, columns) = (field.board.rows(), field.board.columns());
    let threads = || watch.threads().min(MAX_CELLS_ON_ALL_THREADS / (rows * columns));
    let (mut game, mut meter) = (Game::new(field), Meter::new(watch));
    let mut guess =
        |archers: &[usize]| game.play(archers, &mut meter).inspect(|&kills| watch.offer(archers, kills));
    let is_over = || !watch.wants_first() && watch.is_at_bound();

    guess(&Vec::from_iter(0..archers))?;
    if watch.is_at_bound() || archers == columns {
        return Ok(());
    }
    if tactics.guess {
        guess(&spread(archers, columns))?;
        if is_over() {
            return Ok(());
        }
    }

    let solo_threads = if rows * columns >= CELLS_FOR_THREADS { threads() } else { 1 };
    let solos = Solos::new(field, tactics.slide && Solos::should_slide(field), solo_threads, watch)?;
    let bounds = Bounds::new(field, &solos, archers, tactics.max_table_entries);
    watch.tighten(bounds.by_solo(archers, 0).min(bounds.by_cover(archers, 0)));
    let apart = Apart::new(field, &solos, archers, tactics.max_table_entries);
    if tactics.guess {
        // If these lose nothing, every best placement has their solo kills, and none comes earlier.
        if guess(&bounds.strongest)? == solos.total(&bounds.strongest) {
            return Ok(());
        }
        if let Some(apart) = &apart {
            guess(&fill(apart.best(archers), &bounds.strongest))?;
        }
    }
    drop(game);

    let plan = Plan { field, archers, tactics, solos: &solos, bounds: &bounds, apart };
    let affordable = tactics.work_in_one_pass / plan.work_per_placement(archers);
    let is_short = choose(columns, archers, affordable) < affordable;
    if pass(&plan, watch, 0, (!is_short).then_some(tactics.work_before_descent), threads)? {
        return Ok(());
    }
    climb(&plan, watch)?;
    let mut step = 0;
    loop {
        let floor = watch.known().upper_bound().saturating_sub(step);
        pass(&plan, watch, floor, None, threads)?;
        if watch.known().kills() >= floor {
            return Ok(());
        }
        watch.tighten(floor - 1);
        step = 2 * step + 1;
    }
}

/// Searches all placements with at least `floor` kills, and tells whether that ended within `budget`.
fn pass(
    plan: &Plan,
    watch: &Watch,
    floor: usize,
    budget: Option<u64>,
    threads: impl Fn() -> usize,
) -> Result<bool, Stop> {
    let budget = budget.unwrap_or(u64::MAX);
    let mut first = Search::new(plan, watch, floor);
    first.start(Branch::whole(plan, watch.known().upper_bound()));
    let pool = Pool::new();
    if first.run(budget.min(plan.tactics.work_alone), &pool)? {
        return first.play_leaves().map(|()| true);
    }

    // The first thread to get here carries on, and counts as busy until then.
    let first = std::sync::Mutex::new(Some((first, pool.begin())).into_iter());
    let cut_short = std::sync::atomic::AtomicBool::new(false);
    pool::on_threads(threads(), || {
        let (mut search, mut running) = match pool::next(&first) {
            Some((search, running)) => (search, Some(running)),
            None => (Search::new(plan, watch, floor), None),
        };
        loop {
            if !search.run(budget, &pool)? {
                cut_short.store(true, std::sync::atomic::Ordering::Relaxed);
                return Ok(());
            }
            drop(running);
            let Some((branch, now_running)) = pool.take() else { return search.play_leaves() };
            search.start(branch);
            running = Some(now_running);
        }
    })?;
    Ok(!cut_short.into_inner())
}

/// Archers at even intervals.
fn spread(archers: usize, columns: usize) -> Vec<usize> {
    let (archers, columns) = (archers as u64, columns as u64);
    (0..archers).map(|archer| ((2 * archer + 1) * columns / (2 * archers)) as usize).collect()
}

/// `chosen`, with enough of `spare` to be as many as those.
fn fill(chosen: Vec<usize>, spare: &[usize]) -> Vec<usize> {
    let mut columns = std::collections::BTreeSet::from_iter(chosen);
    for &column in spare {
        if columns.len() < spare.len() {
            columns.insert(column);
        }
    }
    Vec::from_iter(columns)
}
