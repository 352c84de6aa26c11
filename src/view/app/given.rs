//! What the page's script is told when it starts: `given` in `server.js`.

use serde_json::{Map, Value, json};

use super::result::RIGHT_LOGIC;
use crate::judge::Verdict;
use crate::view::Locale;
use crate::view::report::Tone;

pub fn given(locale: Locale, most_request_bytes: usize) -> Value {
    json!({
        "labels": labels(locale, most_request_bytes),
        "verdicts": verdicts(locale),
        "problem": { "id": "castle-defense", "title": locale.app_title(), "isBuiltIn": true },
        "mostBytes": most_request_bytes,
    })
}

fn labels(locale: Locale, most_request_bytes: usize) -> Map<String, Value> {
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
    ];
    let composed = [
        ("tooLarge", locale.request_too_large(most_request_bytes >> 10)),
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
