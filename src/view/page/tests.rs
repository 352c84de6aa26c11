use std::process::Command;

use askama::Template;

use super::{Player, Shell};
use crate::puzzle::board::Reader;
use crate::puzzle::game::rules::{Arrow, March, Rules, Scoring};
use crate::puzzle::game::{Army, record};
use crate::view::Locale;
use crate::view::game::{Game, Wording};

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% extends "page/base.html" %}
        {% block header %}<h1>Players</h1>{% endblock %}
        {% block main %}{% for player in players %}
        <section class="card"><h2>Player {{ loop.index }}</h2>{{ player|safe }}</section>
        {% endfor %}{% endblock %}"#
)]
struct Players {
    shell: Shell,
    players: [Player; 2],
}

/// A true game beside a shorter, bent one, and then a game whose enemies start stacked.
fn page() -> String {
    let board = Reader::new(&b"4 4 2\n1001\n0110\n1001\n0101\n"[..]).only_board().unwrap();
    let wording = Wording::new(Locale::En, false);
    let mut army = Army::new(&board);
    let truth = record(&Rules::default(), &board, &mut army, &[0, 1, 2]);
    army.keep_positions_and_marks(&board);
    let leftovers: Vec<_> = army.cells().collect();
    let rematch = record(&Rules::default(), &board, &mut army, &[0, 1, 3]);
    let (arrow, march, scoring) = (Arrow::AllInRange, March::TwoRows, Scoring::Hits);
    let rules = Rules { arrow, march, scoring, ..Rules::default() };
    let bent = record(&rules, &board, &mut Army::new(&board), &[1, 1, 4]);

    let (truth, bent) = (Game::new(&board, &truth), Game::bent(&board, board.enemies(), &bent));
    let players = [
        Player::pair([("The true game", &truth), ("</script><b>Yours", &bent)], wording).open_at(1),
        Player::single(&Game::bent(&board, leftovers, &rematch), wording),
    ];
    Players { shell: Shell::new(Locale::En, "Players", &[], &[]), players }.render().unwrap()
}

#[test]
fn a_title_stays_text() {
    assert!(page().contains("&#60;/script&#62;&#60;b&#62;Yours"));
}

#[test]
#[ignore = "needs Chromium and Node"]
fn several_players_work_in_a_browser() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("players.html");
    std::fs::write(&file, page()).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/players.test.js");
    let status = Command::new("node").args(["--test", script]).env("PAGE", file).status();
    assert!(status.expect("Node is not installed").success(), "has `npm ci` been run in tests/browser?");
}
