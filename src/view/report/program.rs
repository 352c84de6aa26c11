//! What the report says about one program, in the order in which a learner needs it: the rule, the
//! line and its fix, the input, and then the games.

use super::rerun::Rerun;
use super::trouble::trouble_lines;
use super::{failure, puzzle, suspects};
use crate::judge::{Counterexample, Habit, Judged, Note, Passed, Report, Verdict};
use crate::puzzle::diagnose::Diagnosis;
use crate::view::document::{Document, Part, Section, Tone, Topic};
use crate::view::game::Wording;
use crate::view::lines;
use crate::view::{Locale, problem, safe};

pub fn headline(judged: &Judged, locale: Locale) -> (&'static str, Tone) {
    match &judged.result {
        Ok(report) if report.verdict() == Verdict::Accepted => (locale.verdict(report.verdict()), Tone::Good),
        Ok(report) => (locale.verdict(report.verdict()), Tone::Bad),
        Err(_) => (locale.no_verdict(), Tone::Warning),
    }
}

/// What was found, in a few words each, for a table.
pub fn findings(report: &Report, locale: Locale) -> Vec<String> {
    let named = &Diagnosis::of(report).mistakes;
    let habits = report.habits.iter().map(|&habit| locale.habit(habit)[0]);
    let mistakes = habits.chain(named.iter().map(|&mistake| locale.lesson(mistake)[0])).map(str::to_owned);
    let mut notes: Vec<&str> = report.advice.iter().map(|advice| locale.lint_in_short(advice.lint)).collect();
    notes.dedup();
    notes.extend(report.notes.iter().filter_map(|&note| locale.note_in_short(note)));
    let logic = report
        .logic()
        .filter(|_| named.is_empty() && !report.notes.contains(&Note::FailsOnSeveralCases))
        .map(|logic| match logic {
            Verdict::Accepted => locale.logic_right_in_short().to_owned(),
            logic => locale.logic_in_short(locale.verdict(logic)),
        });
    mistakes.chain(notes.into_iter().map(str::to_owned)).chain(logic).collect()
}

fn next_step(report: &Report, locale: Locale) -> Option<String> {
    let place = report.locations().first().map(lines::place);
    Some(match (report.verdict(), report.fault(), place) {
        (Verdict::Accepted, ..) if report.passed().usual.is_some() => return None,
        (Verdict::Accepted, ..) if report.advice.is_empty() => locale.next_submit().to_owned(),
        (Verdict::CompileError, None, _) if report.advice.is_empty() => locale.next_compile().to_owned(),
        (_, None, _) => locale.next_follow_advice().to_owned(),
        _ if report.fix().is_some() => locale.next_apply_fix().to_owned(),
        _ if !Diagnosis::of(report).mistakes.is_empty() => locale.next_mend_mistake().to_owned(),
        (_, _, Some(place)) => locale.next_watch_line(&place),
        _ => locale.next_work_by_hand().to_owned(),
    })
}

/// Without a `rerun`, the report suggests no commands.
pub fn describe(judged: &Judged, rerun: Option<&Rerun>, wording: Wording) -> Document {
    let locale = wording.locale;
    let (verdict, tone) = headline(judged, locale);
    let (mut sections, next_step) = match &judged.result {
        Ok(report) => (sections(&judged.program, report, rerun, wording), next_step(report, locale)),
        Err(trouble) => {
            let lines = trouble_lines(&judged.program, trouble, locale);
            (vec![Section::untitled([Part::Verbatim(lines)])], None)
        }
    };
    sections.retain(|section| !section.parts.is_empty());
    Document { subject: safe::line(&judged.program), verdict, tone, next_step, sections }
}

