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

use std::cmp::Reverse;
use std::collections::HashSet;

use collector::Collector;

use super::entry::Entry;
use super::skipped::{Reason, Skipped};
use crate::problem::digest;
use crate::source::SourceFile;

/// Each file is named by its path from the class's folder, with `/` between the parts. The
/// path starts with its entry's own name.
pub struct HandIn {
    pub sources: Vec<SourceFile>,
    pub skipped: Vec<Skipped>,
    pub is_late: bool,
}

impl HandIn {
    pub fn read(entries: &[Entry]) -> Self {
        let mut latest_first: Vec<&Entry> = entries.iter().collect();
        latest_first.sort_by_key(|entry| Reverse(entry.version));
        let (mut collector, mut series_read) = (Collector::default(), HashSet::new());
        let mut is_late = false;
        for entry in latest_first {
            if series_read.contains(&entry.series) {
                collector.skip(&*entry.name, Reason::Superseded);
                continue;
            }
            let sources = collector.sources.len();
            collector.add_entry(entry);
            is_late |= entry.is_late;
            // A version that is empty or damaged replaces nothing.
            if collector.sources.len() > sources {
                series_read.insert(&entry.series);
            }
        }
        let Collector { mut sources, mut skipped, .. } = collector;
        sources.sort_by(|left, right| left.name.cmp(&right.name));
        skipped.sort_by(|left, right| left.file.cmp(&right.file));
        // A tool's folder is listed for each of its files in a zip.
        skipped.dedup();
        Self { sources, skipped, is_late }
    }

    /// Changes with any source, but not with dates, or with the files that an IDE keeps.
    pub fn digest(&self) -> String {
        digest(self.sources.iter().flat_map(|file| [file.name.as_bytes(), &file.saved]))
    }
}
