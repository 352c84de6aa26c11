//! A tick that also logs what the grids and lists in scope hold.
//!
//! Its events have the site number after the last. For each variable in turn there comes one with
//! the variable's index; then, for each row or record, one with no value, and one with the position
//! and the value of each part that is not 0. The first 1,024 elements are logged, and 36 parts of each.

use super::{Instrumented, Place};
use crate::source::code::Code;
use crate::source::parsed::Parsed;
use crate::source::scope::Scope;
use crate::source::syntax::Grammar;
use crate::source::types;
use crate::source::variables::{Role, Variable};

const MOST_VARIABLES: usize = 8;

#[derive(Clone, Debug)]
pub struct Watch {
    /// The innermost first.
    pub names: Vec<String>,
    pub(super) tick: usize,
    /// One expression for each name.
    pub(super) calls: Vec<String>,
}

impl Instrumented {
    /// Watches those containers in scope at the site `tick` whose names are `wanted`, if there are any.
    pub fn watch(&self, tick: usize, wanted: impl Fn(&str) -> bool) -> Option<Watch> {
        let offset = match &self.sites[tick].place {
            Place::Before(range) | Place::Braced(range) | Place::Joined(range) => range.start,
            Place::Around(..) => return None,
        };
        let parsed = Parsed::new(self.grammar, &self.text)?;
        let root = parsed.root();
        let scope = Scope::new(root);
        let mut variables = scope.usable(root.covering(offset..offset + 1)?, offset);
        variables.retain(|variable| wanted(variable.name) && may_be_read(variable, offset));
        variables.dedup_by_key(|variable| variable.name);
        // Lists of numbers come last, since they are seldom a board.
        variables.sort_by_key(|variable| types::grid(&variable.kind).is_some_and(|(rank, _)| rank < 2));
        variables.truncate(MOST_VARIABLES);
        let calls =
            variables.iter().enumerate().map(|(index, variable)| self.call(index, variable)).collect();
        let names: Vec<String> = variables.iter().map(|variable| variable.name.to_owned()).collect();
        (!names.is_empty()).then_some(Watch { names, tick, calls })
    }

    fn call(&self, index: usize, Variable { name, kind, .. }: &Variable<'_>) -> String {
        let site = self.sites.len();
        match self.grammar {
            // The name may not be bound yet.
            Grammar::Python => format!("_castle_watch({site}, {index}, lambda: {name})"),
            Grammar::Java => format!("CastleLog.watch({site}, {index}, {name})"),
            // No template takes an array whose length is a variable.
            Grammar::C | Grammar::Cpp if types::is_array(kind) => {
                let unit = match kind.matches('[').count() {
                    1 => "4".to_owned(),
                    _ => format!("sizeof {name}[0][0]"),
                };
                format!("castle_array({site}, {index}, {name}, sizeof {name}, sizeof {name}[0], {unit})")
            }
            Grammar::C | Grammar::Cpp => format!("castle_watch({site}, {index}, {name}, CastleRank<1>())"),
        }
    }
}

/// Whether `variable` may be a container, and its call would compile at `offset`.
fn may_be_read(variable: &Variable<'_>, offset: usize) -> bool {
    let is_assigned = || {
        let mut uses = variable.declared.routine().occurrences(variable.name);
        uses.any(|name| name.start() < offset && name.parent().and_then(Code::written) == Some(name))
    };
    // An array that is a parameter is only a pointer, and has no length.
    let is_whole_array = types::is_array(&variable.kind) && variable.role != Role::Parameter;
    match variable.declared.grammar {
        // Its types are guesses, and a name that is only passed on looks like a number.
        Grammar::Python => {
            variable.role != Role::Counter && variable.initial.and_then(Code::number).is_none()
        }
        _ if types::is_scalar(&variable.kind) => false,
        Grammar::Java => variable.role != Role::Local || variable.initial.is_some() || is_assigned(),
        Grammar::C => is_whole_array,
        Grammar::Cpp => is_whole_array || !types::is_array(&variable.kind),
    }
}
