/// Why archers cannot stand where they were asked to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// No column was given.
    #[error("a placement needs at least one archer")]
    Empty,
    /// Two archers were given the same column.
    #[error("two archers stand in column {column}")]
    #[non_exhaustive]
    Repeated {
        /// The column, counted from 0.
        column: usize,
    },
    /// An archer stands beyond the board's last column.
    #[error("column {column} is outside a board of {columns} columns")]
    #[non_exhaustive]
    OutsideBoard {
        /// The column, counted from 0.
        column: usize,
        /// The board's width.
        columns: usize,
    },
}

/// The columns in which the archers stand: at least one, all different, from left to right.
///
/// Placements sort in lexicographic order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(Vec<usize>);

impl Placement {
    /// Archers in `columns`, given in any order.
    ///
    /// # Errors
    /// If there is no column, or one is repeated.
    pub fn new(columns: impl IntoIterator<Item = usize>) -> Result<Self, PlacementError> {
        let mut columns: Vec<usize> = columns.into_iter().collect();
        columns.sort_unstable();
        if let Some(pair) = columns.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(PlacementError::Repeated { column: pair[0] });
        }
        if columns.is_empty() {
            return Err(PlacementError::Empty);
        }
        Ok(Self(columns))
    }

    pub(crate) fn from_sorted(columns: Vec<usize>) -> Self {
        debug_assert!(!columns.is_empty() && columns.is_sorted_by(|left, right| left < right));
        Self(columns)
    }

    /// Every way to place `archers` archers on a wall of `columns` cells, in lexicographic order.
    ///
    /// ```
    /// use castle_defense::board::Placement;
    ///
    /// assert_eq!(Placement::all(15, 3).count(), 455);
    /// assert_eq!(Placement::all(2, 3).count(), 0);
    /// ```
    pub fn all(columns: usize, archers: usize) -> impl Iterator<Item = Self> {
        let first = (1..=columns).contains(&archers).then(|| Self((0..archers).collect()));
        std::iter::successors(first, move |placement| placement.successor(columns))
    }

    fn successor(&self, columns: usize) -> Option<Self> {
        let spare = columns - self.0.len();
        let mover = (0..self.0.len()).rfind(|&archer| self.0[archer] < spare + archer)?;
        let (staying, moving) = self.0.split_at(mover);
        Some(Self(staying.iter().copied().chain((moving[0] + 1..).take(moving.len())).collect()))
    }

    /// The archers' columns, from left to right.
    pub fn columns(&self) -> &[usize] {
        &self.0
    }
}
