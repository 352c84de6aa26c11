//! What one student handed in: their source files, and why each other file is skipped.
//!
//! Everything is read into memory. Nothing is unpacked onto the disk, so no name in a zip can
//! reach outside it.

mod archive;
mod collector;
mod folder;
pub mod limits;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use collector::Collector;

use super::digest::digest;
use super::skipped::Skipped;
use crate::source::SourceFile;

/// Each file is named by its path from the class's folder, with `/` between the parts.
pub struct HandIn {
    pub sources: Vec<SourceFile>,
    pub skipped: Vec<Skipped>,
}

impl HandIn {
    pub fn read(entries: &[PathBuf]) -> Self {
        let mut collector = Collector::default();
        for entry in entries {
            collector.add_entry(entry);
        }
        let Collector { mut sources, mut skipped, .. } = collector;
        sources.sort_by(|left, right| left.name.cmp(&right.name));
        skipped.sort_by(|left, right| left.file.cmp(&right.file));
        // A tool's folder is listed for each of its files in a zip.
        skipped.dedup();
        Self { sources, skipped }
    }

    /// Changes with any source, but not with dates, or with the files that an IDE keeps.
    pub fn digest(&self) -> String {
        digest(self.sources.iter().flat_map(|file| [file.name.as_bytes(), &file.saved]))
    }
}
