//! Hill climbing: improves the best placement so far by small random changes.
//!
//! It proves nothing, but a better incumbent prunes more, and is a better report if time runs out.

use std::cmp::Reverse;

use fastrand::Rng;

use super::context::Context;
use crate::puzzle::solve::auto::kernel::batch::Batch;
use crate::puzzle::solve::auto::kernel::simd::LANES;
use crate::puzzle::solve::monitor::{Meter, Monitor, Stop};

/// About two seconds.
const MAX_WORK: u64 = 2_000_000_000;

pub fn climb(context: &Context, monitor: &Monitor) -> Result<(), Stop> {
    let (mut meter, mut batch) = (Meter::new(monitor), Batch::new(context.instance, context.tactics));
    let mut random = Rng::with_seed(0);
    let known = monitor.known().clone();
    let (mut current, mut kills) = (known.placement().columns().to_vec(), known.kills());
    let mut idle_rounds = 0;
    while idle_rounds < context.tactics.climb_patience
        && kills < known.upper_bound()
        && meter.spent() < MAX_WORK
    {
        let changed =
            (0..LANES).filter_map(|_| change(&current, context.instance.board.columns(), &mut random));
        let changed: Vec<Vec<usize>> = changed.take(Batch::capacity(context.archers)).collect();
        let scores = batch.play(changed.iter().map(Vec::as_slice), &mut meter)?;
        idle_rounds += 1;
        // An equal placement is taken too, so that the climb can cross a plateau.
        let best = scores.into_iter().zip(changed).min_by_key(|&(score, _)| Reverse(score));
        if let Some((score, archers)) = best.filter(|&(score, _)| score >= kills) {
            if score > kills {
                idle_rounds = 0;
            }
            monitor.offer(&archers, score);
            (current, kills) = (archers, score);
        }
    }
    Ok(())
}

/// `archers` with one of them moved anywhere, or a few neighbours moved a little, if that is legal.
fn change(archers: &[usize], columns: usize, random: &mut Rng) -> Option<Vec<usize>> {
    let mut archers = archers.to_vec();
    let first = random.usize(..archers.len());
    if random.u8(..8) == 0 {
        archers[first] = random.usize(..columns);
    } else {
        let drift = random.isize(-2..=2);
        for archer in archers[first..].iter_mut().take(random.usize(1..=4)) {
            *archer = archer.saturating_add_signed(drift + random.isize(-1..=1)).min(columns - 1);
        }
    }
    archers.sort_unstable();
    archers.is_sorted_by(|left, right| left < right).then_some(archers)
}
