//! A learner's file, as a copy that builds anywhere: UTF-8, under a plain name.

mod file_names;
mod java;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding};
pub use file_names::candidate_files;
pub use java::adapt_java;
use regex_lite::Regex;

use super::language::Language;
use super::report::Note;

/// Online judges take far less.
const MOST_BYTES: u64 = 16 << 20;

pub struct Source {
    pub text: String,
    /// The copy's name.
    pub file_name: String,
    pub main_class: String,
    /// Names in the copy, each with the user's own, to restore in messages.
    pub renames: Vec<(String, String)>,
    pub notes: Vec<Note>,
}

impl Source {
    pub fn read(path: &Path, language: &Language) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut source = Self::new(decode(&bytes), language);
        let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        source.renames.insert(0, (source.file_name.clone(), own_name));
        Ok(source)
    }

    pub fn new(text: String, language: &Language) -> Self {
        let file_name = language.file_name.to_owned();
        let mut source =
            Self { text, file_name, main_class: String::new(), renames: Vec::new(), notes: Vec::new() };
        (language.adapt)(&mut source);
        source
    }

    /// A tool's `message` about the copy, as it would read about the user's own file.
    pub fn restore_names(&self, message: String) -> String {
        self.renames.iter().fold(message, |message, (ours, theirs)| message.replace(ours, theirs))
    }
}

/// By its byte order mark, else as UTF-8, else as CP949, which Korean Windows saves.
fn decode(bytes: &[u8]) -> String {
    match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0.into_owned(),
        (None, Ok(text)) => text.to_owned(),
        (None, Err(_)) => EUC_KR.decode(bytes).0.into_owned(),
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tests use every pattern")
}

/// The copy is UTF-8, whatever a Python file's first two lines declare.
pub fn drop_coding_line(source: &mut Source) {
    let declaration = pattern(r"\A(.*\n)??[ \t]*#.*coding[:=].*");
    source.text = declaration.replace(&source.text, "${1}#").into_owned();
}

/// Node tells the two kinds of script apart by their extension.
pub fn detect_js_module(source: &mut Source) {
    if pattern(r#"(?m)^\s*import\b[^(=.]*["']"#).is_match(&source.text) {
        source.file_name = "main.mjs".to_owned();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(language: &str, text: &str) -> Source {
        Source::new(text.to_owned(), Language::named(language).unwrap())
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
