//! What each language needs changed in its [`BuildCopy`].

mod java;

pub use java::adapt_java;
use regex_lite::Regex;

use super::copy::BuildCopy;

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tests use every pattern")
}

/// The copy is UTF-8, whatever a Python file's first two lines declare.
pub fn drop_coding_line(copy: &mut BuildCopy) {
    let declaration = pattern(r"\A(.*\n)??[ \t]*#.*coding[:=].*");
    copy.text = declaration.replace(&copy.text, "${1}#").into_owned();
}

/// Node tells the two kinds of script apart by their extension.
pub fn detect_js_module(copy: &mut BuildCopy) {
    if pattern(r#"(?m)^\s*import\b[^(=.]*["']"#).is_match(&copy.text) {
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
    fn only_a_script_with_imports_is_a_module() {
        assert_eq!(adapted("js", "import { readFileSync } from 'fs';").file_name, "main.mjs");
        assert_eq!(adapted("js", "important = require('fs');").file_name, "main.cjs");
    }
}
