//! The parts of a program that play the game, as far as its syntax shows them.

use super::distance::Distance;
use super::volley::Volley;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::loops::CountingLoop;
use crate::source::code::Code;
use crate::source::scope::reads_input;

pub struct Outline<'a> {
    /// The likeliest first.
    pub volleys: Vec<Volley<'a>>,
    pub distances: Vec<Distance<'a>>,
    /// The index of the first row and that of the first column: 0 or 1.
    pub origin: [i64; 2],
}

impl<'a> Outline<'a> {
    pub fn find(out: &Proposals<'_, 'a>) -> Self {
        let distances = Distance::all(out);
        Self { volleys: Volley::all(out, &distances), distances, origin: origin(out).unwrap_or_default() }
    }

    /// One past the last row, or with `axis` 1 one past the last column.
    pub fn end(&self, out: &Proposals<'_, 'a>, axis: usize, side: &str) -> String {
        if self.origin[axis] == 0 { side.to_owned() } else { out.spell().binary(side, "+", 1) }
    }
}

/// Where the two loops that read the board start.
fn origin(out: &Proposals<'_, '_>) -> Option<[i64; 2]> {
    let reads = |code: &&Code<'_>| code.is_loop() && code.loops().next().is_some() && reads_input(**code);
    let inner = *out.context.nodes.iter().filter(reads).min_by_key(|code| code.range().len())?;
    let start = |code| CountingLoop::of(code)?.start?.number().filter(|&start| start == 1);
    Some([inner.loops().next()?, inner].map(|code| start(code).unwrap_or(0)))
}
