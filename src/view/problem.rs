//! Problems from folders: their listing, their check, and why one cannot be used.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::style::{BAD, FAINT, GOOD, paint};
use super::{Locale, safe};
use crate::problem::{Basis, Checked, Entry, Finding};
use crate::program::{Defect, Doubt, Flaw};

const MOST_CANDIDATES: usize = 10;

/// The cause on the first line; then what a helper said, and the remedy.
pub fn defect_lines(defect: &Defect, locale: Locale) -> Vec<String> {
    let (cause, said, remedy) = match defect {
        Defect::NotFound { name, has_libraries } => {
            let remedy = if *has_libraries { locale.search_problems() } else { locale.add_a_library() };
            let cause = if name.is_dir() { Locale::folder_is_no_problem } else { Locale::no_such_problem };
            (cause(locale, &safe::path(name)), "", Some(remedy))
        }
        Defect::Ambiguous { name, candidates } => {
            let shown = candidates.iter().take(MOST_CANDIDATES).map(|it| format!("  {}", safe::line(it)));
            let more = (candidates.len() > MOST_CANDIDATES).then(|| "  ...".to_owned());
            let cause = locale.ambiguous_problem(&safe::path(name), candidates.len());
            return [cause].into_iter().chain(shown).chain(more).collect();
        }
        Defect::EmptyLibrary(path) => {
            (locale.empty_library(&safe::path(path)), "", Some(locale.what_a_problem_is()))
        }
        Defect::Unreadable { path, error } => {
            (locale.cannot_read(&safe::path(path), &locale.io_cause(error)), "", None)
        }
        Defect::Unwritable { path, error } => {
            (locale.cannot_write(&safe::path(path), &locale.io_cause(error)), "", None)
        }
        Defect::BadYaml { path, message } => (locale.bad_yaml(&safe::path(path)), &**message, None),
        Defect::BadValue { path, key } => (locale.bad_metadata_value(&safe::path(path), key), "", None),
        Defect::NoAnswers(path) => {
            (locale.no_answers(&safe::path(path)), "", Some(locale.what_a_problem_is()))
        }
        Defect::NoInputs(path) => (locale.no_inputs(&safe::path(path)), "", Some(locale.what_a_problem_is())),
        Defect::NothingJudged => (locale.nothing_judged().to_owned(), "", None),
        Defect::NeedsChecker => (locale.needs_checker().to_owned(), "", None),
        Defect::Interactive => (locale.interactive_problem().to_owned(), "", None),
        Defect::NoTestlib { file } => {
            (locale.no_testlib(&safe::line(file)), "", Some(locale.where_testlib_goes()))
        }
        Defect::UnknownLanguage { file } => (locale.helper_in_other_language(&safe::line(file)), "", None),
        Defect::DoesNotBuild { role, file, message } => {
            (locale.helper_does_not_build(locale.role(*role), &safe::line(file)), &**message, None)
        }
        Defect::SilentReference { file } => (locale.silent_reference(&safe::line(file)), "", None),
        Defect::Flawed { input, flaw } => (flaw_line(&safe::line(input), flaw, locale), &*flaw.said, None),
    };
    let said = safe::lines(said, 9).into_iter().map(|line| format!("  | {line}"));
    [cause].into_iter().chain(said).chain(remedy.map(str::to_owned)).collect()
}

fn flaw_line(input: &str, flaw: &Flaw, locale: Locale) -> String {
    use crate::program::Role::{Checker, Generator, Reference, Validator};
    let file = safe::line(&flaw.file);
    let role = match flaw.doubt {
        Doubt::Illegal => return locale.validator_refuses(&file, input),
        Doubt::NoAnswer => return locale.test_without_answer(input),
        Doubt::ReferencesDiffer => return locale.references_differ(&file, input),
        Doubt::CheckerRefusesAnswer => return locale.checker_refuses_answer(&file, input),
        Doubt::GeneratorFails if !flaw.timed_out => return locale.generator_fails(input),
        Doubt::GeneratorFails => Generator,
        Doubt::ValidatorFails => Validator,
        Doubt::ReferenceFails | Doubt::ReferenceSlow => Reference,
        Doubt::CheckerFails => Checker,
    };
    let sentence = if flaw.timed_out { Locale::helper_times_out } else { Locale::helper_fails };
    sentence(locale, locale.role(role), &file, input)
}

