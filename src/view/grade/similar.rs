//! The pairs of programs that are much alike, side by side. It is for the teacher alone.

use askama::Template;

use super::Results;
use super::summary::label;
use crate::grade::Pair;
use crate::view::page::Shell;
use crate::view::report::page;
use crate::view::safe;

pub const FILE: &str = "similar.html";
/// Twenty copies of one program make 190 pairs. `--json` has them all.
const MOST_PAIRS: usize = 100;
const MOST_LINES: usize = 1000;

/// A pair as the class's page lists it.
pub(super) struct Heading {
    pub id: String,
    pub students: [String; 2],
    pub percent: u8,
}

struct Listing {
    file: String,
    /// Each with whether the other program has its like.
    lines: Vec<(String, bool)>,
}

#[derive(Template)]
#[template(path = "grade/similar.html")]
struct Page<'a> {
    shell: Shell,
    results: &'a Results<'a>,
    pairs: Vec<(Heading, [Vec<Listing>; 2])>,
}

pub(super) fn headings(results: &Results<'_>) -> Vec<Heading> {
    let heading = |(at, pair): (usize, &Pair)| Heading {
        id: format!("pair-{}", at + 1),
        students: pair.programs.map(|row| label(&results.rows[row])),
        percent: (pair.share * 100.0) as u8,
    };
    results.likeness.pairs.iter().take(MOST_PAIRS).enumerate().map(heading).collect()
}

pub fn render(results: &Results<'_>) -> askama::Result<String> {
    let listings = |own: usize, other: usize| -> Vec<Listing> {
        let listing = |file| {
            let alike = results.likeness.lines_like(&file, other);
            let show = |line| safe::lines(line, 1).concat();
            let lines = file.text.lines().take(MOST_LINES).enumerate();
            let lines = lines.map(|(at, line)| (show(line), alike.contains(&at))).collect();
            Listing { file: safe::line(&file.name), lines }
        };
        results.rows[own].files().into_iter().map(listing).collect()
    };
    let sides = |&Pair { programs: [one, other], .. }: &Pair| [listings(one, other), listings(other, one)];
    let pairs = headings(results).into_iter().zip(results.likeness.pairs.iter().map(sides)).collect();
    let styles = [page::STYLE, include_str!("grade.css"), include_str!("similar.css")];
    let shell = Shell::new(results.locale, results.locale.similar_title(), &styles, &[]);
    Page { shell, results, pairs }.render()
}
