//! `castle app`, through its socket and in a browser.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod guards;
mod lifetime;
mod problems;
mod record;
mod server;

#[test]
#[ignore = "needs Chromium, Node, a JDK, Python and g++"]
fn the_app_works_in_a_browser() {
    common::browser_test("app.test.js");
}

#[test]
#[ignore = "needs Chromium and Node"]
fn the_editor_works_in_a_browser() {
    common::browser_test("editor.test.js");
}

#[test]
#[ignore = "needs Chromium, Node, a JDK, Python and g++"]
fn other_problems_work_in_a_browser() {
    common::browser_test("problems.test.js");
}
