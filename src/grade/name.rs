//! Students' names, as they are shown, compared and made into the names of files.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;

use unicode_normalization::UnicodeNormalization;

use crate::problem::digest;
use crate::source::SourceFile;

/// Leaves room for a digest and an extension in the 255 bytes that file systems allow, even when
/// macOS decomposes each syllable into three.
const MOST_STEM_BYTES: usize = 75;

/// A file's name, in UTF-8 or CP949, with its Korean syllables composed. macOS decomposes them.
pub fn from_bytes(bytes: &[u8]) -> String {
    SourceFile::new("", bytes).text.nfc().collect()
}

pub fn from_os(name: &OsStr) -> String {
    from_bytes(name.as_encoded_bytes())
}

/// The runs of letters and the runs of digits, in lower case: `2024홍길동_HW3` has four.
pub fn words(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.nfkc().flat_map(char::to_lowercase).collect();
    let kind = |character: &char| (character.is_alphanumeric(), character.is_numeric());
    let runs = characters.chunk_by(|left, right| kind(left) == kind(right));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// What is left of a name without its case, spaces and punctuation.
pub fn key(name: &str) -> String {
    words(name).concat()
}

pub fn is_hangul(name: &str) -> bool {
    name.chars().all(|each| ('가'..='힣').contains(&each))
}

pub fn counts(names: impl Iterator<Item = String>) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

/// `name`, with a number if it is `taken`, as it then is.
pub fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} [{number}]")));
    names.find(|name| taken.insert(name.clone())).expect("the numbers have no end")
}

/// A stem that any system takes for a file. Unless it is the name itself and `is_unique`, it ends in
/// a digest of the name, so that two students never share one.
pub fn file_stem(name: &str, is_unique: bool) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || " -_.,()[]+@'".contains(character);
    let plain: String = name.chars().map(|each| if is_plain(each) { each } else { '_' }).collect();
    let plain = plain[..plain.floor_char_boundary(MOST_STEM_BYTES)].trim_matches([' ', '.']);
    if is_unique && plain == name && !is_windows_device(plain) {
        return plain.to_owned();
    }
    format!("{}~{}", plain.replace('.', "_"), &digest([name])[..8])
}

/// Windows opens a device for these, whatever extension follows.
fn is_windows_device(stem: &str) -> bool {
    let stem = stem.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = stem.chars().count() == 4 && stem.ends_with(char::is_numeric);
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || is_port && (stem.starts_with("COM") || stem.starts_with("LPT"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_korean_name_is_the_same_from_windows_and_from_macos() {
        assert_eq!(from_bytes(b"\xB1\xE8"), "김");
        assert_eq!(from_bytes("\u{1100}\u{1175}\u{11B7}".as_bytes()), "김");
        assert_eq!(words("2024홍길동_HW3"), ["2024", "홍길동", "hw", "3"]);
    }

    #[test]
    fn a_stem_is_the_name_only_where_every_system_allows_it() {
        assert_eq!(file_stem("20240001 김민수 (2)", true), "20240001 김민수 (2)");
        let long = "가".repeat(80);
        for name in ["a/b", "a\\b", "a:b", "..", "kim.", "con", "Nul.x", "COM1", "a\u{202e}b", "a#b", &long] {
            let stem = file_stem(name, true);
            let (plain, digest) = stem.split_once('~').expect(name);
            assert!(plain.chars().all(|each| each.is_alphanumeric() || each == '_'), "{stem}");
            assert!(digest.len() == 8 && stem.len() < 90, "{stem}");
        }
        assert_ne!(file_stem("a/b", true), file_stem("a:b", true));
        assert_ne!(file_stem("Kim", false).to_lowercase(), file_stem("kim", false));
    }
}
