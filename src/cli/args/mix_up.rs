//! Bare `castle` takes any word for a board's file. This spots the words that were not meant so.

use std::path::Path;

use crate::cli::exit::Failure;
use crate::cli::locale;
use crate::source::Language;
use crate::view::safe;

/// A Jaro similarity that takes `generate` for `gen`, but not `sample` for `solve`.
const SIMILAR: f64 = 0.75;

/// Why `file` is no board, if it is a program or a mistyped command.
pub fn failure(parser: &clap::Command, file: &Path) -> Option<Failure> {
    let name = safe::path(file);
    if Language::of_file(file).is_some() {
        let word = safe::shell_word(&file.to_string_lossy()).unwrap_or_else(|| "SOURCE".to_owned());
        return Some(Failure::with_hint(locale().source_is_no_board(&name), locale().judge_it(&word)));
    }
    if !name.chars().all(char::is_alphabetic) || file.is_file() {
        return None;
    }
    let command = similar_command(parser, &name.to_lowercase())?;
    let hint = locale().did_you_mean(&format!("castle {command}"));
    Some(Failure::with_hint(locale().neither_command_nor_file(&name), hint))
}

fn similar_command(parser: &clap::Command, word: &str) -> Option<String> {
    let names = parser.get_subcommands().map(clap::Command::get_name).chain(["help", "--version"]);
    let scored = names.map(|name| (strsim::jaro(word, name), name));
    let (similarity, name) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (similarity > SIMILAR).then(|| name.to_owned())
}
