//! Boards of any size. The steps go from cheap to costly, and each may end the search.
//!
//! 1. Play the first placement, which may kill everyone or never waste a shot.
//! 2. On a wide board with few enemies, search [`intervals`] of columns that play alike.
//! 3. Play every solo game. That gives [bounds](super::bounds), and good guesses.
//! 4. Search [`depth_first`] for anything better, or as good and earlier.
//! 5. If that takes long, [`descend`] from the upper bound.

mod context;
mod depth_first;
mod dominance;
mod hill_climb;
mod incumbent;
mod intervals;
mod leaves;
mod prune;

use context::{Context, choose};
use depth_first::pass;
use intervals::IntervalSearch;

use super::bounds::independent::Independent;
use super::bounds::pairs;
use super::bounds::suffix::SuffixBounds;
use super::kernel::instance::Instance;
use super::kernel::scalar::ScalarGame;
use super::kernel::solo::SoloGames;
use super::tactics::Tactics;
use crate::puzzle::solve::monitor::{Meter, Monitor, Stop};

/// Solo games take about a millisecond on this many cells, which is worth starting threads for.
const CELLS_FOR_THREADS: usize = 1 << 19;

pub fn run(instance: &Instance, archers: usize, tactics: &Tactics, monitor: &Monitor) -> Result<(), Stop> {
    let columns = instance.board.columns();
    let (mut game, mut meter) = (ScalarGame::new(instance), Meter::new(monitor));
    let mut guess =
        |archers: &[usize]| game.play(archers, &mut meter).inspect(|&kills| monitor.offer(archers, kills));
    let is_over = || !monitor.wants_first() && monitor.is_at_bound();

    guess(&Vec::from_iter(0..archers))?;
    if monitor.is_at_bound() || archers == columns {
        return Ok(());
    }
    if tactics.guess {
        guess(&spread(archers, columns))?;
        if is_over() {
            return Ok(());
        }
    }

    // The interval search may cost as much as the solo games, which it would make needless.
    let mut intervals = IntervalSearch::new(instance, archers, tactics, monitor);
    let mut ends_by_intervals = |budget| intervals.as_mut().map_or(Ok(false), |search| search.run(budget));
    let in_lanes = tactics.solo_in_lanes && SoloGames::are_cheaper_in_lanes(instance);
    if ends_by_intervals(SoloGames::work(instance, in_lanes).max(tactics.work_on_intervals_first))? {
        return Ok(());
    }

    let solo_threads = if instance.cells() >= CELLS_FOR_THREADS { instance.threads(monitor) } else { 1 };
    let solos = SoloGames::new(instance, in_lanes, solo_threads, monitor)?;
    let bounds = SuffixBounds::new(instance, &solos, archers, tactics.max_table_entries);
    monitor.tighten(bounds.by_solo(archers, 0).min(bounds.by_cover(archers, 0)));
    let independent = Independent::new(instance, &solos, archers, tactics.max_table_entries);
    if tactics.guess {
        // If the strongest columns reach the solo bound together, they are the first best placement.
        if guess(&bounds.strongest)? == solos.total(&bounds.strongest) {
            return Ok(());
        }
        if let Some(independent) = &independent {
            guess(&fill(independent.best(archers), &bounds.strongest))?;
        }
    }
    drop(game);

    let context = Context { instance, archers, tactics, solos: &solos, bounds, independent };
    let affordable = tactics.work_in_one_pass / context.work_per_placement(archers);
    let is_short = !IntervalSearch::suits(instance, archers, tactics)
        && choose(columns, archers, affordable) < affordable;
    if pass(&context, monitor, 0, if is_short { u64::MAX } else { tactics.work_before_descent })?
        || ends_by_intervals(tactics.work_on_intervals_later)?
    {
        return Ok(());
    }
    descend(context, monitor)
}

/// Tightens the bounds with [`pairs`], then searches only for placements at the upper bound, and again
/// ever further below it. A high target prunes well, and each pass that finds nothing lowers the bound.
/// With a [hill climb](hill_climb) as well, a search that is stopped has narrowed the answer from both sides.
fn descend(mut context: Context, monitor: &Monitor) -> Result<(), Stop> {
    if let Some(table) =
        pairs::table(context.instance, context.solos, context.archers, context.tactics, monitor)?
    {
        monitor.tighten(table.most(context.archers, 0));
        context.bounds.sharpen(table);
    }
    let (mut step, mut budget) = (0, context.tactics.work_before_descent);
    loop {
        let floor = monitor.known().upper_bound().saturating_sub(step);
        if !pass(&context, monitor, floor, budget)? {
            hill_climb::climb(&context, monitor)?;
            budget = u64::MAX;
        } else if monitor.known().kills() >= floor {
            return Ok(());
        } else {
            monitor.tighten(floor - 1);
            step += step / 2 + 1;
        }
    }
}

/// Archers at even intervals.
fn spread(archers: usize, columns: usize) -> Vec<usize> {
    let (archers, columns) = (archers as u64, columns as u64);
    (0..archers).map(|archer| ((2 * archer + 1) * columns / (2 * archers)) as usize).collect()
}

/// `chosen`, topped up from `spare` until it is as long as `spare`.
fn fill(chosen: Vec<usize>, spare: &[usize]) -> Vec<usize> {
    let mut columns = std::collections::BTreeSet::from_iter(chosen);
    for &column in spare {
        if columns.len() < spare.len() {
            columns.insert(column);
        }
    }
    Vec::from_iter(columns)
}
