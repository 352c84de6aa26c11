//! What reading a folder and reading a zip have in common: sorting files by kind, within the limits.

use std::io::{self, Read};
use std::path::Path;

use super::limits;
use crate::grade::skipped::{Reason, Skipped};
use crate::source::{Language, SourceFile};

const HEADER_EXTENSIONS: [&str; 3] = ["h", "hh", "hpp"];
/// Besides those whose names start with a dot.
const TOOL_FOLDERS: [&str; 6] =
    ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv"];

pub enum Kind {
    Source,
    Zip,
    Skip(Reason),
}

impl Kind {
    pub fn of(name: &str) -> Self {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match &*extension {
            "zip" => Self::Zip,
            "7z" | "alz" | "egg" | "gz" | "rar" | "tar" | "tgz" => Self::Skip(Reason::UnsupportedArchive),
            header if HEADER_EXTENSIONS.contains(&header) => Self::Source,
            _ if Language::of_file(Path::new(name)).is_some() => Self::Source,
            _ => Self::Skip(Reason::NotSource),
        }
    }
}

pub fn belongs_to_a_tool(name: &str) -> bool {
    name.starts_with('.') || TOOL_FOLDERS.contains(&name)
}

/// Gathers a hand-in. A method's `Err` refuses the whole folder or zip that it was reading.
#[derive(Default)]
pub struct Collector {
    pub sources: Vec<SourceFile>,
    pub skipped: Vec<Skipped>,
    files_seen: usize,
    bytes_read: u64,
}

impl Collector {
    pub fn skip(&mut self, file: impl Into<String>, reason: Reason) {
        self.skipped.push(Skipped { file: file.into(), reason });
    }

    /// Keeps all that `collect` finds, or else lists `name` as refused and keeps none of it.
    pub fn all_or_nothing(&mut self, name: &str, collect: impl FnOnce(&mut Self) -> Result<(), Reason>) {
        let (sources, skipped, files_seen) = (self.sources.len(), self.skipped.len(), self.files_seen);
        if let Err(reason) = collect(self) {
            self.sources.truncate(sources);
            self.skipped.truncate(skipped);
            self.files_seen = files_seen;
            self.skip(name, reason);
        }
    }

    /// Only files count, so that a project is within the limit as a zip if it is as a folder.
    pub fn count_file(&mut self, name: &str, is_folder: bool) -> Result<(), Reason> {
        self.files_seen += usize::from(!is_folder && !matches!(Kind::of(name), Kind::Zip));
        if self.files_seen > limits::FILES { Err(Reason::TooManyFiles) } else { Ok(()) }
    }

    /// The bytes of the file `name`, or `None` if it is skipped for having more than `most`, or for
    /// `if_unreadable`. A zip may lie about a size, so it is the bytes that are counted.
    pub fn read(
        &mut self,
        name: &str,
        file: io::Result<impl Read>,
        most: u64,
        if_unreadable: Reason,
    ) -> Result<Option<Vec<u8>>, Reason> {
        let mut bytes = Vec::new();
        let read = file.and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        self.bytes_read += bytes.len() as u64;
        match read {
            _ if self.bytes_read > limits::READ_BYTES => return Err(Reason::TooLarge),
            Ok(length) if length as u64 <= most => return Ok(Some(bytes)),
            Ok(_) => self.skip(name, Reason::TooLarge),
            Err(_) => self.skip(name, if_unreadable),
        }
        Ok(None)
    }

    pub fn add_source(
        &mut self,
        name: &str,
        file: io::Result<impl Read>,
        if_unreadable: Reason,
    ) -> Result<(), Reason> {
        let bytes = self.read(name, file, limits::SOURCE_BYTES, if_unreadable)?;
        self.sources.extend(bytes.map(|bytes| SourceFile::new(name, &bytes)));
        Ok(())
    }
}
