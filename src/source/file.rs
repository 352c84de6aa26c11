//! One file of a program, decoded.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The name that the learner knows it by.
    pub name: String,
    /// It keeps the file's line endings, but not its byte order mark.
    pub text: String,
    pub encoding: &'static Encoding,
    /// The file as the learner saved it, whatever has become of `text` since.
    pub saved: Arc<[u8]>,
}

impl SourceFile {
    /// Online judges take far less.
    pub const MOST_BYTES: u64 = 16 << 20;

    /// Decodes by the byte order mark, else as UTF-8, else as CP949, which Korean Windows saves.
    pub fn new(name: impl Into<String>, bytes: &[u8]) -> Self {
        let guess = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
        let (text, encoding, _) = guess.decode(bytes);
        Self { name: name.into(), text: text.into_owned(), encoding, saved: bytes.into() }
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        Self::from_reader(path.file_name().unwrap_or_default().to_string_lossy(), File::open(path)?)
    }

    pub fn from_reader(name: impl Into<String>, reader: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        reader.take(Self::MOST_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > Self::MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(Self::new(name, &bytes))
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { name: self.name.clone(), text, encoding: self.encoding, saved: self.saved.clone() }
    }
}
