//! What goes wrong as code is saved or pasted. None of it needs a grammar.

use std::path::Path;

use serde_json::Value;

use super::advice::Advice;
use crate::source::syntax::Grammar;
use crate::source::{Language, Lint, Source, pattern};

/// No solution is longer, and patterns are slow on megabytes.
const MOST_BYTES: usize = 256 << 10;

/// The characters that a blog or an editor puts in for a space, or for nothing.
const NAMES: [(char, &str); 6] = [
    ('\u{A0}', "no-break space"),
    ('\u{AD}', "soft hyphen"),
    ('\u{200B}', "zero-width space"),
    ('\u{3000}', "full-width space"),
    ('\u{3164}', "Hangul filler"),
    ('\u{FEFF}', "zero-width no-break space"),
];

/// What `letter` looks like, if it cannot be seen for what it is.
fn look_of(letter: char) -> Option<&'static str> {
    match letter {
        '\u{AD}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FEFF}' => Some(""),
        '\u{3164}' => Some(" "),
        _ => (letter.is_whitespace() && !letter.is_ascii()).then_some(" "),
    }
}

pub fn is_invisible(letter: char) -> bool {
    look_of(letter).is_some()
}

pub(super) fn without_invisible(text: &str) -> String {
    text.split_inclusive(is_invisible)
        .flat_map(|part| match part.chars().next_back().and_then(look_of) {
            Some(look) => [part.trim_end_matches(is_invisible), look],
            None => [part, ""],
        })
        .collect()
}

/// `source` without its invisible characters, and advice on the first that is likely to be in code.
pub(super) fn made_visible(source: &Source) -> Option<(Advice, Source)> {
    let lines = source
        .files()
        .flat_map(|file| (1..).zip(file.text.lines()).map(move |(number, line)| (file, number, line)));
    let found = lines.filter_map(|(file, number, line)| {
        let (at, letter) = line.char_indices().find(|&(_, letter)| is_invisible(letter))?;
        let is_in_comment = ["//", "/*", " * ", "# "].iter().any(|mark| line[..at].contains(mark));
        Some((is_in_comment, file, number, letter))
    });
    let (_, file, line, letter) = found.min_by_key(|found| found.0)?;
    let name = NAMES
        .iter()
        .find(|(known, _)| *known == letter)
        .map_or(String::new(), |(_, name)| format!(" ({name})"));
    let advice = Advice::on_lines(&file.name, (line, line), Lint::InvisibleCharacters);
    let cleaned = source
        .files()
        .fold(source.clone(), |cleaned, file| cleaned.with_text(&file.name, without_invisible(&file.text)));
    Some((advice.about(&format!("U+{:04X}{name}", u32::from(letter))), cleaned))
}

/// What is wrong with the main file as a whole.
pub(super) fn lints(source: &Source) -> impl Iterator<Item = Lint> {
    let name = Path::new(&source.main.name);
    let is_text = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        && Language::of_file(&name.with_extension("")).is_some();
    let lints = [
        (is_text, Lint::SavedAsText),
        (is_all_comments(source), Lint::AllComments),
        (notebook(source).is_some(), Lint::Notebook),
    ];
    lints.into_iter().filter_map(|(applies, lint)| applies.then_some(lint))
}

/// Whether it has comments, and nothing else but imports.
fn is_all_comments(source: &Source) -> bool {
    let text = &source.main.text;
    if text.len() > MOST_BYTES || !source.siblings.is_empty() {
        return false;
    }
    let comment = pattern(match source.language.grammar {
        Some(Grammar::Python) => r#"#.*|(?s)""".*?"""|'''.*?'''"#,
        _ => r"//.*|(?s)/\*.*?\*/",
    });
    let import = pattern(r"^\s*((import|from|package|using|use|#\s*include)\b[^;(]*;?\s*)*$");
    let code = comment.replace_all(text, "");
    code.len() < text.len() && code.lines().all(|line| import.is_match(line))
}

/// The lines of the code cells, if the main file is a Jupyter notebook.
fn notebook(source: &Source) -> Option<Vec<String>> {
    let notebook: Value = serde_json::from_str(&source.main.text).ok()?;
    let cells = notebook.get("cells")?.as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    let lines = cells.filter_map(|cell| cell["source"].as_array()).flatten();
    Some(lines.filter_map(Value::as_str).map(str::to_owned).collect())
}

/// A notebook's code, each line where the file has it. Jupyter saves one line of code to a line.
pub(super) fn code_of_notebook(source: &Source) -> Option<Source> {
    let mut code = notebook(source)?.into_iter().peekable();
    let in_place = |line: &str| {
        let string: Option<String> = serde_json::from_str(line.trim().trim_end_matches(',')).ok();
        // A line that starts with `%` or `!` is a command to Jupyter.
        let line =
            code.next_if(|next| Some(next) == string.as_ref()).filter(|line| !line.starts_with(['%', '!']));
        line.unwrap_or_default().trim_end().to_owned() + "\n"
    };
    let text = source.main.text.lines().map(in_place).collect();
    code.next().is_none().then(|| source.with_main_text(text))
}
