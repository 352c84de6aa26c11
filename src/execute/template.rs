//! Fills in the [`Words`] of a language's commands.

use std::ffi::{OsStr, OsString};

use crate::source::Words;

/// What each word in braces stands for.
#[derive(Clone, Default)]
pub struct Values(Vec<(&'static str, Vec<OsString>)>);

impl Values {
    pub fn with(self, word: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.with_list(word, [value])
    }

    /// A later value for a word hides an earlier one.
    pub fn with_list(mut self, word: &'static str, values: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.0.insert(0, (word, values.into_iter().map(|value| value.as_ref().to_owned()).collect()));
        self
    }

    pub fn fill(&self, words: Words) -> Vec<OsString> {
        words.iter().copied().flatten().flat_map(|word| self.fill_word(word)).collect()
    }

    /// A list gives an argument for each of its values.
    pub fn fill_word(&self, word: &str) -> Vec<OsString> {
        let found = self.0.iter().find_map(|(name, values)| Some((word.split_once(name)?, values)));
        let Some(((before, after), values)) = found else { return vec![word.into()] };
        values
            .iter()
            .map(|value| [before.as_ref(), value.as_os_str(), after.as_ref()].into_iter().collect())
            .collect()
    }
}
