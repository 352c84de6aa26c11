//! Users' text, made unable to steer a terminal.

use std::path::Path;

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
    line(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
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
