//! The trace as one line of JSON. Rows and columns count from 1, whatever the flags.

use serde::Serialize;

use crate::puzzle::game::{Shot, Trace, Turn};

#[derive(Serialize)]
struct TraceObject {
    kills: usize,
    archers: Vec<usize>,
    turns: Vec<TurnObject>,
}

#[derive(Serialize)]
struct TurnObject {
    turn: usize,
    kills: usize,
    escaped: usize,
    shots: Vec<ShotObject>,
}

#[derive(Serialize)]
struct ShotObject {
    archer: usize,
    target: Option<CellObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<usize>,
}

#[derive(Serialize)]
struct CellObject {
    row: usize,
    column: usize,
}

pub fn render(trace: &Trace) -> serde_json::Result<String> {
    let shot = |shot: &Shot| ShotObject {
        archer: shot.archer() + 1,
        target: shot.target().map(|cell| CellObject { row: cell.row + 1, column: cell.column + 1 }),
        distance: shot.distance(),
    };
    let turn = |(turn, number): (&Turn, usize)| TurnObject {
        turn: number,
        kills: turn.kills(),
        escaped: turn.escaped(),
        shots: turn.shots().iter().map(shot).collect(),
    };
    let object = TraceObject {
        kills: trace.kills(),
        archers: trace.archers().iter().map(|column| column + 1).collect(),
        turns: trace.turns().iter().zip(1..).map(turn).collect(),
    };
    crate::view::safe::json_line(&object)
}
