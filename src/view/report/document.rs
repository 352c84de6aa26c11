//! A report's contents, apart from how they are shown. Users' text in them is already made safe.

use crate::board::Board;
use crate::mistakes::Playthrough;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Warning,
}

pub struct Document {
    pub subject: String,
    pub verdict: &'static str,
    pub tone: Tone,
    /// The titles of the mistakes found.
    pub mistakes: Vec<&'static str>,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub heading: Option<String>,
    pub tone: Tone,
    pub parts: Vec<Part>,
}

impl Section {
    pub fn new(heading: impl Into<String>, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { heading: Some(heading.into()), ..Self::untitled(parts) }
    }

    pub fn untitled(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { heading: None, tone: Tone::Plain, parts: parts.into_iter().collect() }
    }

    pub fn in_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

pub enum Part {
    Text(String),
    /// Text that most readers can skip.
    Aside(String),
    List(Vec<String>),
    /// Labelled values.
    Facts(Vec<(&'static str, String)>),
    /// Lines to be shown, or copied, exactly.
    Verbatim(Vec<String>),
    /// Lines of the user's source, or of a diff.
    Code(Vec<CodeLine>),
    TrueGame(Board, Playthrough),
    /// The true game and a mistaken one, from the turn with this index.
    TwoGames(Board, Box<[Playthrough; 2]>, usize),
}

pub struct CodeLine {
    /// Its number in the user's file. An added line has none, and nor has the `...` of a gap.
    pub number: Option<usize>,
    pub mark: Mark,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Context,
    Suspect,
    Removed,
    Added,
}

impl Mark {
    /// What tells it from the others without colour.
    pub fn sign(self) -> char {
        match self {
            Self::Context => ' ',
            Self::Suspect => '>',
            Self::Removed => '-',
            Self::Added => '+',
        }
    }
}

impl Part {
    pub fn board(board: &Board) -> Self {
        Self::Verbatim(board.to_string().lines().map(String::from).collect())
    }
}
