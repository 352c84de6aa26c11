//! The app's page, and the pieces of it that the server sends later.
//!
//! Everything that is decided or worded is done here or above. The script only asks and shows:
//!
//! | Script | Job |
//! | --- | --- |
//! | `main.js` | Switches screens, and hears of saves of the followed file |
//! | `server.js`, `job.js` | Requests; a job's progress and its Stop button |
//! | `judge.js` | The Judge screen, made of `source.js` (with `editor.js`), `result.js` and `attempts.js` |
//! | `board.js` | The Board screen, with `drawing.js` |

pub mod board;
pub mod result;
pub mod source;
pub mod toolchains;

use askama::Template;
use serde::Serialize;
use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use super::Locale;
use super::game::Wording;
use super::page::Shell;
use super::replay::explorer;
use super::report::{self, Part, Section, Tone, lesson};
use crate::judge::Verdict;
use crate::puzzle::board::Board;
use crate::puzzle::board::limits::{OFFICIAL_RANGE, OFFICIAL_SIDE};
use crate::puzzle::mistakes::{Mistake, Playthrough};

const STYLES: [&str; 5] = [
    report::page::STYLE,
    explorer::STYLE,
    include_str!("app.css"),
    include_str!("judge.css"),
    include_str!("board.css"),
];
const SCRIPTS: [&str; 12] = [
    report::page::SCRIPT,
    explorer::SCRIPT,
    include_str!("server.js"),
    include_str!("job.js"),
    include_str!("editor.js"),
    include_str!("attempts.js"),
    include_str!("source.js"),
    include_str!("result.js"),
    include_str!("judge.js"),
    include_str!("drawing.js"),
    include_str!("board.js"),
    include_str!("main.js"),
];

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

#[derive(Template)]
#[template(path = "app/app.html")]
pub struct Page {
    pub shell: Shell,
    locale: Locale,
    /// The statement and its example, as markup.
    statement: String,
    example: String,
    attempts_folder: String,
    most_request_bytes: usize,
}

impl Page {
    pub fn new(
        locale: Locale,
        statement: String,
        attempts_folder: String,
        most_request_bytes: usize,
    ) -> askama::Result<Self> {
        let shell = Shell { has_server: true, ..Shell::new(locale, locale.app_title(), &STYLES, &SCRIPTS) };
        Ok(Self { shell, locale, statement, example: example(locale)?, attempts_folder, most_request_bytes })
    }

    /// The known mistakes, under their headings.
    fn gallery(&self) -> [(&'static str, Vec<Mistake>); 2] {
        let (inside, around) = Mistake::iter().partition(|mistake| mistake.is_in_the_rules());
        [(self.locale.in_the_rules(), inside), (self.locale.around_the_rules(), around)]
    }

    /// What `server.js` calls `given`.
    fn given(&self) -> Value {
        let locale = self.locale;
        let labels = json!({
            "tooLarge": locale.request_too_large(self.most_request_bytes >> 10),
            "unreachable": locale.server_unreachable(),
            "stopped": locale.job_stopped(),
            "failed": locale.job_failed(),
            "automatic": locale.automatic_language(),
            "recognised": locale.recognised_language("{language}"),
            "noCode": locale.no_code(),
            "draft": locale.draft_label(),
            "attempt": locale.attempt_number("{number}"),
            "bringBack": locale.bring_back("{what}"),
            "confirmClear": locale.confirm_clear(),
            "hintOpen": locale.hint_open(),
            "hintClose": locale.hint_close(),
            "hintLocked": locale.hint_locked(),
            "hintPending": locale.hint_pending(),
            "hintMissing": locale.hint_missing(),
            "cell": locale.cell_name("{row}", "{column}"),
            "copied": locale.submission_copied(),
            "following": locale.following_file("{name}"),
        });
        json!({ "labels": labels, "verdicts": verdicts(locale), "mostBytes": self.most_request_bytes })
    }
}

/// Each verdict's name and tone, by the id under which an attempt stores it.
fn verdicts(locale: Locale) -> Map<String, Value> {
    let describe = |verdict: Verdict| {
        let tone = if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad };
        (verdict.id().to_owned(), json!({ "text": locale.verdict(verdict), "tone": tone.class() }))
    };
    Verdict::ALL.into_iter().map(describe).collect()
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
    markup(&lesson::on_its_smallest_board(mistake, wording(locale)), locale)
}

/// It is empty if there are no `sections`.
pub fn markup(sections: &[Section], locale: Locale) -> askama::Result<String> {
    Ok(report::page::sections(sections, wording(locale))?.trim().to_owned())
}

/// The app counts rows and columns from 1.
pub fn wording(locale: Locale) -> Wording {
    Wording::new(locale, false)
}
