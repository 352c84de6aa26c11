//! The user's own lines, each under a sentence that is as sure as its evidence.

use super::document::{CodeLine, LineKind, Part, Section};
use crate::locate::{Cause, Rounds, Share, SuspectLine};
use crate::remedy::{Advice, is_invisible};
use crate::source::{Lint, Location, Source};
use crate::view::{Locale, safe};

/// How many lines are shown before and after a suspect one.
const CONTEXT: usize = 1;

/// Each of `locations`, under the sentence of its cause if it has one.
pub fn suspects(
    source: &Source,
    locations: &[Location],
    suspect_lines: &[SuspectLine],
    locale: Locale,
) -> Section {
    let mut last_sentence = String::new();
    let parts = locations.iter().flat_map(|location| {
        let suspect = suspect_lines.iter().find(|suspect| suspect.location == *location);
        let sentence = suspect.map_or_else(
            || locale.evidence(location.evidence).to_owned(),
            |suspect| cause_sentence(suspect, locale),
        );
        let is_repeat = std::mem::replace(&mut last_sentence, sentence.clone()) == sentence;
        let text =
            format!("{}: {}", place(location), if is_repeat { locale.likewise_here() } else { &sentence });
        [Part::Text(text)].into_iter().chain(quote(source, location))
    });
    Section::new(locale.where_to_look(), parts)
}

/// What to change, and the line to change.
pub fn advice_parts(source: &Source, advice: &Advice, locale: Locale) -> Vec<Part> {
    let (sentence, name) = (locale.lint(advice.lint), safe::line(&advice.name));
    let place = advice.location.as_ref().map(|location| format!("{}: ", place(location))).unwrap_or_default();
    if advice.lint == Lint::MissingHeader {
        let directive = CodeLine { number: None, kind: LineKind::Added, text: format!("#include <{name}>") };
        return vec![Part::Text(format!("{place}{sentence}")), Part::Code(vec![directive])];
    }
    let subject = if name.is_empty() { name } else { format!("{name}: ") };
    let quotation = advice.location.as_ref().and_then(|location| match advice.lint {
        Lint::InvisibleCharacters => {
            let reveal = |letter| if is_invisible(letter) { '␣' } else { letter };
            let text = source.file(&location.file)?.text.chars().map(reveal).collect();
            quote_with(&source.with_text(&location.file, text), location, 0)
        }
        _ => quote_with(source, location, 0),
    });
    [Part::Text(format!("{place}{subject}{sentence}"))].into_iter().chain(quotation).collect()
}

pub fn cause_sentence(suspect: &SuspectLine, locale: Locale) -> String {
    let counted = |sentence: fn(Locale, &str, usize) -> String, rounds: Rounds| {
        sentence(locale, &rounded_down(rounds.count), rounds.cells)
    };
    match suspect.cause {
        Cause::CompileError => locale.first_error_here().to_owned(),
        Cause::Crash(kind) => locale.crashed_here(locale.crash_kind(kind)).trim_end().to_owned(),
        Cause::Undefined(kind) => locale.undefined_here(locale.crash_kind(kind)).trim_end().to_owned(),
        Cause::ReturnsNone => locale.returns_none().to_owned(),
        Cause::Uninitialised => locale.read_before_set().to_owned(),
        Cause::Endless(rounds) => counted(Locale::endless_loop, rounds),
        Cause::Requeues(rounds) => counted(Locale::requeues, rounds),
        Cause::Enqueues => locale.enqueues().to_owned(),
        Cause::LongLoop(rounds) => counted(Locale::long_loop, rounds),
        Cause::LongRecursion(rounds) => counted(Locale::long_recursion, rounds),
        Cause::StillRunning(count) => locale.still_running(&rounded_down(count)),
        Cause::Busiest(count) => locale.busiest_loop(&rounded_down(count)),
        Cause::Covered { passing: Share { some, all }, .. } if some == all => {
            locale.covered_always().to_owned()
        }
        Cause::Covered { failing, passing } => {
            locale.covered(failing.some, failing.all, passing.some, passing.all)
        }
        Cause::PrintsWrong => locale.prints_wrong_here().to_owned(),
        Cause::Stray { of: 1 } => locale.stray_print().to_owned(),
        Cause::Stray { of } => locale.stray_prints(of),
        Cause::OpensFile => locale.opens_file_here().to_owned(),
        Cause::ReadsCaseCount => locale.reads_count_here().to_owned(),
        Cause::PrintsMore => locale.prints_more_here().to_owned(),
        Cause::Prompts => locale.prompts_here().to_owned(),
        Cause::PrintsAnswer => locale.prints_answer_here().to_owned(),
        Cause::NeverFlushed => locale.never_flushed().to_owned(),
        Cause::ExitCode => locale.exit_code_here().to_owned(),
    }
}

/// The lines of `location`, marked; a single one between its neighbours. `None` if `source` lacks them.
pub fn quote(source: &Source, location: &Location) -> Option<Part> {
    quote_with(source, location, if location.line == location.end_line { CONTEXT } else { 0 })
}

fn quote_with(source: &Source, location: &Location, context: usize) -> Option<Part> {
    let suspect = location.line..=location.end_line;
    let shown = location.line.saturating_sub(context)..=location.end_line + context;
    let lines: Vec<(usize, String)> = (1..)
        .zip(source.file(&location.file)?.text.lines())
        .filter(|(number, text)| {
            suspect.contains(number) || shown.contains(number) && !text.trim().is_empty()
        })
        .map(|(number, text)| (number, safe::lines(text, 1).concat()))
        .collect();
    let indents = lines
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(_, text)| text.len() - text.trim_start_matches(' ').len());
    let indent = indents.min()?;
    let line = |(number, text): &(usize, String)| CodeLine {
        number: Some(*number),
        kind: if suspect.contains(number) { LineKind::Suspect } else { LineKind::Context },
        text: text.get(indent..).unwrap_or_default().to_owned(),
    };
    Some(Part::Code(lines.iter().map(line).collect()))
}

/// `Main.java:49`, which an IDE's terminal makes a link.
pub fn place(location: &Location) -> String {
    format!("{}:{}", safe::line(&location.file), location.line)
}

/// Two significant digits, in groups of three: 59,049 becomes "59,000".
fn rounded_down(count: u64) -> String {
    let unit = 10u64.pow(count.max(10).ilog10() - 1);
    let mut digits = (count / unit * unit).to_string();
    for comma in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(comma, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Evidence, Language, SourceFile};

    #[test]
    fn counts_are_rounded_down_and_grouped() {
        assert_eq!(
            [7, 999, 1000, 59_049, 4_099_999].map(rounded_down),
            ["7", "990", "1,000", "59,000", "4,000,000"]
        );
    }

    #[test]
    fn a_quotation_is_unindented_and_cannot_steer_a_terminal() {
        let source = Source::new(
            Language::BASE,
            SourceFile::new("a.c", b"far\r\n\tif (a)\r\n\t\tb('\x1b');\r\n\r\nfar"),
        );
        let Some(Part::Code(lines)) = quote(&source, &Location::new("a.c", 3, 3, Evidence::Crash)) else {
            panic!("no code")
        };
        let shown = Vec::from_iter(lines.iter().map(|line| (line.number, line.kind.sign(), &*line.text)));
        assert_eq!(shown, [(Some(2), ' ', "if (a)"), (Some(3), '>', r"    b('\u{1b}');")]);
        assert!(quote(&source, &Location::new("a.c", 30, 30, Evidence::Crash)).is_none());
    }
}
