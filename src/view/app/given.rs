//! What the page's script is told when it starts: `given` in `server.js`.

use serde_json::{Map, Value, json};

use super::Setting;
use super::problem::Subject;
use super::result::RIGHT_LOGIC;
use crate::judge::Verdict;
use crate::puzzle::problem::CastleDefense;
use crate::view::Locale;
use crate::view::document::Tone;

pub fn given(subject: &Subject, setting: &Setting, locale: Locale) -> Value {
    json!({
        "labels": labels(setting, locale),
        "verdicts": verdicts(locale),
        "problem": { "key": subject.key, "title": subject.title(locale) },
        "builtIn": { "key": CastleDefense::ID, "title": locale.app_title() },
        "mostBytes": setting.most_request_bytes,
        "mostZipBytes": setting.most_zip_bytes,
    })
}

fn labels(setting: &Setting, locale: Locale) -> Map<String, Value> {
    let plain = [
        ("unreachable", locale.server_unreachable()),
        ("secondTab", locale.second_tab()),
        ("stopped", locale.job_stopped()),
        ("failed", locale.job_failed()),
        ("automatic", locale.automatic_language()),
        ("noCode", locale.no_code()),
        ("draft", locale.draft_label()),
        ("confirmDeleteAll", locale.confirm_clear()),
        ("hintOpen", locale.hint_open()),
        ("hintClose", locale.hint_close()),
        ("hintLocked", locale.hint_locked()),
        ("hintPending", locale.hint_pending()),
        ("hintMissing", locale.hint_missing()),
        ("hintUnsought", locale.hint_unsought()),
        ("copied", locale.submission_copied()),
        ("readingLibraries", locale.reading_libraries()),
        ("solved", locale.solved_label()),
        ("notRunnable", locale.not_runnable()),
        ("chooseProblem", locale.choose_problem()),
        ("removeLibrary", locale.remove_button()),
    ];
    let composed = [
        ("zipTooLarge", locale.zip_too_large(setting.most_zip_bytes >> 20)),
        ("found", locale.problems_found("{count}")),
        ("foundMore", locale.more_problems_found("{count}", "{shown}")),
        ("attemptCount", locale.attempt_count("{count}")),
        ("sampleInput", locale.sample_input_heading("{number}")),
        ("sampleOutput", locale.sample_output_heading("{number}")),
        ("libraryAdded", locale.library_was_added("{count}")),
        ("confirmPrograms", locale.confirm_programs("{name}")),
        ("confirmRemoveProblem", locale.confirm_remove_problem("{title}")),
        ("suggested", locale.suggested_problem("{name}", "{title}")),
        ("tooLarge", locale.request_too_large(setting.most_request_bytes >> 10)),
        ("recognised", locale.recognised_language("{language}")),
        ("attempt", locale.attempt_number("{number}")),
        ("bringBack", locale.bring_back("{what}")),
        ("confirmDelete", locale.confirm_delete("{title}")),
        ("cell", locale.cell_name("{row}", "{column}")),
        ("following", locale.following_file("{name}")),
        ("fileDiffers", locale.file_differs("{name}")),
    ];
    let plain = plain.into_iter().map(|(name, text)| (name, text.to_owned()));
    plain.chain(composed).map(|(name, text)| (name.to_owned(), text.into())).collect()
}

/// Each verdict's name and tone, by the id under which an attempt stores it.
fn verdicts(locale: Locale) -> Map<String, Value> {
    let tone = |verdict| if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad };
    let judged = Verdict::ALL.map(|verdict| (verdict.id(), locale.verdict(verdict), tone(verdict)));
    let all = judged.into_iter().chain([(RIGHT_LOGIC, locale.right_logic(), Tone::Good)]);
    all.map(|(id, text, tone)| (id.to_owned(), json!({ "text": text, "tone": tone.class() }))).collect()
}
