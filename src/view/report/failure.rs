//! A counterexample: its board, what the program did with it, and the true game.

use super::document::{Part, Section};
use super::lesson;
use crate::judge::{Counterexample, Origin, Report};
use crate::program::{Ending, Limit, Run};
use crate::puzzle::mistakes::Playthrough;
use crate::view::game::{MAX_DRAWN_SIDE, Wording};
use crate::view::{Locale, safe};

/// Room for a board's debug prints over several turns.
pub(super) const MOST_OUTPUT_LINES: usize = 80;
const MOST_MESSAGE_LINES: usize = 24;

/// It has no parts if `text` is blank.
pub(super) fn quotation(heading: &str, text: &str, most_lines: usize) -> Section {
    Section::new(
        heading,
        Some(safe::lines(text, most_lines)).filter(|lines| !lines.is_empty()).map(Part::Verbatim),
    )
}

pub fn message(heading: &str, text: &str) -> Section {
    quotation(heading, text, MOST_MESSAGE_LINES)
}

/// Whether the output is too long to stand beside its label.
fn is_long(output: &str) -> bool {
    output.trim_end().lines().nth(2).is_some()
}

pub(super) fn board(report: &Report, example: &Counterexample, locale: Locale) -> Section {
    let output = match &example.run.output {
        output if output.trim().is_empty() => locale.nothing_printed().to_owned(),
        output if is_long(output) => {
            locale.ends_with(&safe::lines(output.trim_end().lines().last().unwrap_or_default(), 1).concat())
        }
        output => safe::lines(output, 2).join("\n"),
    };
    let mut facts =
        vec![(locale.expected_label(), example.expected.to_string()), (locale.output_label(), output)];
    facts.extend(ending(report, &example.run, locale).map(|ending| (locale.ending_label(), ending)));
    let origin = match &example.origin {
        Origin::Case(name) => Some(Part::Aside(locale.shrunk_from_case(&safe::line(name)))),
        Origin::Fixed(_) | Origin::Random => None,
    };
    Section::new(
        locale.failing_board(),
        [Part::board(&example.board), Part::Facts(facts)].into_iter().chain(origin),
    )
}

fn ending(report: &Report, run: &Run, locale: Locale) -> Option<String> {
    Some(match run.ending {
        Ending::SUCCESS => return None,
        Ending::Exited(code) => locale.exited_with(code),
        Ending::Crashed(crash) => locale.crash(crash).to_owned(),
        Ending::Exceeded(Limit::Time) if !run.was_stopped => {
            locale.finished_late(run.usage.cpu.as_secs_f64(), report.limits.time.as_secs_f64())
        }
        Ending::Exceeded(Limit::Time) => locale.over_time(report.limits.time.as_secs_f64()),
        Ending::Exceeded(Limit::Memory) => locale.over_memory(report.limits.memory_bytes >> 20),
        Ending::Exceeded(Limit::Output) => locale.over_output().to_owned(),
    })
}

/// All that it printed, if [`board`] had no room for it.
pub(super) fn long_output(example: &Counterexample, locale: Locale) -> Option<Section> {
    let output = &example.run.output;
    is_long(output).then(|| quotation(locale.what_it_printed(), output, MOST_OUTPUT_LINES))
}

pub(super) fn observations(report: &Report, locale: Locale) -> Option<Section> {
    let patterns = report.patterns.iter().map(|&pattern| locale.pattern(pattern)).collect();
    (!report.patterns.is_empty())
        .then(|| Section::new(locale.observed_in(report.effort.runs), [Part::List(patterns)]))
}

/// The true game, beside that of the mistake's model if there is one; and the archers that play it.
pub(super) fn games(example: &Counterexample, wording: Wording) -> Option<(Section, Vec<usize>)> {
    let board = &example.board;
    if board.enemy_count() == 0 || board.rows().max(board.columns()) > MAX_DRAWN_SIDE {
        return None;
    }
    let best = Playthrough::best(board)?;
    let archers = best.trace.archers().to_vec();
    let names_best = Part::Text(wording.locale.best_placement_is(&wording.columns(&archers), best.points()));
    Some(match &example.contrast {
        Some(contrast) => {
            let mut section = lesson::in_games(board, contrast, wording);
            section.parts.extend((contrast.truth.points() != best.points()).then_some(names_best));
            (section, contrast.truth.trace.archers().to_vec())
        }
        None => (
            Section::new(wording.locale.true_game(), [names_best, Part::TrueGame(board.clone(), best)]),
            archers,
        ),
    })
}
