//! A scene's board in ASCII, because Korean consoles draw most other symbols twice as wide.
//!
//! ```text
//!        1 2 3 4 5
//!    1 | . E . . .
//!    2 | X . : . E
//!    3 | : : X : !
//! wall | A = A = =
//! ```

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::{Block, Scene, Wording};
use crate::puzzle::board::Cell;
use crate::view::Locale;
use crate::view::style::{BAD, FAINT, NOTE, STRONG, paint};

const ARCHER: Style = AnsiColor::Cyan.on_default().bold();
const LABEL_WIDTH: usize = 4;

/// What a cell shows. Each has its own character, so that colour is never needed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Symbol {
    Archer,
    Enemy,
    Killed,
    Escaping,
    InRange,
    DiesUnhit,
    HitInVain,
    NobodyThere,
    Several(usize),
    Wall,
    Empty,
}

impl Symbol {
    fn painted(self) -> String {
        match self {
            Self::Archer => paint(ARCHER, 'A'),
            Self::Enemy => paint(STRONG, 'E'),
            Self::Killed => paint(BAD, 'X'),
            Self::Escaping => paint(NOTE, '!'),
            Self::InRange => paint(AnsiColor::Cyan.on_default(), ':'),
            Self::DiesUnhit => paint(BAD, '?'),
            Self::HitInVain | Self::NobodyThere => paint(BAD, '*'),
            Self::Several(count) => paint(STRONG, count.min(9)),
            Self::Wall => "=".to_owned(),
            Self::Empty => paint(FAINT, '.'),
        }
    }

    fn meaning(self, locale: Locale) -> Option<&'static str> {
        Some(match self {
            Self::Archer => locale.key_archer(),
            Self::Enemy => locale.key_enemy(),
            Self::Killed => locale.key_killed(),
            Self::Escaping => locale.key_escaping(),
            Self::InRange => locale.key_in_range(),
            Self::DiesUnhit => locale.key_dies_unhit(),
            Self::HitInVain => locale.key_hit_in_vain(),
            Self::NobodyThere => locale.key_nobody_there(),
            Self::Several(_) => locale.key_several(),
            Self::Wall | Self::Empty => return None,
        })
    }
}

impl Scene<'_> {
    /// The board with its column numbers, its row numbers and the wall.
    pub fn grid(&self, wording: Wording) -> Block {
        let labels = (0..self.game.board.rows()).map(|row| (row + wording.base).to_string());
        let labels = labels.chain([wording.locale.wall_label().to_owned()]);
        let rows = labels.zip(self.symbols()).map(|(label, symbols)| {
            let margin = " ".repeat(LABEL_WIDTH.saturating_sub(display_width(&label)));
            let symbols: Vec<String> = symbols.into_iter().map(Symbol::painted).collect();
            format!("{margin}{} {}", paint(FAINT, format_args!("{label} |")), symbols.join(" "))
        });
        ruler(self.game.wall_length(), wording.base).above(rows.collect())
    }

    /// Row after row, the wall last.
    fn symbols(&self) -> Vec<Vec<Symbol>> {
        let (rows, columns) = (self.game.board.rows(), self.game.board.columns());
        let (archers, cone) = (self.game.trace.archers(), self.game.cone());
        let in_range = |cell: Cell| {
            let spread = cone.get(rows - 1 - cell.row);
            spread.is_some_and(|&spread| archers.iter().any(|archer| archer.abs_diff(cell.column) <= spread))
        };
        let field = |cell: Cell| match (self.hits(cell) > 0, self.deaths(cell) > 0, self.standing.get(&cell))
        {
            (true, true, _) => Symbol::Killed,
            (true, false, _) if self.is_observed() => Symbol::NobodyThere,
            (true, false, _) => Symbol::HitInVain,
            (false, true, _) => Symbol::DiesUnhit,
            (.., Some(&count)) if count > 1 => Symbol::Several(count),
            (.., Some(_)) if self.escapes(cell) => Symbol::Escaping,
            (.., Some(_)) => Symbol::Enemy,
            (.., None) if in_range(cell) => Symbol::InRange,
            (.., None) => Symbol::Empty,
        };
        let wall = |column: usize| match archers.iter().filter(|&&archer| archer == column).count() {
            0 => Symbol::Wall,
            1 => Symbol::Archer,
            count => Symbol::Several(count),
        };
        let field = (0..rows).map(|row| (0..columns).map(|column| field(Cell::new(row, column))).collect());
        field.chain([(0..self.game.wall_length()).map(wall).collect()]).collect()
    }
}

/// The column numbers, written downward so that each takes one character of width.
fn ruler(columns: usize, base: usize) -> Block {
    let digits = (columns - 1 + base).to_string().len();
    let numbers: Vec<String> = (base..base + columns).map(|number| format!("{number:>digits$}")).collect();
    let line = |digit: usize| {
        let line: Vec<&str> = numbers.iter().map(|number| &number[digit..=digit]).collect();
        format!("{:LABEL_WIDTH$}   {}", "", paint(FAINT, line.join(" ")))
    };
    (0..digits).map(line).collect()
}

/// What the symbols in the grids of `scenes` mean, within `width`.
pub fn legend(scenes: &[&Scene<'_>], wording: Wording, width: usize) -> Block {
    let symbols: BTreeSet<Symbol> = scenes.iter().flat_map(|scene| scene.symbols()).flatten().collect();
    let entry = |symbol: Symbol| Some(format!("{} {}", symbol.painted(), symbol.meaning(wording.locale)?));
    Block::packed(symbols.into_iter().filter_map(entry), width)
}
