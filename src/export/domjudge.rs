//! A zip for DOMjudge: the Kattis package, with what that format cannot say.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::{File, Test, kattis, statement};
use crate::view::Locale;

const SETTINGS: (&str, &str) = ("domjudge-problem.ini", "name = \"Castle Defense\"\ntimelimit = 1\n");
/// The zip's comment, by which an earlier export is known.
const MARK: &str = "Written by castle export domjudge";

/// The zip, the same on every run, with its statement in the language of `locale`.
pub(super) fn package(tests: &[Test], locale: Locale) -> io::Result<Vec<u8>> {
    let own = [(SETTINGS.0, SETTINGS.1.to_owned()), ("problem.html", page(locale, &tests[0]))];
    let files: Vec<File> =
        own.into_iter().map(|(path, text)| (path.to_owned(), text)).chain(kattis::package(tests)).collect();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(MARK)?;
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Whether `bytes` are a zip that we wrote.
pub fn is_domjudge_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && bytes.ends_with(MARK.as_bytes())
}

fn page(locale: Locale, sample: &Test) -> String {
    let (language, title) = (locale.tag(), statement::title(statement::page(locale)));
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <h1>{title}</h1>\n{}<h2>{}</h2>\n<pre>{}</pre>\n<h2>{}</h2>\n<pre>{}</pre>\n</html>\n",
        statement::statement_html(locale),
        locale.sample_input(),
        sample.board,
        locale.sample_output(),
        sample.answer(),
    )
}
