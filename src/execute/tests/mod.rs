//! The executor with real processes. What a user sees of it is tested in `tests/judge`.

mod builds;
#[cfg(target_os = "linux")]
mod confined;
mod helpers;
#[cfg(target_os = "linux")]
mod strays;
mod warm;
mod warm_jvm;
mod warm_python;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{LocalExecutor, Settings};
use crate::program::{Executor, Input, Limits, Profile, Program, Run, Start};
use crate::source::{Language, Source, SourceFile};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory_bytes: 2 << 30, output_bytes: Limits::OUTPUT_BYTES };

fn executor_with(settings: Settings) -> LocalExecutor<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    LocalExecutor::new(settings, &NEVER)
}

fn executor(toolchain: Option<PathBuf>) -> LocalExecutor<'static> {
    executor_with(Settings { toolchain, confine: None })
}

/// A toolchain that `.ci/install` has put in a folder of its own.
fn installed(name: &str) -> PathBuf {
    let tools = std::env::var_os("CASTLE_CI_TOOLS").map(PathBuf::from);
    tools.unwrap_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/tools")).join(name)
}

fn source(language: &str, text: &str) -> Source {
    let language = Language::named(language).unwrap();
    Source::new(language, SourceFile::new(format!("mine.{}", language.extensions[0]), text.as_bytes()))
}

#[track_caller]
fn built<'a>(executor: &'a LocalExecutor<'_>, source: &Source, profile: Profile) -> Box<dyn Program + 'a> {
    let build = executor.build(source, profile).unwrap();
    build.program.unwrap_or_else(|| panic!("{}", build.compiler_text))
}

fn input(stdin: &str) -> Input {
    Input { stdin: stdin.to_owned(), log_bytes: 100, ..Input::default() }
}

#[track_caller]
fn run(program: &dyn Program, stdin: &str, start: Start) -> Run {
    program.run_one(input(stdin), LIMITS, start).unwrap()
}
