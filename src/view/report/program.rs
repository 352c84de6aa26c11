//! What the report says about one program, in the order in which a learner needs it: the rule, the
//! line and its fix, the board, and then the games.

use super::document::{Document, Part, Section, Tone, Topic};
use super::rerun::Rerun;
use super::trouble::trouble_lines;
use super::{failure, lesson, suspects};
use crate::judge::{Counterexample, Judged, Report, Verdict};
use crate::puzzle::mistakes::Mistake;
use crate::view::game::Wording;
use crate::view::{Locale, safe, trace};

pub fn headline(judged: &Judged, locale: Locale) -> (&'static str, Tone) {
    match &judged.result {
        Ok(report) if report.verdict == Verdict::Accepted => (locale.verdict(report.verdict), Tone::Good),
        Ok(report) => (locale.verdict(report.verdict), Tone::Bad),
        Err(_) => (locale.no_verdict(), Tone::Warning),
    }
}

/// What was found, in a few words each: for a table, or the end of a long report.
pub fn findings(report: &Report, locale: Locale) -> Vec<String> {
    let mistakes = report.diagnosis.iter().map(|&mistake| locale.lesson(mistake)[0].to_owned());
    let mut notes: Vec<&str> = report.advice.iter().map(|advice| locale.lint_in_short(advice.lint)).collect();
    notes.dedup();
    notes.extend(report.notes.iter().filter_map(|&note| locale.note_in_short(note)));
    let is_logic_named = report.diagnosis.iter().any(|mistake| mistake.is_in_the_rules());
    let logic = report.logic.filter(|_| !is_logic_named).map(|logic| match logic {
        Verdict::Accepted => locale.logic_right_in_short().to_owned(),
        logic => locale.logic_in_short(locale.verdict(logic)),
    });
    mistakes.chain(notes.into_iter().map(str::to_owned)).chain(logic).collect()
}

fn recap(report: &Report, wording: Wording) -> Vec<String> {
    let rule = report.game.as_ref().map(|game| trace::broken_rule(game, wording));
    let found = findings(report, wording.locale);
    rule.into_iter().chain(suspects::fix_places(report, wording.locale)).chain(found).collect()
}

/// Without a `rerun`, the report suggests no commands.
pub fn describe(judged: &Judged, rerun: Option<&Rerun>, wording: Wording) -> Document {
    let locale = wording.locale;
    let (verdict, tone) = headline(judged, locale);
    let (mut sections, recap) = match &judged.result {
        Ok(report) => (sections(&judged.program, report, rerun, wording), recap(report, wording)),
        Err(trouble) => {
            let lines = trouble_lines(&judged.program, trouble, locale);
            (vec![Section::untitled([Part::Verbatim(lines)])], Vec::new())
        }
    };
    sections.retain(|section| !section.parts.is_empty());
    Document { subject: safe::line(&judged.program), verdict, tone, recap, sections }
}

