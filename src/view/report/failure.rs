//! A counterexample: its input, and what the program did with it.

use crate::judge::{Counterexample, Origin, Report};
use crate::problem::{Difference, first_difference};
use crate::program::{Ending, Limit, Limits, Run};
use crate::view::document::{Part, Section};
use crate::view::{Locale, safe};

/// Room for a board's debug prints over several turns.
pub(super) const MOST_OUTPUT_LINES: usize = 80;
const MOST_MESSAGE_LINES: usize = 24;
const MOST_INPUT_LINES: usize = 60;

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

/// What stands for `text` beside a label.
fn in_brief(text: &str, locale: Locale) -> String {
    match text {
        _ if text.trim().is_empty() => locale.nothing_printed().to_owned(),
        _ if is_long(text) => {
            locale.ends_with(&safe::lines(text.trim_end().lines().last().unwrap_or_default(), 1).concat())
        }
        _ => safe::lines(text, 2).join("\n"),
    }
}

pub(super) fn input(report: &Report, example: &Counterexample, locale: Locale) -> Section {
    let Counterexample { trial, run, origin } = example;
    let lines = match report.is_built_in {
        true => trial.case.text.lines().map(String::from).collect(),
        false => safe::lines(&trial.case.text, MOST_INPUT_LINES),
    };
    let is_cut = !lines.iter().map(|line| line.trim()).eq(trial.case.text.trim_end().lines().map(str::trim));
    let mut parts = vec![Part::Verbatim(lines)];
    parts.extend(is_cut.then(|| Part::Aside(locale.input_is_cut(trial.case.text.len()))));

    // A long answer has a section of its own, and so has the output that it is compared with.
    let mut facts = Vec::new();
    if !is_long(&trial.answer) {
        facts.push((locale.expected_label(), in_brief(&trial.answer, locale)));
    }
    if !is_long(&trial.answer) || !is_long(&run.output) {
        facts.push((locale.output_label(), in_brief(&run.output, locale)));
    }
    facts.extend(ending(run, report.limits, locale).map(|ending| (locale.ending_label(), ending)));
    parts.extend((!facts.is_empty()).then_some(Part::Facts(facts)));
    parts.extend(difference(report, example, locale));
    parts.extend(match origin {
        Origin::Test(_) if report.is_built_in => None,
        Origin::Test(name) | Origin::Own(name) => {
            Some(Part::Aside(locale.shrunk_from_case(&safe::line(name))))
        }
        Origin::Generated => None,
    });
    Section::new(if report.is_built_in { locale.failing_board() } else { locale.failing_input() }, parts)
}

/// Marks the first word that differs, unless a glance at the two outputs shows it.
fn difference(report: &Report, Counterexample { trial, .. }: &Counterexample, locale: Locale) -> Vec<Part> {
    let Some(output) = trial.outcome.text().filter(|_| !report.is_built_in) else { return Vec::new() };
    if !report.has_one_right_output {
        return vec![Part::Text(locale.other_outputs_are_right().to_owned())];
    }
    let is_one_word = |text: &str| text.split_whitespace().nth(1).is_none();
    match first_difference(&trial.answer, output) {
        Some(Difference::Spacing) => vec![Part::Text(locale.only_spacing_differs().to_owned())],
        Some(Difference::Word { line, word, expected, found })
            if !is_one_word(&trial.answer) || !is_one_word(output) =>
        {
            let shown = |word: Option<&str>| {
                word.map_or_else(
                    || locale.end_of_output().to_owned(),
                    |word| format!("`{}`", safe::lines(word, 1).concat()),
                )
            };
            vec![Part::Text(locale.first_difference(line, word, &shown(expected), &shown(found)))]
        }
        _ => Vec::new(),
    }
}

/// How a run ended, unless it ended well.
pub fn ending(run: &Run, limits: Limits, locale: Locale) -> Option<String> {
    Some(match run.ending {
        Ending::SUCCESS => return None,
        Ending::Exited(code) => locale.exited_with(code),
        Ending::Crashed(crash) => locale.crash(crash).to_owned(),
        Ending::Exceeded(Limit::Time) if !run.was_stopped => {
            locale.finished_late(run.usage.cpu.as_secs_f64(), limits.time.as_secs_f64())
        }
        Ending::Exceeded(Limit::Time) => locale.over_time(limits.time.as_secs_f64()),
        Ending::Exceeded(Limit::Memory) => locale.over_memory(limits.memory_bytes >> 20),
        Ending::Exceeded(Limit::Output) => locale.over_output().to_owned(),
    })
}

/// The answer and the output, where [`input`] had no room for them.
pub(super) fn long_outputs(
    Counterexample { trial, run, .. }: &Counterexample,
    locale: Locale,
) -> Vec<Section> {
    let most_lines = if is_long(&trial.answer) { MOST_MESSAGE_LINES } else { MOST_OUTPUT_LINES };
    let texts = [(locale.expected_output(), &*trial.answer), (locale.what_it_printed(), &run.output)];
    texts
        .into_iter()
        .filter(|(_, text)| is_long(text))
        .map(|(heading, text)| quotation(heading, text, most_lines))
        .collect()
}
