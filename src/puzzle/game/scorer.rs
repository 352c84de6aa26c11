//! The points of many games on one board, under any rules.
//!
//! Whom an archer can see on a turn, and in which order it prefers them, does not depend on the other
//! archers. So that list is made once for each column and turn. A game then only walks the lists to
//! the first enemy that is still there:
//!
//! ```text
//!   . c . d      column 1, turn 1:  b a c      b is dead in this game, so the archer shoots a
//!   a b . .      column 1, turn 2:  c
//!   # A # #
//! ```

use std::ops::Range;

use super::rules::{Arrow, Offset, Removal, Rules, Scoring};
use crate::puzzle::board::{Board, Cell};

/// A cell's state in a game: in the low byte, a bit for each archer that has hit it; above it, [`DEAD`].
type State = u16;
const DEAD: State = 1 << 8;
const EMPTY: State = State::MAX;

/// An enemy that an archer can see.
#[derive(Clone, Copy)]
struct Candidate {
    /// Its index in `states`.
    cell: usize,
    distance: i64,
}

pub(crate) struct Scorer<'a> {
    rules: &'a Rules,
    board: &'a Board,
    walls: Vec<usize>,
    /// The offsets in range, with their distances, in order of preference.
    offsets: Vec<(Offset, i64)>,
    /// All the lists, one after another.
    candidates: Vec<Candidate>,
    /// For each column, each turn's part of `candidates`. Empty until an archer stands there.
    lists: Vec<Vec<Range<usize>>>,
    /// For each cell, in reading order.
    states: Vec<State>,
    /// The cells that have been hit in this game, in the order of their first hits.
    victims: Vec<usize>,
}

impl<'a> Scorer<'a> {
    pub fn new(rules: &'a Rules, board: &'a Board) -> Self {
        let mut states = vec![EMPTY; board.rows() * board.columns()];
        for Cell { row, column } in board.enemies() {
            states[row * board.columns() + column] = 0;
        }
        // A program that confuses N with M puts archers beyond the last column.
        let width = board.columns().max(board.rows());
        Self {
            rules,
            board,
            walls: rules.walls(board).collect(),
            offsets: offsets_in_range(rules, board, width),
            candidates: Vec::new(),
            lists: vec![Vec::new(); width],
            states,
            victims: Vec::new(),
        }
    }

    /// What [`score`](super::score) gives for `archers`, whose columns are less than N or less than M.
    pub fn score(&mut self, archers: &[usize]) -> usize {
        self.play(archers, 0)
    }

    /// The same, but the victims stay dead in later games.
    pub fn score_and_drop_victims(&mut self, archers: &[usize]) -> usize {
        self.play(archers, EMPTY)
    }

    /// Scores a game, and leaves its victims in the state `afterward`.
    fn play(&mut self, archers: &[usize], afterward: State) -> usize {
        for &column in archers {
            if self.lists[column].is_empty() {
                self.list_candidates(column);
            }
        }
        let (mut hits, mut turns) = (0, 0);
        while turns < self.walls.len() {
            let (hits_before, mut fallen) = (hits, self.victims.len());
            let mut bit: u8 = 1;
            for &column in archers {
                hits += self.shoot(column, turns, bit as State);
                bit = bit.rotate_left(1);
            }
            while fallen < self.victims.len() {
                self.states[self.victims[fallen]] |= DEAD;
                fallen += 1;
            }
            turns += 1;
            if self.rules.stops_when_idle && hits == hits_before {
                break;
            }
        }
        let points = match self.rules.scoring {
            Scoring::Kills => self.victims.len(),
            Scoring::Hits => hits,
            Scoring::KillsAndEscapes => self.victims.len() + self.escaped(turns),
        };
        while let Some(cell) = self.victims.pop() {
            self.states[cell] = afterward;
        }
        points
    }

    /// Shoots one arrow, for the archer with this `bit`, and counts its hits.
    fn shoot(&mut self, column: usize, turn: usize, bit: State) -> usize {
        let hiding = match self.rules.removal {
            Removal::AfterAllHaveShot => DEAD,
            Removal::AtOnce => EMPTY,
            Removal::ForItsArcherOnly => bit,
        };
        let (states, candidates) = (&mut self.states[..], &self.candidates[..]);
        let Range { start: mut next, end } = self.lists[column][turn];
        let (mut hits, mut target_distance) = (0, 0);
        while next < end {
            let Candidate { cell, distance } = candidates[next];
            next += 1;
            if states[cell] & hiding != 0 {
                continue;
            }
            if hits == 0 {
                target_distance = distance;
            } else if matches!(self.rules.arrow, Arrow::AllEquallyNear) && distance != target_distance {
                continue;
            }
            if states[cell] == 0 {
                self.victims.push(cell);
            }
            states[cell] |= bit;
            hits += 1;
            if matches!(self.rules.arrow, Arrow::Target) {
                break;
            }
        }
        hits
    }

    /// The enemies that have left the game alive after so many `turns`.
    fn escaped(&self, turns: usize) -> usize {
        let Some(last_wall) = self.walls[..turns].last() else { return 0 };
        let first_row =
            last_wall.saturating_sub(self.rules.march.steps().1) + self.rules.leaving.rows(self.board);
        self.states.iter().skip(first_row * self.board.columns()).filter(|&&state| state == 0).count()
    }

    fn list_candidates(&mut self, archer: usize) {
        let (rules, board) = (self.rules, self.board);
        let (rows, columns) = (board.rows() as i64, board.columns() as i64);
        let states = &self.states[..];
        for &wall in &self.walls {
            let start = self.candidates.len();
            for &(Offset { up, right }, distance) in &self.offsets {
                let (row, column) = (wall as i64 - up, archer as i64 + right);
                if row < 0 || row >= rows || column < 0 || column >= columns {
                    continue;
                }
                let cell = (row * columns + column) as usize;
                if states[cell] != EMPTY
                    && !rules.overlooks(board, archer, wall, Cell::new(row as usize, column as usize))
                {
                    self.candidates.push(Candidate { cell, distance });
                }
            }
            // A quirk's zone may rank enemies by more than their offsets.
            if rules.quirk.is_some() {
                self.candidates[start..].sort_by_key(|&Candidate { cell, distance }| {
                    rules.rank(
                        archer,
                        wall,
                        Cell::new(cell / board.columns(), cell % board.columns()),
                        distance,
                    )
                });
            }
            self.lists[archer].push(start..self.candidates.len());
        }
    }
}

/// The offsets that an archer can hit on a wall of `width` columns, in order of preference.
fn offsets_in_range(rules: &Rules, board: &Board, width: usize) -> Vec<(Offset, i64)> {
    let (reach, behind) = (rules.reach(board), rules.leaving.rows(board));
    let (limit, sideways) = (rules.metric.limit(reach), (reach + behind).min(width - 1) as i64);
    let mut offsets = Vec::new();
    for up in 1 - behind as i64..=reach.min(board.rows()) as i64 {
        for right in -sideways..=sideways {
            let distance = rules.metric.measure(Offset { up, right });
            if distance <= limit {
                offsets.push((Offset { up, right }, distance));
            }
        }
    }
    // The sort is stable, so equal ranks go to the lower row, as in the plain game.
    offsets.sort_by_cached_key(|&(offset, distance)| rules.preference.rank(2 * distance, offset));
    offsets
}
