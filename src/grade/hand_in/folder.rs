//! A hand-in on the disk: one file, or a project's folder.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use walkdir::WalkDir;

use super::collector::{Collector, Kind, belongs_to_a_tool};
use super::limits;
use crate::grade::entry::Entry;
use crate::grade::name;
use crate::grade::skipped::Reason;
use crate::grade::store::Store;

impl Collector {
    /// Adds an `entry` of the class's folder, whose own path has no link in it.
    pub(super) fn add_entry(&mut self, entry: &Entry) {
        self.all_or_nothing(&entry.own_name, |this| this.walk(entry));
    }

    fn walk(&mut self, entry: &Entry) -> Result<(), Reason> {
        let mut walk = WalkDir::new(&entry.path).follow_root_links(false).sort_by_file_name().into_iter();
        while let Some(found) = walk.next() {
            let found = match found {
                Ok(found) => found,
                Err(error) => {
                    self.skip(path_from(entry, error.path().unwrap_or(&entry.path)), Reason::Unreadable);
                    continue;
                }
            };
            let (path, is_folder) = (found.path(), found.file_type().is_dir());
            let name = path_from(entry, path);
            let is_for_a_tool = belongs_to_a_tool(&name::from_os(found.file_name()))
                || is_folder && (path.join("pyvenv.cfg").exists() || Store::is_in(path));
            if is_for_a_tool && found.depth() > 0 {
                self.skip(name, Reason::ToolFiles);
                if is_folder {
                    walk.skip_current_dir();
                }
                continue;
            }
            self.count_file(&name, is_folder)?;
            if found.path_is_symlink() && !path.canonicalize().is_ok_and(|to| to.starts_with(&entry.path)) {
                self.skip(name, Reason::PointsOutside);
            } else if !path.is_dir() {
                self.add_file(&name, path)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: &str, path: &Path) -> Result<(), Reason> {
        match Kind::of(name) {
            Kind::Skip(reason) => self.skip(name, reason),
            // Opening a FIFO would wait for ever.
            _ if !path.is_file() => self.skip(name, Reason::Unreadable),
            Kind::Source => self.add_source(name, File::open(path), Reason::Unreadable)?,
            Kind::Zip if path.metadata().is_ok_and(|zip| zip.len() > limits::ZIP_BYTES) => {
                self.skip(name, Reason::TooLarge);
            }
            Kind::Zip => match File::open(path) {
                Ok(zip) => self.add_zip(name, BufReader::new(zip), 1),
                Err(_) => self.skip(name, Reason::Unreadable),
            },
        }
        Ok(())
    }
}

/// The name of `path`, starting with that of the `entry` that holds it.
fn path_from(entry: &Entry, path: &Path) -> String {
    let inside = path.strip_prefix(&entry.path).unwrap_or(path).iter().map(name::from_os);
    [entry.own_name.clone()].into_iter().chain(inside).collect::<Vec<_>>().join("/")
}
