//! Keeps edited copies from writing files, deleting them and starting processes.
//!
//! An edit can bring any code into play, so guarding the lines around a call is not enough. The name
//! of each such call is marked before any edit is proposed, and a harmless stand-in takes that name:
//!
//! ```text
//! if DEBUG: os.remove(path)        if DEBUG: castle_inert_os.remove(path)
//! ```
//!
//! Every line keeps its number, and the marks are taken out of whatever the user sees. A program
//! that uses something with no stand-in, or a library that is not known here, is not searched.

mod c;
mod java;
mod python;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::source::code::Code;
use crate::source::syntax::{self, Grammar, Splice};
use crate::source::{Parsed, Source, SourceFile};

const MARK: &str = "castle_inert_";

/// A name through which a program may write, delete or start a process.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hazard {
    pub file: String,
    pub line: usize,
    pub name: String,
}

/// Where a hazard stands, and the name that makes it harmless, if there is one.
struct Use {
    range: Range<usize>,
    stand_in: Option<String>,
}

impl Use {
    fn marked(range: Range<usize>, file: &str) -> Self {
        Self { stand_in: Some(format!("{MARK}{}", &file[range.clone()])), range }
    }

    fn uncertain(range: Range<usize>) -> Self {
        Self { range, stand_in: None }
    }

    fn hazard(&self, file: &SourceFile) -> Hazard {
        let line = file.text[..self.range.start].matches('\n').count() + 1;
        Hazard { file: file.name.clone(), line, name: file.text[self.range.clone()].to_owned() }
    }
}

pub struct Disarmed {
    /// The main file, with its hazards marked.
    pub text: String,
    /// The first of them.
    pub hazard: Option<Hazard>,
    grammar: Grammar,
    /// Each stand-in with the name that it replaced, the longest first.
    renames: Vec<(String, String)>,
}

impl Disarmed {
    /// Only the main file is rewritten, so a hazard in any other is refused.
    pub fn new(source: &Source, grammar: Grammar) -> Result<Self, Hazard> {
        for file in &source.siblings {
            if let Some(first) = uses(file, source, grammar).first() {
                return Err(first.hazard(file));
            }
        }
        let (main, uses) = (&source.main, uses(&source.main, source, grammar));
        let (mut splices, mut renames) = (Vec::new(), Vec::new());
        for found in &uses {
            let stand_in = found.stand_in.as_ref().ok_or_else(|| found.hazard(main))?;
            splices.push(Splice::replace(found.range.clone(), stand_in));
            renames.push((stand_in.clone(), main.text[found.range.clone()].to_owned()));
        }
        renames.sort_by(|one, other| (other.0.len(), other).cmp(&(one.0.len(), one)));
        renames.dedup();
        let hazard = uses.first().map(|first| first.hazard(main));
        Ok(Self { text: syntax::apply(&main.text, splices), hazard, grammar, renames })
    }

    /// `text`, which derives from [`Self::text`], with the stand-ins that it needs to run.
    pub fn with_stand_ins(&self, text: String) -> String {
        let names: Vec<&str> = self.renames.iter().map(|(_, name)| name.as_str()).collect();
        match self.grammar {
            _ if names.is_empty() => text,
            Grammar::C | Grammar::Cpp => c::stand_ins(&names) + &text,
            Grammar::Java => text + java::STAND_INS,
            Grammar::Python => python::with_stand_ins(&text, &names),
        }
    }

    /// `text` with the program's own names again.
    pub fn restored(&self, text: &str) -> String {
        self.renames.iter().fold(text.to_owned(), |text, (stand_in, name)| text.replace(stand_in, name))
    }
}

/// In the order of the text.
fn uses(file: &SourceFile, source: &Source, grammar: Grammar) -> Vec<Use> {
    let parsed = Parsed::new(grammar, &file.text);
    let Some(root) = parsed.as_ref().map(Parsed::root).filter(|root| root.is_small()) else {
        return vec![Use::uncertain(0..file.text.find('\n').unwrap_or(0))];
    };
    let mut uses = match grammar {
        Grammar::C | Grammar::Cpp => c::uses(root, source),
        Grammar::Java => java::uses(root),
        Grammar::Python => python::uses(root, source),
    };
    uses.sort_by_key(|found| found.range.start);
    uses
}

/// Whether `name` is one of the `words`, which spaces separate.
fn is_among(name: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|word| word == name)
}

/// The arguments of the call whose function is `name`, if it is one.
fn arguments(name: Code<'_>) -> Option<Vec<Code<'_>>> {
    let mut calls = name.ancestors().take(3).filter_map(Code::call);
    calls.find(|call| call.name.end() == name.end()).map(|call| call.arguments)
}

fn is_reading_mode(mode: Code<'_>) -> bool {
    mode.kind().starts_with("string") && is_among(mode.text().trim_matches(['"', '\'']), "r rb rt")
}
