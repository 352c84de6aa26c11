//! Something that can be run on a board: a source built in a scratch folder, or a user's command.

use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::language::Language;
use super::process::{self, Finished, Limits, Machine};
use super::scratch::Scratch;
use super::source::Source;
use super::toolchain::{TOOL_LIMITS, Toolchain};

pub enum Program {
    Built(Build),
    Shell(String),
}

/// A run, with its error text as it would read had the user run their own file.
pub struct Execution {
    pub finished: Finished,
    pub error_text: String,
}

impl Program {
    /// Runs it on `input`, which is also put in each of `files`, relative to where it runs.
    pub fn run(
        &self,
        machine: &Machine<'_>,
        input: &str,
        files: &[PathBuf],
        limits: Limits,
    ) -> io::Result<Execution> {
        match self {
            Self::Built(build) => build.run(machine, input, files, limits),
            Self::Shell(text) => {
                let finished = machine.run(process::shell(text), input.as_bytes(), limits)?;
                Ok(Execution { error_text: finished.stderr.text(), finished })
            }
        }
    }
}

pub struct Build {
    pub language: &'static Language,
    pub toolchain: Toolchain,
    pub source: Source,
    pub folder: Scratch,
}

impl Build {
    /// Whether it built, and what the compiler said.
    pub fn compile(&self, machine: &Machine<'_>) -> io::Result<(bool, String)> {
        let folder = self.folder.path();
        fs::write(folder.join(&self.source.file_name), &self.source.text)?;
        for (name, text) in self.language.support {
            write_with_folders(&folder.join(name), text)?;
        }
        let command = self.command(self.language.build, folder, ".", TOOL_LIMITS);
        let finished = machine.run(command, &[], TOOL_LIMITS)?;
        let has_product = !self.language.runs_with("{exe}") || folder.join(executable_name()).is_file();
        Ok((
            finished.succeeded() && has_product,
            self.as_users_own(finished.stdout.text() + &finished.stderr.text(), folder),
        ))
    }

    /// Each run has a folder of its own, so that runs cannot see each other's files.
    pub fn run(
        &self,
        machine: &Machine<'_>,
        input: &str,
        files: &[PathBuf],
        limits: Limits,
    ) -> io::Result<Execution> {
        let root = self.folder.subfolder()?;
        // Deep enough that "../input.txt" stays inside.
        let climb =
            |file: &PathBuf| file.components().take_while(|part| *part == Component::ParentDir).count();
        let depth = files.iter().map(climb).max().unwrap_or(0);
        let folder = (0..depth).fold(root.path().to_owned(), |folder, _| folder.join("in"));
        fs::create_dir_all(&folder)?;
        for file in files {
            // The names are guesses, and some cannot be files at all.
            let _ = write_with_folders(&folder.join(file), input);
        }
        if self.language.runs_with("{source}") {
            // A script may look for its input beside itself.
            fs::write(folder.join(&self.source.file_name), &self.source.text)?;
        }
        // A relative path is plain ASCII even where the temporary folder's is not.
        let command = self.command(self.language.run, &folder, &vec![".."; depth + 1].join("/"), limits);
        let finished = machine.run(command, input.as_bytes(), limits)?;
        Ok(Execution { error_text: self.as_users_own(finished.stderr.text(), &folder), finished })
    }

    fn command(&self, template: &[&[&str]], folder: &Path, build_folder: &str, limits: Limits) -> Command {
        let mut words = template.iter().copied().flatten();
        let program = match words.next() {
            Some(&"{exe}") => &self.folder.path().join(executable_name()),
            Some(&"{java}") => self.toolchain.java.as_ref().unwrap_or(&self.toolchain.tool),
            _ => &self.toolchain.tool,
        };
        let heap_megabytes = (limits.memory_bytes >> 20).saturating_mul(3).clamp(256, 1 << 20);
        let mut command = self.toolchain.command(program, folder);
        command.args(words.map(|word| {
            word.replace("{source}", &self.source.file_name)
                .replace("{exe}", &executable_name())
                .replace("{build}", build_folder)
                .replace("{main}", &self.source.main_class)
                .replace("{heap}", &heap_megabytes.to_string())
        }));
        command
    }

    /// Makes the paths in a `message` from `folder` relative to it, and puts back the user's names.
    fn as_users_own(&self, message: String, folder: &Path) -> String {
        let scratch = folder.ancestors().take_while(|above| above.starts_with(self.folder.path()));
        let relative = scratch.enumerate().fold(message, |message, (height, above)| {
            message.replace(&*above.join("").to_string_lossy(), &"../".repeat(height))
        });
        self.source.restore_names(relative)
    }
}

fn executable_name() -> String {
    format!("program{}", env::consts::EXE_SUFFIX)
}

fn write_with_folders(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
