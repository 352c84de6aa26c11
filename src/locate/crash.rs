//! The line on which a program crashed, from its stack trace.

use super::references::references;
use super::suspect::{Cause, CrashKind, SuspectLine};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::{Source, pattern};

/// What runtimes and sanitizers say of each kind of crash. The first that matches is taken.
const SIGNS: [(CrashKind, &str); 10] = [
    (
        CrashKind::DeepRecursion,
        "StackOverflowError|RecursionError|stack-overflow|stack overflow|Maximum call stack",
    ),
    (
        CrashKind::BadInput,
        r"NumberFormatException|InputMismatch|EOFError|invalid literal for int|Scanner\.throwFor|StringTokenizer\.nextToken",
    ),
    (
        CrashKind::EmptyCollection,
        r"from an empty|from empty|an empty sequence|is empty|NoSuchElement|EmptyStack|!this->empty\(\)",
    ),
    (
        CrashKind::OutOfBounds,
        "(?i)out.?of.?bounds|out.of.range|buffer-(over|under)flow|size\\(\\)' failed|negative-size",
    ),
    (
        CrashKind::NoValue,
        "NullPointerException|NoneType|null pointer|of undefined|of null|nil pointer|`None` value",
    ),
    (CrashKind::ChangedWhileLooping, "ConcurrentModification|during iteration"),
    (CrashKind::FreedMemory, "use-after-|double-free"),
    (CrashKind::DivisionByZero, "(?i)by zero|ZeroDivision"),
    (CrashKind::Overflow, "integer overflow|with overflow|shift exponent|left shift of"),
    (CrashKind::MissingReturn, "end of a value-returning function"),
];

pub fn find(source: &Source, error_text: &str) -> Option<SuspectLine> {
    innermost_frame(source, error_text, Cause::Crash)
}

/// The end of a Python function that the line of `crash` calls, if that usually returns a value but
/// can run off its end, which gives `None`.
pub fn origin_of_none(source: &Source, crash: &SuspectLine) -> Option<SuspectLine> {
    let parsed = source.parse(source.file(&crash.location.file)?)?;
    let root = parsed.root();
    if (root.grammar, crash.cause) != (Grammar::Python, Cause::Crash(CrashKind::NoValue)) {
        return None;
    }
    let can_run_off = |body: Code<'_>| {
        let ends_in_loop =
            |last: &Code<'_>| last.is_loop() && !["True", "1"].contains(&last.field_text("condition"));
        body.of_kinds(&["return_statement"]).any(|statement| statement.first_child().is_some())
            && body.children().last().is_some_and(ends_in_loop)
    };
    let mut calls = root.calls().filter(|call| call.whole.lines().0 == crash.location.line);
    let (_, body) = calls.find_map(|call| {
        root.functions().find(|&(name, body)| name.text() == call.name.text() && can_run_off(body))
    })?;
    let (_, end) = body.lines();
    Some(SuspectLine::new(root.file_name, (end, end), Cause::ReturnsNone))
}

pub fn innermost_frame(
    source: &Source,
    error_text: &str,
    cause: fn(CrashKind) -> Cause,
) -> Option<SuspectLine> {
    // Of a chain of exceptions, the last one printed is the root cause in Java, and the fatal one in Python.
    let python = error_text.rfind("Traceback (most recent call last)");
    let trace = &error_text[python.or(error_text.rfind("Caused by: ")).unwrap_or(0)..];
    // What follows is the sanitizer's key to its own symbols, which names every fault.
    let trace = trace.split("Shadow bytes around").next().unwrap_or(trace);
    let kind = crash_kind_in(if python.is_some() { trace.trim_end().rsplit('\n').next()? } else { trace });
    let frames = references(source, trace);
    let frame = match (kind, python) {
        // The stack may run out in any call. The one that recurs is at fault.
        (CrashKind::DeepRecursion, _) => {
            frames.iter().max_by_key(|frame| frames.iter().filter(|other| other.line == frame.line).count())
        }
        (_, Some(_)) => frames.last(),
        (_, None) => frames.first(),
    }?;
    Some(SuspectLine::new(frame.file, (frame.line, frame.line), cause(kind)))
}

pub fn crash_kind_in(message: &str) -> CrashKind {
    SIGNS.iter().find(|(_, sign)| pattern(sign).is_match(message)).map_or(CrashKind::Other, |&(kind, _)| kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::testing::source;

    #[test]
    fn a_none_is_traced_to_the_function_that_can_run_off_its_end() {
        let crash = SuspectLine::new("a.py", (5, 5), Cause::Crash(CrashKind::NoValue));
        let origin = |end| {
            origin_of_none(
                &source(
                    "a.py",
                    &format!("def aim():\n while q:\n  if hit: return 1, 2\n{end}\nr, c = aim()"),
                ),
                &crash,
            )
        };
        assert_eq!(origin(""), Some(SuspectLine::new("a.py", (3, 3), Cause::ReturnsNone)));
        assert_eq!(origin(" return -1, -1"), None);
    }

    #[test]
    fn the_innermost_frame_in_the_users_file_is_found_in_every_kind_of_trace() {
        for (name, trace, kind) in [
            (
                "copy.py",
                "Traceback (most recent call last):\n  File \"copy.py\", line 9, in <module>\n  File \"copy.py\", line 4, in f\n  File \"/usr/lib/python3/copy.py\", line 2, in g\nIndexError: list index out of range\n",
                CrashKind::OutOfBounds,
            ),
            (
                "내 답.java",
                "java.lang.ExceptionInInitializerError\n\tat A.main(내 답.java:9)\nCaused by: java.util.NoSuchElementException\n\tat java.base/java.util.ArrayDeque.pop(ArrayDeque.java:5)\n\tat A.f(내 답.java:4)",
                CrashKind::EmptyCollection,
            ),
            (
                "A.java",
                "StackOverflowError\n at A.g(A.java:2)\n at A.f(A.java:4)\n at A.f(A.java:4)",
                CrashKind::DeepRecursion,
            ),
            (
                "a.rs",
                "thread 'main' panicked at a.rs:4:5:\nattempt to divide by zero",
                CrashKind::DivisionByZero,
            ),
            (
                "a.go",
                "panic: nil pointer dereference\nmain.f()\n\t../a.go:4 +0x1d\n\t../a.go:9",
                CrashKind::NoValue,
            ),
            ("a.js", "data.js:1\nError: no\n    at f (a.js:4:3)\n    at a.js:9:1", CrashKind::Other),
        ] {
            let source = source(name, &"\n".repeat(9));
            assert_eq!(find(&source, trace), Some(SuspectLine::new(name, (4, 4), Cause::Crash(kind))));
            assert_eq!(find(&source, &format!("{name}:400")), None);
        }
    }
}
