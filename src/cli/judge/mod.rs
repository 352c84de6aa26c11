//! `castle judge`.

mod arguments;
mod flags;
mod gather;
mod present;
mod progress;
mod target;

use std::sync::atomic::Ordering;

pub use arguments::Arguments;
pub use flags::{RunFlags, language};
use present::Presenter;
use progress::Bar;
use target::Target;

use super::exit::{CommandResult, Exit, Failure};
use super::{console, interrupt, locale};
use crate::execute::{LocalExecutor, Settings, map_in_order};
use crate::judge::{self, Judged, Options, Report, Reveal, Verdict};
use crate::program::Halt;
use crate::source::SourceFile;

pub fn run(arguments: &Arguments) -> CommandResult {
    let mut targets = gather::sources(&arguments.sources, arguments.language);
    targets.extend(arguments.cmd.clone().map(Target::Command));
    let options = options(arguments, &targets)?;
    let presenter = Presenter::new(arguments, &targets, &options.cases)?;
    let pasted = target::read_pasted(&targets)?;
    let job = Job { arguments, targets: &targets, pasted, options, presenter };
    job.run()
}

fn options(arguments: &Arguments, targets: &[Target]) -> Result<Options, Failure> {
    let cases = arguments.cases.as_deref().map(gather::cases).transpose()?.unwrap_or_default();
    if arguments.run.runs == Some(0) && cases.is_empty() {
        return Err(Failure::new(locale().nothing_to_run()));
    }
    let reveal = arguments.reveal.unwrap_or(if targets.len() > 1 { Reveal::Board } else { Reveal::Fix });
    let fix_time = arguments.fix_seconds.unwrap_or(Options::FIX_TIME);
    if arguments.save_fix.is_some() && targets.len() == 1 && (reveal != Reveal::Fix || fix_time.is_zero()) {
        return Err(Failure::new(locale().save_fix_needs_search()));
    }
    Ok(Options { cases, reveal, fix_time, ..arguments.run.options() })
}

struct Job<'a> {
    arguments: &'a Arguments,
    targets: &'a [Target],
    /// The source that came from standard input.
    pasted: Option<SourceFile>,
    options: Options,
    presenter: Presenter,
}

impl Job<'_> {
    fn run(&self) -> CommandResult {
        let preview = |report: &Report| self.presenter.preview(&self.targets[0].name(), report);
        let bar = Bar::new(self.targets.len(), (!self.arguments.json).then_some(&preview));
        let results = self.judge_all(&bar);
        let has_previewed = bar.finish();
        let Some(results) = results else {
            console::note(locale().judging_interrupted());
            return Ok(Exit::Interrupted);
        };
        // What is known is still printed and saved, unless Ctrl-C is pressed again.
        let was_interrupted = interrupt::flag().swap(false, Ordering::SeqCst);
        self.presenter.present(&results, has_previewed)?;

        let verdicts =
            || results.iter().map(|judged| judged.result.as_ref().map(|report| report.verdict).ok());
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

    /// One result for each target, in order, or `None` if Ctrl-C left one without a verdict.
    fn judge_all(&self, bar: &Bar<'_>) -> Option<Vec<Judged>> {
        let (options, language, interrupted) = (&self.options, self.arguments.language, interrupt::watch());
        let settings = Settings { toolchain: self.arguments.run.toolchain.clone(), ..Settings::default() };
        let executor = LocalExecutor::new(settings, interrupted);
        let judge = |target: &Target| match target {
            Target::Source(path) => judge::judge_source(
                &executor,
                &target::open(path, self.pasted.as_ref(), language)?,
                options,
                bar,
            ),
            Target::Command(text) => judge::judge_command(&executor, text, language, options, bar),
            Target::Empty(path) => Err(target::why_empty(path).into()),
        };
        let results = map_in_order(self.targets, executor.cores(), interrupted, |target| {
            let result = match judge(target) {
                Ok(report) => Ok(report),
                Err(Halt::Trouble(trouble)) => Err(trouble),
                Err(Halt::Interrupted) => return None,
            };
            bar.judged_one();
            Some(Judged { program: target.name(), result })
        });
        results.into_iter().collect::<Option<Vec<_>>>().filter(|results| results.len() == self.targets.len())
    }
}
