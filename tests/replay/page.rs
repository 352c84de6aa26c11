//! The page as a file. What it does in a browser is tested in `tests/browser`.

use std::fs;

use castle_defense::board::Board;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::common::{assert_has, browser_test};
use crate::run::{BOARD, full_board, replay};

fn page(input: &str, flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.html");
    assert_eq!(replay(input, &[flags, &["--html", file.to_str().unwrap()]].concat()).output(), "");
    fs::read_to_string(file).unwrap()
}

#[test]
fn the_largest_official_page_is_under_300_kb_at_any_density() {
    let mut random = Pcg32::new(3, 0);
    // Sparse boards weigh the most, because their games differ the most.
    for percent in [10, 20, 100] {
        let board = Board::from_fn(15, 15, 10, |_| random.next_u32() % 100 < percent).unwrap();
        let page = page(&board.to_string(), &["--locale", "ko"]);
        assert_has(&page, &["배치 455가지"]);
        assert!(page.len() < 300_000, "{} bytes at {percent}%", page.len());
    }
}

#[test]
fn the_same_board_gives_the_same_page() {
    assert!(page(BOARD, &[]) == page(BOARD, &[]));
}

#[test]
fn a_larger_board_gets_one_game_and_a_hint() {
    let page = page(&full_board(3, 16, 2), &["--at", "1,2,3"]);
    assert_has(&page, &["use --at for another placement"]);
    assert!(!page.contains(r#"id="chart""#) && !page.contains("the best possible"));
}

// Windows allows no such name.
#[cfg(unix)]
#[test]
fn a_files_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("<img src=x>\u{1b}[2J\n궁수.txt");
    fs::write(&file, BOARD).unwrap();
    let name = file.to_str().unwrap();

    let text = replay("", &[name, "--color", "always"]).output();
    assert_has(&text, &[r"<img src=x>\u{1b}[2J\n궁수.txt: 3 rows"]);
    let page = page("", &[name]);
    assert_has(&page, &[r"&#60;img src=x&#62;\u{1b}[2J\n궁수.txt"]);
    assert!(!page.contains("<img") && !page.contains(folder.path().to_str().unwrap()));
}

#[test]
#[ignore = "needs Chromium and Node"]
fn the_page_works_in_a_browser() {
    browser_test("replay.test.js");
}
