//! A program's own game as JSON. Turns, rows and columns count from 1.

use serde::Serialize;

use crate::puzzle::trace::{self, Broken, Comparison, Games};

/// The judge's `game`.
#[derive(Serialize)]
pub struct OwnGame {
    archers: Vec<usize>,
    kills: Option<i64>,
    expected: usize,
    turn: Option<usize>,
    broken: Option<&'static str>,
}

impl OwnGame {
    pub fn new(comparison: &Comparison) -> Self {
        Self {
            archers: from_one(&comparison.archers),
            kills: comparison.kills(),
            expected: comparison.expected,
            turn: comparison.turn().map(|turn| turn + 1),
            broken: comparison.broken.map(Broken::id),
        }
    }
}

/// What `castle trace --json` prints.
#[derive(Serialize)]
pub struct Trace<'a> {
    output: &'a str,
    expected: usize,
    placements: Vec<Placement>,
    game: Option<OwnGame>,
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
    pub fn new(games: &'a Games, comparison: Option<&'a Comparison>) -> Self {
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
            game: comparison.map(OwnGame::new),
            locations: comparison.map_or(&[], |comparison| &comparison.locations),
        }
    }
}

fn from_one(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|column| column + 1).collect()
}
