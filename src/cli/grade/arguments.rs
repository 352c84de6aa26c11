//! The flags of `castle grade`.

use std::path::PathBuf;
use std::time::Duration;

use crate::cli::judge::RunFlags;
use crate::cli::problems::ProblemFlag;
use crate::cli::{locale, values};
use crate::grade::name;
use crate::judge::Reveal;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "DIR", help = locale().help_class_folder())]
    pub folder: PathBuf,

    #[arg(long, value_name = "OUT", help = locale().help_grade_out())]
    pub out: PathBuf,

    #[arg(long, value_name = "FILE", help = locale().help_roster())]
    pub roster: Option<PathBuf>,

    #[arg(long = "match", value_name = "ENTRY=STUDENT", value_parser = assignment, help = locale().help_match())]
    pub matches: Vec<(String, String)>,

    #[command(flatten)]
    pub problem: ProblemFlag,

    #[arg(long, value_name = "DIR", help = locale().help_private_cases())]
    pub cases: Option<PathBuf>,

    #[arg(long, value_name = "LEVEL", default_value = "line", help = locale().help_grade_reveal())]
    pub reveal: Reveal,

    #[arg(long, value_name = "S", default_value = "5", value_parser = values::seconds, help = locale().help_grade_fix_seconds())]
    pub fix_seconds: Duration,

    #[command(flatten)]
    pub run: RunFlags,

    #[arg(long, help = locale().help_rejudge())]
    pub rejudge: bool,

    #[arg(long, help = locale().help_prune())]
    pub prune: bool,

    #[arg(long, help = locale().help_json())]
    pub json: bool,

    #[arg(long, help = locale().help_zero_based())]
    pub zero_based: bool,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let text = name::from_bytes(text.as_bytes());
    let (hand_in, student) = text.rsplit_once('=').ok_or(locale().match_needs_both())?;
    Ok((hand_in.to_owned(), student.trim().to_owned()))
}
