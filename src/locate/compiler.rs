//! Reads a compiler's text: its errors, each at the user's own line.
//!
//! An error in a template is reported inside a standard header. GCC names the line that used the
//! template before the error, and Clang after it:
//!
//! ```text
//! a.cpp:9:11:   required from here
//! /usr/include/c++/12/bits/stl_function.h:408:20: error: no match for 'operator<'
//! ```

use std::collections::BTreeSet;

use super::references::{Reference, references};
use super::suspect::{Cause, SuspectLine};
use crate::source::{Source, pattern};

const MOST_EXCERPTED: usize = 3;

pub struct Diagnostic<'a> {
    pub file: &'a str,
    pub line: usize,
    /// From `error:` to the end of its line.
    pub message: &'a str,
    /// The error's line and those that explain it, or nothing if it is inside a standard header.
    own_lines: Vec<&'a str>,
}

impl Diagnostic<'_> {
    pub fn is_in_library(&self) -> bool {
        self.own_lines.is_empty()
    }
}

/// The errors that have the form `file:line: error: ...`, which most compilers use.
pub fn errors<'a>(source: &'a Source, text: &'a str) -> Vec<Diagnostic<'a>> {
    let error = pattern(r"^\S.*?:\d+: ((?:fatal )?error: .*)");
    let references = references(source, text);
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let within = references.partition_point(|reference| reference.at < start);
        let reference = references.get(within).filter(|reference| reference.at < start + line.len());
        lines.push((line.trim_end(), reference));
        start += line.len();
    }
    let mut errors = Vec::new();
    for (index, &(line, own)) in lines.iter().enumerate().filter(|(_, (line, _))| line.contains("error: ")) {
        let Some(message) = error.captures(line).and_then(|found| found.get(1)) else { continue };
        let (before, after) = (&lines[..index], &lines[index + 1..]);
        let Some(&Reference { file, line: number, .. }) = own.or_else(|| user_of_template(before, after))
        else {
            continue;
        };
        // javac and Clang quote the source as it is, above a line with a caret.
        let is_quoted = after
            .get(1)
            .is_some_and(|(below, _)| below.trim_start_matches([' ', '\t', '~']).starts_with('^'));
        let explains = |&(index, line): &(usize, &str)| {
            index == 0 && is_quoted || line.starts_with([' ', '\t', '^', '~'])
        };
        let explanation =
            after.iter().map(|&(line, _)| line).enumerate().take_while(explains).map(|(_, line)| line);
        let own_lines = [line].into_iter().chain(explanation).filter(|_| own.is_some()).collect();
        errors.push(Diagnostic { file, line: number, message: message.as_str(), own_lines });
    }
    errors
}

type Line<'a, 'b> = (&'b str, Option<&'b Reference<'a>>);

fn user_of_template<'a, 'b>(before: &[Line<'a, 'b>], after: &[Line<'a, 'b>]) -> Option<&'b Reference<'a>> {
    let saying = |words: &'static str| {
        move |&(line, reference): &Line<'a, 'b>| reference.filter(|_| line.contains(words))
    };
    let mut notes = after.iter().take_while(|(line, _)| !line.contains("error: "));
    notes
        .find_map(saying(": note: "))
        .filter(|_| !before.iter().any(|(line, _)| line.contains("required from")))
        .or_else(|| before.iter().rev().find_map(saying("required from")))
        .or_else(|| before.iter().rev().find_map(saying("from ")))
}

/// The lines of the main file that take part in an error: its own, and those that led to it through a
/// template or a macro. An instrumented copy is built again without its additions to them.
pub fn blamed_lines(source: &Source, text: &str) -> BTreeSet<usize> {
    let blame = pattern(r"^\S.*?:\d+:\s+((fatal )?error|required from|note: in (expansion|instantiation))");
    let blames = |reference: &Reference<'_>| {
        let start = text[..reference.at].rfind('\n').map_or(0, |at| at + 1);
        reference.file == source.main.name
            && text[start..].lines().next().is_some_and(|line| blame.is_match(line))
    };
    references(source, text).into_iter().filter(blames).map(|reference| reference.line).collect()
}

