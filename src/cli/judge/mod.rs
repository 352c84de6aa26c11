//! `castle judge`.

mod arguments;
mod flags;
mod gather;
mod job;
mod present;
mod progress;
mod saved;
mod target;
mod watch;

pub use arguments::Arguments;
pub use flags::{RunFlags, language};
pub use gather::cases;
use job::Job;
use present::Presenter;
pub use progress::Bar;
use target::Target;

use super::exit::{CommandResult, Failure};
use super::{interrupt, locale};
use crate::judge::{Options, Reveal};
use crate::puzzle::problem::Choice;

pub fn run(arguments: &Arguments) -> CommandResult {
    let mut targets = gather::sources(&arguments.sources, arguments.language);
    targets.extend(arguments.cmd.clone().map(Target::Command));
    let choice = arguments.problem.choose()?.with_cases(arguments.cases.as_deref())?;
    let options = options(arguments, &targets, &choice)?;
    let presenter = Presenter::new(arguments, &targets, &options.cases, &choice)?;
    let pasted = target::read_pasted(&targets)?;
    let job = Job { arguments, targets: &targets, pasted, choice, options, presenter };
    if arguments.watch { watch::run(&job) } else { job.finish(job.judge(interrupt::watch())) }
}

fn options(arguments: &Arguments, targets: &[Target], choice: &Choice) -> Result<Options, Failure> {
    let boards = arguments.cases.as_deref().filter(|_| choice.folder().is_none());
    let cases = boards.map(gather::cases).transpose()?.unwrap_or_default();
    if arguments.run.runs == Some(0) && arguments.cases.is_none() {
        return Err(Failure::new(locale().nothing_to_run()));
    }
    let reveal = arguments.reveal.unwrap_or(if targets.len() > 1 { Reveal::Input } else { Reveal::Fix });
    let fix_time = arguments.fix_seconds.unwrap_or(Options::FIX_TIME);
    if arguments.save_fix.is_some() && targets.len() == 1 && (reveal != Reveal::Fix || fix_time.is_zero()) {
        return Err(Failure::new(locale().save_fix_needs_search()));
    }
    Ok(Options { cases, reveal, fix_time, ..arguments.run.options() })
}
