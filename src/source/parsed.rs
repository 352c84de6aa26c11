//! Parses a text, in bounded time and memory.
//!
//! The parser's steps are counted. One step is not bounded by that: if the text ends while much is
//! still open, as in `a<a<a<`, closing it all takes memory that grows with the square. So a text is
//! first read a part at a time, and refused as soon as a part leaves too much open.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use tree_sitter::{InputEdit, ParseOptions, Parser, Point, Tree};

use super::code::Code;
use super::syntax::Grammar;

/// A solution is a few kilobytes.
pub(super) const MOST_PARSED_BYTES: usize = 256 << 10;
/// The worst text of this length takes 70 MB.
const PART_BYTES: usize = 4 << 10;
/// The brackets, operators and statements that may be open at the end of a part.
const MOST_OPEN: u32 = 1000;
/// A unit of work is a hundred of the parser's steps, or reading so many bytes.
const UNIT_BYTES: usize = 256;
/// A kilobyte of code takes about 50 units.
const MOST_WORK: usize = 20_000;

static INTERRUPTED: OnceLock<&AtomicBool> = OnceLock::new();

/// Once `flag` is set, any text of more than one part is refused.
pub fn stop_parsing_on(flag: &'static AtomicBool) {
    INTERRUPTED.get_or_init(|| flag);
}

/// A text and its syntax tree, which has error nodes where the text cannot be read.
pub struct Parsed<'a> {
    grammar: Grammar,
    text: &'a str,
    file_name: &'a str,
    tree: Tree,
}

impl<'a> Parsed<'a> {
    /// `None` if the text is too long or too tangled to parse.
    pub fn new(grammar: Grammar, text: &'a str) -> Option<Self> {
        let mut parser = BoundedParser { parser: Parser::new(), work: Cell::new(0) };
        parser.parser.set_language(&language(grammar)).ok()?;
        if text.len() > MOST_PARSED_BYTES {
            return None;
        }
        parser.check_parts(grammar, text)?;
        Some(Self { grammar, text, file_name: "", tree: parser.parse(text.as_bytes(), None)? })
    }

    pub(super) fn named(self, file_name: &'a str) -> Self {
        Self { file_name, ..self }
    }

    pub fn root(&self) -> Code<'_> {
        Code {
            node: self.tree.root_node(),
            file: self.text,
            file_name: self.file_name,
            grammar: self.grammar,
        }
    }
}

pub(super) fn language(grammar: Grammar) -> tree_sitter::Language {
    match grammar {
        Grammar::C => tree_sitter_c::LANGUAGE,
        Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
        Grammar::Java => tree_sitter_java::LANGUAGE,
        Grammar::Python => tree_sitter_python::LANGUAGE,
    }
    .into()
}

struct BoundedParser {
    parser: Parser,
    work: Cell<usize>,
}

impl BoundedParser {
    /// Parses ever longer starts of `file`, each with the help of the one before.
    fn check_parts(&mut self, grammar: Grammar, file: &str) -> Option<()> {
        let (text, mut earlier) = (file.as_bytes(), None::<Tree>);
        for end in (PART_BYTES..text.len()).step_by(PART_BYTES) {
            let start = end - PART_BYTES;
            if let Some(tree) = &mut earlier {
                let from = end_of(&text[..start]);
                tree.edit(&InputEdit {
                    start_byte: start,
                    old_end_byte: start,
                    new_end_byte: end,
                    start_position: from,
                    old_end_position: from,
                    new_end_position: end_of(&text[..end]),
                });
            }
            let tree = self.parse(&text[..end], earlier.as_ref())?;
            let is_interrupted = INTERRUPTED.get().is_some_and(|flag| flag.load(Ordering::Relaxed));
            if is_interrupted
                || has_too_much_open(Code { node: tree.root_node(), file, file_name: "", grammar })
            {
                return None;
            }
            earlier = Some(tree);
        }
        Some(())
    }

    fn parse(&mut self, text: &[u8], earlier: Option<&Tree>) -> Option<Tree> {
        let spend = || self.work.replace(self.work.get() + 1) < MOST_WORK;
        // Reading counts too: each `/*` that is never closed is read to the end of the text.
        let mut read = |at: usize, _| match text.get(at..).filter(|_| spend()) {
            Some(rest) => &rest[..rest.len().min(UNIT_BYTES)],
            None => &[],
        };
        let mut step = |_: &_| if spend() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let options = ParseOptions::new().progress_callback(&mut step);
        self.parser.parse_with_options(&mut read, earlier, Some(options)).filter(|_| spend())
    }
}

fn end_of(text: &[u8]) -> Point {
    let line_start = memchr::memrchr(b'\n', text).map_or(0, |at| at + 1);
    Point::new(memchr::memchr_iter(b'\n', text).count(), text.len() - line_start)
}

/// What was open at the end of a text shows as deep nesting, or as pieces that an error left loose. The
/// numbers and commas of a long table cost the parser nothing.
fn has_too_much_open(root: Code<'_>) -> bool {
    let is_costly = |piece: &Code<'_>| {
        piece.text().starts_with(char::is_alphabetic) || !piece.is_named() && piece.kind() != ","
    };
    let loose = root.of_kinds(&["ERROR"]).flat_map(Code::pieces).filter(is_costly);
    !root.is_within(usize::MAX, MOST_OPEN) || loose.count() > MOST_OPEN as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tangled_text_is_refused() {
        for (grammar, unit) in [(Grammar::Java, "a<"), (Grammar::Cpp, "a<a,"), (Grammar::Python, "([")] {
            assert!(Parsed::new(grammar, &unit.repeat(PART_BYTES / unit.len() + 1)).is_none(), "{unit}");
        }
    }

    #[test]
    fn a_long_program_and_a_long_table_are_parsed() {
        let method = "int f(int a) { if (a < b) { return 적 + \"적\"; } return 0; }\n";
        let text = format!("class A {{ {} int[] t = {{{}}}; }}", method.repeat(200), "1, ".repeat(3000));
        let parsed = Parsed::new(Grammar::Java, &text).unwrap();
        assert_eq!((parsed.root().has_error(), parsed.root().functions().count()), (false, 200));
    }
}
