//! Why a folder of outputs could not be written.

use std::path::Path;

use crate::cli::exit::Failure;
use crate::cli::{console, locale};
use crate::export::ExportError;
use crate::view::safe;

pub fn folder_failure(folder: &Path, error: ExportError) -> Failure {
    match error {
        ExportError::Interrupted => {
            console::note(locale().export_interrupted());
            Failure::Interrupted
        }
        ExportError::NotEmpty => {
            Failure::with_hint(locale().not_empty(&safe::path(folder)), locale().name_a_new_folder())
        }
        ExportError::NotAFolder(path) => {
            Failure::with_hint(locale().not_a_folder(&safe::path(&path)), locale().name_a_new_folder())
        }
        ExportError::BadName(name) => {
            Failure::with_hint(locale().bad_package_name(&safe::line(&name)), locale().package_name_rule())
        }
        ExportError::Io(error) => super::cannot_write(folder, &error),
    }
}
