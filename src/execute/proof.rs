//! Builds and runs a language's own tiny program, so that a broken toolchain is passed over, and
//! never blamed on the user's program.

use std::fs;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::build::{Project, Servers};
use super::built::Built;
use super::faults;
use super::host::Host;
use super::process::TOOL_LIMITS;
use super::toolchain::Toolchain;
use crate::program::{Halt, Input, Limits, Profile, Program, Start, Trouble, both, output};
use crate::source::{Language, Source, SourceFile};

/// The file in a toolchain's cache entry which says that it has passed, and whether with its speedups.
const MARK: &str = "proved";

/// Is told each second how long a tool's first build has taken, and `None` at its end.
pub type SetupWatcher = fn(tool: &str, elapsed: Option<Duration>);

static WATCHER: OnceLock<SetupWatcher> = OnceLock::new();

/// Any command may be the first to use a tool that takes minutes to set up, so a process has one watcher.
pub fn watch_setup(watcher: SetupWatcher) {
    WATCHER.get_or_init(|| watcher);
}

/// A toolchain that has passed in an earlier command is not tried.
pub fn check_once(
    host: &Host<'_>,
    servers: &Servers,
    language: &'static Language,
    toolchain: &Arc<Toolchain>,
) -> Result<(), Halt> {
    if toolchain.has_run_hello.get().is_some() {
        return Ok(());
    }
    let mark = host.folder_of(toolchain)?.map(|folder| folder.join(format!("{MARK}-{}", language.name())));
    if let Some(Ok(has_speedups)) =
        mark.as_ref().and_then(|mark| Some(fs::read_to_string(mark).ok()?.parse()))
    {
        toolchain.has_speedups.store(has_speedups, Ordering::SeqCst);
        return Ok(());
    }
    let passes_with = |has_speedups| {
        toolchain.has_speedups.store(has_speedups, Ordering::SeqCst);
        run_hello(host, servers, language, toolchain).map(|()| has_speedups)
    };
    let has_speedups = watched(toolchain, || match passes_with(true) {
        Err(Halt::Trouble(Trouble::BrokenToolchain { .. })) if !toolchain.entry.speedups.is_empty() => {
            passes_with(false)
        }
        result => result,
    })?;
    // Without the mark, it is only tried again.
    let _ = mark.map(|mark| fs::write(mark, has_speedups.to_string()));
    Ok(())
}

/// For when `project` has failed. If its toolchain no longer works, the next command looks for another.
pub fn check_again(project: &Project<'_>) -> Result<(), Halt> {
    let Project { host, servers, language, toolchain, .. } = project;
    let result = run_hello(host, servers, language, toolchain);
    if let Err(Halt::Trouble(Trouble::BrokenToolchain { .. })) = result
        && let Some(folder) = host.folder_of(toolchain)?
    {
        super::cache::discard(&folder);
    }
    result
}

fn watched<T>(toolchain: &Toolchain, work: impl FnOnce() -> T) -> T {
    let Some(watcher) = WATCHER.get().filter(|_| toolchain.entry.costly_cache_variable.is_some()) else {
        return work();
    };
    let (tool, started) = (toolchain.entry.commands[0], Instant::now());
    let (working, done) = mpsc::channel::<()>();
    let report = move || {
        watcher(tool, Some(Duration::ZERO));
        while done.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
            watcher(tool, Some(started.elapsed()));
        }
        watcher(tool, None);
    };
    let work = move || {
        let _working = working;
        work()
    };
    both(work, report).0
}

fn run_hello(
    host: &Host<'_>,
    servers: &Servers,
    language: &'static Language,
    toolchain: &Arc<Toolchain>,
) -> Result<(), Halt> {
    if toolchain.has_run_hello.get().is_some() {
        return Ok(());
    }
    let hello = Source::new(language, SourceFile::new(language.file_name, language.hello.as_bytes()));
    let hello = Project::new(host, servers, toolchain.clone(), &hello)?;
    let (compiled, folder) = (hello.compile(Profile::Judged)?, hello.folder.path().to_owned());
    let mut message = compiled.text;
    if compiled.has_built {
        let (hello, limits) =
            (Built::new(hello, check_again), Limits { memory_bytes: 1 << 30, ..TOOL_LIMITS });
        message = match hello.run_one(Input::default(), limits, Start::Cold) {
            Ok(run) if run.output.trim() == "42" => {
                toolchain.has_run_hello.get_or_init(|| ());
                return Ok(());
            }
            Ok(run) => run.output + &run.error_text,
            // A cross compiler builds what cannot start here.
            Err(Halt::Trouble(Trouble::System(error))) if !faults::is_shortage(&error) => error.to_string(),
            Err(halt) => return Err(halt),
        };
        faults::blame_machine(&message, "", &folder)?;
    }
    let tool = toolchain.tool.display().to_string();
    Err(Trouble::BrokenToolchain { language, tool, message: output::clip(&message) }.into())
}
