//! What the report says about one program.

use super::document::{Document, Part, Section, Tone};
use super::{lesson, trouble_lines};
use crate::judge::{Counterexample, Judged, Origin, Report, Verdict};
use crate::mistakes::Playthrough;
use crate::program::{Ending, Limit};
use crate::view::game::{MAX_DRAWN_SIDE, Wording};
use crate::view::{Locale, safe};

const MOST_LINES: usize = 24;

/// What it takes to write the commands that try a failing board again.
pub struct Rerun {
    pub is_command: bool,
    /// The flags that affect a run, each with its value.
    pub flags: Vec<(&'static str, String)>,
    /// Where `--save` put the board.
    pub saved_as: Option<String>,
}

pub(super) fn headline(judged: &Judged, locale: Locale) -> (&'static str, Tone) {
    match &judged.result {
        Ok(report) if report.verdict == Verdict::Accepted => (locale.verdict(report.verdict), Tone::Good),
        Ok(report) => (locale.verdict(report.verdict), Tone::Bad),
        Err(_) => (locale.no_verdict(), Tone::Warning),
    }
}

pub fn describe(judged: &Judged, rerun: &Rerun, wording: Wording) -> Document {
    let (verdict, tone) = headline(judged, wording.locale);
    let mut sections = match &judged.result {
        Ok(report) => sections(report, rerun_section(&judged.program, rerun, wording.locale), wording),
        Err(trouble) => {
            vec![Section::untitled([Part::Verbatim(trouble_lines(&judged.program, trouble, wording.locale))])]
        }
    };
    sections.retain(|section| !section.parts.is_empty());
    let diagnosis = judged.result.iter().flat_map(|report| &report.diagnosis);
    let mistakes = diagnosis.map(|&mistake| wording.locale.lesson(mistake)[0]).collect();
    Document { subject: safe::line(&judged.program), verdict, tone, mistakes, sections }
}

fn sections(report: &Report, rerun: Section, wording: Wording) -> Vec<Section> {
    let locale = wording.locale;
    let notes = report.notes.iter().map(|&note| Part::Text(locale.judge_note(note).to_owned()));
    let mut sections = vec![Section::untitled(summary(report, locale).into_iter().map(Part::Text))];
    sections.extend(
        report
            .diagnosis
            .iter()
            .map(|&mistake| lesson::in_words(mistake, locale.your_program_label(), locale)),
    );
    sections.push(Section::untitled(notes).in_tone(Tone::Warning));
    sections.extend(report.compiler_text.as_deref().map(|text| quotation(locale.compiler_text(), text)));
    if let Some(example) = &report.counterexample {
        sections.push(failing_board(report, example, locale));
        sections.push(quotation(locale.error_text(), &example.run.error_text));
        sections.extend(observations(report, example, locale));
        sections.extend(games(example, wording));
        sections.push(rerun);
    }
    sections.push(Section::untitled((report.effort.runs > 0).then(|| Part::Aside(effort(report, locale)))));
    sections
}

fn summary(report: &Report, locale: Locale) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::from_iter(report.logic.map(|logic| match logic {
        Verdict::Accepted => locale.logic_is_right().to_owned(),
        logic => locale.logic_is_wrong(locale.verdict(logic)),
    }));
    if report.logic.unwrap_or(report.verdict) == Verdict::Accepted {
        let ours = report.passed - report.own_cases;
        sentences.extend((ours > 0).then(|| locale.passed_ours(ours)));
        sentences.extend((report.own_cases > 0).then(|| locale.passed_yours(report.own_cases)));
    }
    sentences
}

/// It has no parts if `text` is blank.
fn quotation(heading: &str, text: &str) -> Section {
    Section::new(
        heading,
        Some(safe::lines(text, MOST_LINES)).filter(|lines| !lines.is_empty()).map(Part::Verbatim),
    )
}

