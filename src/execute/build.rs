//! A source built in a scratch folder.

use std::io::Read;
use std::path::{Component, Path};
use std::process::Command;
use std::{env, fs, io};

use super::parallel::run_batch;
use super::process::Machine;
use super::scratch::Scratch;
use super::toolchain::{TOOL_LIMITS, Toolchain};
use crate::program::{Halt, Input, LOG_FILE, Limits, Outcome, Program, Run, Start, Trouble, output};
use crate::source::{BuildCopy, Language, Source, SourceFile};

pub struct Built<'a> {
    pub machine: &'a Machine<'a>,
    pub language: &'static Language,
    pub toolchain: Toolchain,
    pub copy: BuildCopy,
    pub folder: Scratch,
}

impl Program for Built<'_> {
    fn run(&self, inputs: &[Input], limits: Limits, _: Start) -> Result<Vec<Run>, Halt> {
        run_batch(inputs, self.machine.cores, |input| Ok(self.run_cold(input, limits)?))
    }

    fn check_setup(&self, _: &Run) -> Result<(), Halt> {
        self.check_toolchain()
    }
}

impl Built<'_> {
    /// Builds and runs the language's own tiny program, so that a broken toolchain is never blamed
    /// on the user's.
    pub fn check_toolchain(&self) -> Result<(), Halt> {
        let (machine, language, toolchain) = (self.machine, self.language, self.toolchain.clone());
        let hello = Source::new(language, SourceFile::new(language.file_name, language.hello.as_bytes()));
        let hello = Built { machine, language, toolchain, copy: hello.build_copy(), folder: Scratch::new()? };
        let (has_built, mut message) = hello.compile()?;
        if has_built {
            let limits = Limits { memory_bytes: language.megabytes << 20, ..TOOL_LIMITS };
            let run = hello.run_cold(&Input::default(), limits)?;
            if output::only_number(&run.output) == Outcome::Answer(42) {
                return Ok(());
            }
            message = run.output + &run.error_text;
        }
        let tool = hello.toolchain.tool.display().to_string();
        Err(Trouble::BrokenToolchain { language, tool, message: output::clip(&message) }.into())
    }

    /// Whether it built, and what the compiler said.
    pub fn compile(&self) -> io::Result<(bool, String)> {
        let folder = self.folder.path();
        fs::write(folder.join(&self.copy.file_name), &self.copy.text)?;
        for (name, text) in self.language.support {
            write_with_folders(&folder.join(name), text)?;
        }
        let command = self.command(self.language.build, folder, ".", TOOL_LIMITS);
        let finished = self.machine.run(command, &[], TOOL_LIMITS)?;
        let has_product = !self.language.runs_with("{exe}") || folder.join(executable_name()).is_file();
        Ok((
            finished.succeeded() && has_product,
            self.as_users_own(finished.stdout.text() + &finished.stderr.text(), folder),
        ))
    }

    /// Each run has a folder of its own, so that runs cannot see each other's files.
    fn run_cold(&self, input: &Input, limits: Limits) -> io::Result<Run> {
        let root = self.folder.subfolder()?;
        // Deep enough that "../input.txt" stays inside.
        let climb = |(name, _): &(String, String)| {
            Path::new(name).components().take_while(|part| *part == Component::ParentDir).count()
        };
        let depth = input.files.iter().map(climb).max().unwrap_or(0);
        let folder = (0..depth).fold(root.path().to_owned(), |folder, _| folder.join("in"));
        fs::create_dir_all(&folder)?;
        for (name, text) in &input.files {
            // The names are guesses, and some cannot be files at all.
            let _ = write_with_folders(&folder.join(name), text);
        }
        if self.language.runs_with("{source}") {
            // A script may look for its input beside itself.
            fs::write(folder.join(&self.copy.file_name), &self.copy.text)?;
        }
        // A relative path is plain ASCII even where the temporary folder's is not.
        let command = self.command(self.language.run, &folder, &vec![".."; depth + 1].join("/"), limits);
        let mut run = self.machine.run(command, input.stdin.as_bytes(), limits)?.into_run();
        if input.log_bytes > 0
            && let Ok(log) = fs::File::open(folder.join(LOG_FILE))
        {
            log.take(input.log_bytes).read_to_end(&mut run.log)?;
        }
        Ok(Run { error_text: self.as_users_own(run.error_text, &folder), ..run })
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
            word.replace("{source}", &self.copy.file_name)
                .replace("{exe}", &executable_name())
                .replace("{build}", build_folder)
                .replace("{main}", &self.copy.main_class)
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
        self.copy.restore_names(relative)
    }
}

fn executable_name() -> String {
    format!("program{}", env::consts::EXE_SUFFIX)
}

fn write_with_folders(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
