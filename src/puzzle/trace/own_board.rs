//! Finds the variable that is a program's board.
//!
//! A second copy logs what each grid or list in scope holds as a turn begins. The board holds the
//! input when the first game begins, but so does the untouched original, and so does a grid whose
//! dead are listed elsewhere. So a variable is believed only if the program's victims bear it out:
//!
//! - it holds what the rules leave after those victims, but for rare differences that change no shot; or
//! - where it holds something else, the victims are the targets on it, and not on the rules' board.

use super::layout::Layout;
use super::log::Contents;
use super::played::{Played, Standing, Victim, by_the_rules, targets_among};
use crate::puzzle::board::{Board, Cell};

/// A game of the calibration.
pub struct Watched<'a> {
    pub board: &'a Board,
    pub played: &'a Played,
    /// For each turn, what each variable held.
    pub turns: &'a [Vec<Contents>],
}

#[derive(Clone, Copy, Debug)]
pub struct BoardReading {
    /// Its index among those that are watched.
    pub variable: usize,
    pub layout: Layout,
    /// The rows by which the victims were read too low on each turn. If neither the enemies nor the
    /// archers move, the victims alone look as if the archers did.
    pub victims_drift: isize,
}

/// How well a reading fits. Earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The turns whose victims are the targets on this board.
    explained: usize,
    is_by_the_rules: bool,
    /// A board that moves shows more than one that shares its rows and stands still.
    moves: bool,
}

impl BoardReading {
    pub fn find(games: &[Watched<'_>]) -> Option<Self> {
        let starts: Vec<(&Board, &Vec<Contents>)> = games
            .iter()
            .filter(|game| game.played.position == 0)
            .filter_map(|game| Some((game.board, game.turns.first()?)))
            .collect();
        let turns: Vec<WatchedTurn<'_>> = games
            .iter()
            .flat_map(|game| (0..game.turns.len()).map(|index| WatchedTurn::new(game, index)))
            .collect();
        let mut best: Option<(Merit, Self)> = None;
        for (variable, first) in starts.first()?.1.iter().enumerate() {
            let holds_the_input = |layout: &Layout| {
                starts
                    .iter()
                    .all(|(board, held)| layout.read(&held[variable], 0, board) == board.enemies().collect())
            };
            for layout in Layout::candidates(first).filter(holds_the_input) {
                for victims_drift in 0..=isize::from(layout.rows.moves()) {
                    let reading = Self { variable, layout, victims_drift };
                    if let Some(merit) = reading.merit(&turns)
                        && best.is_none_or(|(known, _)| merit > known)
                    {
                        best = Some((merit, reading));
                    }
                }
            }
        }
        best.map(|(_, reading)| reading)
    }

    /// Gives each of `games` its board on each turn, from what the variables `held`.
    pub fn complete(self, games: &mut [Played], held: &[Vec<Vec<Contents>>], board: &Board) {
        let read =
            |(turn, held): (usize, &Vec<Contents>)| self.layout.read(&held[self.variable], turn, board);
        let first_start = held.first().and_then(|turns| turns.iter().enumerate().map(read).next());
        for (played, turns) in games.iter_mut().zip(held) {
            let boards = Vec::from_iter(turns.iter().enumerate().map(read));
            played.has_leftovers = first_start.as_ref().is_some_and(|start| boards.first() != Some(start));
            played.boards = Some(boards);
        }
    }

    /// Puts the victims of `played` where the program's board has them.
    pub fn correct(self, played: &mut Played) {
        played.victims.iter_mut().flatten().for_each(|victim| *victim = self.corrected(*victim));
    }

    fn corrected(self, victim: Victim) -> Victim {
        Victim { row: victim.row - self.victims_drift * victim.turn as isize, ..victim }
    }

    /// `None` if the reading cannot be believed.
    fn merit(self, turns: &[WatchedTurn<'_>]) -> Option<Merit> {
        let read = |turn: &WatchedTurn<'_>| {
            let standing =
                self.layout.read(&turn.game.turns[turn.index][self.variable], turn.index, turn.game.board);
            (standing, turn.victims.iter().map(|&victim| self.corrected(victim).place()).collect())
        };
        let seen: Vec<(Standing, Vec<Option<Cell>>)> = turns.iter().map(read).collect();
        let strays =
            turns.iter().zip(&seen).filter(|(turn, (standing, _))| *standing != turn.by_the_rules).count();
        let is_by_the_rules = strays == 0 && self.victims_drift == 0;
        let killed: usize = seen.iter().map(|(_, victims)| victims.len()).sum();
        let absent: usize = seen.iter().map(|(standing, victims)| absent(standing, victims)).sum();
        if !is_by_the_rules && 10 * absent > killed {
            return None;
        }
        let (mut explained, mut gained, mut lost) = (0, 0, 0);
        for (turn, (standing, victims)) in turns.iter().zip(&seen) {
            let is_explained = explains(turn.game, standing, victims);
            explained += usize::from(is_explained);
            gained += usize::from(is_explained && !turn.is_explained);
            lost += usize::from(!is_explained && turn.is_explained);
        }
        let strays_rarely = 10 * strays <= turns.len() && (absent, lost, self.victims_drift) == (0, 0, 0);
        // With a fault of aim besides, a few turns go either way by chance.
        let explains_more = gained > 3 * lost + 1;
        let merit = Merit { explained, is_by_the_rules, moves: self.layout.rows.moves() };
        (is_by_the_rules || strays_rarely || explains_more).then_some(merit)
    }
}

/// One turn of the calibration.
struct WatchedTurn<'a> {
    game: &'a Watched<'a>,
    index: usize,
    victims: Vec<Victim>,
    by_the_rules: Standing,
    /// The rules' board [`explains`] its victims.
    is_explained: bool,
}