fn failing_board(report: &Report, example: &Counterexample, locale: Locale) -> Section {
    let mut facts = vec![(locale.expected_label(), example.expected.to_string())];
    let ending = match example.run.ending {
        Ending::SUCCESS => None,
        Ending::Exited(code) => Some(locale.exited_with(code)),
        Ending::Crashed(crash) => Some(locale.crash(crash).to_owned()),
        Ending::Exceeded(Limit::Time) => Some(locale.over_time(report.limits.time.as_secs_f64())),
        Ending::Exceeded(Limit::Memory) => Some(locale.over_memory(report.limits.memory_bytes >> 20)),
        Ending::Exceeded(Limit::Output) => Some(locale.over_output().to_owned()),
    };
    let output = safe::lines(&example.run.output, 7).join("\n");
    facts.push((
        locale.output_label(),
        if output.is_empty() { locale.nothing_printed().to_owned() } else { output },
    ));
    facts.extend(ending.map(|ending| (locale.ending_label(), ending)));
    let origin = match &example.origin {
        Origin::Fixed { number, purpose } => locale.failed_on_fixed(*number, locale.purpose(*purpose)),
        Origin::Case(path) => locale.failed_on_case(&safe::line(path)),
        Origin::Random { seed } => locale.failed_on_random(*seed),
    };
    Section::new(
        locale.failing_board(),
        [Part::board(&example.board), Part::Facts(facts), Part::Aside(origin)],
    )
}

fn observations(report: &Report, example: &Counterexample, locale: Locale) -> Option<Section> {
    let mut parts = Vec::new();
    if !report.patterns.is_empty() {
        parts.push(Part::Text(locale.observed_in(report.effort.runs)));
        parts.push(Part::List(report.patterns.iter().map(|&pattern| locale.pattern(pattern)).collect()));
    }
    if example.outcome.is_answer() {
        parts.push(Part::Text(locale.compare_by_hand().to_owned()));
    }
    let is_explained = report.diagnosis.iter().any(|mistake| mistake.is_in_the_rules());
    (!is_explained).then(|| Section::new(locale.no_known_mistake(), parts))
}

fn games(example: &Counterexample, wording: Wording) -> Option<Section> {
    let board = &example.board;
    if board.enemy_count() == 0 || board.rows().max(board.columns()) > MAX_DRAWN_SIDE {
        return None;
    }
    let best = Playthrough::best(board)?;
    let names_best =
        Part::Text(wording.locale.best_placement_is(&wording.columns(best.trace.archers()), best.points()));
    Some(match &example.contrast {
        Some(contrast) => {
            let mut section = lesson::in_games(board, contrast, wording);
            section.parts.extend((contrast.truth.points() != best.points()).then_some(names_best));
            section
        }
        None => Section::new(wording.locale.true_game(), [names_best, Part::TrueGame(board.clone(), best)]),
    })
}

fn rerun_section(program: &str, rerun: &Rerun, locale: Locale) -> Section {
    let word = |text: &str, stand_in: &str| safe::shell_word(text).unwrap_or_else(|| stand_in.to_owned());
    let path =
        |text: &str| word(&if text.starts_with('-') { format!("./{text}") } else { text.to_owned() }, "FILE");
    let target = if rerun.is_command { format!("--cmd {}", word(program, "COMMAND")) } else { path(program) };
    let flags: String =
        rerun.flags.iter().map(|(flag, value)| format!(" {flag} {}", word(value, "VALUE"))).collect();
    let file = path(rerun.saved_as.as_deref().unwrap_or("failing.txt"));
    let commands = vec![
        format!("castle judge {target}{flags} --runs 0 --cases {file}"),
        format!("castle replay {file}"),
    ];
    let save_first = rerun.saved_as.is_none().then(|| Part::Text(locale.save_first(&file)));
    Section::new(locale.run_again(), save_first.into_iter().chain([Part::Verbatim(commands)]))
}

fn effort(Report { effort, .. }: &Report, locale: Locale) -> String {
    let memory = format!("{} MB", effort.peak.memory_bytes.div_ceil(1 << 20));
    let memory = if effort.peak.memory_is_bound { locale.at_most(&memory) } else { memory };
    locale.effort(effort.runs, effort.peak.cpu.as_secs_f64(), effort.longest_elapsed.as_secs_f64(), &memory)
}
