//! The parts of a language's entry that say how its programs are built and run.

use crate::source::lint::Lint;

/// A command line, in groups that entries can share. These words stand for what only the judge knows:
///
/// | Word | Stands for |
/// | --- | --- |
/// | `{tool}` | The compiler or interpreter, with its [`Tool::subcommand`] |
/// | `{runtime}`, `{supplier}` | The [`Runtime`], and the tool beside which it was found |
/// | `{source}`, `{sources}` | The copy of the main file; that and the others to compile |
/// | `{flags}` | Those of the [`FlagSet`] |
/// | `{dialect}` | Those of [`Tool::dialects`] that apply |
/// | `{speedups}` | [`Tool::speedups`], if the tool works with them |
/// | `{exe}` | The executable that the build makes |
/// | `{build}` | The folder in which it was built |
/// | `{main}` | The class with the `main` method |
/// | `{heap}` | A heap size in MB so far above the memory limit that the limit is met first |
/// | `{kit}`, `{streams}` | A [`WorkerRecipe`]'s [`Kit`], and the folder of its standard streams |
pub type Words = &'static [&'static [&'static str]];

/// Each is a relative path and its text.
pub type Files = &'static [(&'static str, &'static str)];

/// Flags for some versions of a tool, each after a pattern to find in what its probe prints.
pub type Dialects = &'static [(&'static str, &'static [&'static str])];

#[derive(Debug)]
pub struct Tool {
    pub commands: &'static [&'static str],
    /// What follows the command, always.
    pub subcommand: &'static [&'static str],
    /// Arguments with which a working one succeeds. Lines that it prints may be the paths of the
    /// real tool, behind a launcher or a shim, and of the folders that it is installed in.
    pub probe: &'static [&'static str],
    /// A pattern that captures the version in what the probe prints.
    pub version: &'static str,
    /// A pattern to find there too if it can do all that the original judge's could. One without it
    /// is used only for want of another.
    pub adequate: &'static str,
    /// Flags that make other versions behave as the original judge's.
    pub dialects: Dialects,
    /// Flags that make a program start sooner, but need parts that not every installation has.
    pub speedups: &'static [&'static str],
    /// Folders to search after the PATH. Each may start with `~` or a `$VARIABLE`, and hold
    /// wildcards. One that starts with `^` is looked for beside and above the source.
    pub places: &'static [&'static str],
    /// Variables for the tool and its programs. `{unique}` stands for a name that no other build has.
    pub environment: &'static [(&'static str, &'static str)],
    /// The variable that moves the tool's own cache, for when the usual one is out of reach.
    pub cache_variable: Option<&'static str>,
    /// The same, for a tool that fills its cache for minutes on its first build. All its builds share one.
    pub costly_cache_variable: Option<&'static str>,
    /// The Python package in whose folder it comes.
    pub wheel: Option<&'static str>,
    /// A tool of another kind, to look for next.
    pub alternative: Option<&'static Tool>,
    pub runtime: Option<Runtime>,
    /// What to install: its name, the arguments for `winget install`, and its package for apt.
    pub install: [&'static str; 3],
}

impl Tool {
    /// What an entry has unless it says otherwise.
    pub(super) const PLAIN: Self = Self {
        commands: &[],
        subcommand: &[],
        probe: &["--version"],
        version: r"(\d+(?:\.\d+)+)",
        adequate: "",
        dialects: &[],
        speedups: &[],
        places: &[],
        environment: &[],
        cache_variable: None,
        costly_cache_variable: None,
        wheel: None,
        alternative: None,
        runtime: None,
        install: [""; 3],
    };
}

/// A second program, which runs what the tool builds.
#[derive(Debug)]
pub struct Runtime {
    /// It is taken from beside the tool, since an older one on the PATH could not run what that builds.
    pub command: &'static str,
    /// The language whose tool it stands beside, if that is another.
    pub supplier: Option<&'static str>,
    /// A variable to set to its installation, and a file that tells that from a launcher's folder.
    pub home: (&'static str, &'static str),
}

#[derive(Debug)]
pub struct Recipe {
    /// The start of the command line, which `server` does without.
    pub launcher: &'static [&'static str],
    pub arguments: Words,
    /// For each kind of build, what to try until something builds. An empty list stands for `judged`.
    pub judged: &'static [FlagSet],
    pub quick: &'static [FlagSet],
    pub sanitized: &'static [FlagSet],
    /// Without one, a problem's own programs are built as `judged`.
    pub helper: Option<HelperRecipe>,
    pub precompile: Option<Precompile>,
    /// A compiler that stays alive between builds. Each of its runs is given `arguments`.
    pub server: Option<WorkerRecipe>,
}

impl Recipe {
    /// One command for every kind of build.
    pub(super) const fn plain(arguments: Words) -> Self {
        const ONCE: &[FlagSet] = &[FlagSet::with(&[])];
        Self {
            launcher: &["{tool}"],
            arguments,
            judged: ONCE,
            quick: &[],
            sanitized: &[],
            helper: None,
            precompile: None,
            server: None,
        }
    }
}

#[derive(Debug)]
pub struct FlagSet {
    pub flags: Words,
    /// What it means that a program needed these flags.
    pub lint: Option<Lint>,
}

impl FlagSet {
    pub(super) const fn with(flags: Words) -> Self {
        Self { flags, lint: None }
    }
}

/// The `{flags}` for a problem's own program, in this order. Of two that conflict, the later counts.
#[derive(Debug)]
pub struct HelperRecipe {
    /// `{headers}` stands for the folder of the problem's headers.
    pub flags: &'static [&'static str],
    pub newest_standard: Dialects,
    /// For a program whose `{standard}` is given.
    pub pinned_standard: &'static str,
    /// For a program of one file that includes one of the problem's headers.
    pub with_header: Dialects,
    /// For one that should crash on undefined behaviour.
    pub checks: &'static [&'static str],
}

/// How to precompile the standard headers that a program starts with.
#[derive(Debug)]
pub struct Precompile {
    /// A pattern to find in what the probe prints.
    pub when: &'static str,
    /// Precompiles the header `{source}`.
    pub command: Words,
    /// Further arguments for a build, to use the header `{source}`.
    pub usage: Words,
}

/// A process that serves run after run. It prints `ready`, and for each byte that it then reads it
/// runs the program on the files `stdin`, `stdout` and `stderr` in `{streams}`, and prints `exit CODE`,
/// or `last CODE` if it is unfit for another run. If it cannot do as a new process would, it exits.
/// A run's arguments, if it has any, are in the file `arguments` there, each followed by a NUL.
#[derive(Debug)]
pub struct WorkerRecipe {
    pub kit: Kit,
    pub start: Words,
}

/// A worker's own code, which is built once for each toolchain.
#[derive(Debug)]
pub struct Kit {
    pub code: WorkerCode,
    /// Commands to try until one succeeds. A script has none.
    pub builds: &'static [Words],
}

/// The executor has the text of each.
#[derive(Clone, Copy, Debug)]
pub enum WorkerCode {
    Jvm,
    Python,
}
