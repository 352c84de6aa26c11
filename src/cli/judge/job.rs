//! One pass of the judge over all that the arguments name.

use std::sync::atomic::{AtomicBool, Ordering};

use super::arguments::Arguments;
use super::present::Presenter;
use super::progress::Bar;
use super::target::{self, Target};
use crate::cli::exit::{CommandResult, Exit};
use crate::cli::{console, interrupt, locale, problems};
use crate::execute::{LocalExecutor, Settings, map_in_order};
use crate::judge::{self, Judged, Options, Report, Verdict};
use crate::problem::Problem;
use crate::program::Halt;
use crate::puzzle::{self, problem::Choice};
use crate::source::SourceFile;
use crate::view::Locale;

pub struct Job<'a> {
    pub arguments: &'a Arguments,
    pub targets: &'a [Target],
    /// The source that came from standard input.
    pub pasted: Option<SourceFile>,
    pub choice: Choice,
    pub options: Options,
    pub presenter: Presenter,
}

pub struct Results {
    /// One for each target, in order.
    judged: Vec<Judged>,
    /// Whether the report was printed before the search for a fix.
    has_previewed: bool,
}

impl Job<'_> {
    /// `None` if `stop` left a target without a verdict.
    pub fn judge(&self, stop: &AtomicBool) -> Option<Results> {
        let preview = |report: &Report| self.presenter.preview(&self.targets[0].name(), report);
        let settings = Settings { toolchain: self.arguments.run.toolchain.clone(), ..Settings::default() };
        let executor = LocalExecutor::new(settings, stop);
        let opened = problems::waiting(Locale::preparing_problem, || self.choice.open(&executor));
        let (options, problem) = match opened.and_then(|it| Ok((self.options.with_cases_of(&*it)?, it))) {
            Ok(ready) => ready,
            Err(Halt::Interrupted) => return None,
            // A problem that cannot be used is reported once, however many programs wait.
            Err(Halt::Trouble(trouble)) => {
                let judged = vec![Judged { program: self.targets.first()?.name(), result: Err(trouble) }];
                return Some(Results { judged, has_previewed: false });
            }
        };
        let bar = Bar::new(self.targets.len(), (!self.arguments.json).then_some(&preview));
        let judged = map_in_order(self.targets, executor.cores(), stop, |target| {
            let result = match self.judge_one(&executor, &*problem, &options, target, &bar) {
                Ok(report) => Ok(report),
                Err(Halt::Trouble(trouble)) => Err(trouble),
                Err(Halt::Interrupted) => return None,
            };
            bar.judged_one();
            Some(Judged { program: target.name(), result })
        });
        let judged: Vec<Judged> = judged.into_iter().flatten().collect();
        (judged.len() == self.targets.len()).then_some(Results { judged, has_previewed: bar.finish() })
    }

    fn judge_one(
        &self,
        executor: &LocalExecutor<'_>,
        problem: &dyn Problem,
        options: &Options,
        target: &Target,
        bar: &Bar<'_>,
    ) -> Result<Report, Halt> {
        let (exercise, language) = (puzzle::exercise(problem), self.arguments.language);
        match target {
            Target::Source(path) => judge::judge_source(
                executor,
                exercise,
                &target::open(path, self.pasted.as_ref(), language)?,
                options,
                bar,
            ),
            Target::Command(text) => judge::judge_command(executor, exercise, text, language, options, bar),
            Target::Empty(path) => Err(target::why_empty(path).into()),
        }
    }

    /// Prints and saves what [`Self::judge`] gave.
    pub fn finish(&self, results: Option<Results>) -> CommandResult {
        let Some(Results { judged, has_previewed }) = results else {
            console::note(locale().judging_interrupted());
            return Ok(Exit::Interrupted);
        };
        // What is known is still printed and saved, unless Ctrl-C is pressed again.
        let was_interrupted = interrupt::flag().swap(false, Ordering::SeqCst);
        self.presenter.present(&judged, has_previewed)?;

        let verdicts = || judged.iter().map(|judged| judged.result.as_ref().map(Report::verdict).ok());
        Ok(if was_interrupted {
            Exit::Interrupted
        } else if verdicts().any(|verdict| verdict.is_none()) {
            Exit::Trouble
        } else if verdicts().all(|verdict| verdict == Some(Verdict::Accepted)) {
            Exit::Done
        } else {
            Exit::Rejected
        })
    }
}
