//! Boards of any size, from the cheapest step to the dearest. Each step may end the search.
//!
//! 1. Play the first placement, which may kill everyone or never waste a shot.
//! 2. Play every archer alone. That gives [bounds](super::bounds), and good guesses.
//! 3. [Search](super::search) for anything better, or as good and earlier.
//! 4. If that takes long, sharpen the bounds with [`pairs`]. Then search only for placements at the
//!    upper bound, and again ever further below it. Each search that finds none lowers the bound.
//! 5. If one of those takes long too, [`climb()`] to a better placement, so that a search that is
//!    stopped has narrowed the answer from both sides.

use super::apart::Apart;
use super::bounds::Bounds;
use super::climb::climb;
use super::field::Field;
use super::pairs;
use super::plan::{Plan, Tactics, choose};
use super::search::pass;
use super::single::Game;
use super::solo::Solos;
use crate::solve::watch::{Meter, Stop, Watch};

/// Solo games take about a millisecond on this many cells, which is worth starting threads for.
const CELLS_FOR_THREADS: usize = 1 << 19;

pub fn search(field: &Field, archers: usize, tactics: &Tactics, watch: &Watch) -> Result<(), Stop> {
    let columns = field.board.columns();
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

    let solo_threads = if field.cells() >= CELLS_FOR_THREADS { field.threads(watch) } else { 1 };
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

    let plan = Plan { field, archers, tactics, solos: &solos, bounds, apart };
    let affordable = tactics.work_in_one_pass / plan.work_per_placement(archers);
    let is_short = choose(columns, archers, affordable) < affordable;
    if pass(&plan, watch, 0, if is_short { u64::MAX } else { tactics.work_before_descent })? {
        return Ok(());
    }
    descend(plan, watch)
}

fn descend(mut plan: Plan, watch: &Watch) -> Result<(), Stop> {
    if let Some(table) = pairs::table(&plan, watch)? {
        watch.tighten(table.most(plan.archers, 0));
        plan.bounds.sharpen(table);
    }
    let (mut step, mut budget) = (0, plan.tactics.work_before_descent);
    loop {
        let floor = watch.known().upper_bound().saturating_sub(step);
        if !pass(&plan, watch, floor, budget)? {
            climb(&plan, watch)?;
            budget = u64::MAX;
        } else if watch.known().kills() >= floor {
            return Ok(());
        } else {
            watch.tighten(floor - 1);
            step += step / 2 + 1;
        }
    }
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
