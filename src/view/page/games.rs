//! Games on one board, packed for the page's script, which unpacks them in `games.js`.
//!
//! The 455 games of a wide board repeat a few hundred shots and sentences, so each is stored once
//! and a turn is only a list of indices. A cell is `row * columns + column`, as it is on that turn.

use std::collections::HashMap;
use std::hash::Hash;

use serde::{Serialize, Serializer};

use crate::puzzle::board::Cell;
use crate::view::game::{Game, Scene, Wording};

#[derive(Serialize)]
pub struct PackedGames {
    rows: usize,
    columns: usize,
    base: usize,
    reach: Vec<usize>,
    enemies: Vec<usize>,
    /// Each game's archers, and its scenes, the finished game last: a summary, then the shots.
    games: Vec<(Vec<usize>, Vec<Vec<usize>>)>,
    summaries: Table<Summary>,
    shots: Table<Shot>,
    sentences: Table<String>,
    #[serde(skip)]
    wording: Wording,
}

/// A turn apart from its shots: the rows marched, the points, the sentences, who dies (unless
/// that is one for each cell hit), the cells hit by archers that are not known, and those that hold an
/// enemy (unless that follows from the turns before).
type Summary = (usize, usize, Vec<usize>, Option<Vec<usize>>, Vec<usize>, Option<Vec<usize>>);
/// The victims, the enemies that tied with the target, and the sentences.
type Shot = (Vec<usize>, Vec<usize>, Vec<usize>);

impl PackedGames {
    pub fn new(game: &Game<'_>, wording: Wording) -> Self {
        let columns = game.board.columns();
        let mut packed = Self {
            rows: game.board.rows(),
            columns,
            base: wording.base,
            reach: game.cone(),
            enemies: game.enemies.iter().map(|cell| cell.row * columns + cell.column).collect(),
            games: Vec::new(),
            summaries: Table::default(),
            shots: Table::default(),
            sentences: Table::default(),
            wording,
        };
        packed.add(game);
        packed
    }

    /// Adds another placement's game against the same enemies.
    pub fn add(&mut self, game: &Game<'_>) {
        let scenes = (0..=game.trace.turns().len()).map(|turn| self.pack(&game.scene(turn))).collect();
        self.games.push((game.trace.archers().to_vec(), scenes));
    }

    fn pack(&mut self, scene: &Scene<'_>) -> Vec<usize> {
        let columns = self.columns;
        let number = |cell: Cell| cell.row * columns + cell.column;
        let numbers = |cells: &[Cell]| -> Vec<usize> {
            cells.iter().map(|&cell| scene.place(cell)).map(number).collect()
        };
        let (points, fallen) = scene.turn.map_or((0, &[][..]), |turn| (turn.points, &turn.fallen));
        let fallen = scene.game.is_bent.then(|| numbers(fallen));
        let sentences = self.sentences.indices(scene.tell_outcome(self.wording));
        let unattributed = scene.unattributed().iter().copied().map(number).collect();
        let standing = scene.is_observed().then(|| scene.standing.keys().copied().map(number).collect());
        let mut indices =
            vec![self.summaries.index((scene.marched(), points, sentences, fallen, unattributed, standing))];
        for (index, shot) in scene.shots().iter().enumerate() {
            let tied = if scene.game.is_bent { Vec::new() } else { numbers(&shot.tied) };
            let sentences = self.sentences.indices(scene.tell_shot(index, self.wording));
            indices.push(self.shots.index((numbers(&shot.victims), tied, sentences)));
        }
        indices
    }
}

/// Distinct values, written as a list in the order in which they first came.
#[derive(Default)]
struct Table<Value>(HashMap<Value, usize>);

impl<Value: Eq + Hash> Table<Value> {
    fn index(&mut self, value: Value) -> usize {
        let next = self.0.len();
        *self.0.entry(value).or_insert(next)
    }

    fn indices(&mut self, values: Vec<Value>) -> Vec<usize> {
        values.into_iter().map(|value| self.index(value)).collect()
    }
}

impl<Value: Serialize> Serialize for Table<Value> {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_unstable_by_key(|&(_, index)| index);
        out.collect_seq(entries.into_iter().map(|(value, _)| value))
    }
}
