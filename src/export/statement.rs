//! The statement as TeX or HTML, made from the manual's page so that the rules are written once a language.
//!
//! The page's title names the problem, and the statement lies between two `<!-- statement -->` lines.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::view::Locale;

const MARK: &str = "<!-- statement -->";

pub(super) fn page(locale: Locale) -> &'static str {
    match locale {
        Locale::En => include_str!("../../docs/problem.md"),
        Locale::Ko => include_str!("../../docs/problem.ko.md"),
    }
}

pub(super) fn title(page: &str) -> &str {
    page.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or_default()
}

pub(super) fn markdown(page: &str) -> &str {
    page.split(MARK).nth(1).unwrap_or_default().trim_start()
}

fn events(page: &str) -> Parser<'_> {
    Parser::new(markdown(page))
}

/// The statement as a fragment of HTML, without its title.
pub fn statement_html(locale: Locale) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events(page(locale)));
    html
}

pub(super) fn to_tex(page: &str) -> String {
    let mut tex = format!("\\problemname{{{}}}\n\n", escape(title(page)));
    for event in events(page) {
        tex += &translate(&event).expect("a test exports both statements");
    }
    tex.trim_end().to_owned() + "\n"
}

/// `None` for Markdown that a statement may not use.
fn translate(event: &Event<'_>) -> Option<String> {
    let markup = match event {
        Event::Text(text) => return Some(escape(text)),
        Event::Code(text) => return Some(format!("\\texttt{{{}}}", escape(text))),
        Event::Start(Tag::Paragraph) => "",
        Event::End(TagEnd::Paragraph) => "\n\n",
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::End(TagEnd::Strong) => "}",
        Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        _ => return None,
    };
    Some(markup.to_owned())
}

fn escape(text: &str) -> String {
    let escape = |character| match character {
        '≤' => "$\\le$".to_owned(),
        '−' => "$-$".to_owned(),
        '|' | '<' | '>' => format!("${character}$"),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_title_and_the_marked_part_are_translated() {
        let page =
            "# T\n\nout\n\n<!-- statement -->\n## In\n\n1. `a_b` ≤ **5%**\n\n<!-- statement -->\nout\n";
        let tex = "\\problemname{T}\n\n\\section*{In}\n\n\\begin{enumerate}\n\
                   \\item \\texttt{a\\_b} $\\le$ \\textbf{5\\%}\n\\end{enumerate}\n";
        assert_eq!(super::to_tex(page), tex);
    }
}
