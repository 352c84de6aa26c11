//! Finds programs that are much alike, whatever their names, comments, layout and order of functions.
//!
//! A program is the set of its k-grams, its runs of [`GRAM`] tokens. Within a run, each name is
//! replaced by where it first appears, so `a[i] = b[i]` equals `x[k] = y[k]` but not `x[k] = x[j]`.
//! Two programs are as alike as the share of their k-grams that both have, leaving out those that
//! most of the class has: starter code, and the usual way to read the input.

#[cfg(test)]
mod tests;
mod tokens;

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::Path;

use tokens::{Token, hash, tokens};

use crate::source::{Language, SourceFile};

/// About a line and a half.
const GRAM: usize = 14;
/// Programs written apart seldom reach a third, and a disguised copy keeps two thirds.
const LEAST_SHARE: f64 = 0.45;
/// A few lines are alike by chance.
const FEWEST_SHARED_GRAMS: usize = 40;
/// So few may all have one source, even if they are most of a small class.
const LARGEST_CIRCLE: usize = 3;
/// A language with so many students is a class of its own, with its own starter code.
const SMALLEST_CLASS: usize = 8;

/// Two programs, by their indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub programs: [usize; 2],
    /// From 0 to 1.
    pub share: f64,
}

pub struct Likeness {
    /// The most alike first.
    pub pairs: Vec<Pair>,
    /// Each program's k-grams that are not common, sorted.
    grams: Vec<Vec<u64>>,
}

impl Likeness {
    /// Each of `programs` is its files, the main one first.
    pub fn of(programs: impl Iterator<Item = Vec<SourceFile>>) -> Self {
        let read = |files: Vec<SourceFile>| {
            let language = files.first().and_then(|main| Language::of_file(Path::new(&main.name)));
            let distinct: BTreeSet<u64> = files.iter().flat_map(grams).map(|(gram, _)| gram).collect();
            (language.map(Language::name), Vec::from_iter(distinct))
        };
        let (languages, mut grams): (Vec<_>, Vec<_>) = programs.map(read).unzip();
        let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
        for (program, grams) in grams.iter().enumerate() {
            grams.iter().for_each(|&gram| holders.entry(gram).or_default().push(program));
        }
        let class = languages.iter().flatten().count();
        let peers = |language| languages.iter().filter(|other| *other == language).count();
        let peers: Vec<usize> = languages.iter().map(peers).collect();
        holders.retain(|_, holders| {
            let peers = holders.iter().map(|&program| peers[program]).max().unwrap_or(0);
            let peers = if peers < SMALLEST_CLASS { class } else { peers };
            let is_everyones = holders.len() == class && class > 2;
            !is_everyones && holders.len() <= LARGEST_CIRCLE.max(peers / 2)
        });
        grams.iter_mut().for_each(|grams| grams.retain(|gram| holders.contains_key(gram)));

        let mut pairs = Vec::new();
        for (one, own) in grams.iter().enumerate() {
            let mut shared = vec![0; grams.len()];
            own.iter().flat_map(|gram| &holders[gram]).for_each(|&other| shared[other] += 1);
            for other in (one + 1..grams.len()).filter(|&other| shared[other] >= FEWEST_SHARED_GRAMS) {
                let share = (2 * shared[other]) as f64 / (own.len() + grams[other].len()) as f64;
                pairs.extend((share >= LEAST_SHARE).then_some(Pair { programs: [one, other], share }));
            }
        }
        pairs.sort_by(|left, right| right.share.total_cmp(&left.share));
        Self { pairs, grams }
    }

    /// The indices of the lines of `file` that have their like in the program `other`.
    pub fn lines_like(&self, file: &SourceFile, other: usize) -> BTreeSet<usize> {
        let shared =
            grams(file).into_iter().filter(|(gram, _)| self.grams[other].binary_search(gram).is_ok());
        shared.flat_map(|(_, lines)| lines).collect()
    }
}

/// The hash of each k-gram, and its lines.
fn grams(file: &SourceFile) -> Vec<(u64, RangeInclusive<usize>)> {
    let gram = |run: &[(Token, usize)]| {
        let shape: [u64; GRAM] = std::array::from_fn(|at| match run[at].0 {
            Token::Fixed(text) => text,
            name => 1 + run.iter().take_while(|(token, _)| *token != name).count() as u64,
        });
        (hash(shape), run[0].1..=run[GRAM - 1].1)
    };
    tokens(file).windows(GRAM).map(gram).collect()
}