/// The line of the first error. Later ones often only follow from it.
pub fn compile_errors(source: &Source, text: &str) -> Vec<SuspectLine> {
    let first = errors(source, text).first().map(|error| (error.file.to_owned(), error.line));
    // A compiler with another form of message, such as Python, stops at its first error.
    let other_form = || {
        let first = references(source, text).into_iter().next().filter(|_| !text.contains(": warning: "))?;
        Some((first.file.to_owned(), first.line))
    };
    Vec::from_iter(
        first
            .or_else(other_form)
            .map(|(file, line)| SuspectLine::new(&file, (line, line), Cause::CompileError)),
    )
}

/// The first errors of `text`, one for each of the user's lines, without the notes on standard headers.
pub fn compiler_excerpt(source: &Source, text: &str) -> String {
    let mut errors = errors(source, text);
    errors.dedup_by(|next, first| (next.file, next.line) == (first.file, first.line));
    let excerpt = |Diagnostic { file, line, message, own_lines }: &Diagnostic<'_>| {
        if own_lines.is_empty() { format!("{file}:{line}: {message}\n") } else { own_lines.join("\n") + "\n" }
    };
    let more = if errors.len() > MOST_EXCERPTED { "...\n" } else { "" };
    if errors.is_empty() {
        text.to_owned()
    } else {
        errors.iter().take(MOST_EXCERPTED).map(excerpt).collect::<String>() + more
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str) -> Source {
        crate::source::testing::source(name, &"\n".repeat(9))
    }

    #[test]
    fn an_error_in_a_header_is_moved_to_the_line_that_caused_it() {
        let included = "In file included from /usr/include/queue:6,\n                 from a.cpp:1:\n";
        let error = "/usr/include/stl.h:408:20: error: no match for 'operator<'\n  408 | x < y\n";
        let gcc =
            format!("{included}a.cpp:7:11:   required from here\n{error}a.cpp:2:1: note: a type\n{error}");
        let clang = format!(
            "{included}{error}/usr/include/heap.h:1:1: note: here\na.cpp:7:5: note: in instantiation\n"
        );
        for text in [gcc, clang] {
            assert_eq!(
                compiler_excerpt(&source("a.cpp"), &text),
                "a.cpp:7: error: no match for 'operator<'\n"
            );
        }
    }

    #[test]
    fn errors_blame_their_lines_and_those_that_led_there() {
        let text = "a.cpp:1:1: warning: odd\na.cpp:2:5:   required from here\n/usr/include/a.cpp:3:1: error: no\n\
            a.cpp:4:1: error: no\na.cpp:5:1: note: in expansion of macro\na.cpp:6:1: note: declared here";
        assert_eq!(blamed_lines(&source("a.cpp"), text), [2, 4, 5].into());
    }

    #[test]
    fn the_first_error_is_found_in_every_form() {
        for (name, text) in [
            ("a.c", "a.c:2:1: warning: odd\na.c:7:3: error: expected ';'\na.c:8:1: error: more"),
            ("A.java", "A.java:7: error: ';' expected\r\n  int x\r\n       ^\r\n1 error"),
            ("a.py", "Sorry: IndentationError: unexpected indent (a.py, line 7)"),
            ("a.rs", "error[E0425]: cannot find value\n --> a.rs:7:5"),
            ("a.go", "# command-line-arguments\n./a.go:7:2: undefined: x"),
        ] {
            assert_eq!(
                compile_errors(&source(name), text),
                [SuspectLine::new(name, (7, 7), Cause::CompileError)]
            );
        }
        assert_eq!(
            compile_errors(&source("a.c"), "a.c:2:1: warning: odd\nundefined reference to `main'"),
            []
        );
    }
}
