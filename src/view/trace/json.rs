//! A program's own game as JSON. Turns, rows and columns count from 1.

use serde::Serialize;

use crate::trace::{self, Broken, Finding, Games};

/// The judge's `game`.
#[derive(Serialize)]
pub struct Game {
    archers: Vec<usize>,
    kills: Option<i64>,
    expected: usize,
    turn: Option<usize>,
    broken: Option<&'static str>,
}

impl Game {
    pub fn new(finding: &Finding) -> Self {
        Self {
            archers: from_one(&finding.archers),
            kills: finding.kills(),
            expected: finding.expected,
            turn: finding.turn().map(|turn| turn + 1),
            broken: finding.broken.map(Broken::id),
        }
    }
}

/// What `castle trace --json` prints.
#[derive(Serialize)]
pub struct Trace<'a> {
    output: &'a str,
    expected: usize,
    placements: Vec<Placement>,
    game: Option<Game>,
    locations: &'a [crate::source::Location],
}

#[derive(Serialize)]
struct Placement {
    archers: Vec<usize>,
    kills: i64,
    expected: usize,
    victims: Option<Vec<Victim>>,
}

#[derive(Serialize)]
struct Victim {
    turn: usize,
    row: isize,
    column: isize,
}

impl<'a> Trace<'a> {
    pub fn new(games: &'a Games, finding: Option<&'a Finding>) -> Self {
        let victim = |victim: &trace::Victim| Victim {
            turn: victim.turn + 1,
            row: victim.row + 1,
            column: victim.column + 1,
        };
        let placements = games.played.iter().map(|played| Placement {
            archers: from_one(&played.archers),
            kills: played.kills,
            expected: played.expected,
            victims: played.victims.as_ref().map(|victims| victims.iter().map(victim).collect()),
        });
        Self {
            output: &games.output,
            expected: games.expected,
            placements: placements.collect(),
            game: finding.map(Game::new),
            locations: finding.map_or(&[], |finding| &finding.locations),
        }
    }
}

fn from_one(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|column| column + 1).collect()
}
