//! The numbers that open a program's input. Where it holds a grid, the first two are nearly always
//! the numbers of its rows and columns.

use crate::source::code::Code;
use crate::source::scope::{Scope, reads_input};
use crate::source::syntax::Grammar;
use crate::source::types::INT;

const MOST_NUMBERS: usize = 3;

/// The variables that hold them, in order.
pub struct Header<'a>(Vec<&'a str>);

impl<'a> Header<'a> {
    pub fn find(root: Code<'a>, scope: &Scope<'a>) -> Self {
        let read_in = |block: Code<'a>| {
            let is_read = |statement: &Code<'_>| {
                (statement.is_declaration() || statement.expression().is_some()) && reads_input(*statement)
            };
            let mut reads: Vec<_> = block.children().into_iter().filter(is_read).map(names_read).collect();
            // A number that is read alone before several is a count of cases.
            if let Some(several) = reads.iter().position(|names| names.len() > 1) {
                reads.drain(..several);
            }
            reads.concat().into_iter().take(MOST_NUMBERS).collect()
        };
        let lists: Vec<Vec<_>> = root.descendants().filter(|code| code.is_block()).map(read_in).collect();
        let is_declared = |name| scope.variables.iter().any(|known| known.name.eq_ignore_ascii_case(name));
        let usual = || (is_declared("n") && is_declared("m")).then(|| vec!["N", "M"]);
        let first_of = |count| lists.iter().find(|names| names.len() >= count).cloned();
        Self(first_of(2).or_else(usual).or_else(|| first_of(1)).unwrap_or_default())
    }

    pub fn holds(&self, name: &str) -> bool {
        self.0.contains(&name)
    }

    pub fn name(&self, position: usize) -> Option<&'a str> {
        self.0.get(position).copied()
    }

    /// The name that a number has at `offset`. A parameter may have it in the other case.
    pub fn name_at(&self, position: usize, scope: &Scope<'a>, offset: usize) -> Option<&'a str> {
        let name = self.name(position)?;
        let spellings = [name.to_owned(), name.to_lowercase(), name.to_uppercase()];
        let found = spellings.iter().find_map(|name| scope.named(name, offset))?;
        (found.kind == INT).then_some(found.name)
    }

    /// Whether `a` and `b` are the numbers of rows and columns, in either order.
    pub fn are_sides(&self, a: &str, b: &str) -> bool {
        let are = |&[x, y]: &[&str; 2]| {
            [[x, y], [y, x]].iter().any(|[x, y]| a.eq_ignore_ascii_case(x) && b.eq_ignore_ascii_case(y))
        };
        self.0.first_chunk().is_some_and(are) || are(&["n", "m"])
    }
}

fn names_read(statement: Code<'_>) -> Vec<&str> {
    let is_target = |name: &Code<'_>| match (name.grammar, name.parent()) {
        (Grammar::Python, Some(parent)) => {
            let is_number = |value: Code<'_>| value.call().is_some_and(|call| call.name.text() == "int");
            parent.kind().contains("pattern")
                || parent.assignment().is_some_and(|set| set.left == *name && is_number(set.right))
        }
        (Grammar::Java, Some(parent)) => {
            let is_number = parent.text().contains("Int") || parent.text().contains("valueOf");
            is_number
                && (parent.written() == Some(*name)
                    || (parent.kind() == "variable_declarator" && name.is_field("name")))
        }
        (_, parent) => {
            name.is_field("right") || parent.is_some_and(|parent| parent.text() == format!("&{name}"))
        }
    };
    statement.names().filter(is_target).map(Code::text).collect()
}
