//! Finds the user's lines in what a compiler or a runtime wrote.

use crate::source::{Source, pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference<'a> {
    /// Where in the message it starts.
    pub at: usize,
    pub file: &'a str,
    pub line: usize,
}

/// Each `Main.java:12`, `"main.py", line 12` or `(main.py, line 12)` in `message`, in order.
pub fn references<'a>(source: &'a Source, message: &str) -> Vec<Reference<'a>> {
    let number = pattern(r#"^(?::|"?, line )(\d+)"#);
    let mut found = Vec::new();
    for file in source.files() {
        let lines = 1..=file.text.lines().count() + 1;
        for (at, name) in message.match_indices(&file.name).filter(|&(at, _)| starts_own_path(&message[..at]))
        {
            let rest = &message[at + name.len()..];
            let line = number
                .captures(&rest[..rest.floor_char_boundary(20)])
                .and_then(|found| found[1].parse().ok());
            // An error at the end of the file is on the line after its last.
            let line =
                line.filter(|line| lines.contains(line)).map(|line: usize| line.min(lines.end() - 1).max(1));
            found.extend(line.map(|line| (at + name.len(), Reference { at, file: &file.name, line })));
        }
    }
    // `lib/a.h:3` is not also `a.h:3`.
    found.sort_by_key(|&(end, reference)| (end, reference.at));
    found.dedup_by_key(|&mut (end, _)| end);
    found.into_iter().map(|(_, reference)| reference).collect()
}

/// Whether a name after `before` is whole, and is not a library's file of the same name.
fn starts_own_path(before: &str) -> bool {
    let path =
        before.rsplit(['\n', '"', ' ', '\t']).next().unwrap_or_default().replace('\\', "/").to_lowercase();
    !path.ends_with(|letter: char| letter.is_alphanumeric() || letter == '_')
        && !["/lib/", "/include/", "java.base/", "/rustc/"].iter().any(|folder| path.contains(folder))
}
