//! `castle export`.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::exit::{CommandResult, Exit, Failure};
use super::files::{Kind, Outputs, folder_failure};
use super::problems::{self, ProblemFlag};
use super::{console, files, interrupt, locale};
use crate::execute::{LocalExecutor, Settings};
use crate::export::{self, Destination, Exported, Format};
use crate::puzzle::problem::Choice;
use crate::view::problem::dropped_lines;
use crate::view::{Locale, safe};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_export_format())]
    format: Format,

    #[arg(value_name = "OUT", help = locale().help_export_path())]
    path: PathBuf,

    #[command(flatten)]
    problem: ProblemFlag,

    #[arg(long, value_name = "N", default_value_t = 100, requires = "problem", help = locale().help_export_runs())]
    runs: usize,

    #[arg(long, value_name = "S", default_value_t = 0, requires = "problem", help = locale().help_export_seed())]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let (format, path, choice) = (arguments.format, &arguments.path, arguments.problem.choose()?);
    if choice.folder().is_some() && format != Format::Tests {
        return Err(Failure::new(locale().only_tests_of_other_problems()));
    }
    let is_named_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let exported = match format {
        Format::Domjudge => {
            write_zip(arguments, &choice, |bytes| export::is_our_zip(bytes, Format::Domjudge))?
        }
        Format::Tests if is_named_zip => {
            write_zip(arguments, &choice, |bytes| export::is_our_zip(bytes, Format::Tests))?
        }
        _ => write_folder(arguments, &choice)?,
    };
    console::note(locale().exported(exported.tests, &safe::path(path)));
    exported.basis.iter().flat_map(|basis| dropped_lines(basis, locale())).for_each(console::note);
    // DOMjudge makes the problem's id of these characters in the file's name, and fails without any.
    let is_id = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    if format == Format::Domjudge
        && !path.file_stem().is_some_and(|stem| stem.as_encoded_bytes().iter().any(is_id))
    {
        console::note(locale().zip_name_rule());
    }
    Ok(Exit::Done)
}

fn make(arguments: &Arguments, choice: &Choice) -> Result<Exported, Failure> {
    let Some(folder) = choice.folder() else { return Ok(export::suite(arguments.format, locale())) };
    let executor = LocalExecutor::new(Settings::default(), interrupt::watch());
    let exported = problems::waiting(Locale::working_on_problem, || {
        export::tests_of(folder, &executor, arguments.runs, arguments.seed)
    });
    Ok(exported?)
}

fn write_zip(
    arguments: &Arguments,
    choice: &Choice,
    is_earlier_export: fn(&[u8]) -> bool,
) -> Result<Exported, Failure> {
    let Arguments { format, path, problem, .. } = arguments;
    let destination = Outputs::new(&problem.problem).reserve(path, Kind::Other(is_earlier_export))?;
    let exported = make(arguments, choice)?;
    destination
        .write(&export::zip(&exported.files, *format).map_err(|error| files::cannot_write(path, &error))?)?;
    Ok(exported)
}

fn write_folder(arguments: &Arguments, choice: &Choice) -> Result<Exported, Failure> {
    let failure = |error| folder_failure(&arguments.path, error);
    let destination = Destination::find(&arguments.path).map_err(failure)?;
    if arguments.format == Format::Kattis {
        export::check_name(&destination.name()).map_err(failure)?;
    }
    let (stop, exported) = (interrupt::watch(), make(arguments, choice)?);
    destination.fill(&exported.files, || stop.load(Ordering::SeqCst)).map_err(failure)?;
    Ok(exported)
}