fn sections(program: &str, report: &Report, rerun: Option<&Rerun>, wording: Wording) -> Vec<Section> {
    let locale = wording.locale;
    let mut sections = vec![Section::untitled(summary(report, locale).map(Part::Text))];

    // Advice that did not cause the failure can wait until that has been explained.
    let can_wait = report.remedied().is_none()
        && report.fault().is_some()
        && !report.advice.iter().any(|advice| advice.lint.is_fatal());
    sections.extend(suspects::advice(report, locale).filter(|_| !can_wait));
    sections.extend(report.habits.iter().map(|&kind| habit(kind, locale)));
    let notes = report.notes.iter().map(|&note| Part::Text(locale.judge_note(note).to_owned()));
    sections.push(Section::untitled(notes).in_tone(Tone::Warning));
    sections.extend(suspects::around_the_logic(report, locale));
    let compiler_text = report.compiler_text.as_deref().filter(|_| report.remedied().is_none());
    sections.extend(compiler_text.map(|text| failure::message(locale.compiler_text(), text)));

    sections.extend(puzzle::broken_rules(report, wording));
    sections.extend(suspects::in_the_logic(report, locale));
    sections.extend(suspects::after_repair(report, locale));
    sections.extend(puzzle::remedies(report, locale));
    match (report.counterexample(), report.obstacle().and_then(|obstacle| obstacle.style.as_ref())) {
        (Some(example), _) => sections.extend(counterexample(program, report, example, rerun, wording)),
        (None, Some((style, run))) if style.extra_output => {
            sections.push(failure::message(locale.what_it_printed(), &run.output));
        }
        (None, _) => {}
    }
    sections.extend(suspects::advice(report, locale).filter(|_| can_wait));
    sections.extend(rerun.and_then(|_| puzzle::offer_solution(report, locale)));
    let basis = report.examination().and_then(|examination| examination.basis.as_ref());
    let dropped = basis.into_iter().flat_map(|basis| problem::dropped_lines(basis, locale));
    sections.push(Section::untitled(dropped.map(Part::Aside)));
    sections.push(Section::untitled((report.effort.runs > 0).then(|| Part::Aside(effort(report, locale)))));
    sections
}

fn habit(habit: Habit, locale: Locale) -> Section {
    let [title, rule, instead, look_for] = locale.habit(habit);
    let facts = [
        (locale.rule_label(), rule),
        (locale.your_program_label(), instead),
        (locale.look_for_label(), look_for),
    ];
    let facts = Part::Facts(facts.map(|(label, text)| (label, text.to_owned())).into());
    Section::new(locale.mistake_heading(title, habit.into()), [facts]).in_tone(Tone::Warning)
}

fn summary(report: &Report, locale: Locale) -> impl Iterator<Item = String> {
    let logic = report.logic().map(|logic| match logic {
        Verdict::Accepted if report.notes.contains(&Note::FailsOnSeveralCases) => {
            locale.right_on_one_case().to_owned()
        }
        Verdict::Accepted => locale.logic_is_right().to_owned(),
        logic => locale.logic_is_wrong(locale.verdict(logic)),
    });
    let samples = report.examination().and_then(|examination| examination.samples).map(|score| {
        match score.out_of - score.passed {
            0 => locale.passes_samples(score.out_of),
            failed => locale.fails_samples(failed, score.out_of),
        }
    });
    let passed = report.has_right_logic().then(|| what_it_passed(report, locale));
    logic.into_iter().chain(samples).chain(passed.into_iter().flatten())
}

/// What an acceptance rests on.
fn what_it_passed(report: &Report, locale: Locale) -> Vec<String> {
    let Passed { tests, generated, own, usual } = report.passed();
    let basis = report.examination().and_then(|examination| examination.basis.as_ref());
    let given = match (tests + generated, usual) {
        (0, _) => None,
        (_, None) if generated == 0 && basis.is_some_and(|basis| !basis.has_generator) => {
            Some(locale.passed_fixed_only(tests))
        }
        _ if !report.is_built_in && tests == 0 => Some(locale.passed_generated(generated)),
        _ if !report.is_built_in => Some(locale.passed_inputs(tests, generated)),
        (passed, Some(usual)) => Some(locale.passed_some_of_ours(passed, usual)),
        (passed, None) => Some(locale.passed_ours(passed)),
    };
    let yours = (own > 0).then(|| locale.passed_yours(own));
    let limit = basis
        .filter(|basis| basis.has_generator && !basis.can_invent)
        .map(|_| locale.no_validator().to_owned());
    given.into_iter().chain(limit).chain(yours).collect()
}

fn counterexample(
    program: &str,
    report: &Report,
    example: &Counterexample,
    rerun: Option<&Rerun>,
    wording: Wording,
) -> Vec<Section> {
    let locale = wording.locale;
    let on_the_input = [
        failure::input(report, example, locale),
        failure::message(locale.error_text(), &example.run.error_text),
    ]
    .into_iter()
    .chain(failure::long_outputs(example, locale))
    .chain(puzzle::observations(report, locale));
    let (games, archers) = puzzle::games(report, example, wording);
    let rerun = rerun.map(|rerun| rerun.section(program, report, archers.as_deref(), wording));
    on_the_input.map(|section| section.on(Topic::Board)).chain(games).chain(rerun).collect()
}

fn effort(Report { effort, .. }: &Report, locale: Locale) -> String {
    let memory = format!("{} MB", effort.peak.memory_bytes.div_ceil(1 << 20));
    let memory = if effort.peak.memory_is_bound { locale.at_most(&memory) } else { memory };
    locale.effort(effort.runs, effort.peak.cpu.as_secs_f64(), effort.longest_elapsed.as_secs_f64(), &memory)
}
