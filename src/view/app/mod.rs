//! The app's page, and the pieces of it that the server sends later.
//!
//! Everything that is decided or worded is done here or above. The script only asks and shows:
//!
//! | Script | Job |
//! | --- | --- |
//! | `main.js` | Switches screens, and hears of saves of the followed file |
//! | `server.js`, `job.js` | Requests; a job's progress and its Stop button |
//! | `judge.js` | The Judge screen, made of `source.js` (with `editor.js` and `undo.js`), `result.js` and `attempts.js` |
//! | `board.js` | The Board screen, with `drawing.js` and `run.js` |
//! | `lessons.js` | The Mistakes screen. Like the Board, it is Castle Defense's alone |
//! | `input.js` | The Input screen, which other problems have instead, with `run.js` |
//! | `library.js` | The Problems screen, with the form in `typed.js` |
//! | `setup.js` | The Set-up screen, and dropped zips |
//! | `suggestion.js` | Offers the problem that a file is named after |

pub mod board;
mod given;
pub mod input;
pub mod problem;
pub mod result;
pub mod source;
pub mod toolchains;

use askama::Template;
use problem::Subject;
use serde::Serialize;
use serde_json::Value;
use strum::IntoEnumIterator;

use super::Locale;
use super::game::Wording;
use super::page::Shell;
use super::replay::explorer;
use super::report::{self, lesson};
use crate::judge::Reveal;
use crate::puzzle::board::Board;
use crate::puzzle::board::limits::{OFFICIAL_RANGE, OFFICIAL_SIDE};
use crate::puzzle::mistakes::{Mistake, Playthrough};
use crate::view::document::{Part, Section};

const STYLES: [&str; 6] = [
    report::page::STYLE,
    explorer::STYLE,
    include_str!("app.css"),
    include_str!("judge.css"),
    include_str!("board.css"),
    include_str!("library.css"),
];
const SCRIPTS: [&str; 20] = [
    report::page::SCRIPT,
    explorer::SCRIPT,
    include_str!("server.js"),
    include_str!("job.js"),
    include_str!("undo.js"),
    include_str!("editor.js"),
    include_str!("attempts.js"),
    include_str!("source.js"),
    include_str!("result.js"),
    include_str!("judge.js"),
    include_str!("run.js"),
    include_str!("lessons.js"),
    include_str!("drawing.js"),
    include_str!("board.js"),
    include_str!("input.js"),
    include_str!("typed.js"),
    include_str!("library.js"),
    include_str!("setup.js"),
    include_str!("suggestion.js"),
    include_str!("main.js"),
];

const PUBLIC_LIBRARY: &str = "https://github.com/testcase-ac/testcase-ac";
const EXAMPLE_BOARD: &str = include_str!("../../../examples/board.txt");

/// A program with one slip, for a reader who has none of their own to hand.
#[derive(Serialize)]
struct Example {
    #[serde(skip)]
    language: &'static str,
    name: &'static str,
    source: &'static str,
}

const EXAMPLES: &[Example] = &[
    Example { language: "Java", name: "Main.java", source: include_str!("examples/Main.java") },
    Example { language: "Python", name: "main.py", source: include_str!("examples/main.py") },
    Example { language: "C++", name: "main.cpp", source: include_str!("examples/main.cpp") },
];

/// What holds for every page of one running app.
pub struct Setting {
    pub reveal: Reveal,
    pub data_folder: String,
    /// Whether this system can confine a problem's own programs.
    pub confines: bool,
    pub most_request_bytes: usize,
    pub most_zip_bytes: usize,
}

#[derive(Template)]
#[template(path = "app/app.html")]
pub struct Page {
    pub shell: Shell,
    locale: Locale,
    subject: Subject,
    /// Castle Defense's, as markup.
    statement: String,
    setting: Setting,
}

impl Page {
    pub fn new(locale: Locale, subject: Subject, statement: String, setting: Setting) -> Self {
        let shell =
            Shell { has_server: true, ..Shell::new(locale, subject.title(locale), &STYLES, &SCRIPTS) };
        Self { shell, locale, subject, statement, setting }
    }

    fn examples(&self) -> &'static [Example] {
        if self.subject.is_built_in() { EXAMPLES } else { &[] }
    }

    /// The known mistakes, under their headings.
    fn gallery(&self) -> [(&'static str, Vec<Mistake>); 2] {
        let (inside, around) = Mistake::iter().partition(|mistake| mistake.is_in_the_rules());
        [(self.locale.in_the_rules(), inside), (self.locale.around_the_rules(), around)]
    }

    fn given(&self) -> Value {
        given::given(&self.subject, &self.setting, self.locale)
    }
}

/// The statement's example, with its best game.
fn example(locale: Locale) -> askama::Result<String> {
    let board: Board = EXAMPLE_BOARD.parse().expect("a test renders the page");
    let mut parts = vec![Part::board(&board)];
    if let Some(best) = Playthrough::best(&board) {
        let archers = wording(locale).columns(best.trace.archers());
        parts.push(Part::Text(locale.example_answer(&archers, best.points())));
        parts.push(Part::TrueGame(board, best));
    }
    markup(&[Section::untitled(parts)], locale)
}

/// A mistake's lesson, for the gallery.
pub fn mistake(mistake: Mistake, locale: Locale) -> askama::Result<String> {
    let mut sections = lesson::on_its_smallest_board(mistake, wording(locale));
    // The games draw the board too, so its text can wait below them.
    sections.sort_by_key(|section| section.parts.iter().any(|part| matches!(part, Part::Verbatim(_))));
    markup(&sections, locale)
}

/// It is empty if there are no `sections`.
pub fn markup(sections: &[Section], locale: Locale) -> askama::Result<String> {
    Ok(report::page::sections(sections, wording(locale))?.trim().to_owned())
}

/// The app counts rows and columns from 1.
pub fn wording(locale: Locale) -> Wording {
    Wording::new(locale, false)
}
