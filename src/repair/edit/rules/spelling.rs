//! How each language, and each author, writes the same few things.

use crate::repair::edit::change::indent_step;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::BOOL;

pub struct Spelling {
    grammar: Grammar,
    /// What the author puts on each side of an operator.
    space: &'static str,
    /// What the author puts after `if`.
    keyword_space: &'static str,
    /// One level of indentation.
    pub step: String,
}

impl Spelling {
    pub fn of(root: Code<'_>) -> Self {
        let usual = |with: usize, without: usize| if with >= without { " " } else { "" };
        let gaps: Vec<_> = root
            .descendants()
            .filter_map(Code::binary)
            .map(|binary| binary.left.end() < binary.operator.start())
            .collect();
        let spaced = gaps.iter().filter(|&&is_spaced| is_spaced).count();
        Self {
            grammar: root.grammar,
            space: usual(spaced, gaps.len() - spaced),
            keyword_space: usual(root.file.matches("if (").count(), root.file.matches("if(").count()),
            step: indent_step(root),
        }
    }

    fn pick<T>(&self, python: T, others: T) -> T {
        if self.grammar == Grammar::Python { python } else { others }
    }

    pub fn binary(&self, left: impl ToString, operator: &str, right: impl ToString) -> String {
        [&left.to_string(), operator, &right.to_string()].join(self.space)
    }

    pub fn and(&self) -> &'static str {
        self.pick("and", "&&")
    }

    pub fn or(&self) -> &'static str {
        self.pick("or", "||")
    }

    /// `operand` must be an atom.
    pub fn not(&self, operand: impl ToString) -> String {
        self.pick("not ", "!").to_owned() + &operand.to_string()
    }

    pub fn truth(&self, value: bool) -> &'static str {
        let words = match self.grammar {
            Grammar::Python => ["False", "True"],
            Grammar::C => ["0", "1"],
            Grammar::Cpp | Grammar::Java => ["false", "true"],
        };
        words[usize::from(value)]
    }

    /// 0 or 1, as a value of the scalar type `kind`.
    pub fn bit(&self, kind: &str, value: bool) -> &'static str {
        if kind == BOOL { self.truth(value) } else { ["0", "1"][usize::from(value)] }
    }

    pub fn statement(&self, expression: impl ToString) -> String {
        expression.to_string() + self.pick("", ";")
    }

    pub fn assign(&self, place: impl ToString, value: impl ToString) -> String {
        self.statement(format!("{} = {}", place.to_string(), value.to_string()))
    }

    /// Adds or takes 1, by `sign`.
    pub fn count(&self, place: &str, sign: char) -> String {
        self.pick(format!("{place} {sign}= 1"), format!("{place}{sign}{sign};"))
    }

    /// An `if` around `statements`.
    pub fn when(&self, condition: &str, statements: &[&str]) -> String {
        let body: String = statements
            .iter()
            .flat_map(|statement| statement.lines())
            .map(|line| format!("\n{}{line}", self.step))
            .collect();
        match statements {
            _ if self.grammar == Grammar::Python => format!("if {condition}:{body}"),
            [only] if !only.contains('\n') => format!("if{}({condition}) {only}", self.keyword_space),
            _ => format!("if{}({condition}) {{{body}\n}}", self.keyword_space),
        }
    }

    /// The tests that `collection` has something in it, and that it has not.
    pub fn has_items(&self, collection: &str) -> [String; 2] {
        let empty = |method| [format!("!{collection}.{method}()"), format!("{collection}.{method}()")];
        match self.grammar {
            Grammar::Python => [collection.to_owned(), self.not(collection)],
            Grammar::Java => empty("isEmpty"),
            Grammar::C | Grammar::Cpp => empty("empty"),
        }
    }
}

/// The text of `code`, in parentheses unless it is an atom.
pub fn as_operand(code: Code<'_>) -> String {
    if code.is_atom() { code.to_string() } else { format!("({code})") }
}

/// Whether the program includes one of `headers`, or all at once.
pub fn has_header(root: Code<'_>, headers: &[&str]) -> bool {
    headers.iter().chain(&["bits/stdc++"]).any(|header| root.file.contains(&format!("<{header}")))
}
