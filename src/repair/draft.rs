//! The program with the faults that have been mended so far.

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
}

impl Draft {
    pub fn new(context: &Context<'_>) -> Self {
        let (text, failures) = (context.disarmed.text.clone(), context.request.failures.to_vec());
        Self { text, failures, patches: Vec::new(), effects: Vec::new() }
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
            text,
            failures: Vec::new(),
            patches: [&self.patches[..], &[patch]].concat(),
            effects: self.effects.clone(),
        }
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
