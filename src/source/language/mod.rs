//! The languages. Another one is one more entry in [`LANGUAGES`]: an entry is plain data, and no
//! code that builds or runs programs knows a language by name.

mod c;
mod jvm;
mod others;
mod python;
mod recipe;

use std::path::Path;

pub use recipe::{
    Dialects, Files, FlagSet, HelperRecipe, Kit, Precompile, Recipe, Runtime, Tool, Words, WorkerCode,
    WorkerRecipe,
};

use super::copy::BuildCopy;
use super::syntax::Grammar;

/// Of two languages with the same extension, the first is the default.
pub static LANGUAGES: [Language; 9] = [
    c::C,
    c::CPP,
    jvm::JAVA,
    jvm::KOTLIN,
    python::PYTHON,
    python::PYPY,
    others::JAVASCRIPT,
    others::RUST,
    others::GO,
];

#[derive(Debug)]
pub struct Language {
    /// What `--language` takes. The first is its name in JSON.
    pub names: &'static [&'static str],
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// Patterns that are typical of its programs, by which pasted text is recognised.
    pub signs: &'static [&'static str],
    pub tool: Tool,
    /// The name of the source's copy, unless `adapt` gives another.
    pub file_name: &'static str,
    pub adapt: fn(&mut BuildCopy),
    /// Without one, a program is judged by its outputs alone.
    pub grammar: Option<Grammar>,
    /// The name of a faster implementation, to suggest to a program that is too slow.
    pub faster: Option<&'static str>,
    /// Files that are put in the build folder.
    pub support: Files,
    pub build: Recipe,
    pub run: Words,
    /// Runs a program on input after input, where starting it is costly.
    pub worker: Option<WorkerRecipe>,
    pub allowance: Allowance,
    /// About two seconds' worth of cold runs.
    pub cold_runs: usize,
    /// Prints 42. If even this fails, the toolchain is at fault and not the user's program.
    pub hello: &'static str,
    pub print: Print,
}

/// How a learner prints a line of integers.
#[derive(Debug)]
pub struct Print {
    /// It has a `{format}`, and the `{values}` for that.
    pub statement: &'static str,
    /// What stands for an integer in the format.
    pub integer: &'static str,
}

/// What the original judge makes of a problem's limits for a language: it multiplies, then adds.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub memory_factor: u64,
    pub extra_megabytes: u64,
}

impl Allowance {
    const NONE: Self = Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_megabytes: 0 };
    const SCRIPT: Self = Self { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_megabytes: 0 };
}

impl Language {
    /// The limits for `--cmd`, which are the problem's own.
    pub const BASE: &'static Self = &c::C;

    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.owns(path))
    }

    pub fn owns(&self, path: &Path) -> bool {
        path.extension().is_some_and(|extension| {
            self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn has_sanitizers(&self) -> bool {
        !self.build.sanitized.is_empty()
    }

    /// Whether its `run` command has `word`.
    pub fn runs_with(&self, word: &str) -> bool {
        self.run.iter().any(|words| words.contains(&word))
    }
}
