//! What works on the learner's own computer, and not on an online judge.

use super::advice::{Advice, Step};
use crate::locate::Diagnostic;
use crate::source::code::{Code, Invocation};
use crate::source::imports::{includes, python_imports};
use crate::source::in_place::{remove, replace};
use crate::source::java::{Outline, is_classic_main};
use crate::source::syntax::{Grammar, Splice};
use crate::source::{Lint, Source};

const WINDOWS_HEADERS: [&str; 7] =
    ["conio.h", "windows.h", "tchar.h", "stdafx.h", "pch.h", "targetver.h", "sdkddkver.h"];

pub fn steps(source: &Source, root: Code<'_>) -> Vec<Step> {
    let mut steps = Vec::from_iter(
        root.calls()
            .filter(|call| !call.whole.is_under_directive())
            .filter_map(|call| step_for_call(root, &call)),
    );
    match root.grammar {
        Grammar::C | Grammar::Cpp => steps.extend(windows_headers(source, root).chain(void_main(root))),
        Grammar::Python => steps.extend(foreign_modules(source, root)),
        Grammar::Java => steps.extend(java_main(source, root)),
    }
    steps.sort_by_key(|step| step.advice.location.as_ref().map(|location| location.line));
    steps
}

fn step_for_call(root: Code<'_>, call: &Invocation<'_>) -> Option<Step> {
    let name = call.name.text();
    let first = call.arguments.first().map_or("", |&argument| argument.text());
    let removal = || remove(call.whole.parent().filter(|parent| parent.expression().is_some()).as_slice());
    let is_own = || root.defines_function(name) || root.file.contains(&format!("define {name}"));
    let (advice, splices) = match name {
        "system" if first.to_ascii_lowercase().contains("pause") => {
            (Advice::at(call.whole, Lint::SystemPause), removal())
        }
        "getch" | "_getch" | "Sleep" if root.grammar.is_c() && !is_own() => {
            (Advice::at(call.whole, Lint::WindowsOnly).about(name), removal())
        }
        "scanf_s" | "printf_s" if !is_own() => {
            // Reading text takes a size too, which `scanf` would take for the next place to store.
            let is_safe = name == "printf_s" || !first.contains(['s', 'c', '[']);
            let standard = is_safe.then(|| replace(call.name, name.trim_end_matches("_s")));
            (Advice::at(call.whole, Lint::WindowsOnly).about(name), Vec::from_iter(standard))
        }
        _ => return None,
    };
    Some(Step { advice, splices })
}

fn windows_headers<'a>(source: &'a Source, root: Code<'a>) -> impl Iterator<Item = Step> {
    let is_windows = |path: &str| {
        WINDOWS_HEADERS.iter().any(|header| header.eq_ignore_ascii_case(path)) && source.file(path).is_none()
    };
    includes(root)
        .filter(move |include| is_windows(include.path) && !include.directive.is_under_directive())
        .map(|include| Step {
            advice: Advice::at(include.directive, Lint::WindowsOnly).about(include.path),
            splices: remove(&[include.directive]),
        })
}

fn void_main(root: Code<'_>) -> Option<Step> {
    let main =
        root.descendants().find(|code| code.function().is_some_and(|(name, _)| name.text() == "main"))?;
    let returned = main.field("type").filter(|kind| kind.text() == "void")?;
    let returns = root
        .of_kinds(&["return_statement"])
        .filter(|&statement| statement.first_child().is_none() && statement.is_in_main());
    let splices =
        returns.map(|statement| replace(statement, "return 0;")).chain([replace(returned, "int")]).collect();
    Some(Step { advice: Advice::at(returned, Lint::VoidMain), splices })
}

/// Gives `main` the heading that every version starts. One that needs an object is called on a new one.
fn java_main(source: &Source, root: Code<'_>) -> Option<Step> {
    const HEADING: &str = "public static void main(String[] args)";
    let Outline { main, main_class, .. } = Outline::of(root);
    let main = main.filter(|&main| root.file_name == source.main.name && !is_classic_main(main))?;
    let (class, name, parameters) = (main_class.last()?, main.field("name")?, main.field("parameters")?);
    let is_of_object = |member: &Code<'_>| {
        *member != main && !member.has_modifier("static") && member.kind() != "static_initializer"
    };
    let arguments = if parameters.children().is_empty() { "" } else { "args" };
    let splices = if main.has_modifier("static") || !main.parent()?.children().iter().any(is_of_object) {
        let heading = HEADING.replace(
            "(String[] args)",
            if arguments.is_empty() { "(String[] args)" } else { parameters.text() },
        );
        let breaks = "\n".repeat(parameters.lines().0 - main.lines().0);
        vec![Splice::replace(main.start()..parameters.end(), breaks + &heading)]
    } else {
        let start = format!("{HEADING} throws Exception {{ new {class}().runMain({arguments}); }} ");
        vec![Splice::insert(main.start(), start), replace(name, "runMain")]
    };
    Some(Step { advice: Advice::at(name, Lint::JavaMain), splices })
}

/// An import that nothing uses can go. An editor often adds one by itself.
fn foreign_modules(source: &Source, root: Code<'_>) -> Vec<Step> {
    let imports = python_imports(root);
    let is_local = |package: &str| {
        package.is_empty()
            || source.siblings.iter().any(|file| file.name.split(['/', '.']).next() == Some(package))
    };
    let is_optional = |statement: Code<'_>| {
        statement.ancestors().any(|outer| matches!(outer.kind(), "try_statement" | "if_statement"))
    };
    let foreign = imports.iter().filter(|import| {
        !import.is_standard() && !is_local(import.package()) && !is_optional(import.statement)
    });
    foreign
        .map(|import| {
            let mut beside = imports.iter().filter(|other| other.statement == import.statement);
            let is_needed =
                beside.any(|other| other.alias == "*" || is_used(root, other.alias, import.statement));
            let splices = if is_needed { Vec::new() } else { remove(&[import.statement]) };
            Step {
                advice: Advice::at(import.statement, Lint::UnavailableImport).about(import.package()),
                splices,
            }
        })
        .collect()
}

/// Java's imports that the compiler cannot find. Taking one away cannot change what still compiles.
pub fn missing_packages(root: Code<'_>, errors: &[&Diagnostic<'_>]) -> Vec<Step> {
    let is_missing = |import: &Code<'_>| {
        let is_about_it = |error: &&Diagnostic<'_>| {
            error.line == import.lines().0
                && (error.message.contains("does not exist") || error.message.contains("not visible"))
        };
        // A misspelt `java.utils` is another kind of mistake.
        !import.text().contains(" java.") && errors.iter().any(is_about_it)
    };
    let step = |import: Code<'_>| {
        let name = import.first_child().map_or("", |name| name.text());
        let splices = remove(&[import]);
        Step { advice: Advice::at(import, Lint::UnavailableImport).about(name), splices }
    };
    root.of_kinds(&["import_declaration"]).filter(is_missing).map(step).collect()
}

fn is_used(root: Code<'_>, name: &str, import: Code<'_>) -> bool {
    root.occurrences(name).any(|mention| !import.range().contains(&mention.start()))
}
