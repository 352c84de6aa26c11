//! The headers that a C or C++ file includes, and the modules that a Python file imports.

use super::code::Code;
use super::location::line_at;
use super::pattern;
use super::syntax::Rewriter;

pub struct Include<'a> {
    pub directive: Code<'a>,
    /// The path with its quotes or angle brackets.
    pub quoted: Code<'a>,
    pub path: &'a str,
}

impl Include<'_> {
    pub fn is_local(&self) -> bool {
        self.quoted.kind() == "string_literal"
    }

    /// Where a local header may be, when the file `includer` includes it.
    pub fn places(&self, includer: &str) -> Vec<String> {
        let folders = [folder_of(includer), "", "include", "../include"];
        folders
            .iter()
            .filter(|_| self.is_local())
            .map(|folder| join(folder, &self.path.replace('\\', "/")))
            .collect()
    }
}

pub fn includes<'a>(root: Code<'a>) -> impl Iterator<Item = Include<'a>> {
    root.of_kinds(&["preproc_include"]).filter_map(|directive| {
        let quoted = directive.field("path")?;
        Some(Include { directive, quoted, path: quoted.text().trim_matches(['"', '<', '>']) })
    })
}

/// The `#include <name>` lines that open a C or C++ file, before anything that could change what they
/// mean. Text that is put after them leaves them fit to be precompiled.
pub struct OpeningIncludes<'a> {
    pub headers: Vec<&'a str>,
    /// The offset just after the last of them.
    pub end: usize,
}

impl<'a> OpeningIncludes<'a> {
    pub fn of(text: &'a str) -> Self {
        let item = pattern(concat!(
            r"\A\s*(?:(#[ \t]*include[ \t]*<([^>\n]+)>|#define _CRT_SECURE_NO_WARNINGS\b.*|#pragma warning.*)",
            r"|//(?:.*[^\\\r\n])?\r?\n|/\*[\s\S]*?\*/|using\s+namespace\s+std\s*;)",
        ));
        let (mut opening, mut done) = (Self { headers: Vec::new(), end: 0 }, 0);
        while let Some(found) = item.captures(&text[done..]) {
            done += found[0].len();
            opening.headers.extend(found.get(2).map(|name| name.as_str()));
            if found.get(1).is_some() {
                opening.end = done;
            }
        }
        opening
    }
}

/// Adds `code` after the [`OpeningIncludes`] of `text`. The compiler still numbers the lines as the user's.
pub fn after_includes(rewriter: &mut Rewriter, text: &str, code: &str) {
    let end = OpeningIncludes::of(text).end;
    rewriter.insert(end, format!("\n{code}#line {}\n", line_at(text, end)));
}

/// One name that a Python statement imports.
pub struct Import<'a> {
    pub statement: Code<'a>,
    /// `a.b` in `import a.b` and in `from a.b import c`. A relative one starts with a dot.
    pub module: &'a str,
    /// `c` in `from a.b import c`. It may be `*`.
    pub member: Option<&'a str>,
    /// What the program calls it.
    pub alias: &'a str,
}

impl Import<'_> {
    /// The outermost package, which is empty in a relative import.
    pub fn package(&self) -> &str {
        self.module.split('.').next().unwrap_or_default()
    }

    pub fn is_standard(&self) -> bool {
        // Many have a half that is written in C, such as `_collections`.
        let package = self.package().trim_start_matches('_');
        include_str!("python_modules.txt")
            .split_whitespace()
            .any(|name| name.trim_start_matches('_') == package)
    }
}

pub fn python_imports<'a>(root: Code<'a>) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    for statement in root.of_kinds(&["import_statement", "import_from_statement"]) {
        let from = statement.field("module_name").map(|module| module.text());
        for item in statement.children().into_iter().skip(usize::from(from.is_some())) {
            let name = item.field("name").unwrap_or(item).text();
            let alias = item.field("alias").map(|alias| alias.text());
            let alias = alias.or(name.split('.').next()).unwrap_or(name);
            imports.push(Import {
                statement,
                module: from.unwrap_or(name),
                member: from.map(|_| name),
                alias,
            });
        }
    }
    imports
}

/// The folder of a path with `/` between its parts, which is empty for a bare name.
pub(super) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// `path` from `folder`, with no `.` and with `..` only at its start.
pub(super) fn join(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

pub(super) const C_SOURCE_EXTENSIONS: [&str; 4] = ["cpp", "c", "cc", "cxx"];

/// Whether `path` names a C or C++ file that is not a header.
pub(super) fn is_c_source(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| C_SOURCE_EXTENSIONS.contains(&extension))
}
