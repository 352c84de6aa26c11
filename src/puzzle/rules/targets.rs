//! A new list that holds a turn's targets until all three archers have aimed.

use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::has_header;
use crate::source::syntax::Grammar;

/// What one target is.
#[derive(Clone, Copy)]
pub enum Target<'t> {
    Numbers(usize),
    /// With its type, in Java or Python.
    Object(&'t str),
}

pub struct Targets {
    pub name: String,
    pub declaration: String,
    /// How the loop over the list reads each part of a target.
    pub parts: Vec<String>,
    item: String,
    storage: Storage,
}

enum Storage {
    /// The language's own list, with the type of its items.
    List(String),
    /// An array of three, with the name of its count.
    Array(String),
}

impl Targets {
    /// `fresh` gives the first of some names that is free.
    pub fn new(
        out: &Proposals<'_, '_>,
        target: Target<'_>,
        fresh: &dyn Fn(&[&str]) -> String,
    ) -> Option<Self> {
        let root = out.context.root;
        let (name, item) = (fresh(&["targets", "victims", "aimed"]), fresh(&["victim", "hit", "shot"]));
        let has_vector = has_header(root, &["vector", "queue"]) && root.file.contains("namespace std");
        let indexed = |owner: &str, count| (0..count).map(|at| format!("{owner}[{at}]")).collect();
        let (kind, parts): (&str, Vec<_>) = match (root.grammar, target) {
            (Grammar::C | Grammar::Cpp, Target::Object(_)) => return None,
            (Grammar::C | Grammar::Cpp, Target::Numbers(count)) if !has_vector => {
                let length = fresh(&["target_count", "victim_count"]);
                let declaration = format!("int {name}[3][{count}], {length} = 0;");
                let parts = indexed(&format!("{name}[{item}]"), count);
                return Some(Self { name, declaration, parts, item, storage: Storage::Array(length) });
            }
            (_, Target::Object(kind)) => (kind, vec![item.clone()]),
            (Grammar::Java, Target::Numbers(1)) => ("Integer", vec![item.clone()]),
            (_, Target::Numbers(1)) => ("int", vec![item.clone()]),
            (Grammar::Cpp, Target::Numbers(2)) => {
                ("pair<int, int>", vec![format!("{item}.first"), format!("{item}.second")])
            }
            (Grammar::Cpp, Target::Numbers(count)) => ("vector<int>", indexed(&item, count)),
            (_, Target::Numbers(count)) => ("int[]", indexed(&item, count)),
        };
        let declaration = match root.grammar {
            Grammar::Python => format!("{name} = []"),
            Grammar::Java => {
                format!("{list}<{kind}> {name} = new {list}<>();", list = out.java_util("ArrayList"))
            }
            Grammar::C | Grammar::Cpp => format!("vector<{kind}> {name};"),
        };
        Some(Self { name, declaration, parts, item, storage: Storage::List(kind.to_owned()) })
    }

    /// The statements that add the target made of `parts`.
    pub fn add(&self, out: &Proposals<'_, '_>, parts: &[String]) -> String {
        let (name, list) = (&self.name, parts.join(", "));
        match (&self.storage, out.context.root.grammar, parts.len()) {
            (Storage::Array(length), ..) => {
                let stores =
                    parts.iter().enumerate().map(|(at, part)| format!("{name}[{length}][{at}] = {part};\n"));
                format!("{}{length}++;", stores.collect::<String>())
            }
            (_, Grammar::Python, 1) => format!("{name}.append({list})"),
            (_, Grammar::Python, _) => format!("{name}.append(({list}))"),
            (_, Grammar::Java, 1) => format!("{name}.add({list});"),
            (_, Grammar::Java, _) => format!("{name}.add(new int[] {{{list}}});"),
            (_, _, 1) => format!("{name}.push_back({list});"),
            _ => format!("{name}.push_back({{{list}}});"),
        }
    }

    /// The loop that runs `body` for each target.
    pub fn for_each(&self, out: &Proposals<'_, '_>, body: &str) -> String {
        match &self.storage {
            Storage::List(kind) => out.spell().for_each(kind, &self.item, &self.name, &[body]),
            Storage::Array(length) => out.spell().count_up(&self.item, 0, length, &[body]),
        }
    }

    pub fn clear(&self, out: &Proposals<'_, '_>) -> String {
        match &self.storage {
            Storage::List(_) => out.spell().statement(format!("{}.clear()", self.name)),
            Storage::Array(length) => out.spell().assign(length, 0),
        }
    }
}