fn sections(program: &str, report: &Report, rerun: Option<&Rerun>, wording: Wording) -> Vec<Section> {
    let locale = wording.locale;
    let mut sections = vec![Section::untitled(summary(report, locale).map(Part::Text))];
    let (in_the_rules, around): (Vec<Mistake>, _) =
        report.diagnosis.iter().partition(|mistake| mistake.is_in_the_rules());
    // What to look for is of no use once the line has been found.
    let has_line = !report.locations().is_empty();
    let named = |mistake| lesson::in_words(mistake, locale.your_program_label(), !has_line, locale);

    // Advice that did not cause the failure can wait until that has been explained.
    let can_wait = report.remedied.is_none() && report.counterexample.is_some();
    sections.extend(suspects::advice(report, locale).filter(|_| !can_wait));
    sections.extend(
        around
            .into_iter()
            .map(|mistake| lesson::in_words(mistake, locale.your_program_label(), true, locale)),
    );
    let notes = report.notes.iter().map(|&note| Part::Text(locale.judge_note(note).to_owned()));
    sections.push(Section::untitled(notes).in_tone(Tone::Warning));
    sections.extend(suspects::around_the_logic(report, locale));
    let compiler_text = report.compiler_text.as_deref().filter(|_| report.remedied.is_none());
    sections.extend(compiler_text.map(|text| failure::message(locale.compiler_text(), text)));

    sections.extend(report.game.as_ref().map(|game| {
        let rule = Part::Text(trace::broken_rule(game, wording));
        Section::new(locale.what_goes_wrong(), [rule]).in_tone(Tone::Bad).on(Topic::Game)
    }));
    sections.extend(in_the_rules.into_iter().map(|mistake| named(mistake).on(Topic::Board)));
    sections.extend(suspects::in_the_logic(report, locale));
    sections.extend(suspects::after_repair(report, locale));
    match &report.counterexample {
        Some(example) => sections.extend(counterexample(program, report, example, rerun, wording)),
        None => sections.extend(
            report
                .sample
                .iter()
                .filter(|_| report.style.extra_output)
                .map(|run| failure::message(locale.what_it_printed(), &run.output)),
        ),
    }
    sections.extend(suspects::advice(report, locale).filter(|_| can_wait));
    sections.push(Section::untitled((report.effort.runs > 0).then(|| Part::Aside(effort(report, locale)))));
    sections
}

fn summary(report: &Report, locale: Locale) -> impl Iterator<Item = String> {
    let logic = report.logic.map(|logic| match logic {
        Verdict::Accepted => locale.logic_is_right().to_owned(),
        logic => locale.logic_is_wrong(locale.verdict(logic)),
    });
    let has_passed = report.has_right_logic();
    let ours = match report.passed.saturating_sub(report.own_cases) {
        0 => None,
        passed if passed < report.usual_runs => Some(locale.passed_some_of_ours(passed, report.usual_runs)),
        passed => Some(locale.passed_ours(passed)),
    };
    let yours = (report.own_cases > 0).then(|| locale.passed_yours(report.own_cases));
    logic.into_iter().chain(ours.into_iter().chain(yours).filter(move |_| has_passed))
}

fn counterexample(
    program: &str,
    report: &Report,
    example: &Counterexample,
    rerun: Option<&Rerun>,
    wording: Wording,
) -> Vec<Section> {
    let locale = wording.locale;
    let on_the_board = [
        Some(failure::board(report, example, locale)),
        Some(failure::message(locale.error_text(), &example.run.error_text)),
        failure::long_output(example, locale),
        failure::observations(report, locale).filter(|_| report.game.is_none() && report.fix().is_none()),
    ];
    let mut sections: Vec<Section> =
        on_the_board.into_iter().flatten().map(|section| section.on(Topic::Board)).collect();
    let own_game = report.game.as_ref().map(|game| (trace::games(game, wording), game.archers.to_vec()));
    let (games, archers) = own_game.or_else(|| failure::games(example, wording)).unzip();
    let is_unexplained = report.game.is_none()
        && report.fix().is_none()
        && example.contrast.is_none()
        && example.outcome.is_answer();
    let by_hand = is_unexplained.then(|| trace::compare_by_hand(&example.board, report.language, wording));
    sections.extend(games.into_iter().chain(by_hand).map(|section| section.on(Topic::Game)));
    sections.extend(
        rerun.map(|rerun| rerun.section(program, archers.as_deref(), report.game.is_some(), wording)),
    );
    sections
}

fn effort(Report { effort, .. }: &Report, locale: Locale) -> String {
    let memory = format!("{} MB", effort.peak.memory_bytes.div_ceil(1 << 20));
    let memory = if effort.peak.memory_is_bound { locale.at_most(&memory) } else { memory };
    locale.effort(effort.runs, effort.peak.cpu.as_secs_f64(), effort.longest_elapsed.as_secs_f64(), &memory)
}
