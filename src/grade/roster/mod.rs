//! Who is in the class, and which of them a hand-in's name stands for.

mod read;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

pub use read::{Enrolled, RosterError};
use serde::{Deserialize, Serialize};

use super::name;

/// A shorter id, such as a seat's number, could as well be the 3 of `hw3`.
const SHORTEST_TELLING_ID: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster(Vec<Enrolled>);

/// Whom a name fits, when it is not one student.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Nobody,
    Several,
}

/// The places on the roster, by the key of a name and by the key of an id.
#[derive(Default)]
pub struct Index {
    names: HashMap<String, Vec<usize>>,
    ids: HashMap<String, Vec<usize>>,
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Self, RosterError> {
        read::students(bytes).map(Self)
    }

    pub fn students(&self) -> &[Enrolled] {
        &self.0
    }

    pub fn index(&self) -> Index {
        let mut index = Index::default();
        for (at, Enrolled { id, name }) in self.0.iter().enumerate() {
            index.names.entry(name::key(name)).or_default().push(at);
            if let Some(id) = id {
                index.ids.entry(name::key(id)).or_default().push(at);
            }
        }
        index
    }
}

impl Index {
    /// The place of the one student whose name or id is in `entry` as whole words. So
    /// `20240001_김민수_과제3` fits 김민수 and 20240001, but not 김민.
    pub fn find(&self, entry: &str) -> Result<usize, Mismatch> {
        let words = name::words(entry);
        let by_name = longest_matches(&words, &self.names, 1);
        let by_any_id = longest_matches(&words, &self.ids, 1);
        let shortest = if words.len() == 1 { 1 } else { SHORTEST_TELLING_ID };
        let by_both = &by_name & &by_any_id;
        let found = if by_both.is_empty() {
            &by_name | &longest_matches(&words, &self.ids, shortest)
        } else {
            by_both
        };
        match Vec::from_iter(found)[..] {
            [] => Err(Mismatch::Nobody),
            [only] => Ok(only),
            _ => Err(Mismatch::Several),
        }
    }
}

/// The places of the keys that neighbouring `words` spell, but for those within a longer one: Ann
/// Lee is not also Lee.
fn longest_matches(
    words: &[String],
    places: &HashMap<String, Vec<usize>>,
    shortest: usize,
) -> BTreeSet<usize> {
    let spans = (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end));
    let matching = |span: Range<usize>| {
        let key = Some(words[span.clone()].concat()).filter(|key| key.len() >= shortest)?;
        Some((span, places.get(&key)?))
    };
    let matches: Vec<_> = spans.filter_map(matching).collect();
    let is_within_another = |span: &Range<usize>| {
        matches.iter().any(|(other, _)| other != span && other.start <= span.start && span.end <= other.end)
    };
    matches.iter().filter(|(span, _)| !is_within_another(span)).flat_map(|(_, at)| *at).copied().collect()
}
