//! Bytes to numbered lines of text, whichever way an editor or a shell saved them.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{ReadError, ReadErrorKind};
use super::line::Line;
use crate::puzzle::board::limits::{MAX_LINE_BYTES, MAX_SKIPPED_BYTES};

/// Most inputs are one small board, and a larger buffer would take longer to clear than that to solve.
const FIRST_BYTES: usize = 8 * 1024;
/// A batch hands a thread one chunk of boards at a time, which must outweigh waking that thread.
const CHUNK_BYTES: usize = 256 * 1024;

/// How documents start, which people save a board in and take for text.
const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "XLSX/DOCX/HWPX/ZIP"),
    (b"\xD0\xCF\x11\xE0", "XLS/DOC/HWP"),
    (b"{\\rtf", "RTF"),
    (b"%PDF-", "PDF"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
];

/// A stream of lines that end in LF, CRLF or CR. It reads no further than it must.
pub(super) struct Lines<'a> {
    source: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread.
    start: usize,
    end: usize,
    encoding_known: bool,
    exhausted: bool,
    /// The last line ended in CR, so an LF may yet belong to it.
    after_cr: bool,
    consumed_lines: usize,
    /// Passed over since the last line of a board.
    skipped_bytes: usize,
    /// Tests turn this off, to see what the general reader makes of the same text.
    pub offers_shortcut: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: Box::new(source),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            encoding_known: false,
            exhausted: false,
            after_cr: false,
            consumed_lines: 0,
            skipped_bytes: 0,
            offers_shortcut: true,
        }
    }

    /// Whether [`Self::peek`] can answer with a line or the end, without waiting for input.
    pub fn is_ready(&mut self) -> bool {
        self.skipped_bytes <= MAX_SKIPPED_BYTES && (self.exhausted || self.line_length(0).is_some())
    }

    /// The next line, which stays the next until [`Self::consume`].
    pub fn peek(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        if self.skipped_bytes > MAX_SKIPPED_BYTES {
            return Err(ReadErrorKind::TooMuchText.into());
        }
        let mut searched = 0;
        let length = loop {
            match self.line_length(searched) {
                Some(length) => break length,
                None if self.exhausted && self.start == self.end => return Ok(None),
                None if self.exhausted || self.end - self.start > MAX_LINE_BYTES => {
                    break self.end - self.start;
                }
                None => searched = self.end - self.start,
            }
            self.fill()?;
        };
        let bytes = &self.buffer[self.start..][..length];
        if self.consumed_lines == 0 {
            check_is_text(bytes)?;
        }
        if length > MAX_LINE_BYTES {
            return Err(ReadErrorKind::LineTooLong.into());
        }
        let text = narrow(decode(bytes));
        Ok(Some(Line { number: self.consumed_lines + 1, text }))
    }

    /// Moves past the line that [`Self::peek`] gave.
    pub fn consume(&mut self) {
        match self.line_length(0) {
            Some(length) => {
                self.after_cr = self.buffer[self.start + length] == b'\r';
                self.start += length + 1;
            }
            None => self.start = self.end,
        }
        self.consumed_lines += 1;
        self.skipped_bytes = 0;
    }

    /// Like [`Self::consume`], for a line that is no part of a board.
    pub fn pass_over(&mut self) {
        let (skipped, start) = (self.skipped_bytes, self.start);
        self.consume();
        self.skipped_bytes = skipped + self.start - start;
    }

    /// The bytes that have arrived, from the start of the next line on.
    pub fn buffered(&self) -> &[u8] {
        let bytes = if self.offers_shortcut { &self.buffer[self.start..self.end] } else { &[] };
        if self.after_cr { bytes.strip_prefix(b"\n").unwrap_or(bytes) } else { bytes }
    }

    /// Moves past so many `lines` of [`Self::buffered`], the last ending in LF, to its last `bytes_left`.
    pub fn skip(&mut self, lines: usize, bytes_left: usize) {
        (self.start, self.after_cr, self.skipped_bytes) = (self.end - bytes_left, false, 0);
        self.consumed_lines += lines;
    }

    /// The length of the next line, if its ending is buffered. The first `searched` bytes hold none.
    fn line_length(&mut self, searched: usize) -> Option<usize> {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        memchr::memchr2(b'\n', b'\r', &self.buffer[self.start + searched..self.end]).map(|at| searched + at)
    }

    fn fill(&mut self) -> io::Result<()> {
        self.read_more()?;
        if !self.encoding_known {
            self.encoding_known = true;
            // Two bytes tell the encoding, and no board is shorter.
            if self.end == 1 {
                self.read_more()?;
            }
            if let Some(encoding) = sniff_utf16(&self.buffer[..self.end]) {
                self.restart_as(encoding);
            }
        }
        Ok(())
    }

    fn read_more(&mut self) -> io::Result<()> {
        let was_full = self.end == self.buffer.len();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.is_empty() {
            self.buffer = vec![0; FIRST_BYTES];
        } else if was_full && self.buffer.len() < self.end + CHUNK_BYTES / 2 {
            self.buffer.resize(self.end + CHUNK_BYTES, 0);
        }
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.exhausted = count == 0;
        Ok(())
    }

    /// Puts the bytes read so far back, behind a transcoder to UTF-8.
    fn restart_as(&mut self, encoding: &'static Encoding) {
        let head = io::Cursor::new(self.buffer[..self.end].to_vec());
        let tail = std::mem::replace(&mut self.source, Box::new(io::empty()));
        self.source =
            Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(head.chain(tail)));
        (self.end, self.exhausted) = (0, false);
    }
}

/// Refuses a document or a program by its `first_line`.
fn check_is_text(first_line: &[u8]) -> Result<(), ReadErrorKind> {
    let format = DOCUMENTS.iter().find(|(start, _)| first_line.starts_with(start)).map(|&(_, format)| format);
    if format.is_some() || first_line.contains(&0) { Err(ReadErrorKind::NotText { format }) } else { Ok(()) }
}

/// Knows UTF-16 by its byte order mark, or by the zero byte of a first character that is ASCII.
pub(super) fn sniff_utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Reads a line as UTF-8, or else in the code page that Windows would have saved it in.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const WESTERN_NO_BREAK_SPACE: u8 = 0xA0;
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) if bytes.iter().all(|&byte| byte.is_ascii() || byte == WESTERN_NO_BREAK_SPACE) => {
            encoding_rs::mem::decode_latin1(bytes)
        }
        // The Encoding Standard's EUC-KR is CP949.
        Err(_) => EUC_KR.decode_without_bom_handling(bytes).0,
    }
}

/// Turns the digits and commas that a Korean keyboard types in full-width mode into ASCII.
fn narrow(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() {
        return text;
    }
    let narrow = |character| match character {
        '０'..='９' => char::from(b'0' + (character as u32 - '０' as u32) as u8),
        '，' => ',',
        _ => character,
    };
    text.chars().map(narrow).collect()
}
