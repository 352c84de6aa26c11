//! What is added to a program so that a driver can run it again and again: a count of steps in every
//! loop, and in Java a way to set its static fields afresh.

use crate::source::code::Code;
use crate::source::imports::OpeningIncludes;
use crate::source::syntax::{Grammar, Rewriter};

#[derive(Default)]
pub struct Harness {
    pub rewriter: Rewriter,
}

impl Harness {
    /// `None` for a Java program without a `main` method.
    pub fn new(root: Code<'_>) -> Option<Self> {
        let mut harness = Self::default();
        match root.grammar {
            Grammar::Python => harness.add_python(root),
            Grammar::Java => super::java::add(&mut harness, root)?,
            Grammar::C | Grammar::Cpp => harness.add_c(root),
        }
        Some(harness)
    }

    /// Puts text just inside the braces of `block`.
    pub fn line(&mut self, block: Code<'_>, first: &str, last: &str) {
        if block.text().starts_with('{') && block.text().ends_with('}') {
            self.rewriter.replace(block.start()..block.start() + 1, format!("{{{first}"));
            self.rewriter.replace(block.end() - 1..block.end(), format!("{last}}}"));
        }
    }

    /// Makes `code` take a `step` in each round, if it is a loop that could be endless.
    pub fn count_rounds(&mut self, code: Code<'_>, step: &str) {
        match code.condition() {
            Some(condition) if code.is_loop() => {
                self.rewriter.wrap(condition.range(), format!("{step}&&("), ")")
            }
            None if code.kind() == "for_statement" => {
                if let Some(semicolon) = code.pieces().into_iter().rfind(|piece| piece.kind() == ";") {
                    self.rewriter.insert(semicolon.start(), step);
                }
            }
            _ => {}
        }
    }

    fn add_python(&mut self, root: Code<'_>) {
        for code in root.descendants().filter(|code| code.is_loop()) {
            match (code.field("condition"), code.field("right")) {
                (Some(condition), _) => {
                    self.rewriter.wrap(condition.range(), " _castle_next(_castle_fuel,0) and (", ")")
                }
                (_, Some(sequence)) => {
                    self.rewriter.wrap(sequence.range(), " _castle_while_fuel((", "),_castle_fuel)")
                }
                _ => {}
            }
        }
        // The driver compiles each function apart from what is around it.
        let is_cut = |pair: &&[Code<'_>]| pair.iter().any(|code| code.function().is_some());
        for pair in root.children().windows(2).filter(is_cut) {
            self.rewriter.insert(pair[1].start(), "\x1d");
        }
    }

    fn add_c(&mut self, root: Code<'_>) {
        self.rewriter.insert(OpeningIncludes::of(root.file).end, concat!("\n", include_str!("driver.c")));
        for code in root.descendants() {
            self.count_rounds(code, "castle_step()");
            if let Some((_, body)) = code.function().filter(|_| !code.has_modifier("constexpr")) {
                self.line(body, "castle_step();", "");
            }
        }
    }
}
