//! The objects that `judge --json` and `mistakes --json` print. Scripts depend on their keys.

use serde::Serialize;

use super::fix;
use super::trouble::trouble_lines;
use crate::judge::{Judged, Origin, Report, Verdict};
use crate::program::output;
use crate::puzzle::diagnose::Diagnosis;
use crate::puzzle::mistakes::Mistake;
use crate::source::{Language, Location};
use crate::view::{Locale, trace};

/// Every key is always present. A program that could not be judged has an `error` and no `verdict`.
#[derive(Default, Serialize)]
pub struct Program<'a> {
    pub program: &'a str,
    pub problem: Option<&'a str>,
    pub verdict: Option<&'static str>,
    pub logic: Option<&'static str>,
    pub runs: usize,
    pub counterexample: Option<Counterexample<'a>>,
    pub diagnosis: Vec<&'static str>,
    pub game: Option<trace::json::OwnGame>,
    pub locations: Vec<Location>,
    pub fix: Option<fix::Json>,
    pub steps: Vec<fix::JsonStep>,
    pub search: Option<&'static str>,
    pub notes: Vec<&'static str>,
    pub observations: Vec<String>,
    pub language: Option<&'static str>,
    pub passed: usize,
    /// Whether a faulty program passes the statement's samples, where the problem has any.
    pub samples_pass: Option<bool>,
    pub slowest_seconds: f64,
    pub peak_memory_bytes: u64,
    pub time_limit_seconds: f64,
    pub memory_limit_bytes: u64,
    pub compiler_output: Option<&'a str>,
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct Counterexample<'a> {
    pub input: &'a str,
    /// Only the built-in problem's answer is sure to be a number.
    pub expected: Option<i64>,
    pub expected_output: &'a str,
    pub output: &'a str,
    pub stderr: &'a str,
    /// What the fixed board that first failed is made to test.
    pub purpose: Option<&'a str>,
}

impl<'a> Program<'a> {
    /// Only `observations`, `error` and the summaries of a fix are in the user's language.
    pub fn new(Judged { program, result }: &'a Judged, locale: Locale) -> Self {
        match result {
            Ok(report) => Self { program, ..Self::of_report(report, locale) },
            Err(trouble) => Self {
                program,
                error: Some(trouble_lines(program, trouble, locale).join("\n")),
                ..Self::default()
            },
        }
    }

    fn of_report(report: &'a Report, locale: Locale) -> Self {
        let diagnosis = Diagnosis::of(report);
        Self {
            problem: Some(&report.problem),
            verdict: Some(report.verdict().id()),
            logic: report.logic().map(Verdict::id),
            runs: report.effort.runs,
            counterexample: report.counterexample().map(|example| Counterexample {
                input: &example.trial.case.text,
                expected: output::only_number(&example.trial.answer).filter(|_| report.is_built_in),
                expected_output: &example.trial.answer,
                output: &example.run.output,
                stderr: &example.run.error_text,
                purpose: match &example.origin {
                    Origin::Test(purpose) if report.is_built_in => Some(purpose),
                    _ => None,
                },
            }),
            diagnosis: report.mistake_ids(),
            game: diagnosis.game.as_ref().map(trace::json::OwnGame::new),
            locations: report.locations(),
            fix: report.fix().map(|fix| fix::Json::new(fix, locale)),
            steps: report.steps().iter().map(|step| fix::JsonStep::new(step, locale)).collect(),
            search: report.repair().map(|repair| (&repair.end).into()),
            notes: report.note_ids(),
            observations: diagnosis.patterns.iter().map(|&pattern| locale.pattern(pattern)).collect(),
            language: report.language.map(Language::name),
            passed: report.passed().total(),
            samples_pass: report
                .examination()
                .and_then(|it| it.samples)
                .map(|score| score.passed == score.out_of),
            slowest_seconds: report.effort.peak.cpu.as_millis() as f64 / 1000.0,
            peak_memory_bytes: report.effort.peak.memory_bytes,
            time_limit_seconds: report.limits.time.as_secs_f64(),
            memory_limit_bytes: report.limits.memory_bytes,
            compiler_output: report.compiler_text.as_deref(),
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
pub struct Lesson {
    id: &'static str,
    in_the_rules: bool,
    title: &'static str,
    rule: &'static str,
    instead: &'static str,
    look_for: &'static str,
    example: Example,
}

#[derive(Serialize)]
struct Example {
    input: String,
    expected: usize,
    /// `None` for a mistake around the rules, where it depends on the program.
    output: Option<String>,
}

impl Lesson {
    pub fn new(mistake: Mistake, locale: Locale) -> Self {
        let [title, rule, instead, look_for] = locale.lesson(mistake);
        let example = mistake.example();
        let output = example.output.map(|output| format!("{output}\n"));
        let example = Example { input: example.board.to_string(), expected: example.expected, output };
        Self {
            id: mistake.id(),
            in_the_rules: mistake.is_in_the_rules(),
            title,
            rule,
            instead,
            look_for,
            example,
        }
    }
}
