//! The ways in which programs write down a cell.

use crate::puzzle::board::{Board, Cell};

/// How one logged value gives a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// Of a cell that is packed into one number.
    Quotient(Radix),
    Remainder(Radix),
    /// Of the enemy with this index in a list of them all.
    EnemyRow(Order),
    EnemyColumn(Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radix {
    ColumnsPlus(usize),
    RowsPlus(usize),
    Fixed(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    RowMajor,
    RowMajorFromWall,
    ColumnMajor,
}

impl Part {
    /// Those that may give the column, from values of which the largest is `largest`.
    pub fn for_columns(largest: i64) -> Vec<Self> {
        // No calibration board has a row or a column beyond this.
        const LARGEST_SIDE: i64 = 6;
        let mut parts = vec![Self::Whole];
        if largest > LARGEST_SIDE {
            let fixed = [10, 15, 16, 17, 20, 32, 50, 64, 100, 256, 1000].into_iter();
            let radixes = (0..3)
                .flat_map(|more| [Radix::ColumnsPlus(more), Radix::RowsPlus(more)])
                .chain(fixed.filter(|&radix| radix as i64 <= largest).map(Radix::Fixed));
            parts.extend(radixes.flat_map(|radix| [Self::Remainder(radix), Self::Quotient(radix)]));
            parts.extend(
                [Order::RowMajor, Order::RowMajorFromWall, Order::ColumnMajor].map(Self::EnemyColumn),
            );
        }
        parts
    }

    /// The part of the same value that gives the row, if this one gives the column.
    pub fn other(self) -> Option<Self> {
        match self {
            Self::Quotient(radix) => Some(Self::Remainder(radix)),
            Self::Remainder(radix) => Some(Self::Quotient(radix)),
            Self::EnemyColumn(order) => Some(Self::EnemyRow(order)),
            Self::Whole | Self::EnemyRow(_) => None,
        }
    }

    pub fn of(self, value: i64, board: &Board) -> Option<i64> {
        match self {
            Self::Whole => Some(value),
            _ if value < 0 => None,
            Self::Quotient(radix) => Some(value / radix.on(board)),
            Self::Remainder(radix) => Some(value % radix.on(board)),
            Self::EnemyRow(order) => Some(order.enemy(board, value as usize)?.row as i64),
            Self::EnemyColumn(order) => Some(order.enemy(board, value as usize)?.column as i64),
        }
    }
}

impl Radix {
    fn on(self, board: &Board) -> i64 {
        (match self {
            Self::ColumnsPlus(more) => board.columns() + more,
            Self::RowsPlus(more) => board.rows() + more,
            Self::Fixed(radix) => radix,
        }) as i64
    }
}

impl Order {
    fn enemy(self, board: &Board, index: usize) -> Option<Cell> {
        let (rows, columns) = (board.rows(), board.columns());
        let cell = |at: usize| match self {
            Self::RowMajor => Cell::new(at / columns, at % columns),
            Self::RowMajorFromWall => Cell::new(rows - 1 - at / columns, at % columns),
            Self::ColumnMajor => Cell::new(at % rows, at / rows),
        };
        (0..rows * columns).map(cell).filter(|&cell| board.has_enemy(cell)).nth(index)
    }
}

/// How a program numbers the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    first: i64,
    from_wall: bool,
    /// The rows by which an enemy moves toward the wall in a turn: 0 if the archers move instead.
    stride: i64,
}

impl Rows {
    /// From the most usual.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_first = |first| {
            [1, 0, -1]
                .into_iter()
                .flat_map(move |stride| [false, true].map(|from_wall| Self { first, from_wall, stride }))
        };
        [0, 1, -1, 2].into_iter().flat_map(of_first)
    }

    pub fn moves(self) -> bool {
        self.stride != 0
    }

    /// The row in the input of an enemy that the program has on `row` on `turn`.
    pub fn in_input(self, row: i64, turn: usize, board: &Board) -> i64 {
        let row = row - self.first;
        (if self.from_wall { board.rows() as i64 - 1 - row } else { row }) - self.stride * turn as i64
    }
}
