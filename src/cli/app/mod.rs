//! `castle app`.

#[cfg(windows)]
pub mod desktop;

use std::io;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::exit::{CommandResult, Exit, Failure};
use super::locale::chosen_locale;
use super::{console, interrupt, locale, values};
use crate::app::{FollowedFile, Problems, Server, Settings};
use crate::execute::read_source;
use crate::judge::{Options, Reveal};
use crate::view::report::trouble_lines;
use crate::view::safe;

/// A browser keeps the theme for each port, so the app returns to this one when it can.
const USUAL_PORT: u16 = 17135;

#[derive(Default, clap::Args)]
#[command(after_help = locale().help_no_sandbox())]
pub struct Arguments {
    #[arg(value_name = "SOURCE", help = locale().help_app_source())]
    source: Option<PathBuf>,

    #[arg(long, value_name = "P", help = locale().help_problem())]
    problem: Option<PathBuf>,

    #[arg(long, value_name = "LEVEL", hide_possible_values = true, help = locale().help_app_reveal())]
    reveal: Option<Reveal>,

    #[arg(long, value_name = "P", help = locale().help_port(USUAL_PORT))]
    port: Option<u16>,

    #[arg(long, help = locale().help_no_open())]
    no_open: bool,

    #[arg(long, value_name = "S", value_parser = values::seconds, help = locale().help_app_fix_seconds(Options::FIX_TIME.as_secs()))]
    fix_seconds: Option<Duration>,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let settings = Settings {
        followed: arguments.source.as_deref().map(follow).transpose()?,
        problem: arguments.problem.as_deref().map(Problems::key_of).transpose()?,
        reveal: arguments.reveal.unwrap_or(Reveal::Fix),
        fix_time: arguments.fix_seconds.unwrap_or(Options::FIX_TIME),
        locale: locale(),
        is_locale_chosen: chosen_locale().is_some(),
    };
    let server = Server::new(listen(arguments.port)?, settings).map_err(cannot_serve)?;
    let interrupted = interrupt::watch();
    console::print(&format!("{}\n", server.url()))?;
    console::tell(locale().app_is_running());
    if !arguments.no_open {
        let url = server.url();
        // Windows may first ask which browser to use. The message above says what to do if none opens.
        std::thread::spawn(move || open::that_detached(url));
    }
    server.run(interrupted).map_err(cannot_serve)?;
    Ok(Exit::Interrupted)
}

fn follow(path: &Path) -> Result<FollowedFile, Failure> {
    let name = safe::path(path);
    read_source(path, None)
        .map_err(|trouble| Failure::new(trouble_lines(&name, &trouble, locale()).join("\n")))?;
    Ok(FollowedFile::new(path))
}

fn listen(chosen: Option<u16>) -> Result<TcpListener, Failure> {
    match (Server::listen(chosen.unwrap_or(USUAL_PORT)), chosen) {
        (Ok(listener), _) => Ok(listener),
        (Err(error), Some(port)) if error.kind() == io::ErrorKind::AddrInUse => {
            Err(Failure::with_hint(locale().port_busy(port), locale().port_remedy()))
        }
        (Err(error), Some(_)) => Err(cannot_serve(error)),
        // Windows may also have reserved the usual port, which is another kind of error.
        (Err(_), None) => {
            console::note(locale().usual_port_busy(USUAL_PORT));
            Server::listen(0).map_err(cannot_serve)
        }
    }
}

fn cannot_serve(error: io::Error) -> Failure {
    Failure::new(locale().cannot_serve(&locale().io_cause(&error)))
}
