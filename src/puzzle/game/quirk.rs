//! A fault that touches only some shots, such as never seeing the cell straight ahead.

use crate::puzzle::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quirk {
    pub zone: Zone,
    pub effect: Effect,
}

/// What happens to an enemy in the zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Unseen,
    /// Only the suite's maker has a use for this.
    #[cfg(test)]
    LosesTies,
}

/// The least and the greatest value allowed.
pub(crate) type Span = (i32, i32);

/// The shots for which every measure lies in its span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zone {
    pub archer: Span,
    pub wall: Span,
    pub row: Span,
    pub column: Span,
    /// Rows from the wall: 1 for the front row.
    pub up: Span,
    /// Columns from the archer: negative to its left.
    pub right: Span,
    pub distance: Span,
}

impl Zone {
    const ANY: Span = (i32::MIN, i32::MAX);
    pub const EVERYWHERE: Self = Self {
        archer: Self::ANY,
        wall: Self::ANY,
        row: Self::ANY,
        column: Self::ANY,
        up: Self::ANY,
        right: Self::ANY,
        distance: Self::ANY,
    };

    pub fn holds(&self, archer: usize, wall: usize, enemy: Cell) -> bool {
        let [archer, wall, row, column] = [archer, wall, enemy.row, enemy.column].map(|value| value as i32);
        let (up, right) = (wall - row, column - archer);
        let within = |value: i32, (least, greatest): Span| least <= value && value <= greatest;
        within(up + right.abs(), self.distance)
            && within(right, self.right)
            && within(up, self.up)
            && within(archer, self.archer)
            && within(wall, self.wall)
            && within(row, self.row)
            && within(column, self.column)
    }
}