/// A sentence for each reason that inputs were left out for.
pub fn dropped_lines(basis: &Basis, locale: Locale) -> Vec<String> {
    basis.dropped.iter().map(|&(doubt, count)| locale.inputs_dropped(count, locale.doubt(doubt))).collect()
}

pub fn listing_text(problems: &[Entry], locale: Locale) -> String {
    let width = problems.iter().map(|entry| entry.id.width()).max().unwrap_or(0);
    let line = |entry: &Entry| {
        let (padding, title) =
            (" ".repeat(width - entry.id.width()), entry.title.as_deref().unwrap_or_default());
        let line = format!("{}{padding}  {}", safe::line(&entry.id), safe::line(title));
        let remark =
            (!entry.is_runnable).then(|| paint(FAINT, format_args!("  ({})", locale.not_runnable())));
        format!("{}{}\n", line.trim_end(), remark.unwrap_or_default())
    };
    problems.iter().map(line).collect()
}

pub fn entry_json(entry: &Entry) -> Value {
    json!({"id": entry.id, "title": entry.title, "path": safe::readable_path(&entry.path), "runnable": entry.is_runnable})
}

fn finding_lines(finding: &Finding, locale: Locale) -> Vec<String> {
    match finding {
        Finding::Defect(defect, count) => {
            let more = (*count > 1).then(|| format!("  {}", locale.and_on_other_inputs(count - 1)));
            defect_lines(defect, locale).into_iter().chain(more).collect()
        }
        Finding::Unrepeatable { generator } => vec![locale.generator_unrepeatable(&safe::line(generator))],
        Finding::Passes { rejected } => vec![locale.rejected_passes(&safe::line(rejected))],
    }
}

pub fn checked_text(id: &str, checked: &Checked, locale: Locale) -> String {
    let Checked { tests, generated, grown, rejected, ref findings } = *checked;
    let verdict = match findings.len() {
        0 => paint(GOOD, locale.problem_is_sound()),
        count => paint(BAD, locale.problem_has_faults(count)),
    };
    let mut lines = vec![format!("{}: {verdict}", safe::line(id))];
    lines.extend((tests + generated > 0).then(|| locale.problem_was_tried_on(tests, generated, grown)));
    lines.extend((rejected > 0).then(|| locale.rejected_programs_fail(rejected)));
    for finding in findings {
        lines.push(String::new());
        lines.extend(finding_lines(finding, locale));
    }
    lines.join("\n") + "\n"
}

pub fn checked_json(id: &str, checked: &Checked, locale: Locale) -> Value {
    let finding = |finding: &Finding| {
        let (kind, file) = match finding {
            Finding::Defect(Defect::Flawed { flaw, .. }, _) => (json!(flaw.doubt), Some(&flaw.file)),
            Finding::Defect(Defect::DoesNotBuild { file, .. }, _) => (json!("does-not-build"), Some(file)),
            Finding::Defect(..) => (json!("unusable"), None),
            Finding::Unrepeatable { generator } => (json!("unrepeatable"), Some(generator)),
            Finding::Passes { rejected } => (json!("rejected-passes"), Some(rejected)),
        };
        json!({"id": kind, "file": file, "message": finding_lines(finding, locale).join("\n")})
    };
    let Checked { tests, generated, grown, rejected, findings } = checked;
    json!({
        "problem": id, "ok": findings.is_empty(), "tests": tests, "generated": generated, "grown": grown,
        "rejected": rejected, "findings": Vec::from_iter(findings.iter().map(finding)),
    })
}
