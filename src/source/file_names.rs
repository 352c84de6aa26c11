//! Guesses the files that a program may try to read. Only running it shows whether it does.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use super::pattern;

const MOST_CANDIDATES: usize = 24;

/// Relative paths named in a program's `error` text or its `source`, the likeliest first.
pub fn candidate_files(source: &str, error: &str) -> Vec<String> {
    let quoted = pattern(r#""([^"\n]{1,200})"|'([^'\n]{1,200})'|`([^`\n]{1,200})`"#);
    let quoted_in = |text: &str| -> Vec<String> {
        let inner = quoted.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
        inner.map(|inner| inner.as_str().replace(r"\\", r"\")).collect()
    };
    let not_found = pattern(r"(?i)no such file|not ?found|ENOENT");
    let unquoted = pattern(r"(?:NotFoundException: |NoSuchFileException: |: open )(.+?)(?: \(|: |\r?$)");
    let opens_file = pattern(r"(?i)open|file|stream|path|read_to_string");
    let data_file = pattern(r"(?i)\.(txt|in|inp|input|dat)$");

    let complaints = || error.lines().filter(|line| not_found.is_match(line) || unquoted.is_match(line));
    let names = complaints()
        .filter_map(|line| Some(unquoted.captures(line)?[1].to_owned()))
        .chain(complaints().flat_map(quoted_in))
        .chain(quoted_in(source).into_iter().filter(|name| data_file.is_match(name)))
        .chain(
            source
                .lines()
                .filter(|line| opens_file.is_match(line))
                .flat_map(quoted_in)
                .filter(|name| name.len() > 2),
        );

    let mut paths = Vec::new();
    for path in names.filter_map(|name| relative_path(&name)) {
        if !paths.contains(&path) && paths.len() < MOST_CANDIDATES {
            paths.push(path);
        }
    }
    paths
}

/// `name` as a path that climbs first, if at all, and then only descends to a file.
fn relative_path(name: &str) -> Option<String> {
    // A leading slash usually follows a folder that the program works out, such as `__dirname`.
    let name = name.strip_prefix("${__dirname}").unwrap_or(name).trim_start_matches('/');
    let path: PathBuf = Path::new(name).components().filter(|part| *part != Component::CurDir).collect();
    let mut descent = path.components().skip_while(|part| *part == Component::ParentDir);
    let is_plain = descent.all(|part| matches!(part, Component::Normal(_))) && path.file_name().is_some();
    // On Windows these name devices, in any folder and with any extension.
    let is_device =
        pattern(r"(?i)(^|[/\\])(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$)(\.|$)").is_match(name);
    (is_plain && !is_device && name != "dev/stdin" && path.components().count() <= 12)
        .then(|| path.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_come_from_the_error_text_first_and_then_the_source() {
        let source =
            "name = './res/17135input.txt'\nopen('../data', 'r')\nreadFileSync('/dev/stdin')\nprint('hello')";
        let error = "java.io.FileNotFoundException: src/my input (No such file or directory)";
        assert_eq!(candidate_files(source, error), ["src/my input", "res/17135input.txt", "../data"]);
    }

    #[test]
    fn a_path_that_climbs_after_descending_is_not_supplied() {
        assert_eq!(
            candidate_files("open('a/../../../b.txt'); open('..'); open('../..')", ""),
            [] as [String; 0]
        );
    }
}
