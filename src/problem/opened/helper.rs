//! One of a problem's own programs. It is built only when a result is not remembered.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::lock;
use crate::problem::folder::{Folder, HelperSource};
use crate::program::output::clip;
use crate::program::{
    Defect, Doubt, Ending, Executor, Flaw, Halt, Helper, Input, Limit, Limits, Program, Run, Start,
};
use crate::source::Source;

/// For all but the references, which have the problem's.
pub const LIMITS: Limits = Limits::new(Duration::from_secs(10), 2 << 30);
const OUTPUT_BYTES: u64 = 32 << 20;
/// A run in a worker that takes longer is done again in a new process, where it can be timed.
const QUICK: Duration = Duration::from_millis(100);

pub struct LazyProgram<'a> {
    pub source: &'a HelperSource,
    folder: &'a Folder,
    executor: &'a dyn Executor,
    is_checked: bool,
    built: Mutex<Option<Arc<dyn Program + 'a>>>,
    /// Its timeouts, for as long as it has never been known to finish.
    hangs: Mutex<Option<Vec<Run>>>,
}

impl<'a> LazyProgram<'a> {
    pub fn new(source: &'a HelperSource, folder: &'a Folder, executor: &'a dyn Executor) -> Self {
        Self {
            source,
            folder,
            executor,
            is_checked: false,
            built: Mutex::default(),
            hangs: Mutex::new(Some(Vec::new())),
        }
    }

    /// The same program, built to crash on undefined behaviour.
    pub fn checked(&self) -> Self {
        Self {
            is_checked: true,
            hangs: Mutex::default(),
            ..Self::new(self.source, self.folder, self.executor)
        }
    }

    pub fn name(&self) -> &str {
        &self.source.file.name
    }

    pub fn build(&self) -> Result<Arc<dyn Program + 'a>, Halt> {
        let mut built = lock(&self.built);
        if let Some(program) = &*built {
            return Ok(program.clone());
        }
        let HelperSource { role, ref file, language, standard, .. } = *self.source;
        let helper =
            Helper { headers: self.folder.testlib.as_slice(), standard, is_checked: self.is_checked };
        let build =
            self.executor.build_helper(&Source::from_files(language, file, &self.folder.code), &helper)?;
        let broken = Defect::DoesNotBuild { role, file: file.name.clone(), message: build.compiler_text };
        Ok(built.insert(build.program.ok_or(broken)?.into()).clone())
    }

    /// From now on, a timeout on some inputs says nothing about the others.
    pub fn trust(&self) {
        *lock(&self.hangs) = None;
    }

    /// One run for each of `inputs`. A program that only ever hangs is not waited for on each.
    pub fn run(&self, inputs: &[Input], limits: Limits, start: Start) -> Result<Vec<Run>, Halt> {
        let mut runs = Vec::new();
        while runs.len() < inputs.len() {
            if let Some([_, timeout, ..]) = lock(&self.hangs).as_deref() {
                runs.resize(inputs.len(), timeout.clone());
                break;
            }
            for run in self.build()?.run(&inputs[runs.len()..], limits, start)? {
                let mut hangs = lock(&self.hangs);
                *hangs = hangs.take().filter(|_| run.ending == Ending::Exceeded(Limit::Time));
                hangs.iter_mut().for_each(|timeouts| timeouts.push(run.clone()));
                runs.push(run);
            }
        }
        Ok(runs)
    }

    /// Runs in a worker, and again in a new process whatever failed or took long there.
    pub fn run_confirmed(&self, inputs: &[Input], limits: Limits) -> Result<Vec<Run>, Halt> {
        let mut runs = self.run(inputs, limits, Start::Warm)?;
        for (run, input) in runs.iter_mut().zip(inputs) {
            if run.is_warm && (run.ending != Ending::SUCCESS || run.elapsed > QUICK) {
                *run = self.run(std::slice::from_ref(input), limits, Start::Cold)?.swap_remove(0);
            }
        }
        Ok(runs)
    }

    pub fn flaw(&self, doubt: Doubt, run: &Run) -> Flaw {
        let timed_out = run.ending == Ending::Exceeded(Limit::Time);
        Flaw { doubt, file: self.name().to_owned(), said: clip(&run.error_text), timed_out }
    }
}

pub fn input(stdin: &str) -> Input {
    Input { stdin: stdin.to_owned(), output_room: OUTPUT_BYTES, ..Input::default() }
}