impl<'a> WatchedTurn<'a> {
    fn new(game: &'a Watched<'a>, index: usize) -> Self {
        let all = game.played.victims.as_deref().unwrap_or_default();
        let victims: Vec<Victim> = all.iter().copied().filter(|victim| victim.turn == index).collect();
        let by_the_rules = by_the_rules(game.board, all, index);
        let is_explained =
            explains(game, &by_the_rules, &Vec::from_iter(victims.iter().map(|victim| victim.place())));
        Self { game, index, victims, by_the_rules, is_explained }
    }
}

fn absent(standing: &Standing, victims: &[Option<Cell>]) -> usize {
    victims.iter().filter(|victim| victim.is_none_or(|cell| !standing.contains(&cell))).count()
}

/// Whether the `victims` are among `standing`, and include the true targets there.
fn explains(game: &Watched<'_>, standing: &Standing, victims: &[Option<Cell>]) -> bool {
    absent(standing, victims) == 0
        && targets_among(standing, game.board, &game.played.archers)
            .iter()
            .all(|&cell| victims.contains(&Some(cell)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::board::Placement;
    use crate::puzzle::trace::broken::{Broken, Stray, broken_rule};
    use crate::puzzle::trace::played::{Archers, true_game};
    use crate::puzzle::trace::sample::calibration_boards;

    /// An imagined program, which aims rightly at whatever its board holds.
    #[derive(Clone, Copy)]
    struct Program {
        /// What becomes of an enemy that survives a turn.
        step: fn(Cell) -> Vec<Cell>,
        forgets_its_dead: bool,
        /// What its variable holds on a turn.
        writes: fn(&Standing, usize, &Board) -> Contents,
    }

    const RIGHT: Program = Program {
        step: |cell| vec![Cell::new(cell.row + 1, cell.column)],
        forgets_its_dead: true,
        writes: grid,
    };

    fn grid(standing: &Standing, _turn: usize, board: &Board) -> Contents {
        let row = |row| {
            (0..board.columns()).map(|column| standing.contains(&Cell::new(row, column)).into()).collect()
        };
        (0..board.rows()).map(row).collect()
    }

    impl Program {
        /// Each game, with what two variables held: the input, and the program's board.
        fn play(self, board: &Board) -> Vec<(Played, Vec<Vec<Contents>>)> {
            let input: Standing = board.enemies().collect();
            let mut start = input.clone();
            let play = |(position, placement): (usize, Placement)| {
                let archers = Archers::new(placement.columns(), board).unwrap();
                let (mut standing, mut victims, mut held) = (start.clone(), Vec::new(), Vec::new());
                for turn in 0..board.rows() {
                    held.push(vec![grid(&input, turn, board), (self.writes)(&standing, turn, board)]);
                    let targets = targets_among(&standing, board, &archers);
                    let victim = |&cell: &Cell| Victim {
                        row: cell.row as isize - turn as isize,
                        ..Victim::new(turn, cell)
                    };
                    victims.extend(targets.iter().map(victim));
                    let moved = standing.difference(&targets).flat_map(|&cell| (self.step)(cell));
                    standing = moved.filter(|cell| cell.row < board.rows()).collect();
                }
                start.retain(|&cell| {
                    self.forgets_its_dead || victims.iter().all(|victim| victim.cell() != Some(cell))
                });
                let (kills, expected) = (victims.len() as i64, true_game(board, &archers).kills());
                let (victims, turns) = (Some(victims), board.rows());
                (
                    Played {
                        archers,
                        position,
                        kills,
                        expected,
                        victims,
                        turns,
                        boards: None,
                        has_leftovers: false,
                    },
                    held,
                )
            };
            Placement::all(board.columns(), 3).enumerate().map(play).collect()
        }

        fn reading(self) -> Option<BoardReading> {
            let boards = calibration_boards();
            let games = Vec::from_iter(boards.iter().map(|board| (board, self.play(board))));
            let watched = games.iter().flat_map(|(board, games)| {
                games.iter().map(|(played, turns)| Watched { board, played, turns })
            });
            BoardReading::find(&Vec::from_iter(watched))
        }

        fn completed(self, reading: BoardReading, board: &Board) -> Vec<Played> {
            let (mut games, held): (Vec<_>, Vec<_>) = self.play(board).into_iter().unzip();
            reading.complete(&mut games, &held, board);
            games
        }

        /// The rule that each wrong game of the calibration breaks.
        fn faults(self) -> Vec<Broken> {
            let reading = self.reading().unwrap();
            let of_board = |board: Board| {
                self.completed(reading, &board)
                    .into_iter()
                    .filter_map(move |played| broken_rule(&board, &played))
            };
            calibration_boards().into_iter().flat_map(of_board).collect()
        }
    }

    #[test]
    fn the_board_is_read_in_every_layout() {
        let layouts: [fn(&Standing, usize, &Board) -> Contents; 4] = [
            grid,
            |standing, turn, board| grid(standing, turn, board).split_off(turn),
            |standing, turn, board| grid(standing, turn, board).into_iter().rev().collect(),
            |standing, _, _| {
                let record =
                    |cell: &Cell, is_alive| vec![cell.column as i16 + 1, cell.row as i16 + 1, is_alive];
                standing.iter().map(|cell| record(cell, 1)).chain([record(&Cell::new(0, 0), 0)]).collect()
            },
        ];
        let board = &calibration_boards()[5];
        for writes in layouts {
            let program = Program { writes, ..RIGHT };
            let reading = program.reading().unwrap();
            for played in program.completed(reading, board) {
                let truth =
                    (0..board.rows()).map(|turn| by_the_rules(board, played.victims.as_ref().unwrap(), turn));
                assert_eq!(played.boards, Some(truth.collect()));
            }
        }
    }

    #[test]
    fn a_grid_whose_dead_are_kept_elsewhere_is_not_the_board() {
        let with_its_dead =
            |_: &Standing, turn, board: &Board| grid(&by_the_rules(board, &[], turn), turn, board);
        assert!(Program { writes: with_its_dead, ..RIGHT }.reading().is_none());
    }

    #[test]
    fn a_board_that_is_misread_for_every_game_is_not_left_over() {
        let [input, misread] = ["0 0 0 1", "0 0 0 0"]
            .map(|last_row| format!("3 4 1\n0 0 0 0\n0 0 0 0\n{last_row}\n").parse::<Board>().unwrap());
        let games = RIGHT.completed(RIGHT.reading().unwrap(), &misread);
        let faults = Vec::from_iter(games.iter().filter_map(|played| broken_rule(&input, played)));
        assert!(matches!(faults[..], [Broken::WrongStart(_), Broken::WrongStart(_), Broken::WrongStart(_)]));
    }

    #[test]
    fn a_wrong_board_is_never_put_down_to_the_aim() {
        let has_only = |program: Program, is_expected: fn(&Broken) -> bool| {
            let faults = program.faults();
            assert!(!faults.is_empty() && faults.iter().all(is_expected), "{faults:?}");
        };
        has_only(Program { forgets_its_dead: false, ..RIGHT }, |broken| {
            matches!(broken, Broken::LeftOver(Stray::Missing(_)))
        });
        has_only(Program { step: |cell| vec![cell], ..RIGHT }, |broken| {
            matches!(broken, Broken::WrongMove(Stray::Unmoved(_)))
        });
        let top_row_stays =
            |cell: Cell| [(RIGHT.step)(cell), Vec::from_iter((cell.row == 0).then_some(cell))].concat();
        has_only(
            Program { step: top_row_stays, ..RIGHT },
            |broken| matches!(broken, Broken::WrongMove(Stray::Extra(enemy)) if enemy.row_on_its_turn() == 0),
        );
    }
}
