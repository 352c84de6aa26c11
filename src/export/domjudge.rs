//! A zip for DOMjudge: the Kattis package, with what that format cannot say.

use super::{File, Test, kattis, statement};
use crate::view::Locale;

const SETTINGS: (&str, &str) = ("domjudge-problem.ini", "name = \"Castle Defense\"\ntimelimit = 1\n");

pub(super) fn package(tests: &[Test], locale: Locale) -> Vec<File> {
    let own = [(SETTINGS.0, SETTINGS.1.to_owned()), ("problem.html", page(locale, &tests[0]))];
    own.into_iter().map(|(path, text)| (path.to_owned(), text)).chain(kattis::package(tests)).collect()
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
