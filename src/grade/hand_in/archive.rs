//! A hand-in in a zip.

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

use super::collector::{Collector, Kind, belongs_to_a_tool};
use super::limits;
use crate::grade::name;
use crate::grade::skipped::Reason;

impl Collector {
    /// `depth` is 1 for a zip on the disk, and 2 for a zip in that one.
    pub(super) fn add_zip(&mut self, name: &str, zip: impl Read + Seek, depth: usize) {
        self.all_or_nothing(name, |this| {
            let mut archive = ZipArchive::new(zip).map_err(|_| Reason::BrokenZip)?;
            let members = (0..archive.len()).map(|at| {
                let member = archive.by_index_data(at).map_err(|_| Reason::BrokenZip)?;
                // Windows PowerShell separates with backslashes.
                Ok((name::from_bytes(member.name_raw()).replace('\\', "/"), member.size()))
            });
            let members: Vec<(String, u64)> = members.collect::<Result<_, Reason>>()?;
            let environments =
                members.iter().filter_map(|(path, _)| path.strip_suffix("/pyvenv.cfg")).collect();
            let (mut size, mut own) = (0, Vec::new());
            for (at, (path, bytes)) in members.iter().enumerate() {
                if let Some(folder) = tool_in(path, &environments) {
                    this.skip(format!("{name}/{folder}"), Reason::ToolFiles);
                } else {
                    this.count_file(path, path.ends_with('/'))?;
                    size = bytes.saturating_add(size);
                    own.push(at);
                }
            }
            if size > limits::ZIP_BYTES {
                return Err(Reason::TooLarge);
            }
            own.into_iter()
                .try_for_each(|at| this.add_member(name, &mut archive, (at, &members[at].0), depth))
        });
    }

    fn add_member(
        &mut self,
        zip_name: &str,
        archive: &mut ZipArchive<impl Read + Seek>,
        (at, path): (usize, &str),
        depth: usize,
    ) -> Result<(), Reason> {
        let member = archive.by_index_data(at).map_err(|_| Reason::BrokenZip)?;
        let parts: Vec<&str> = path.split('/').filter(|part| !["", "."].contains(part)).collect();
        let name = format!("{zip_name}/{}", parts.join("/"));
        let is_absolute = path.starts_with('/') || path.get(1..2) == Some(":");
        if is_absolute || parts.contains(&"..") || member.is_symlink() {
            self.skip(format!("{zip_name}/{path}"), Reason::PointsOutside);
        } else if !path.ends_with('/') {
            let (kind, is_encrypted) = (Kind::of(&name), member.encrypted());
            match kind {
                Kind::Skip(reason) => self.skip(name, reason),
                Kind::Zip if depth == limits::ZIP_DEPTH => self.skip(name, Reason::UnsupportedArchive),
                _ if is_encrypted => self.skip(name, Reason::Encrypted),
                _ => self.unpack(&name, kind, archive.by_index(at), depth)?,
            }
        }
        Ok(())
    }

    fn unpack(
        &mut self,
        name: &str,
        kind: Kind,
        file: Result<impl Read, ZipError>,
        depth: usize,
    ) -> Result<(), Reason> {
        let if_unreadable = match file {
            Err(ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_)) => {
                Reason::UnsupportedArchive
            }
            _ => Reason::BrokenZip,
        };
        let file = file.map_err(io::Error::from);
        if let Kind::Source = kind {
            return self.add_source(name, file, if_unreadable);
        }
        if let Some(bytes) = self.read(name, file, limits::READ_BYTES, if_unreadable)? {
            self.add_zip(name, Cursor::new(bytes), depth + 1);
        }
        Ok(())
    }
}

/// The start of `path` that is a tool's folder or file. Python's `environments` may have any name.
fn tool_in<'a>(path: &'a str, environments: &HashSet<&str>) -> Option<&'a str> {
    let ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
    ends.map(|end| &path[..end]).find(|start| {
        let last = start.rsplit('/').next().unwrap_or_default();
        environments.contains(start) || belongs_to_a_tool(last) && ![".", ".."].contains(&last)
    })
}
