//! An edited file, as bytes to save and as a diff.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use similar::{ChangeTag, TextDiff};

use crate::source::SourceFile;

/// The bytes of an edited `file`. Each line that is as it was keeps its saved bytes, even those that
/// did not decode.
pub fn edited_bytes(file: &SourceFile) -> Vec<u8> {
    let (mark, body) = file.saved.split_at(Encoding::for_bom(&file.saved).map_or(0, |(_, length)| length));
    let saved = saved_lines(body, &encode("\n", file.encoding));
    let original = file.encoding.decode_without_bom_handling(body).0;
    let [old, new] = [&*original, &file.text].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());

    let mut bytes = mark.to_vec();
    for change in TextDiff::from_slices(&old, &new).iter_all_changes() {
        match (change.tag(), change.old_index().and_then(|index| saved.get(index))) {
            (ChangeTag::Delete, _) => {}
            (ChangeTag::Equal, Some(line)) => bytes.extend_from_slice(line),
            _ => bytes.extend(encode(change.value(), file.encoding)),
        }
    }
    bytes
}

fn saved_lines(bytes: &[u8], line_feed: &[u8]) -> Vec<Vec<u8>> {
    let units: Vec<&[u8]> = bytes.chunks(line_feed.len()).collect();
    units.split_inclusive(|unit| *unit == line_feed).map(<[_]>::concat).collect()
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

pub fn unified_diff(original: &SourceFile, edited: &SourceFile) -> String {
    let diff = TextDiff::from_lines(&original.text, &edited.text);
    diff.unified_diff().header(&original.name, &edited.name).to_string()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, UTF_8};

    use super::*;

    #[test]
    fn only_the_edited_lines_differ_in_every_encoding() {
        for (mark, encoding) in [
            (&b""[..], UTF_8),
            (b"\xEF\xBB\xBF", UTF_8),
            (b"", EUC_KR),
            (b"\xFF\xFE", UTF_16LE),
            (b"\xFE\xFF", UTF_16BE),
        ] {
            // The code unit of 上 holds the byte of a line feed.
            let [before, after] =
                ["// 궁수 上\r\na < b; // 적\r\nc;", "// 궁수 上\r\na <= b; // 적\r\nd;\r\nc;"];
            let saved = |text| [mark, &encode(text, encoding)].concat();
            let edited = SourceFile::new("a.c", &saved(before)).with_text(after.to_owned());
            assert_eq!(edited_bytes(&edited), saved(after), "{encoding:?}");
        }
    }

    #[test]
    fn bytes_that_do_not_decode_are_kept() {
        let file = SourceFile::new("a.py", b"# \xFF\xB1\nx = 1\n");
        let edited = file.with_text(file.text.replace('1', "2"));
        assert_eq!(edited_bytes(&edited), b"# \xFF\xB1\nx = 2\n");
        assert!(unified_diff(&file, &edited).starts_with("--- a.py\n+++ a.py\n@@ -1,2 +1,2 @@\n"));
    }
}
