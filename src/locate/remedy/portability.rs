//! What works on the learner's own computer, and not on an online judge.

use tree_sitter::Node;

use super::Step;
use crate::locate::compiler::Diagnostic;
use crate::locate::parsed_file::{ParsedFile, is_under_directive, statement_of};
use crate::source::imports::{includes, python_imports};
use crate::source::syntax::{Call, Grammar, ancestors, lines_of};
use crate::source::{Lint, Source};

const WINDOWS_HEADERS: [&str; 7] =
    ["conio.h", "windows.h", "tchar.h", "stdafx.h", "pch.h", "targetver.h", "sdkddkver.h"];

pub fn steps(source: &Source, code: &ParsedFile<'_>) -> Vec<Step> {
    let mut steps = Vec::from_iter(
        code.calls()
            .filter(|call| !is_under_directive(call.node))
            .filter_map(|call| step_for_call(code, &call)),
    );
    match code.grammar {
        Grammar::C | Grammar::Cpp => steps.extend(windows_headers(source, code).chain(void_main(code))),
        Grammar::Python => steps.extend(foreign_modules(source, code)),
        Grammar::Java => {}
    }
    steps.sort_by_key(|step| step.advice.location.as_ref().map(|location| location.line));
    steps
}

fn step_for_call(code: &ParsedFile<'_>, call: &Call<'_>) -> Option<Step> {
    let name = code.text_of(call.name);
    let first = call.arguments.first().map_or("", |&argument| code.text_of(argument));
    let removal = || {
        let statement = statement_of(call.node);
        if call.node.parent() == Some(statement) && statement.kind() == "expression_statement" {
            code.remove(&[statement])
        } else {
            Vec::new()
        }
    };
    let is_own = || {
        code.functions().any(|function| code.text_of(function.name) == name)
            || code.text.contains(&format!("define {name}"))
    };
    let (advice, splices) = match name {
        "system" if first.to_ascii_lowercase().contains("pause") => {
            (code.advice(call.node, Lint::SystemPause), removal())
        }
        "getch" | "_getch" | "Sleep" if code.is_c() && !is_own() => {
            (code.advice(call.node, Lint::WindowsOnly).about(name), removal())
        }
        "scanf_s" | "printf_s" if !is_own() => {
            // Reading text takes a size too, which `scanf` would take for the next place to store.
            let is_safe = name == "printf_s" || !first.contains(['s', 'c', '[']);
            let standard = is_safe.then(|| code.replace(call.name, name.trim_end_matches("_s")));
            (code.advice(call.node, Lint::WindowsOnly).about(name), Vec::from_iter(standard))
        }
        _ => return None,
    };
    Some(Step { advice, splices })
}

fn windows_headers<'a>(source: &'a Source, code: &'a ParsedFile<'_>) -> impl Iterator<Item = Step> {
    let is_windows = |path: &str| {
        WINDOWS_HEADERS.iter().any(|header| header.eq_ignore_ascii_case(path)) && source.file(path).is_none()
    };
    includes(code)
        .filter(move |include| is_windows(include.path) && !is_under_directive(include.directive))
        .map(|include| Step {
            advice: code.advice(include.directive, Lint::WindowsOnly).about(include.path),
            splices: code.remove(&[include.directive]),
        })
}

fn void_main(code: &ParsedFile<'_>) -> Option<Step> {
    let main = code.functions().find(|function| code.text_of(function.name) == "main")?;
    let returned =
        main.body.parent()?.child_by_field_name("type").filter(|&kind| code.text_of(kind) == "void")?;
    let returns = code
        .nodes_of(&["return_statement"])
        .filter(|&statement| statement.named_child_count() == 0 && code.is_in_main(statement));
    let splices = returns
        .map(|statement| code.replace(statement, "return 0;"))
        .chain([code.replace(returned, "int")])
        .collect();
    Some(Step { advice: code.advice(returned, Lint::VoidMain), splices })
}

/// An import that nothing uses can go. An editor often adds one by itself.
fn foreign_modules(source: &Source, code: &ParsedFile<'_>) -> Vec<Step> {
    let imports = python_imports(code);
    let is_local = |package: &str| {
        package.is_empty()
            || source.siblings.iter().any(|file| file.name.split(['/', '.']).next() == Some(package))
    };
    let is_optional = |statement| {
        ancestors(statement).any(|outer| matches!(outer.kind(), "try_statement" | "if_statement"))
    };
    let foreign = imports.iter().filter(|import| {
        !import.is_standard() && !is_local(import.package()) && !is_optional(import.statement)
    });
    foreign
        .map(|import| {
            let mut beside = imports.iter().filter(|other| other.statement == import.statement);
            let is_needed =
                beside.any(|other| other.alias == "*" || is_used(code, other.alias, import.statement));
            let splices = if is_needed { Vec::new() } else { code.remove(&[import.statement]) };
            Step {
                advice: code.advice(import.statement, Lint::UnavailableImport).about(import.package()),
                splices,
            }
        })
        .collect()
}

/// Java's imports that the compiler cannot find. Taking one away cannot change what still compiles.
pub fn missing_packages(code: &ParsedFile<'_>, errors: &[&Diagnostic<'_>]) -> Vec<Step> {
    let is_missing = |import: &Node<'_>| {
        let is_about_it = |error: &&Diagnostic<'_>| {
            error.line == lines_of(*import).0
                && (error.message.contains("does not exist") || error.message.contains("not visible"))
        };
        // A misspelt `java.utils` is another kind of mistake.
        !code.text_of(*import).contains(" java.") && errors.iter().any(is_about_it)
    };
    let step = |import: Node<'_>| {
        let name = import.named_child(0).map_or("", |name| code.text_of(name));
        let splices = code.remove(&[import]);
        Step { advice: code.advice(import, Lint::UnavailableImport).about(name), splices }
    };
    code.nodes_of(&["import_declaration"]).filter(is_missing).map(step).collect()
}

fn is_used(code: &ParsedFile<'_>, name: &str, import: Node<'_>) -> bool {
    code.mentions(name).any(|mention| !import.byte_range().contains(&mention.start_byte()))
}
