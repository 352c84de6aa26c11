//! A file's name and a program's output stay text, wherever they are shown.

use crate::desk::{Desk, assert_has};

const NAME: &str = if cfg!(unix) { "=1+1 <img src=x>\u{1b}[2J\n\"'.rs" } else { "=1+1 &lt;\u{202e}'.rs" };

const PROGRAM: &str = r#"fn main() {
    println!("@SUM(1) </script><img src=x> \x1b]0;title\x07 \u{9b}2J \u{202e}");
    eprintln!("+cmd <!--<img src=x> \x1b[2J\r");
    std::process::exit(1);
}"#;

const UNBUILDABLE: &str = "compile_error!(\"</pre><img src=x> \u{1b}[2J\");";

#[track_caller]
fn assert_inert(text: &str) {
    let steers = |character: char| character == '\u{202e}' || (character.is_control() && character != '\n');
    assert!(!text.contains(steers), "{text:?}");
}

#[test]
fn alone_or_in_a_class_nothing_steers_the_terminal_or_becomes_markup_or_a_formula() {
    let desk = Desk::with(NAME, PROGRAM);
    desk.write("unbuildable.rs", UNBUILDABLE);
    for sources in [&[NAME][..], &[NAME, "unbuildable.rs", "-gone\u{1b}[2J<img src=x>.rs"]] {
        let flags = ["--runs", "2", "--html", "../a.html", "--csv", "../a.csv", "--color", "always", "--"];
        let outcome = desk.judge(&[&flags, sources].concat());
        let shown = outcome.stdout + &outcome.stderr;
        assert_has(&shown, &["=1+1"]);
        assert_inert(&regex_lite::Regex::new("\u{1b}\\[[0-9;]*m").unwrap().replace_all(&shown, ""));

        let page = desk.read("../a.html");
        assert_has(&page, &["=1+1", "@SUM(1)", "+cmd"]);
        assert!(!page.contains("<img") && !page.contains(['\u{1b}', '\u{202e}']));

        let table = desk.read("../a.csv");
        assert_has(&table, &["'=1+1", "'@SUM(1)", "'+cmd"]);
        for row in csv::Reader::from_reader(table.as_bytes()).records() {
            for cell in &row.unwrap() {
                assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
                assert_inert(cell);
            }
        }
    }
}

#[test]
fn json_keeps_the_name_and_the_output_as_they_are() {
    let report = Desk::with(NAME, PROGRAM).report(&[NAME, "--runs", "2"]);
    assert_eq!(report["program"], NAME);
    assert_has(report["counterexample"]["output"].as_str().unwrap(), &["<img src=x> \u{1b}]0;title\u{7}"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_is_judged() {
    use std::os::unix::ffi::OsStrExt;

    // As unzipping an archive from Korean Windows leaves it.
    let name = std::ffi::OsStr::from_bytes(b"class/\xc7\xae\xc0\xcc.rs");
    let desk = Desk::new();
    desk.write(name, crate::programs::right("right.rs", &[]));
    assert_eq!(desk.report(&["class", "--runs", "2"])["verdict"], "accepted");
}
