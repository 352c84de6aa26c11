//! Files that the user names. An output is checked before the work starts, and written after it:
//!
//! ```text
//! let mut outputs = Outputs::new(input_paths);
//! let page = outputs.reserve(path, Kind::Page)?;
//! ...
//! page.save(html.as_bytes())?;
//! ```
//!
//! It may replace only an empty file or an earlier output of its own kind, and never an input.

mod folder;
mod kind;
mod sink;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub use folder::folder_failure;
pub use kind::Kind;
use same_file::Handle;
use sink::Sink;
pub use sink::replace;

use super::exit::Failure;
use super::{console, locale};
use crate::view::safe;

pub fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::new(locale().cannot_read(&safe::path(path), &locale().io_cause(error)))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(locale().cannot_write(&safe::path(path), &locale().io_cause(error)))
}

/// The outputs of one command, kept apart from its inputs and from each other.
pub struct Outputs {
    /// Each input that is a regular file, with its size. Only those of an output's size need opening.
    inputs: Vec<(u64, PathBuf)>,
    reserved: Vec<PathBuf>,
}

impl Outputs {
    /// `inputs` are the files that the command reads. Standard input always counts as one.
    pub fn new(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let sized = |path: &Path| Some((regular_size(path)?, path.to_owned()));
        Self {
            inputs: inputs.into_iter().filter_map(|path| sized(path.as_ref())).collect(),
            reserved: Vec::new(),
        }
    }

    /// Checks that an output of this `kind` may be written to `path`, and can be. It changes nothing.
    pub fn reserve(&mut self, path: &Path, kind: Kind) -> Result<Destination, Failure> {
        if self.is_input(path) {
            return Err(Failure::new(locale().would_overwrite_input(&safe::path(path))));
        }
        let sink = Sink::find(path).map_err(|error| cannot_write(path, &error))?;
        if let Sink::File(file) = &sink {
            if self.reserved.contains(file) {
                return Err(Failure::new(locale().output_named_twice(&safe::path(path))));
            }
            self.reserved.push(file.clone());
        }
        let destination = Destination { path: path.to_owned(), kind, sink };
        destination.check_existing(None)?;
        Ok(destination)
    }

    /// Like [`Self::reserve`], for a flag that may be absent.
    pub fn reserve_if(&mut self, path: Option<&Path>, kind: Kind) -> Result<Option<Destination>, Failure> {
        path.map(|path| self.reserve(path, kind)).transpose()
    }

    /// Whether `path` is an input under any name: by a link of either kind, or as standard input.
    fn is_input(&self, path: &Path) -> bool {
        let Some(size) = regular_size(path) else { return false };
        let Ok(output) = Handle::from_path(path) else { return false };
        let alike = self.inputs.iter().filter(|(other, _)| *other == size);
        alike
            .map(|(_, input)| Handle::from_path(input))
            .chain([Handle::stdin()])
            .flatten()
            .any(|input| input == output)
    }
}

/// `None` for all but a regular file. Merely opening a pipe can block.
fn regular_size(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
}

/// Where one output goes. It may be written any number of times.
pub struct Destination {
    path: PathBuf,
    kind: Kind,
    sink: Sink,
}

impl Destination {
    /// The path as the user gave it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes `contents`, and says so.
    pub fn save(&self, contents: &[u8]) -> Result<(), Failure> {
        self.write(contents)?;
        console::note(locale().wrote(&safe::path(self.path())));
        Ok(())
    }

    /// Writes `contents` in silence. A file is written whole or not at all.
    pub fn write(&self, contents: &[u8]) -> Result<(), Failure> {
        // The user may have saved something there during the work.
        self.check_existing(Some(contents))?;
        self.sink.write(contents).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Failure::Interrupted,
            _ => cannot_write(&self.path, &error),
        })
    }

    fn check_existing(&self, contents: Option<&[u8]>) -> Result<(), Failure> {
        let Sink::File(file) = &self.sink else { return Ok(()) };
        match self.kind.may_replace(file, contents) {
            Ok(true) => Ok(()),
            Ok(false) => Err(Failure::with_hint(
                locale().would_overwrite_other(&safe::path(&self.path)),
                locale().name_another_output(),
            )),
            Err(error) => Err(cannot_write(&self.path, &error)),
        }
    }
}
