//! Puts first the edits that the evidence points to.

use super::Request;

use crate::repair::edit::{Edit, Fault};

/// Small beside the range of costs, since the evidence may be wrong, and a plain edit elsewhere is
/// still better than a strained one on the suspect line.
const LOCATION_BONUS: u32 = 3;

pub fn sort(edits: &mut [Edit], request: &Request<'_>) {
    let is_suspect = |&(first, last): &(usize, usize)| {
        let in_main = request.locations.iter().filter(|location| location.file == request.source.main.name);
        in_main.into_iter().any(|location| location.line <= last && first <= location.end_line)
    };

    edits.sort_by_cached_key(|edit| {
        let is_located = edit.summary.places.iter().any(is_suspect);

        edit.cost + LOCATION_BONUS * u32::from(!is_located)
    });
}

/// Whether the way in which the program fails makes `edit` the first thing to try.
pub fn is_urgent(edit: &Edit, request: &Request<'_>) -> bool {
    match edit.summary.fault {
        Fault::NotMarked => request.is_slow(),
        Fault::ReturnType => {
            edit.cost <= 10 && request.failures.iter().any(|(_, outcome)| outcome.number().is_none())
        }
        _ => false,
    }
}
