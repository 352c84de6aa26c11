//! Users' text, made readable, and unable to steer a terminal or a shell.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::EUC_KR;
use serde::Serialize;

/// Control characters, and those that reorder or break the text around them.
fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}')
}

/// `text` on one line, with each control character spelled out, as in `\u{1b}`.
pub fn line(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if steers(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The first and last lines of `text`, `most` in all, each made safe and cut to a readable length.
pub fn lines(text: &str, most: usize) -> Vec<String> {
    const MOST_CHARACTERS: usize = 200;
    let show = |text: &str| match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => line(&text[..end]) + "...",
        None => line(text),
    };
    let mut lines: Vec<String> = text.trim_end().replace('\t', "    ").lines().map(show).collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - (most - 1) / 2, ["...".to_owned()]);
    }
    lines
}

/// `text` as one word of a command that the user will paste, if there is a safe way to write it.
pub fn shell_word(text: &str) -> Option<String> {
    let is_plain = |character: char| {
        character.is_alphanumeric() || "_-./:+".contains(character) || (cfg!(windows) && character == '\\')
    };
    // Double quotes work in sh, cmd and PowerShell alike, unless one of them expands what is inside.
    let is_inert = |character: char| is_plain(character) || !"\"$`%!\\“”„".contains(character);
    match text {
        _ if text.chars().any(steers) => None,
        _ if !text.is_empty() && text.chars().all(is_plain) => Some(text.to_owned()),
        _ if text.chars().all(is_inert) && !text.ends_with('\\') => Some(format!("\"{text}\"")),
        _ => cfg!(unix).then(|| format!("'{}'", text.replace('\'', r"'\''"))),
    }
}

/// A file's name, as [`line`] shows it.
pub fn path(path: &Path) -> String {
    line(&readable_path(path))
}

/// A path as text, not yet made safe. A name that is not UTF-8 is read as CP949, as unzipping a
/// Korean Windows archive leaves it.
pub fn readable_path(path: &Path) -> String {
    let names = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    let readable =
        |name| str::from_utf8(name).map_or_else(|_| EUC_KR.decode_without_bom_handling(name).0, Cow::from);
    names.map(readable).collect::<Vec<_>>().join("/")
}

/// `value` as one line of JSON, with its newline. It is all ASCII, because PowerShell decodes a
/// pipe in the console's code page.
pub fn json_line(value: &impl Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string(value)? + "\n";
    if json.is_ascii() {
        return Ok(json);
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(json.encode_utf16().map(escape).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn json_is_ascii_and_reads_back_the_same() {
        let json = super::json_line(&["궁é🏹\n"]).unwrap();
        assert_eq!(json, "[\"\\uad81\\u00e9\\ud83c\\udff9\\n\"]\n");
        assert_eq!(serde_json::from_str::<[String; 1]>(&json).unwrap(), ["궁é🏹\n"]);
    }

    #[cfg(unix)]
    #[test]
    fn a_cp949_name_is_readable_inside_a_utf8_folder() {
        use std::os::unix::ffi::OsStrExt;
        let bytes = ["과제/".as_bytes(), b"\xB1\xE8\xC3\xB6\xBC\xF6.py"].concat();
        assert_eq!(super::path(std::ffi::OsStr::from_bytes(&bytes).as_ref()), "과제/김철수.py");
    }

    #[test]
    fn long_text_keeps_its_start_and_its_end() {
        assert_eq!(super::lines("1\r\n2\n3\n4\n5\n6\n7\n", 5), ["1", "2", "...", "6", "7"]);
    }

    #[test]
    fn a_name_in_a_command_stays_one_inert_word() {
        assert_eq!(super::shell_word("src/풀이.py").unwrap(), "src/풀이.py");
        assert_eq!(super::shell_word("a b;c.py").unwrap(), "\"a b;c.py\"");
        assert_eq!(super::shell_word("$(x)'.py").as_deref(), cfg!(unix).then_some(r"'$(x)'\''.py'"));
        assert_eq!(super::shell_word("a\nb"), None);
    }

    #[test]
    fn control_characters_are_spelled_out_and_hangul_is_kept() {
        assert_eq!(super::line("궁수\u{1b}[2J\n\u{9b}\u{202e}"), r"궁수\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
