//! `castle judge`.

mod arguments;
mod gather;
mod progress;
mod target;

use std::path::Path;

pub use arguments::Arguments;
use target::Target;
pub use target::read_source;

use super::exit::{CommandResult, Exit, Failure};
use super::{console, files, interrupt, locale};
use crate::execute::{LocalExecutor, Settings, map_in_order};
use crate::judge::{self, Case, Judged, Options, Verdict};
use crate::program::Halt;
use crate::source::Language;
use crate::view::game::Wording;
use crate::view::report::{self, Class, Document, Rerun, csv, json, page, terminal};
use crate::view::safe;

pub fn run(arguments: &Arguments) -> CommandResult {
    let mut targets = gather::sources(&arguments.sources, arguments.language);
    targets.extend(arguments.cmd.clone().map(Target::Command));
    let cases = arguments.cases.as_deref().map(gather::cases).transpose()?.unwrap_or_default();
    if arguments.runs == Some(0) && cases.is_empty() {
        return Err(Failure::new(locale().nothing_to_run()));
    }
    check_outputs(arguments, &targets, &cases)?;

    let options = Options {
        time_limit: arguments.time_limit,
        memory_megabytes: arguments.memory_limit,
        runs: arguments.runs,
        seed: arguments.seed,
        cases,
        ..Options::default()
    };
    let Some(results) = judge_all(arguments, &targets, &options) else {
        console::note(locale().judging_interrupted());
        return Ok(Exit::Interrupted);
    };
    present(arguments, &results)?;

    let verdicts = || results.iter().map(|judged| judged.result.as_ref().map(|report| report.verdict).ok());
    Ok(if verdicts().any(|verdict| verdict.is_none()) {
        Exit::Trouble
    } else if verdicts().all(|verdict| verdict == Some(Verdict::Accepted)) {
        Exit::Done
    } else {
        Exit::Rejected
    })
}

/// One result for each target, in order, or `None` after Ctrl-C.
fn judge_all(arguments: &Arguments, targets: &[Target], options: &Options) -> Option<Vec<Judged>> {
    let (bar, interrupted) = (progress::Bar::new(targets.len()), interrupt::watch());
    let executor =
        LocalExecutor::new(Settings { toolchain: arguments.toolchain.clone(), confine: None }, interrupted);
    let judge = |target: &Target| match target {
        Target::Source(path) => {
            judge::judge_source(&executor, &read_source(path, arguments.language)?, options, &bar)
        }
        Target::Command(text) => judge::judge_command(&executor, text, arguments.language, options, &bar),
        Target::Empty(path) => Err(target::why_empty(path).into()),
    };
    let results = map_in_order(targets, executor.cores(), interrupted, |target| {
        let result = match judge(target) {
            Ok(report) => Ok(report),
            Err(Halt::Trouble(trouble)) => Err(trouble),
            Err(Halt::Interrupted) => return None,
        };
        bar.judged_one();
        Some(Judged { program: target.name(), result })
    });
    results.into_iter().collect::<Option<Vec<_>>>().filter(|results| results.len() == targets.len())
}

/// Refuses, before the wait, outputs that would destroy a user's file or each other.
fn check_outputs(arguments: &Arguments, targets: &[Target], cases: &[Case]) -> Result<(), Failure> {
    if arguments.save.is_some() && targets.len() > 1 {
        return Err(Failure::new(locale().save_needs_one()));
    }
    let outputs: Vec<&Path> =
        [&arguments.save, &arguments.html, &arguments.csv].into_iter().filter_map(Option::as_deref).collect();
    for (at, &output) in outputs.iter().enumerate() {
        let inputs = targets.iter().filter_map(Target::source).chain(cases.iter().map(|case| &*case.path));
        files::protect_inputs(output, inputs)?;
        // As in `castle judge --html *.py`, where the first source lands behind the flag.
        if output.exists() && Language::of_file(output).is_some() {
            return Err(Failure::new(locale().would_overwrite_source(&safe::path(output))));
        }
        if outputs[..at]
            .iter()
            .any(|earlier| std::path::absolute(earlier).ok() == std::path::absolute(output).ok())
        {
            return Err(Failure::new(locale().same_output_twice(&safe::path(output))));
        }
    }
    Ok(())
}

fn present(arguments: &Arguments, results: &[Judged]) -> Result<(), Failure> {
    let wording = Wording::new(locale(), arguments.zero_based);
    let rerun = Rerun {
        is_command: arguments.cmd.is_some(),
        flags: arguments.run_flags(),
        saved_as: arguments.save.as_ref().map(|path| path.to_string_lossy().into_owned()),
    };
    let documents: Vec<Document> =
        results.iter().map(|judged| report::describe(judged, &rerun, wording)).collect();
    let class = (results.len() > 1).then(|| Class::new(results, locale()));

    let text = match (&class, results) {
        _ if arguments.json => json::lines(results.iter().map(|judged| json::Program::new(judged, locale())))
            .map_err(Failure::new)?,
        (Some(class), _) => terminal::class(class, locale()),
        (None, [Judged { result: Err(_), .. }]) => String::new(),
        (None, _) => documents.iter().map(|document| terminal::document(document, wording)).collect(),
    };
    // The files are written even if nobody reads the output to its end.
    let printed = console::print(&text);
    for Judged { program, result } in results {
        if let Err(trouble) = result {
            let message = report::trouble_lines(program, trouble, locale()).join("\n");
            console::error(if class.is_some() {
                format!("{}: {message}", safe::line(program))
            } else {
                message
            });
        }
    }

    if let Some(path) = &arguments.save {
        match results.iter().find_map(|judged| judged.result.as_ref().ok()?.counterexample.as_ref()) {
            Some(example) => files::save(path, example.board.to_string().as_bytes())?,
            None => console::note(locale().nothing_to_save(&safe::path(path))),
        }
    }
    if let Some(path) = &arguments.html {
        files::save(
            path,
            page::render(&documents, class.as_ref(), wording).map_err(Failure::new)?.as_bytes(),
        )?;
    }
    if let Some(path) = &arguments.csv {
        files::save(path, &csv::table(results, locale()).map_err(Failure::new)?)?;
    }
    // A reader that has left must not turn a rejection into success.
    Ok(printed
        .or_else(|error| if error.kind() == std::io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?)
}
