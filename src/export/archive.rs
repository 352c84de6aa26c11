//! An export as a zip.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::{File, Format};

/// The zip's comment, by which an earlier export is known.
fn mark(format: Format) -> &'static str {
    if format == Format::Domjudge {
        "Written by castle export domjudge"
    } else {
        "Written by castle export tests"
    }
}

/// The same bytes for the same files.
pub fn zip(files: &[File], format: Format) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(mark(format))?;
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Whether `bytes` are a zip that we wrote in this format.
pub fn is_our_zip(bytes: &[u8], format: Format) -> bool {
    bytes.starts_with(b"PK") && bytes.ends_with(mark(format).as_bytes())
}
