//! `castle trace`.

use std::path::PathBuf;

use super::exit::{CommandResult, Exit, Failure};
use super::files::{Kind, Outputs};
use super::input::Input;
use super::judge::language;
use super::replay::at::Columns;
use super::{console, interrupt, locale};
use crate::execute::{LocalExecutor, Settings, read_source};
use crate::program::{Halt, output};
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;
use crate::puzzle::one_board::{self, CompileError};
use crate::puzzle::trace;
use crate::source::Language;
use crate::view::game::Wording;
use crate::view::report::{page, terminal, trouble_lines};
use crate::view::{self, safe};

#[derive(clap::Args)]
#[command(after_help = locale().help_no_sandbox())]
pub struct Arguments {
    #[arg(help = locale().help_trace_source())]
    source: PathBuf,

    #[arg(help = locale().help_board_file())]
    file: Option<PathBuf>,

    #[arg(long, value_name = "COLUMNS", allow_hyphen_values = true, help = locale().help_trace_at())]
    at: Option<String>,

    #[arg(long, value_name = "OUT", help = locale().help_trace_html())]
    html: Option<PathBuf>,

    #[arg(long, help = locale().help_json())]
    json: bool,

    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = language(), help = locale().help_language())]
    language: Option<&'static Language>,

    #[arg(long, value_name = "PATH", help = locale().help_toolchain())]
    toolchain: Option<PathBuf>,

    #[arg(long, help = locale().help_zero_based())]
    zero_based: bool,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let wording = Wording::new(locale(), arguments.zero_based);
    let name = arguments.source.to_string_lossy();
    let halted = |halt| match halt {
        Halt::Interrupted => Failure::Interrupted,
        Halt::Trouble(trouble) => Failure::new(trouble_lines(&name, &trouble, locale()).join("\n")),
    };
    // Bad flags and a missing source are reported before anyone types a board.
    let given =
        arguments.at.as_deref().map(|text| Columns::parse(text, OFFICIAL_ARCHERS, wording)).transpose()?;
    let source =
        read_source(&arguments.source, arguments.language).map_err(|trouble| halted(trouble.into()))?;
    let input = Input::new(arguments.file.as_deref());
    let inputs = input.path.into_iter().chain([arguments.source.as_path()]);
    let page_file = Outputs::new(inputs).reserve_if(arguments.html.as_deref(), Kind::Page)?;
    let board = input.read_board(OFFICIAL_ARCHERS)?;
    if board.rows().max(board.columns()) > trace::MOST_SIDE {
        return Err(Failure::new(locale().board_too_large_to_trace(trace::MOST_SIDE)));
    }
    let at = given.map(|columns| columns.place(board.columns())).transpose()?;

    let settings = Settings { toolchain: arguments.toolchain.clone(), ..Settings::default() };
    let executor = LocalExecutor::new(settings, interrupt::watch());
    let traced = one_board::trace_source(&executor, &source, &board, &()).map_err(halted)?;
    let traced = traced.map_err(|CompileError(compiler_text)| {
        let said: Vec<String> = output::clip(&compiler_text).lines().map(safe::line).collect();
        Failure::new(format_args!("{}\n{}", locale().does_not_compile(&safe::line(&name)), said.join("\n")))
    })?;
    let document = view::trace::document(&traced, at.as_ref(), wording);
    let games = match &traced.games {
        Ok(games) => games,
        Err(why) => {
            if !arguments.json {
                console::print(&terminal::document(&document, wording))?;
            }
            return Err(Failure::new(locale().cannot_trace(&safe::line(&name), locale().why_no_game(*why))));
        }
    };
    let exit = if games.is_right() { Exit::Done } else { Exit::Rejected };
    let text = if arguments.json {
        let comparison =
            at.as_ref().and_then(|placement| games.at(placement)).or_else(|| games.first_difference());
        safe::json_line(&view::trace::json::Trace::new(games, comparison.as_ref())).map_err(Failure::new)?
    } else {
        terminal::document(&document, wording)
    };
    if let Some(page_file) = page_file {
        page_file.save(page::render(&[document], None, wording).map_err(Failure::new)?.as_bytes())?;
    }
    console::print_verdict(&text)?;
    Ok(exit)
}
