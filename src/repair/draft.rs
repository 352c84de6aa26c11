//! The program with the faults that have been mended so far.

use std::ops::Range;

use similar::TextDiff;

use super::context::Context;
use super::edit::{self, Action, Edit, Kind};
use super::outcome::{Effect, Patch, Step};
use crate::examine::Trial;

pub struct Draft {
    /// Its main file, disarmed.
    pub text: String,
    /// Inputs that it fails, the most telling first.
    pub failures: Vec<Trial>,
    /// One for each edit so far.
    pub patches: Vec<Patch>,
    /// Of the first so many patches, for as long as each is known to help.
    effects: Vec<Effect>,
    /// For each patch, how to take it back, unless a later one has touched the same text.
    undos: Vec<Option<Undo>>,
}

/// A stretch of a draft's text, and what stood there before.
#[derive(Clone)]
struct Undo {
    written: Range<usize>,
    old: String,
}

impl Undo {
    fn between(old: &str, new: &str) -> Self {
        let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
            pairs.take_while(|(one, other)| one == other).map(|(letter, _)| letter.len_utf8()).sum()
        };
        let start = shared(&mut old.chars().zip(new.chars()));
        let tail = shared(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
        Self { written: start..new.len() - tail, old: old[start..old.len() - tail].to_owned() }
    }

    /// This undo in the text that the edit of `later` left.
    fn after(&self, later: &Self) -> Option<Self> {
        let Range { start, end } = self.written;
        let moved = |at: usize| at + later.written.len() - later.old.len();
        let is_behind = start > later.written.start + later.old.len();
        let written = if is_behind { moved(start)..moved(end) } else { start..end };
        (is_behind || end < later.written.start).then(|| Self { written, old: self.old.clone() })
    }
}

impl Draft {
    pub fn new(context: &Context<'_>) -> Self {
        let (text, failures) = (context.disarmed.text.clone(), context.request.failures.to_vec());
        Self { text, failures, patches: Vec::new(), effects: Vec::new(), undos: Vec::new() }
    }

    /// This draft with one more edit. Nothing is known yet of how it fails.
    pub fn with(&self, context: &Context<'_>, edit: &Edit) -> Self {
        let text = edit::apply(&self.text, [edit]);
        let original = self.patches.last().map_or(context.request.saved, |patch| &patch.edited).clone();
        let mut summary = edit.summary.clone();
        let quotes = match &mut summary.action {
            Action::Replace { old, new } => vec![old, new],
            Action::Add(code) | Action::Remove(code) | Action::Move(code) => vec![code],
            Action::Restructure => Vec::new(),
        };
        for quote in quotes.into_iter().chain([&mut summary.subject]) {
            *quote = context.disarmed.restored(quote);
        }
        let patch = Patch {
            edited: original.with_text(context.disarmed.restored(&text)),
            original,
            edits: vec![summary],
        };
        Self {
            undos: undos_after(&self.undos, &self.text, &text),
            text,
            failures: Vec::new(),
            patches: [&self.patches[..], &[patch]].concat(),
            effects: self.effects.clone(),
        }
    }

    /// This draft with the patch at `index` taken back, if the others stand apart from it.
    pub fn without(&self, context: &Context<'_>, index: usize) -> Option<Self> {
        let Undo { written, old } = self.undos[index].as_ref()?;
        let mut text = self.text.clone();
        text.replace_range(written.clone(), old);
        let (mut patches, mut undos) = (self.patches.clone(), undos_after(&self.undos, &self.text, &text));
        patches.remove(index);
        undos.remove(index);
        undos.pop();
        patches.first_mut()?.original = context.request.saved.clone();
        patches.last_mut()?.edited = context.request.saved.with_text(context.disarmed.restored(&text));
        Some(Self { text, failures: Vec::new(), patches, effects: Vec::new(), undos })
    }

    /// Says what its last edit does, if that is known, and what it still fails.
    pub fn having(mut self, effect: Option<Effect>, failures: Vec<Trial>) -> Self {
        self.effects.extend(effect.filter(|_| self.effects.len() + 1 == self.patches.len()));
        Self { failures, ..self }
    }

    pub fn kind(&self) -> Kind {
        self.patches.iter().map(Patch::kind).max().unwrap_or(Kind::Edit)
    }

    pub fn steps(&self) -> Vec<Step> {
        self.patches
            .iter()
            .zip(&self.effects)
            .map(|(patch, &effect)| Step { patch: patch.clone(), effect })
            .collect()
    }

    /// Gives `edits`, which were proposed for this draft, the line numbers of the user's own file.
    pub fn renumber(&self, context: &Context<'_>, edits: &mut [Edit]) {
        let (saved, own) = (&context.request.saved.text, context.disarmed.restored(&self.text));
        let mut saved_lines = Vec::new();
        for operation in TextDiff::from_lines(saved, &own).ops() {
            let old = operation.old_range();
            saved_lines
                .extend((1..=operation.new_range().len()).map(|nth| (old.start + nth).min(old.end).max(1)));
        }
        let saved_line =
            |line: usize| saved_lines.get(line - 1).or(saved_lines.last()).copied().unwrap_or(line);
        for (first, last) in edits.iter_mut().flat_map(|edit| &mut edit.summary.places) {
            (*first, *last) = (saved_line(*first), saved_line(*last));
        }
    }
}

/// `undos` as they stand once `old` has become `new`, and then the undo of that change.
fn undos_after(undos: &[Option<Undo>], old: &str, new: &str) -> Vec<Option<Undo>> {
    let last = Undo::between(old, new);
    let mut moved = Vec::from_iter(undos.iter().map(|undo| undo.as_ref()?.after(&last)));
    moved.push(Some(last));
    moved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_is_taken_back_past_later_ones_unless_they_touch_it() {
        let texts = [
            "가 + 1; b <= c; d",
            "가 + 1; b < c; d",
            "가나 + 1; b < c; d",
            "가나 + 1; b < c; e",
            "가나 + 1; b < c; e()",
        ];
        let undos = texts.windows(2).fold(Vec::new(), |undos, pair| undos_after(&undos, pair[0], pair[1]));
        let undone = |undo: &Option<Undo>| {
            let (Undo { written, old }, mut text) = (undo.as_ref()?, texts[4].to_owned());
            text.replace_range(written.clone(), old);
            Some(text)
        };
        let expected = [Some("가나 + 1; b <= c; e()"), Some("가 + 1; b < c; e()"), None, Some(texts[3])];
        assert_eq!(Vec::from_iter(undos.iter().map(undone)), expected.map(|text| text.map(String::from)));
    }
}
