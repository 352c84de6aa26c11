//! How each language, and each author, writes the same few things.

use super::change::indent_step;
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

    /// A name that is given in snake case, in the language's own case.
    pub fn name(&self, snake: &str) -> String {
        if matches!(self.grammar, Grammar::Python | Grammar::C) {
            return snake.to_owned();
        }
        let capitalized = |word: &str| {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
        };
        let mut words = snake.split('_');
        words.next().map(str::to_owned).into_iter().chain(words.map(capitalized)).collect()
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

    /// What a variable for an object holds before it has one.
    pub fn nothing(&self) -> &'static str {
        match self.grammar {
            Grammar::Python => "None",
            Grammar::Java => "null",
            Grammar::C | Grammar::Cpp => "{}",
        }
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

    pub fn declare(&self, kind: &str, name: &str, value: impl ToString) -> String {
        self.pick(String::new(), format!("{kind} ")) + &self.assign(name, value)
    }

    /// A loop, a branch or a function. The `header` has no colon or brace.
    pub fn block(&self, header: &str, statements: &[impl AsRef<str>]) -> String {
        let lines = statements.iter().flat_map(|statement| statement.as_ref().lines());
        let body: String = lines.map(|line| format!("\n{}{line}", self.step)).collect();
        self.pick(format!("{header}:{body}"), format!("{header} {{{body}\n}}"))
    }

    /// An `if` around `statements`.
    pub fn when(&self, condition: &str, statements: &[impl AsRef<str>]) -> String {
        let header = self.pick(format!("if {condition}"), format!("if{}({condition})", self.keyword_space));
        match statements {
            [only] if self.grammar != Grammar::Python && !only.as_ref().contains('\n') => {
                format!("{header} {}", only.as_ref())
            }
            _ => self.block(&header, statements),
        }
    }

    /// A loop in which `counter` goes from `start` up to, but not including, `end`.
    pub fn count_up(&self, counter: &str, start: i64, end: &str, statements: &[impl AsRef<str>]) -> String {
        let header = match self.grammar {
            Grammar::Python if start == 0 => format!("for {counter} in range({end})"),
            Grammar::Python => format!("for {counter} in range({start}, {end})"),
            _ => {
                let (first, test) = (self.binary(counter, "=", start), self.binary(counter, "<", end));
                format!("for{}(int {first}; {test}; {counter}++)", self.keyword_space)
            }
        };
        self.block(&header, statements)
    }

    pub fn for_each(&self, kind: &str, item: &str, list: &str, statements: &[impl AsRef<str>]) -> String {
        let typed = format!("for{}({kind} {item} : {list})", self.keyword_space);
        self.block(&self.pick(format!("for {item} in {list}"), typed), statements)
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

/// Whether code that is still only `text` uses `name`.
pub fn has_word(text: &str, name: &str) -> bool {
    words(text).any(|word| word == name)
}

/// The names, keywords and numbers in `text`, with an empty one between adjacent signs.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
