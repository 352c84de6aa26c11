//! What an output may replace. Every command writes through the same code, and `replay` stands for them.

use std::fs::{self, File};

use crate::common::{castle, finish};
use crate::{BOARD, folder_with, run_in};

#[test]
fn a_page_replaces_an_empty_file_or_a_page_and_nothing_else() {
    let theirs: [(&str, &[u8]); 3] =
        [("b2.txt", BOARD.as_bytes()), ("wrong.c", b"int main;"), ("mine.html", b"<!doctype html><p>mine")];
    let scratch = folder_with(&[&theirs[..], &[("b.txt", BOARD.as_bytes()), ("empty.html", b"")]].concat());
    for (name, bytes) in theirs {
        run_in(scratch.path(), &format!("replay --html {name} b.txt")).is(2, "", "not overwritten");
        assert_eq!(fs::read(scratch.path().join(name)).unwrap(), bytes);
    }
    for locale in ["en", "ko"] {
        run_in(scratch.path(), &format!("replay b.txt --html empty.html --locale {locale}")).is(
            0,
            "",
            "empty.html",
        );
        assert!(
            fs::read_to_string(scratch.path().join("empty.html"))
                .unwrap()
                .contains(&format!("lang=\"{locale}\""))
        );
    }
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 5);
}

#[test]
fn an_input_is_known_under_any_name() {
    let scratch = folder_with(&[("b.txt", BOARD.as_bytes())]);
    let board = scratch.path().join("b.txt");
    fs::hard_link(&board, scratch.path().join("linked")).unwrap();
    for name in ["./b.txt", "linked"] {
        run_in(scratch.path(), &format!("replay b.txt --html {name}")).is(2, "", "being read");
    }
    let mut redirected = castle("replay --html b.txt");
    finish(redirected.current_dir(&scratch).stdin(File::open(&board).unwrap()).spawn().unwrap()).is(
        2,
        "",
        "being read",
    );
    assert_eq!(fs::read_to_string(board).unwrap(), BOARD);
}

#[test]
fn a_destination_is_checked_before_the_input_is_read() {
    let scratch = folder_with(&[("folder/file", b"")]);
    for (name, cause) in
        [("missing/a.html", "no such file"), ("folder", "it is a folder"), ("new/", "it is a folder")]
    {
        run_in(scratch.path(), &format!("replay --html {name}")).is(2, "", cause);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_stays_a_link() {
    let scratch = folder_with(&[("b.txt", BOARD.as_bytes())]);
    for (link, target) in [("to-input", "b.txt"), ("to-nothing", "new.html")] {
        std::os::unix::fs::symlink(target, scratch.path().join(link)).unwrap();
    }
    run_in(scratch.path(), "replay b.txt --html to-input").is(2, "", "being read");
    run_in(scratch.path(), "replay b.txt --html to-nothing").is(0, "", "wrote");
    assert!(scratch.path().join("to-nothing").is_symlink() && scratch.path().join("new.html").is_file());
}

#[cfg(unix)]
#[test]
fn a_redirected_stream_is_added_to() {
    let scratch = folder_with(&[("b.txt", BOARD.as_bytes())]);
    for (redirection, start) in
        [("/dev/stdout >>log", "old\n<"), ("/dev/fd/3 3>>log >&3", "old\n<"), ("/dev/stdout >log", "<")]
    {
        let script = format!("echo old >log; \"$0\" replay b.txt --json --html {redirection} 2>/dev/null");
        let mut shell = std::process::Command::new("sh");
        assert!(
            shell
                .args(["-c", &script, crate::common::CASTLE])
                .current_dir(&scratch)
                .status()
                .unwrap()
                .success()
        );
        let log = fs::read_to_string(scratch.path().join("log")).unwrap();
        assert!(
            log.starts_with(start) && log.split("</html>").nth(1).unwrap().contains("\"kills\":7"),
            "{redirection}"
        );
    }
}
