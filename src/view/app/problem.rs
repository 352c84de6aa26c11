//! The problem that a page is about. A folder's title and statement are other people's text, and stay text.

use askama::Template;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::markup;
use crate::problem::Folder;
use crate::program::{Defect, Role};
use crate::puzzle::problem::Choice;
use crate::source::Language;
use crate::view::document::{Part, Section};
use crate::view::problem::defect_lines;
use crate::view::{Locale, safe};

const MOST_SAMPLES: usize = 10;
const MOST_SAMPLE_LINES: usize = 120;
/// A longer one is of no use in a text area.
pub(super) const MOST_INPUT_BYTES: usize = 256 << 10;

pub struct Subject {
    /// What its attempts are kept under.
    pub key: String,
    /// `None` for the built-in one.
    pub title: Option<String>,
    pub choice: Result<Choice, Defect>,
    /// Whether the learner added it in the page, and whether by typing.
    pub is_own: bool,
    pub is_typed: bool,
}

#[derive(Template)]
#[template(path = "app/statement.html")]
struct Statement<'a> {
    locale: Locale,
    subject: &'a Subject,
    folder: &'a Folder,
}

impl Subject {
    pub(super) fn is_built_in(&self) -> bool {
        matches!(self.choice, Ok(Choice::BuiltIn))
    }

    pub(super) fn title(&self, locale: Locale) -> String {
        self.title.as_deref().map_or_else(|| locale.app_title().to_owned(), safe::line)
    }

    fn folder(&self) -> Option<&Folder> {
        self.choice.as_ref().ok()?.folder()
    }

    /// Why it cannot be judged. It is empty if it can.
    pub(super) fn defect(&self, locale: Locale) -> String {
        self.choice.as_ref().err().map(|defect| defect_text(defect, locale).join(" ")).unwrap_or_default()
    }

    /// What the Input screen starts with.
    pub(super) fn first_sample(&self) -> &str {
        let mut samples =
            self.folder().into_iter().flat_map(|folder| &folder.tests).filter(|test| test.is_sample);
        samples.find(|test| test.input.len() <= MOST_INPUT_BYTES).map_or("", |test| &test.input)
    }

    /// The cards of the Statement screen, for a problem in a folder.
    pub(super) fn statement(&self, locale: Locale) -> askama::Result<String> {
        self.folder().map_or(Ok(String::new()), |folder| Statement { locale, subject: self, folder }.render())
    }
}

impl Statement<'_> {
    fn link(&self) -> Option<&str> {
        self.folder.metadata.link.as_deref().filter(|link| is_web_address(link))
    }

    fn text(&self) -> Option<String> {
        self.folder.statement.as_deref().map(to_html)
    }

    /// What it has to judge with.
    fn facts(&self) -> askama::Result<String> {
        let (Folder { metadata, tests, .. }, locale) = (self.folder, self.locale);
        let has = |role| self.folder.helpers(role).next().is_some();
        let roles = [Role::Reference, Role::Generator, Role::Validator, Role::Checker]
            .into_iter()
            .filter(|&role| has(role));
        let mut facts = vec![
            (locale.limits_label(), locale.problem_limits(metadata.time.as_secs_f64(), metadata.megabytes)),
            (locale.tests_label(), tests.len().to_string()),
        ];
        let roles = Vec::from_iter(roles.map(|role| locale.role(role))).join(", ");
        let titles = Vec::from_iter(languages(self.folder).iter().map(|language| language.title)).join(", ");
        facts.extend((!roles.is_empty()).then(|| (locale.programs_label(), format!("{roles} ({titles})"))));
        markup(&[Section::untitled([Part::Facts(facts)])], locale)
    }

    fn samples(&self) -> askama::Result<Vec<String>> {
        let quote = |heading: String, text: &str| {
            Section::new(heading, [Part::Verbatim(safe::lines(text, MOST_SAMPLE_LINES))])
        };
        let samples = self.folder.tests.iter().filter(|test| test.is_sample).take(MOST_SAMPLES);
        let render = |(number, test): (usize, &crate::problem::StoredTest)| {
            let answer = test
                .answer
                .as_ref()
                .map(|answer| quote(self.locale.sample_output_heading(&number.to_string()), &answer.text));
            let input = quote(self.locale.sample_input_heading(&number.to_string()), &test.input);
            markup(&Vec::from_iter([input].into_iter().chain(answer)), self.locale)
        };
        (1..).zip(samples).map(render).collect()
    }
}

/// Those that judging with `folder` needs, besides the learner's own.
pub fn languages(folder: &Folder) -> Vec<&'static Language> {
    let needed = folder.helpers.iter().filter(|helper| helper.role != Role::Rejected);
    let mut languages: Vec<_> = needed.map(|helper| helper.language).collect();
    languages.sort_by_key(|language| language.title);
    languages.dedup_by_key(|language| language.title);
    languages
}

/// Why a problem cannot be used. The command line's remedy for a missing one names a command, so this differs.
pub fn defect_text(defect: &Defect, locale: Locale) -> Vec<String> {
    match defect {
        Defect::NotFound { name, .. } => vec![locale.problem_has_gone(&safe::path(name))],
        defect => defect_lines(defect, locale),
    }
}

fn is_web_address(address: &str) -> bool {
    address.starts_with("https://") || address.starts_with("http://")
}

/// Markup in the statement is shown as it was written, and a link or a picture as its words alone.
fn to_html(markdown: &str) -> String {
    // The card's own heading is the second level.
    let lowered = |level| if level <= HeadingLevel::H2 { HeadingLevel::H3 } else { HeadingLevel::H4 };
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    // A statement tends to begin with the title, which the card has already.
    if matches!(events.peek(), Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))) {
        events.find(|event| matches!(event, Event::End(TagEnd::Heading(_))));
    }
    let events = events.filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => None,
        Event::Start(Tag::Heading { level, .. }) => Some(Event::Start(Tag::Heading {
            level: lowered(level),
            id: None,
            classes: Vec::new(),
            attrs: Vec::new(),
        })),
        Event::End(TagEnd::Heading(level)) => Some(Event::End(TagEnd::Heading(lowered(level)))),
        // An alignment would be written as a style, which the page's policy refuses.
        Event::Start(Tag::Table(columns)) => {
            Some(Event::Start(Tag::Table(vec![pulldown_cmark::Alignment::None; columns.len()])))
        }
        event => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_statements_markup_links_and_pictures_stay_text() {
        let html = super::to_html(
            "# T\n\n## In\n\n<script>x</script>\n\na <b>b [c](javascript:d) ![e](f.png) `<g>`",
        );
        let expected = "<h3>In</h3>\n<p>&lt;script&gt;x&lt;/script&gt;\n</p>\n<p>a &lt;b&gt;b c e <code>&lt;g&gt;</code></p>\n";
        assert_eq!(html, expected);
    }
}
