//! How an earlier output is told from a file of the user's own.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::puzzle::board::Board;

/// How much of an existing file is looked at.
const HEAD_BYTES: u64 = 4 << 20;

/// What an output is, and so which files it may replace.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Any of our HTML pages.
    Page,
    /// The judge's CSV.
    Table,
    /// One board, exactly as we write it.
    Board,
    /// A program. Ours cannot be told from the user's, so it replaces only the very same bytes.
    Source,
    /// Whatever passes this test of its first 4 MiB.
    Other(fn(&[u8]) -> bool),
}

impl Kind {
    /// Whether `file` is missing, empty, or of this kind. `contents` are `None` until they are known.
    pub(super) fn may_replace(self, file: &Path, contents: Option<&[u8]>) -> io::Result<bool> {
        let mut head = Vec::new();
        match File::open(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
            opened => opened?.take(HEAD_BYTES).read_to_end(&mut head)?,
        };
        Ok(head.is_empty() || self.describes(&head, contents))
    }

    fn describes(self, head: &[u8], contents: Option<&[u8]>) -> bool {
        match self {
            Self::Page => {
                const CREST: &[u8] = br##"<use href="#castle"/>"##;
                head.starts_with(b"<!doctype html>") && memchr::memmem::find(head, CREST).is_some()
            }
            Self::Table => head.starts_with("\u{FEFF}program,verdict,logic,diagnosis,".as_bytes()),
            Self::Board => str::from_utf8(head)
                .is_ok_and(|text| text.parse::<Board>().is_ok_and(|board| board.to_string() == text)),
            Self::Source => contents.is_none_or(|contents| contents == head),
            Self::Other(test) => test(head),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_knows_its_own_files_and_no_others() {
        let page = "<!doctype html>\n<html lang=\"ko\">\n<svg class=\"crest\"><use href=\"#castle\"/></svg>";
        let table = "\u{FEFF}program,verdict,logic,diagnosis,notes\r\n";
        let (board, source) = ("1 3 1\n0 1 0\n", "print(7)\n");
        let theirs = ["<!doctype html><p>castle", "name,score\n", "# mine\n1 3 1\n0 1 0\n", "7\n"];
        for (kind, own) in
            [(Kind::Page, page), (Kind::Table, table), (Kind::Board, board), (Kind::Source, source)]
        {
            for file in [page, table, board, source].into_iter().chain(theirs) {
                assert_eq!(kind.describes(file.as_bytes(), Some(own.as_bytes())), file == own, "{file:?}");
            }
        }
    }
}
