//! A report's contents, apart from how they are shown. Users' text in them is already made safe.

use crate::puzzle::board::Board;
use crate::puzzle::mistakes::Playthrough;
use crate::view::game::OwnGame;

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
    /// What a terminal shows last.
    pub next_step: Option<String>,
    pub sections: Vec<Section>,
}

/// What a section gives away. The app opens them one at a time, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// The verdict, and whatever is no hint about the logic, such as a compile error.
    Verdict,
    /// The failing board, and the named mistake.
    Board,
    Game,
    Line,
    Fix,
}

pub struct Section {
    pub topic: Topic,
    pub heading: Option<String>,
    pub tone: Tone,
    pub parts: Vec<Part>,
}

impl Section {
    pub fn new(heading: impl Into<String>, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { heading: Some(heading.into()), ..Self::untitled(parts) }
    }

    pub fn untitled(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { topic: Topic::Verdict, heading: None, tone: Tone::Plain, parts: parts.into_iter().collect() }
    }

    pub fn on(self, topic: Topic) -> Self {
        Self { topic, ..self }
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
    /// The true game and the one that the user's program played.
    OwnGame(Box<OwnGame>),
}

pub struct CodeLine {
    /// Its number in the user's file. An added line has none, and nor has the `...` of a gap.
    pub number: Option<usize>,
    pub kind: LineKind,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LineKind {
    Context,
    Suspect,
    Removed,
    Added,
}

impl LineKind {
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
