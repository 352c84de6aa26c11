//! The commands that try a failing input again. Each works as pasted, in this order.

use crate::judge::Report;
use crate::puzzle::diagnose::Diagnosis;
use crate::view::document::{Part, Section, Topic};
use crate::view::game::Wording;
use crate::view::safe;

/// A flag and its value.
pub type Flag = (&'static str, String);

/// How the judge was called.
#[derive(Default)]
pub struct Rerun {
    pub is_command: bool,
    /// Those that say how to build the program.
    pub build_flags: Vec<Flag>,
    pub limit_flags: Vec<Flag>,
    /// Those that choose the boards.
    pub board_flags: Vec<Flag>,
    /// Where `--save` put the board.
    pub saved_as: Option<String>,
}

impl Rerun {
    /// `archers` are those of the game that the report shows.
    pub(super) fn section(
        &self,
        program: &str,
        report: &Report,
        archers: Option<&[usize]>,
        wording: Wording,
    ) -> Section {
        let target =
            if self.is_command { format!("--cmd {}", word(program, "COMMAND")) } else { path(program) };
        let built = target + &flags(&self.build_flags);
        let judge = format!("castle judge {built}{}", flags(&self.limit_flags));
        let file = path(self.saved_as.as_deref().unwrap_or("failing.txt"));
        let at = archers.map(|archers| {
            let columns: Vec<String> =
                archers.iter().map(|column| (column + wording.base).to_string()).collect();
            format!(" --at {}{}", columns.join(","), if wording.base == 0 { " --zero-based" } else { "" })
        });
        let at = at.unwrap_or_default();
        let level = if report.is_built_in { "board" } else { "input" };
        let commands = [
            self.saved_as
                .is_none()
                .then(|| format!("{judge}{} --reveal {level} --save {file}", flags(&self.board_flags))),
            Some(format!("{judge} --runs 0 --cases {file}")),
            Diagnosis::of(report).game.is_some().then(|| format!("castle trace {built} {file}{at}")),
            report.is_built_in.then(|| format!("castle replay {file}{at}")),
        ];
        Section::new(
            if report.is_built_in { wording.locale.run_again() } else { wording.locale.run_input_again() },
            [Part::Verbatim(commands.into_iter().flatten().collect())],
        )
        .on(Topic::Board)
    }
}

fn word(text: &str, stand_in: &str) -> String {
    safe::shell_word(text).unwrap_or_else(|| stand_in.to_owned())
}

fn path(text: &str) -> String {
    word(&if text.starts_with('-') { format!("./{text}") } else { text.to_owned() }, "FILE")
}

fn flags(flags: &[Flag]) -> String {
    flags.iter().map(|(flag, value)| format!(" {flag} {}", word(value, "VALUE"))).collect()
}
