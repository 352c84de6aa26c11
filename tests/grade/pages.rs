//! The pages as files, and in a browser.

use std::process::Command;

use crate::common::{CASTLE, assert_has};
use crate::school::School;

#[test]
fn one_mistake_is_a_page_with_both_games() {
    let school = School::new();
    school.run("mistakes double-count --html lesson.html").is(0, "", "lesson.html");
    assert_has(&school.read("lesson.html"), &["The true game", "A program with this mistake"]);
    school.write("mine.html", "mine");
    school.run("mistakes double-count --html mine.html").is(2, "", "mine.html");
    school.run("mistakes --html lesson.html").is(2, "", "ID");
}

fn in_a_browser(script: &str) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser");
    let status =
        Command::new("node").args(["--test", script]).current_dir(folder).env("CASTLE", CASTLE).status();
    assert!(status.expect("Node is not installed").success(), "has `npm ci` been run in {folder}?");
}

#[test]
#[ignore = "needs Chromium, Node, Python and pdftotext"]
fn the_judges_report_works_in_a_browser_and_on_paper() {
    in_a_browser("report.test.js");
}

#[test]
#[ignore = "needs Chromium, Node, Python and pdftotext"]
fn a_class_works_in_a_browser_and_on_paper() {
    in_a_browser("grade.test.js");
}
