//! How bytes reach a path: a file is replaced in one step, and a device or a pipe is written through.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::cli::interrupt;
use crate::export::draft_in;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Sink {
    /// A regular file, existing or not, by a path with no link in it.
    File(PathBuf),
    /// A device, a pipe, or a descriptor that the shell opened, as in `/dev/stdout >> log`.
    Stream(PathBuf),
}

impl Sink {
    /// Fails where writing is sure to.
    pub fn find(path: &Path) -> io::Result<Self> {
        let names: Vec<PathBuf> = std::iter::successors(Some(path::absolute(path)?), |name| follow(name))
            .take(MOST_LINKS)
            .collect();
        if names.iter().any(|name| is_windows_device(name)) {
            return Ok(Self::Stream(path.to_owned()));
        }
        match fs::metadata(path) {
            Ok(existing) if existing.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(existing) if !existing.is_file() || names.iter().any(|name| is_descriptor(name)) => {
                Ok(Self::Stream(path.to_owned()))
            }
            Ok(existing) if existing.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Self::file(names.last().map_or(path, PathBuf::as_path)),
        }
    }

    fn file(path: &Path) -> io::Result<Self> {
        let is_folder_name = path.as_os_str().to_string_lossy().ends_with(path::is_separator);
        let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), is_folder_name) else {
            return Err(ErrorKind::IsADirectory.into());
        };
        let file = fs::canonicalize(folder)?.join(name);
        // Only trying shows whether the folder takes a new file.
        draft_beside(&file)?;
        Ok(Self::File(file))
    }

    pub fn write(&self, contents: &[u8]) -> io::Result<()> {
        match self {
            Self::File(file) => replace(file, contents),
            Self::Stream(path) => {
                let path = path.clone();
                interrupt::interruptible_write(contents, move |contents| append(&path, contents))
            }
        }
    }
}

/// What the symbolic link `name` points at, whether or not that exists.
fn follow(name: &Path) -> Option<PathBuf> {
    Some(name.parent()?.join(fs::read_link(name).ok()?))
}

/// `NUL`, `CON` or a named pipe.
fn is_windows_device(absolute: &Path) -> bool {
    matches!(absolute.components().next(), Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_)))
}

fn is_descriptor(name: &Path) -> bool {
    name.parent().is_some_and(|folder| same_file::is_same_file(folder, "/dev/fd").unwrap_or(false))
}

fn draft_beside(file: &Path) -> io::Result<NamedTempFile> {
    let folder = file.parent().unwrap_or(file);
    // `create_new` gives the usual permissions, where a temporary file's are private.
    draft_in(folder).make_in(folder, |draft| File::create_new(draft))
}

/// Writes `file` whole or not at all, whatever it held.
pub fn replace(file: &Path, contents: &[u8]) -> io::Result<()> {
    let mut draft = draft_beside(file)?;
    draft.write_all(contents)?;
    if let Ok(existing) = fs::metadata(file) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}

fn append(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Standard output keeps its own position in a file, and would write over what another handle added.
    let mut own = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    let file = path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    match own.find(|own| Some(own) == file.as_ref()) {
        Some(own) => own.as_file().write_all(contents),
        None => File::options().append(true).open(path)?.write_all(contents),
    }
}
