//! The mistakes that people make on this problem. Each one in the rules is the game with one choice
//! bent, so that two of them combine into a model of a program that has both.

mod contrast;
mod model;
mod table;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use contrast::{Contrast, Difference, Playthrough};
pub use model::Model;
use strum::IntoEnumIterator;
pub use table::Mistake;

/// One way in which a program could be wrong.
#[derive(Debug)]
pub struct Hypothesis {
    /// One or two, in the table's order.
    pub mistakes: Vec<Mistake>,
    pub model: Model,
}

/// Every variant of every mistake alone, then every pair that can be had together. Commoner
/// mistakes come first.
pub fn hypotheses() -> &'static [Hypothesis] {
    static ALL: LazyLock<Vec<Hypothesis>> = LazyLock::new(|| {
        let bends: Vec<_> = Mistake::iter()
            .flat_map(|mistake| mistake.variants().iter().map(move |&bend| (mistake, bend)))
            .collect();
        let mut all: Vec<_> = bends
            .iter()
            .map(|&(mistake, bend)| Hypothesis { mistakes: vec![mistake], model: Model::bent(&[bend]) })
            .collect();
        for (index, &(first, first_bend)) in bends.iter().enumerate() {
            for &(second, second_bend) in bends[index..].iter().filter(|(second, _)| *second != first) {
                let model = Model::bent(&[first_bend, second_bend]);
                // Two bends of the same choice overwrite each other, so their order would matter.
                if model == Model::bent(&[second_bend, first_bend]) {
                    all.push(Hypothesis { mistakes: vec![first, second], model });
                }
            }
        }
        all
    });
    &ALL
}

/// The hypotheses of one mistake each.
pub fn single_hypotheses() -> impl Iterator<Item = &'static Hypothesis> {
    hypotheses().iter().take_while(|hypothesis| hypothesis.mistakes.len() == 1)
}

/// The answer that a right program prints for `board`, which has room for three archers.
pub fn true_answer(board: &crate::board::Board) -> usize {
    crate::solve::solve(board).map_or(0, |solution| solution.kills())
}
