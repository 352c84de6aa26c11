//! The local modules that a Python file imports.

use super::Search;
use crate::source::file::SourceFile;
use crate::source::imports::{folder_of, join, python_imports};
use crate::source::parsed::Parsed;
use crate::source::syntax::Grammar;

pub fn add_needs(search: &mut Search<'_>, file: &SourceFile) {
    let Some(parsed) = Parsed::new(Grammar::Python, &file.text) else { return };
    // An exercise saved as `heapq.py` does not hide the standard module on an online judge.
    for import in python_imports(parsed.root()).iter().filter(|import| !import.is_standard()) {
        let module = import.module.trim_start_matches('.');
        let mut path = match import.module.len() - module.len() {
            0 => String::new(),
            dots => join(folder_of(&file.name), &"../".repeat(dots - 1)),
        };
        for part in module.split('.').chain(import.member).filter(|part| !part.is_empty()) {
            path = join(&path, part);
            let found =
                search.read(&format!("{path}/__init__.py")).or_else(|| search.read(&format!("{path}.py")));
            if let Some(module) = found.filter(|_| !path.starts_with("..")) {
                search.take(module);
            }
        }
    }
}
