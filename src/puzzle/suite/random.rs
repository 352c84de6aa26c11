//! Seeded boards. A seed gives the same boards on every platform and in every release, so the order
//! in which numbers are drawn here must never change.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::puzzle::board::limits::{OFFICIAL_RANGE, OFFICIAL_SIDE};
use crate::puzzle::board::{Board, BoardError, Cell};

/// A source of seeded numbers. It maps PCG's output to ranges itself, because `rand` may change how
/// it does so between versions.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 17135))
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        let count = (range.end() - range.start() + 1) as u64;
        range.start() + ((u64::from(self.0.next_u32()) * count) >> 32) as usize
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (f64::from(u32::MAX) + 1.0)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() - 1)]
    }
}

/// Where on the board the enemies may stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Shape {
    #[default]
    Random,
    Empty,
    Full,
    Sparse,
    TopHeavy,
    BottomHeavy,
    Edges,
    Columns,
    Rows,
    Checkerboard,
}

/// What boards to draw. Sizes are drawn evenly from their ranges.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
    pub range: RangeInclusive<usize>,
    /// The chance of an enemy in each cell of the shape. By default it suits the shape.
    pub density: Option<f64>,
    pub shape: Shape,
}

impl Recipe {
    /// Any board within the official limits.
    pub const OFFICIAL: Self = Self::sized(OFFICIAL_SIDE, OFFICIAL_SIDE, OFFICIAL_RANGE);

    pub const fn sized(
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
        range: RangeInclusive<usize>,
    ) -> Self {
        Self { rows, columns, range, density: None, shape: Shape::Random }
    }

    pub fn try_draw(&self, dice: &mut Dice) -> Result<Board, BoardError> {
        let [rows, columns, range] =
            [&self.rows, &self.columns, &self.range].map(|sizes| dice.roll(sizes.clone()));
        Board::check_size(rows, columns, range)?;
        let percent = dice.roll(match self.shape {
            Shape::Empty => 0..=0,
            Shape::Full | Shape::Checkerboard => 100..=100,
            Shape::Sparse => 3..=15,
            Shape::Random => 10..=90,
            Shape::TopHeavy | Shape::BottomHeavy | Shape::Edges | Shape::Columns | Shape::Rows => 50..=100,
        });
        let density = self.density.unwrap_or(percent as f64 / 100.0);
        let stripes: Vec<bool> = (0..rows.max(columns)).map(|_| dice.chance(0.4)).collect();
        Board::from_fn(rows, columns, range, |Cell { row, column }| {
            let is_in_shape = match self.shape {
                Shape::Random | Shape::Empty | Shape::Full | Shape::Sparse => true,
                Shape::TopHeavy => row < rows.div_ceil(3),
                Shape::BottomHeavy => rows - row <= rows.div_ceil(3),
                Shape::Edges => column == 0 || column + 1 == columns,
                Shape::Columns => stripes[column],
                Shape::Rows => stripes[row],
                Shape::Checkerboard => (row + column) % 2 == 0,
            };
            is_in_shape && dice.chance(density)
        })
    }

    /// For recipes of our own, whose sizes are known to be valid.
    pub fn draw(&self, dice: &mut Dice) -> Board {
        self.try_draw(dice).expect("the recipe's sizes are within the limits")
    }
}

/// The endless boards that the judge tries after the fixed ones: mostly small, so that a slow
/// language gets through many, and mostly of short range, where the placement matters.
pub fn random_boards(seed: u64) -> impl Iterator<Item = Board> {
    use Shape::{BottomHeavy, Columns, Random, Rows, Sparse, TopHeavy};
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || {
        let (rows, columns) =
            dice.pick(&[(6, 7), (6, 7), (9, 9), (9, 9), (15, 7), (6, 15), (6, 15), (15, 15)]);
        let range = dice.pick(&[3, 5, 10]);
        let shape =
            dice.pick(&[Random, Random, Random, Random, Sparse, TopHeavy, BottomHeavy, Columns, Rows]);
        Recipe { shape, ..Recipe::sized(3..=rows, 3..=columns, 1..=range) }.draw(&mut dice)
    })
}
