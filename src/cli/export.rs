//! `castle export`.

use std::path::{Path, PathBuf};

use super::exit::{CommandResult, Exit, Failure};
use super::files::{Kind, Outputs};
use super::{console, files, interrupt, locale};
use crate::export::{self, ExportError, Format};
use crate::view::safe;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Tool {
    Oj,
    Kattis,
    Domjudge,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_export_format())]
    format: Tool,

    #[arg(value_name = "OUT", help = locale().help_export_path())]
    path: PathBuf,
}

pub fn run(Arguments { format, path }: &Arguments) -> CommandResult {
    match format {
        Tool::Oj => write_folder(Format::Oj, path),
        Tool::Kattis => write_folder(Format::Kattis, path),
        Tool::Domjudge => write_zip(path),
    }
}

fn write_zip(path: &Path) -> CommandResult {
    let destination = Outputs::new(None::<&Path>).reserve(path, Kind::Other(export::is_domjudge_zip))?;
    let (zip, tests) = export::domjudge_zip(locale()).map_err(|error| files::cannot_write(path, &error))?;
    destination.write(&zip)?;
    console::note(locale().exported(tests, &safe::path(path)));
    // DOMjudge makes the problem's id of these characters in the file's name, and fails without any.
    let is_id = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    if !path.file_stem().is_some_and(|stem| stem.as_encoded_bytes().iter().any(is_id)) {
        console::note(locale().zip_name_rule());
    }
    Ok(Exit::Done)
}

fn write_folder(format: Format, folder: &Path) -> CommandResult {
    let name = safe::path(folder);
    match export::write(format, folder, interrupt::watch()) {
        Ok(tests) => {
            console::note(locale().exported(tests, &name));
            Ok(Exit::Done)
        }
        Err(ExportError::Interrupted) => {
            console::note(locale().export_interrupted());
            Ok(Exit::Interrupted)
        }
        Err(ExportError::NotEmpty) => {
            Err(Failure::with_hint(locale().not_empty(&name), locale().name_a_new_folder()))
        }
        Err(ExportError::NotAFolder(path)) => {
            Err(Failure::with_hint(locale().not_a_folder(&safe::path(&path)), locale().name_a_new_folder()))
        }
        Err(ExportError::BadName(name)) => Err(Failure::with_hint(
            locale().bad_package_name(&safe::line(&name)),
            locale().package_name_rule(),
        )),
        Err(ExportError::Io(error)) => Err(files::cannot_write(folder, &error)),
    }
}
