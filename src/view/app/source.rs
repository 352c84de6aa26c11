//! The colours of the editor's text.

use serde::Serialize;

use crate::source::{Language, guess_language, highlight};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Coloured<'a> {
    language: Option<&'static str>,
    /// The language that the text seems to be in, if that is another.
    looks_like: Option<&'static str>,
    /// Each line as its pieces. Pieces, unlike offsets, mean the same in UTF-8 and in the script's UTF-16.
    lines: Vec<Vec<Piece<'a>>>,
}

#[derive(Debug, PartialEq, Serialize)]
struct Piece<'a> {
    text: &'a str,
    class: Option<&'static str>,
}

pub fn colour<'a>(text: &'a str, language: Option<&'static Language>) -> Coloured<'a> {
    let mut lines = vec![Vec::new()];
    let mut add = |text: &'a str, class| {
        for (index, text) in text.split('\n').enumerate() {
            if index > 0 {
                lines.push(Vec::new());
            }
            lines.last_mut().into_iter().for_each(|line| line.push(Piece { text, class }));
        }
    };
    let mut done = 0;
    for (range, style) in language.map(|language| highlight(language, text)).unwrap_or_default() {
        add(&text[done..range.start], None);
        done = range.end;
        add(&text[range], Some(style.into()));
    }
    add(&text[done..], None);
    // Python and PyPy share their extensions, and either may be chosen for the other.
    let is_other = |guess: &&Language| language.is_some_and(|given| given.extensions != guess.extensions);
    let looks_like = guess_language(text).filter(is_other).map(Language::name);
    Coloured { language: language.map(|language| language.title), looks_like, lines }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_over_several_lines_is_cut_at_their_ends() {
        let text = "/* 궁수\n적 */ int n;\n";
        let Coloured { lines, .. } = colour(text, Language::named("java"));
        let joined: Vec<String> =
            lines.iter().map(|line| line.iter().map(|piece| piece.text).collect()).collect();
        assert_eq!(joined.join("\n"), text);
        assert_eq!(lines[1][0], Piece { text: "적 */", class: Some("comment") });
    }
}
