//! Files that the user names.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::exit::Failure;
use super::{console, locale};
use crate::view::safe;

pub fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::new(locale().cannot_read(&safe::path(path), &locale().io_cause(error)))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(locale().cannot_write(&safe::path(path), &locale().io_cause(error)))
}

/// Refuses an `output` that is one of the command's own `inputs`, by whatever path.
pub fn protect_inputs<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), Failure> {
    let Ok(target) = fs::canonicalize(output) else { return Ok(()) };
    if inputs.into_iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
        return Err(Failure::new(locale().would_overwrite_input(&safe::path(output))));
    }
    Ok(())
}

/// Writes a file that the user asked for, whole or not at all, and says so.
pub fn save(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    replace(path, contents).map_err(|error| cannot_write(path, &error))?;
    console::note(locale().wrote(&safe::path(path)));
    Ok(())
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe, such as /dev/stdout, must be written to, not replaced.
        return fs::write(path, contents);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Replace what a link points at, not the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // `create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft =
        tempfile::Builder::new().prefix(".castle-").make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
