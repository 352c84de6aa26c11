//! Every model that a diagnosis considers.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::model::Model;
use super::table::Mistake;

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
#[cfg(test)]
pub fn single_hypotheses() -> impl Iterator<Item = &'static Hypothesis> {
    hypotheses().iter().take_while(|hypothesis| hypothesis.mistakes.len() == 1)
}
