//! The colours of a source, as plain data.

use std::ops::Range;
use std::sync::OnceLock;

use tree_sitter_highlight::{HighlightConfiguration, HighlightEvent, Highlighter};

use super::language::Language;
use super::parsed::{self, Parsed};
use super::syntax::Grammar;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    Keyword,
    Type,
    Function,
    String,
    Number,
    Comment,
}

/// The grammars' names for what they capture.
const CAPTURES: [(&str, Style); 7] = [
    ("keyword", Style::Keyword),
    ("constant.builtin", Style::Keyword),
    ("type", Style::Type),
    ("function", Style::Function),
    ("string", Style::String),
    ("number", Style::Number),
    ("comment", Style::Comment),
];

/// A range of bytes, and its style.
pub type Span = (Range<usize>, Style);

/// The styled parts of `text`, in order and without overlap. There are none if the language has no
/// grammar, or if the text is too large or too deep to study.
pub fn highlight(language: &Language, text: &str) -> Vec<Span> {
    // The highlighter's own parse has no bound, but it costs what this one does.
    let is_small =
        |&grammar: &Grammar| Parsed::new(grammar, text).is_some_and(|parsed| parsed.root().is_small());
    let grammar = language.grammar.filter(is_small);
    grammar.and_then(|grammar| spans(configuration(grammar), text)).unwrap_or_default()
}

fn spans(configuration: &HighlightConfiguration, text: &str) -> Option<Vec<Span>> {
    let (mut spans, mut open) = (Vec::new(), Vec::new());
    for event in Highlighter::new().highlight(configuration, text.as_bytes(), None, None, |_| None).ok()? {
        match event.ok()? {
            HighlightEvent::HighlightStart(capture) => open.push(CAPTURES[capture.0].1),
            HighlightEvent::HighlightEnd => _ = open.pop(),
            HighlightEvent::Source { start, end } => {
                spans.extend(open.last().map(|&style| (start..end, style)))
            }
        }
    }
    Some(spans)
}

/// Compiling a query takes far longer than using it, so each is kept.
fn configuration(grammar: Grammar) -> &'static HighlightConfiguration {
    static COMPILED: [OnceLock<HighlightConfiguration>; 4] = [const { OnceLock::new() }; 4];
    COMPILED[grammar as usize].get_or_init(|| {
        let query = match grammar {
            Grammar::C => tree_sitter_c::HIGHLIGHT_QUERY.to_owned(),
            Grammar::Cpp => [tree_sitter_c::HIGHLIGHT_QUERY, tree_sitter_cpp::HIGHLIGHT_QUERY].concat(),
            Grammar::Java => tree_sitter_java::HIGHLIGHTS_QUERY.to_owned(),
            Grammar::Python => tree_sitter_python::HIGHLIGHTS_QUERY.to_owned(),
        };
        let mut configuration = HighlightConfiguration::new(parsed::language(grammar), "", &query, "", "")
            .expect("a grammar's own query fits it");
        configuration.configure(&CAPTURES.map(|(name, _)| name));
        configuration
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_strings_and_comments_are_styled_in_every_grammar() {
        let braces = "int f() { return \"적\"; } // 끝";
        let java = format!("class A {{ {braces}\n}}");
        for (language, text) in
            [("c", braces), ("cpp", braces), ("java", &java), ("py", "def f(): return \"적\" # 끝")]
        {
            let spans = highlight(Language::named(language).unwrap(), text);
            assert!(spans.is_sorted_by(|one, next| one.0.end <= next.0.start));
            let style =
                |part: &str| spans.iter().find(|span| text[span.0.clone()].contains(part)).map(|span| span.1);
            assert_eq!(
                ["return", "적", "끝"].map(style),
                [Style::Keyword, Style::String, Style::Comment].map(Some)
            );
        }
    }
}
