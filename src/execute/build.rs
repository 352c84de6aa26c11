//! Builds a source in a scratch folder.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::{env, io};

use super::confine::Access;
use super::faults;
use super::headers;
use super::host::Host;
use super::process::{TOOL_LIMITS, lock};
use super::scratch::Scratch;
use super::template::Values;
use super::toolchain::Toolchain;
use super::warm::{Launch, Pool};
use super::workspace::{copy_files, write_files};
use crate::program::{Crash, Ending, Halt, Input, Profile};
use crate::source::{BuildCopy, Language, Lint, Source, SourceFile};

/// The compilers that stay alive between builds, by the path of their tool.
pub type Servers = Mutex<HashMap<PathBuf, Arc<Pool>>>;

/// A program's copy in its scratch folder, with the toolchain that builds and runs it.
pub struct Project<'a> {
    pub host: &'a Host<'a>,
    pub servers: &'a Servers,
    pub language: &'static Language,
    pub toolchain: Arc<Toolchain>,
    pub copy: BuildCopy,
    pub folder: Scratch,
    /// In `folder`, unless an earlier command has left it in the cache.
    pub executable: PathBuf,
}

#[derive(Default)]
pub struct Compiled {
    pub has_built: bool,
    pub text: String,
    pub lint: Option<Lint>,
}

impl<'a> Project<'a> {
    pub fn new(
        host: &'a Host<'a>,
        servers: &'a Servers,
        toolchain: Arc<Toolchain>,
        source: &Source,
    ) -> io::Result<Self> {
        let (language, copy, folder) = (source.language, source.build_copy(), Scratch::new()?);
        write_files(folder.path(), language.support.iter().copied())?;
        write_files(folder.path(), copy.files())?;
        let executable = folder.path().join(executable_name());
        Ok(Self { host, servers, language, toolchain, copy, folder, executable })
    }

    pub fn values(&self) -> Values {
        // A name must not pass for an option.
        let as_path = |name: &str| format!("{}{name}", if name.starts_with(['-', '@']) { "./" } else { "" });
        (self.toolchain.values())
            .with("{source}", &self.copy.file_name)
            .with_list("{sources}", self.copy.compiled_names().map(as_path))
            .with("{main}", &self.copy.main_class)
    }

    /// Tries each of the profile's sets of flags until one builds.
    pub fn compile(&self, profile: Profile) -> Result<Compiled, Halt> {
        let recipe = &self.language.build;
        let flag_sets = match profile {
            Profile::Quick if !recipe.quick.is_empty() => recipe.quick,
            Profile::Sanitized if !recipe.sanitized.is_empty() => recipe.sanitized,
            _ => recipe.judged,
        };
        let (mut last_flags, mut compiled) = (None, Compiled::default());
        for flag_set in flag_sets {
            let flags = self.values().fill(flag_set.flags);
            if last_flags.replace(flags.clone()).as_ref() == Some(&flags) {
                continue;
            }
            compiled = self.compile_with(flags, &[])?;
            if compiled.has_built {
                return Ok(Compiled { lint: flag_set.lint, ..compiled });
            }
        }
        Ok(compiled)
    }

    /// `headers` are those that `flags` put within its reach.
    pub fn compile_with(&self, flags: Vec<OsString>, headers: &[SourceFile]) -> Result<Compiled, Halt> {
        let values = self.values().with("{exe}", executable_name()).with_list("{flags}", flags);
        let (succeeded, said) = self.compile_once(&values, headers)?;
        let has_built = succeeded && (!self.language.runs_with("{exe}") || self.executable.is_file());
        if !has_built {
            let source: String = self.copy.files().map(|(_, text)| text).collect();
            faults::blame_machine(&said, &source, self.folder.path())?;
        }
        Ok(Compiled { has_built, text: self.as_users_own(said, self.folder.path()), lint: None })
    }

    /// Whether it built, and what the compiler said.
    fn compile_once(&self, values: &Values, headers: &[SourceFile]) -> Result<(bool, String), Halt> {
        let recipe = &self.language.build;
        let arguments = values.fill(recipe.arguments);
        if let Some(result) = self.ask_server(&arguments)? {
            return Ok(result);
        }
        let launcher = recipe.launcher.iter().flat_map(|word| values.fill_word(word));
        let words: Vec<OsString> = launcher.chain(arguments).collect();
        // The header would come before every file that is compiled, and suits only the main one.
        if let Some(how) = &recipe.precompile
            && self.copy.compiled_names().count() == 1
            && let Some(header) =
                headers::precompiled(self.host, &self.toolchain, how, values, &self.copy.text, headers)?
        {
            let (has_built, said) =
                self.run_compiler(&[&words[..], &header.arguments].concat(), Some(&header.folder))?;
            // The user must not read of a header that is not theirs, nor be blamed for a damaged one.
            if !said.contains(headers::FILE_NAME) && (has_built || said.contains(&self.copy.file_name)) {
                return Ok((has_built, said));
            }
        }
        self.run_compiler(&words, None)
    }

    fn run_compiler(&self, words: &[OsString], readable: Option<&Path>) -> Result<(bool, String), Halt> {
        let folder = self.folder.path();
        let command =
            self.host.compiler_command(&self.toolchain, words, folder, Access::new(folder, readable))?;
        let run = self.host.machine.run(command, Stdio::null(), self.toolchain.build_limits(), 0)?;
        if run.ending == Ending::Crashed(Crash::Killed) {
            return Err(io::Error::other(format!("{}: killed", self.toolchain.tool.display())).into());
        }
        Ok((run.ending == Ending::SUCCESS, run.output + &run.error_text))
    }

    /// A server builds in a folder of its own, so it never has access to a program's.
    fn ask_server(&self, arguments: &[OsString]) -> Result<Option<(bool, String)>, Halt> {
        let (host, toolchain) = (self.host, &*self.toolchain);
        let Some(entry) = &self.language.build.server else { return Ok(None) };
        let launch =
            Launch { host, toolchain, entry, build: None, files: &[], values: &|_| toolchain.values() };
        let input = Input {
            arguments: arguments.iter().map(|argument| argument.to_string_lossy().into_owned()).collect(),
            files: self.copy.files().map(|(name, text)| (name.to_owned(), text.to_owned())).collect(),
            ..Input::default()
        };
        let pool = lock(self.servers).entry(toolchain.tool.clone()).or_default().clone();
        pool.run(&launch, &input, TOOL_LIMITS, |run, folder| {
            let has_built = run.ending == Ending::SUCCESS;
            if has_built {
                copy_files(folder, self.folder.path())?;
            }
            Ok((has_built, run.output + &run.error_text))
        })
    }

    /// Makes the paths in a `message` from `folder` relative to it, and puts back the user's names.
    pub fn as_users_own(&self, message: String, folder: &Path) -> String {
        if message.is_empty() {
            return message;
        }
        // Debugging information names the copies by where they were built.
        let build = self.folder.path();
        let message = self.copy.files().fold(message, |message, (name, _)| {
            let in_build = |path: PathBuf| path.to_string_lossy().into_owned();
            message
                .replace(&in_build(build.join(name)), name)
                .replace(&in_build(build.join(".").join(name)), name)
        });
        let scratch = folder.ancestors().take_while(|above| above.starts_with(build));
        let relative = scratch.enumerate().fold(message, |message, (height, above)| {
            message.replace(&*above.join("").to_string_lossy(), &"../".repeat(height))
        });
        self.copy.restore_names(relative)
    }
}

pub fn executable_name() -> String {
    format!("program{}", env::consts::EXE_SUFFIX)
}
