//! What is added to a program so that a driver can run it again and again: a count of steps in every
//! loop, and in Java a way to set its static fields afresh.

use std::ops::Range;

use crate::source::code::Code;
use crate::source::syntax::{Grammar, Splice};

/// Text to put on both sides of a range.
#[derive(Clone)]
pub struct Wrapper {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

#[derive(Default)]
pub struct Harness {
    /// Outer ones first.
    pub wrappers: Vec<Wrapper>,
    pub splices: Vec<Splice>,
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

    pub fn wrap(&mut self, code: Code<'_>, before: &str, after: &str) {
        self.wrappers.push(Wrapper {
            range: code.range(),
            before: before.to_owned(),
            after: after.to_owned(),
        });
    }

    /// Puts text just inside the braces of `block`.
    pub fn line(&mut self, block: Code<'_>, first: &str, last: &str) {
        if block.text().starts_with('{') && block.text().ends_with('}') {
            self.splices.push(Splice::replace(block.start()..block.start() + 1, format!("{{{first}")));
            self.splices.push(Splice::replace(block.end() - 1..block.end(), format!("{last}}}")));
        }
    }

    /// Makes `code` take a `step` in each round, if it is a loop that could be endless.
    pub fn count_rounds(&mut self, code: Code<'_>, step: &str) {
        match code.condition() {
            Some(condition) if code.is_loop() => self.wrap(condition, &format!("{step}&&("), ")"),
            None if code.kind() == "for_statement" => {
                let mut cursor = code.node.walk();
                let last_semicolon =
                    code.node.children(&mut cursor).filter(|token| token.kind() == ";").last();
                self.splices.extend(last_semicolon.map(|token| Splice::insert(token.start_byte(), step)));
            }
            _ => {}
        }
    }

    fn add_python(&mut self, root: Code<'_>) {
        for code in root.descendants().filter(|code| code.is_loop()) {
            match (code.field("condition"), code.field("right")) {
                (Some(condition), _) => self.wrap(condition, " _castle_next(_castle_fuel,0) and (", ")"),
                (_, Some(sequence)) => self.wrap(sequence, " _castle_while_fuel((", "),_castle_fuel)"),
                _ => {}
            }
        }
        // The driver compiles each function apart from what is around it.
        let is_cut = |pair: &&[Code<'_>]| pair.iter().any(|code| code.function().is_some());
        self.splices.extend(
            root.children().windows(2).filter(is_cut).map(|pair| Splice::insert(pair[1].start(), "\x1d")),
        );
    }

    fn add_c(&mut self, root: Code<'_>) {
        // The opening includes stay first, where a precompiled header serves them.
        let first = root
            .children()
            .into_iter()
            .find(|code| !matches!(code.kind(), "preproc_include" | "using_declaration"));
        self.splices
            .push(Splice::insert(first.map_or(0, Code::start), concat!("\n", include_str!("driver.c"))));
        for code in root.descendants() {
            self.count_rounds(code, "castle_step()");
            if let Some((_, body)) = code.function().filter(|_| !code.has_modifier("constexpr")) {
                self.line(body, "castle_step();", "");
            }
        }
    }

    /// The text of `range` in `file`, with `edits` and with as much of the harness as lies inside it.
    pub fn apply_within(&self, file: &str, range: &Range<usize>, edits: &[&Splice]) -> String {
        let holds = |outer: &Range<usize>, inner: &Range<usize>| {
            outer.start <= inner.start && inner.end <= outer.end && outer != inner
        };
        let survives = |part: &Range<usize>| {
            holds(range, part) && !edits.iter().any(|edit| holds(&edit.range, part) && !part.is_empty())
        };
        let wrappers = self.wrappers.iter().filter(|wrapper| survives(&wrapper.range));
        let sides = wrappers.flat_map(|wrapper| {
            [
                Splice::insert(wrapper.range.start, &wrapper.before),
                Splice::insert(wrapper.range.end, &wrapper.after),
            ]
        });
        let own = self.splices.iter().filter(|splice| {
            survives(&splice.range) && splice.range.start > range.start && splice.range.start < range.end
        });
        let within = |offset: usize| offset.clamp(range.start, range.end) - range.start;
        let all = edits.iter().copied().chain(own).cloned().chain(sides);
        crate::source::syntax::apply(
            &file[range.clone()],
            all.map(|splice| {
                Splice::replace(within(splice.range.start)..within(splice.range.end), splice.text)
            }),
        )
    }
}
