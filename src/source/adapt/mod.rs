//! What each language needs changed in its [`BuildCopy`].

mod java;

pub use java::adapt_java;

use super::copy::BuildCopy;
use super::imports::{includes, is_c_source};
use super::parsed::Parsed;
use super::pattern;
use super::syntax::{Grammar, Splice, apply};

/// The copy is UTF-8, whatever a Python file's first two lines declare.
pub fn drop_coding_line(copy: &mut BuildCopy) {
    let declaration = pattern(r"\A(.*\n)??[ \t]*#.*coding[:=].*");
    for text in copy.siblings.iter_mut().map(|sibling| &mut sibling.text).chain([&mut copy.text]) {
        *text = declaration.replace(text, "${1}#").into_owned();
    }
    // A module keeps its name, so it is the main file that gives way.
    if copy.siblings.iter().any(|sibling| sibling.name.eq_ignore_ascii_case(&copy.file_name)) {
        copy.file_name.insert_str(0, "castle_");
    }
}

/// Puts every file of a C or C++ program in one folder, and points its `#include` lines there. A
/// source file that none includes is compiled.
pub fn flatten_includes(copy: &mut BuildCopy) {
    if copy.siblings.is_empty() {
        return;
    }
    let theirs: Vec<String> = copy.siblings.iter().map(|sibling| sibling.name.clone()).collect();
    let extension = copy.file_name.rsplit('.').next().unwrap_or_default().to_owned();
    let ours = |number: usize| {
        format!("part{number}.{}", if is_c_source(&theirs[number]) { &extension } else { "h" })
    };
    let mut is_included = vec![false; theirs.len()];
    let texts = copy.siblings.iter_mut().map(|sibling| (&*sibling.name, &mut sibling.text));
    for (name, text) in texts.chain([(&*copy.users_name, &mut copy.text)]) {
        let Some(parsed) = Parsed::new(Grammar::Cpp, text) else { continue };
        let splices: Vec<_> = includes(parsed.root())
            .filter_map(|include| {
                let number = include
                    .places(name)
                    .iter()
                    .find_map(|place| theirs.iter().position(|name| name == place))?;
                is_included[number] = true;
                Some(Splice::replace(include.quoted.range(), format!("\"{}\"", ours(number))))
            })
            .collect();
        *text = apply(text, splices);
    }
    for (number, sibling) in copy.siblings.iter_mut().enumerate() {
        sibling.is_compiled = is_c_source(&sibling.name) && !is_included[number];
        sibling.name = ours(number);
    }
}

/// Code tells the two kinds of script apart by their extension.
pub fn detect_js_module(copy: &mut BuildCopy) {
    let module_syntax =
        r#"(?m)^\s*import\b[^(=.]*["']|^export\s|^((const|let|var)\s[^=(]*=\s*\(?|for\s+)?await\s"#;
    if copy.users_name.ends_with(".mjs") || pattern(module_syntax).is_match(&copy.text) {
        copy.file_name = "main.mjs".to_owned();
    }
}

#[cfg(test)]
mod tests {
    use crate::source::{BuildCopy, Language, Source, SourceFile};

    pub fn adapted(language: &str, text: &str) -> BuildCopy {
        Source::new(Language::named(language).unwrap(), SourceFile::new("mine", text.as_bytes())).build_copy()
    }

    #[test]
    fn a_coding_line_goes_and_line_numbers_stay() {
        assert_eq!(
            adapted("python", "#!python\n# -*- coding: cp949 -*-\nx = 1\n").text,
            "#!python\n#\nx = 1\n"
        );
        assert_eq!(adapted("python", "\n\n# coding: later\n").text, "\n\n# coding: later\n");
    }

    #[test]
    fn only_a_script_with_module_syntax_is_a_module() {
        assert_eq!(adapted("js", "import { readFileSync } from 'fs';").file_name, "main.mjs");
        assert_eq!(adapted("js", "const fs = await import('fs');").file_name, "main.mjs");
        assert_eq!(adapted("js", "important = require('fs');").file_name, "main.cjs");
    }
}
