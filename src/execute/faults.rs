//! Tells the machine's troubles from a program's faults, so that a full disk is never a verdict.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// What tools print when the system fails them. They run in English where they can be made to.
const COMPLAINTS: [(&str, ErrorKind); 12] = [
    ("no space left on device", ErrorKind::StorageFull),
    ("not enough space on the disk", ErrorKind::StorageFull),
    ("디스크 공간이 부족", ErrorKind::StorageFull),
    ("nospaceleft", ErrorKind::StorageFull),
    ("quota exceeded", ErrorKind::QuotaExceeded),
    ("cannot allocate memory", ErrorKind::OutOfMemory),
    ("insufficient memory for the java runtime", ErrorKind::OutOfMemory),
    ("killed signal terminated program", ErrorKind::OutOfMemory),
    ("internal compiler error: killed", ErrorKind::OutOfMemory),
    ("unable to execute command: killed", ErrorKind::OutOfMemory),
    ("resource temporarily unavailable", ErrorKind::WouldBlock),
    ("too many open files", ErrorKind::WouldBlock),
];
/// A disk without this much room counts as full.
const LEAST_FREE_BYTES: usize = 256 << 10;

pub fn is_shortage(error: &io::Error) -> bool {
    COMPLAINTS.iter().any(|&(_, kind)| kind == error.kind())
}

/// Fails if a tool that failed in `folder` may have lacked disk, memory or processes. What it `said`
/// is believed unless it could be quoting the `source`.
pub fn blame_machine(said: &str, source: &str, folder: &Path) -> io::Result<()> {
    let (said, source) = (said.to_lowercase(), source.to_lowercase());
    match COMPLAINTS.iter().find(|(words, _)| said.contains(words) && !source.contains(words)) {
        Some(&(words, kind)) => Err(io::Error::new(kind, words)),
        None => tempfile::tempfile_in(folder)?.write_all(&vec![1; LEAST_FREE_BYTES]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_is_the_machines_unless_it_is_quoted_from_the_source() {
        let folder = tempfile::tempdir().unwrap();
        let kind = |said, source| blame_machine(said, source, folder.path()).err().map(|error| error.kind());
        let full = "Main.java:1: error: error while writing Main: No space left on device";
        assert_eq!(kind(full, "class Main {}"), Some(ErrorKind::StorageFull));
        assert_eq!(kind(full, "// No space left on device"), None);
        assert_eq!(
            kind("g++: fatal error: Killed signal terminated program cc1plus", ""),
            Some(ErrorKind::OutOfMemory)
        );
        assert_eq!(kind("a.c:1:1: error: expected ';'", ""), None);
    }
}
