//! A program that has been built, and its runs.

use std::sync::Mutex;

use super::build::Project;
use super::confine::Access;
use super::parallel::run_batch;
use super::process::{lock, standard_input};
use super::template::Values;
use super::warm::{Launch, Pool};
use super::workspace::Workspace;
use crate::program::{Halt, Input, Limits, Program, Run, Start};

pub struct Built<'a> {
    /// They come first, so that they are gone before their folder is removed.
    workers: Pool,
    /// Those that a cold run has left empty. Making and removing a folder is a large part of a short run.
    spare_workspaces: Mutex<Vec<Workspace>>,
    project: Project<'a>,
    check_toolchain: ToolchainCheck,
}

/// Halts if the toolchain that built a project does not work.
type ToolchainCheck = fn(&Project<'_>) -> Result<(), Halt>;

impl Program for Built<'_> {
    fn run(&self, inputs: &[Input], limits: Limits, start: Start) -> Result<Vec<Run>, Halt> {
        let Project { host, language, toolchain, folder, .. } = &self.project;
        let cores = host.machine.cores;
        let entry = language.worker.as_ref().filter(|_| start == Start::Warm && !self.workers.has_given_up());
        let Some(entry) = entry else {
            return run_batch(inputs, cores, |input| self.run_cold(input, limits));
        };

        let (files, values) = (&self.scripts(), &|workspace: &Workspace| self.values(workspace, limits));
        let launch = Launch { host, toolchain, entry, build: Some(folder), files, values };
        let threads = (self.workers.idle_workers() + host.room_for_workers()).clamp(1, cores);
        run_batch(inputs, threads, |input| {
            let warm = self.workers.run(&launch, input, limits, |run, folder| {
                Ok(Run { error_text: self.project.as_users_own(run.error_text, folder), ..run })
            })?;
            warm.map_or_else(|| self.run_cold(input, limits), Ok)
        })
    }

    fn check_setup(&self, _: &Run) -> Result<(), Halt> {
        (self.check_toolchain)(&self.project)
    }
}

impl<'a> Built<'a> {
    pub fn new(project: Project<'a>, check_toolchain: ToolchainCheck) -> Self {
        Self { workers: Pool::default(), spare_workspaces: Mutex::default(), project, check_toolchain }
    }

    /// A script runs from the run's own folder, since it may look for its input beside itself.
    fn scripts(&self) -> Vec<(&str, &str)> {
        self.project.copy.files().filter(|_| self.project.language.runs_with("{source}")).collect()
    }

    fn values(&self, workspace: &Workspace, limits: Limits) -> Values {
        let heap_megabytes = (limits.memory_bytes >> 20).saturating_mul(3).clamp(256, 1 << 20);
        (self.project.values())
            .with("{exe}", &self.project.executable)
            .with("{build}", workspace.path_up(1))
            .with("{heap}", heap_megabytes.to_string())
    }

    fn run_cold(&self, input: &Input, limits: Limits) -> Result<Run, Halt> {
        let Project { host, language, toolchain, folder, executable, .. } = &self.project;
        let spare = input.files.is_empty().then(|| lock(&self.spare_workspaces).pop()).flatten();
        let workspace = match spare {
            Some(workspace) => workspace,
            None => Workspace::new(folder.subfolder()?, Workspace::depth_for(input), &self.scripts())?,
        };
        workspace.supply(input)?;
        let mut words = self.values(&workspace, limits).fill(language.run);
        words.extend(input.arguments.iter().map(Into::into));
        let access = Access::new(workspace.root.path(), [folder.path(), executable]);
        let command = host.command(toolchain, &words, &workspace.folder, access)?;
        let stdin = standard_input(&input.stdin, folder.path())?;
        let run = host.machine.run(command, stdin, limits, input.output_room)?;
        let error_text = self.project.as_users_own(run.error_text, &workspace.folder);
        let log = workspace.read_log(input.log_bytes)?;
        if self.scripts().is_empty() && workspace.is_empty() {
            lock(&self.spare_workspaces).push(workspace);
        }
        Ok(Run { error_text, log, ..run })
    }
}
