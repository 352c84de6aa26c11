//! `castle replay`.

pub mod at;
mod stepper;
mod terminal;

use std::path::{Path, PathBuf};

use self::terminal::Terminal;
use super::exit::{CommandResult, Exit, Failure};
use super::files::{Kind, Outputs};
use super::input::Input;
use super::solve::flags::SearchFlags;
use super::solve::status::Status;
use super::{console, locale, solve};
use crate::puzzle::board::Board;
use crate::puzzle::game;
use crate::puzzle::solve::SolveError;
use crate::view::answer::Form;
use crate::view::game::{Game, MAX_DRAWN_SIDE, Wording};
use crate::view::replay::{Replay, json, page, screen, transcript};

/// A longer trace would take gigabytes of memory.
const MAX_SHOTS: usize = 1_000_000;
/// How often archers may look at an enemy, which takes a few nanoseconds each time.
const MAX_SIGHTINGS: u128 = 2_000_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_board_file())]
    file: Option<PathBuf>,

    #[arg(long, value_name = "COLUMNS", allow_hyphen_values = true, help = locale().help_at())]
    at: Option<String>,

    #[arg(long, value_name = "OUT", help = locale().help_replay_html())]
    html: Option<PathBuf>,

    #[arg(long, help = locale().help_json())]
    json: bool,

    #[arg(long, conflicts_with = "json", help = locale().help_plain())]
    plain: bool,

    #[arg(long, help = locale().help_zero_based())]
    zero_based: bool,

    #[command(flatten)]
    search: SearchFlags,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let wording = Wording::new(locale(), arguments.zero_based);
    let archers = arguments.search.archers;
    let input = Input::new(arguments.file.as_deref());
    // Bad flags are reported before anyone types a board.
    let given = arguments.at.as_deref().map(|text| at::Columns::parse(text, archers, wording)).transpose()?;
    let page_file = Outputs::new(input.path).reserve_if(arguments.html.as_deref(), Kind::Page)?;
    let board = input.read_board(archers)?;
    check_size(&board, archers, !arguments.json || arguments.html.is_some())?;

    let placement = match &given {
        Some(columns) => columns.place(board.columns())?,
        None => match Status::solve(arguments.search.solver(), &board, None) {
            Ok(best) => best.placement().clone(),
            Err(error) => return explain_unfinished_search(&error, wording),
        },
    };
    let trace = game::play(&board, &placement).map_err(Failure::new)?;
    let replay = |name| Replay { name, game: Game::new(&board, &trace), is_best: given.is_none(), wording };
    if let Some(page_file) = page_file {
        // A page gets passed around, and the folders above the file are nobody else's business.
        let name = Input::new(input.path.and_then(Path::file_name).map(Path::new)).name();
        page_file.save(page::render(&replay(name)).map_err(Failure::new)?.as_bytes())?;
    }
    if arguments.json {
        console::print(&json::render(&trace).map_err(Failure::new)?)?;
    } else if arguments.plain {
        console::print(&transcript::render(&replay(input.name())))?;
    } else if arguments.html.is_none() {
        return show(&replay(input.name()));
    }
    Ok(Exit::Done)
}

/// No game is shown, so that an unproven placement cannot pass for the best.
fn explain_unfinished_search(error: &SolveError, wording: Wording) -> CommandResult {
    let exit = solve::explain(error, Form { json: false, batch: false, first_column: wording.base }, None)?;
    if let Some(progress) = error.progress() {
        let at = at::spell(progress.placement().columns(), wording);
        console::tell(format_args!("  {}: {}", locale().hint_label(), locale().watch_best_so_far(&at)));
    }
    Ok(exit)
}

fn check_size(board: &Board, archers: usize, is_drawn: bool) -> Result<(), Failure> {
    let (rows, columns) = (board.rows(), board.columns());
    if is_drawn && rows.max(columns) > MAX_DRAWN_SIDE {
        return Err(Failure::new(locale().too_large_to_draw(rows, columns, MAX_DRAWN_SIDE)));
    }
    let sightings = archers as u128 * board.enemy_count() as u128 * board.range().min(rows) as u128;
    if rows.saturating_mul(archers) > MAX_SHOTS || sightings > MAX_SIGHTINGS {
        return Err(Failure::new(locale().too_large_to_trace()));
    }
    Ok(())
}

/// Steps through the game where a terminal allows it, and prints all of it elsewhere.
fn show(replay: &Replay<'_>) -> CommandResult {
    let needed = screen::least_width(replay);
    let fits = terminal::size().map(|(width, _)| width >= needed);
    if fits == Some(true)
        && let Ok(terminal) = Terminal::take()
    {
        let exit = stepper::run(replay, terminal)?;
        console::print(&format!("{}\n", replay.summary()))?;
        return Ok(exit);
    }
    console::print(&transcript::render(replay))?;
    if fits == Some(false) {
        console::note(locale().terminal_too_narrow(needed));
    }
    Ok(Exit::Done)
}
