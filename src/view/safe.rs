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

/// A file's name, as [`line`] shows it.
pub fn path(path: &Path) -> String {
    line(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_characters_are_spelled_out_and_hangul_is_kept() {
        assert_eq!(super::line("궁수\u{1b}[2J\n\u{9b}\u{202e}"), r"궁수\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
