//! A program's own game as JSON. Turns, rows and columns count from 1.

use serde::Serialize;

use crate::puzzle::trace::{self, Broken, Comparison, Games, Standing};

/// The judge's `game`.
#[derive(Serialize)]
pub struct OwnGame {
    archers: Vec<usize>,
    kills: Option<i64>,
    expected: usize,
    turn: Option<usize>,
    broken: Option<&'static str>,
    illegal: Option<Illegal>,
    board: Option<OwnBoard>,
}

#[derive(Serialize)]
struct Illegal {
    archers: Vec<usize>,
    kills: i64,
}

impl Illegal {
    fn new(illegal: trace::Illegal) -> Self {
        Self { archers: from_one(&illegal.columns()), kills: illegal.kills }
    }
}

#[derive(Serialize)]
struct OwnBoard {
    variable: String,
    /// The row and the column of each enemy, as each turn begins.
    turns: Vec<Vec<[usize; 2]>>,
}

impl OwnBoard {
    fn new(comparison: &Comparison) -> Option<Self> {
        let cells =
            |standing: &Standing| standing.iter().map(|cell| [cell.row + 1, cell.column + 1]).collect();
        let turns = comparison.played.as_ref()?.boards.as_ref()?.iter().map(cells).collect();
        Some(Self { variable: comparison.variable.as_ref()?.name.clone(), turns })
    }
}

impl OwnGame {
    pub fn new(comparison: &Comparison) -> Self {
        Self {
            archers: from_one(&comparison.archers),
            kills: comparison.kills(),
            expected: comparison.expected,
            turn: comparison.turn().map(|turn| turn + 1),
            broken: comparison.broken.map(Broken::id),
            illegal: match comparison.broken {
                Some(Broken::PlacementIllegal(illegal)) => Some(Illegal::new(illegal)),
                _ => None,
            },
            board: OwnBoard::new(comparison),
        }
    }
}

/// What `castle trace --json` prints.
#[derive(Serialize)]
pub struct Trace<'a> {
    output: &'a str,
    expected: usize,
    placements: Vec<Placement>,
    illegal: Vec<Illegal>,
    unseen: Vec<Vec<usize>>,
    variable: Option<&'a str>,
    game: Option<OwnGame>,
    locations: Vec<crate::source::Location>,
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
    pub fn new(games: &'a Games, comparison: Option<&Comparison>) -> Self {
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
            illegal: games.illegal.iter().copied().map(Illegal::new).collect(),
            unseen: games.unseen().iter().map(|placement| from_one(placement.columns())).collect(),
            variable: games.variable().map(|variable| &*variable.name),
            game: comparison.map(OwnGame::new),
            locations: comparison.map(Comparison::locations).unwrap_or_default(),
        }
    }
}

fn from_one(columns: &[usize]) -> Vec<usize> {
    columns.iter().map(|column| column + 1).collect()
}
