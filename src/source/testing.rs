//! A program for a test.

use crate::source::{Language, Source, SourceFile};

/// A program of one file, in the language that its name implies.
pub fn source(name: &str, text: &str) -> Source {
    Source::new(Language::of_file(name.as_ref()).unwrap(), SourceFile::new(name, text.as_bytes()))
}
