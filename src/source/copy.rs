//! The copy of a program that is built: UTF-8, under a plain name, with every line in its place.

use super::lint::Lint;

pub struct BuildCopy {
    pub text: String,
    pub file_name: String,
    pub main_class: String,
    /// Names in the copy, each with the user's own, to restore in messages.
    pub renames: Vec<(String, String)>,
    pub lints: Vec<Lint>,
}

impl BuildCopy {
    pub fn new(text: String, file_name: &str) -> Self {
        let file_name = file_name.to_owned();
        Self { text, file_name, main_class: String::new(), renames: Vec::new(), lints: Vec::new() }
    }

    /// A tool's `message` about the copy, as it would read about the user's own file.
    pub fn restore_names(&self, message: String) -> String {
        self.renames.iter().fold(message, |message, (ours, theirs)| message.replace(ours, theirs))
    }
}
