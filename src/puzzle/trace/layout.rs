//! The ways in which programs keep their enemies: in a grid, or in a list of records.

use super::log::Contents;
use super::notation::Rows;
use super::played::Standing;
use crate::puzzle::board::{Board, Cell};
use crate::source::instrument::MOST_VALUES;

/// How a container's contents give the enemies' cells.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    shape: Shape,
    pub rows: Rows,
    first_column: i64,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// Each element is a row, or a column if it `is_turned`.
    Grid { is_turned: bool, mark: Mark },
    /// Each element is an enemy, with these fields. It lives while the field `alive.0` holds `alive.1`.
    List { row: usize, column: usize, alive: Option<(usize, i16)> },
}

/// What a grid holds where an enemy stands.
#[derive(Clone, Copy, Debug)]
enum Mark {
    Exactly(i16),
    Positive,
}

impl Layout {
    /// Those that may suit a container which holds `first` as the first game begins. The simplest come first.
    pub fn candidates(first: &Contents) -> impl Iterator<Item = Self> + use<> {
        let marks = [Mark::Exactly(1), Mark::Positive, Mark::Exactly(b'1'.into())];
        let mut shapes: Vec<Shape> = [false, true]
            .iter()
            .flat_map(|&is_turned| marks.map(|mark| Shape::Grid { is_turned, mark }))
            .collect();
        // A record's trailing zeros are not logged, so its last field may be a flag that is never seen.
        let fields = 0..(first.iter().map(Vec::len).max().unwrap_or(0) + 1).min(MOST_VALUES);
        for (row, column) in fields.clone().flat_map(|row| fields.clone().map(move |column| (row, column))) {
            let flags = fields.clone().filter(|&flag| flag != row && flag != column);
            let flags = flags.filter_map(|flag| Some(Some((flag, field(first.first()?, flag)))));
            let lists = [None].into_iter().chain(flags).map(|alive| Shape::List { row, column, alive });
            shapes.extend(lists.filter(|_| row != column));
        }
        shapes.into_iter().flat_map(|shape| {
            Rows::all().flat_map(move |rows| [0, 1].map(|first_column| Self { shape, rows, first_column }))
        })
    }

    /// Where the enemies stand on `turn`. Those outside the board are left out.
    pub fn read(self, contents: &Contents, turn: usize, board: &Board) -> Standing {
        let cell = |row: i64, column: i64| {
            let row = self.rows.in_input(row, turn, board) + turn as i64;
            let cell = Cell::new(row.try_into().ok()?, (column - self.first_column).try_into().ok()?);
            (cell.row < board.rows() && cell.column < board.columns()).then_some(cell)
        };
        match self.shape {
            Shape::Grid { is_turned, mark } => {
                let values = (0..).zip(contents).flat_map(|(outer, line)| {
                    (0..).zip(line).map(move |(inner, &value)| (outer, inner, value))
                });
                values
                    .filter(|&(.., value)| mark.is(value))
                    .filter_map(
                        |(outer, inner, _)| if is_turned { cell(inner, outer) } else { cell(outer, inner) },
                    )
                    .collect()
            }
            Shape::List { row, column, alive } => contents
                .iter()
                .filter(|enemy| alive.is_none_or(|(flag, value)| field(enemy, flag) == value))
                // A negative row marks the dead, and must not come back on the board as the turns go by.
                .filter(|enemy| field(enemy, row) >= 0)
                .filter_map(|enemy| cell(field(enemy, row).into(), field(enemy, column).into()))
                .collect(),
        }
    }
}

impl Mark {
    fn is(self, value: i16) -> bool {
        match self {
            Self::Exactly(mark) => value == mark,
            Self::Positive => value > 0,
        }
    }
}

fn field(record: &[i16], index: usize) -> i16 {
    record.get(index).copied().unwrap_or(0)
}
