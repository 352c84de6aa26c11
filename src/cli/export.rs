//! `castle export`.

use std::path::PathBuf;

use super::exit::{CommandResult, Exit, Failure};
use super::{console, files, interrupt, locale};
use crate::export::{self, ExportError, Format};
use crate::view::safe;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_export_format())]
    format: Format,

    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath, help = locale().help_export_folder())]
    folder: PathBuf,
}

pub fn run(Arguments { format, folder }: &Arguments) -> CommandResult {
    let name = safe::path(folder);
    match export::write(*format, folder, interrupt::watch()) {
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
