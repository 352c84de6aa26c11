//! What an edit does, in terms that a report can put into words.

/// The kind of fault that an edit mends, as far as the edit itself shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Comparison,
    Condition,
    Operator,
    OffByOne,
    Constant,
    RowsForColumns,
    Variable,
    Order,
    TieBreak,
    Guard,
    Jump,
    MissingJump,
    NotCopied,
    NotShared,
    NotCleared,
    NotReset,
    NotInitialized,
    NotMarked,
    MissingStatement,
    ExtraStatement,
    MisplacedStatement,
    LoopDirection,
    LoopNesting,
    RemovesWhileLooping,
    Duplicates,
    ArraySize,
    ReturnType,
    Bounds,
    Sentinel,
    Depth,
    SkipsFirst,
    Overflow,
    Modulus,
    StartingValue,
    EndOfInput,
    ExtraOutput,
    RecursionLimit,
    SlowInput,
    OutputFormat,
    SpecialCase,
    Method,
}

/// How far an edit is the fix that a teacher would give, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Edit,
    /// It replaces a block of the author's method.
    Rewrite,
    /// It makes up for the fault, and leaves it there.
    Workaround,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Replace {
        old: String,
        new: String,
    },
    Add(String),
    Remove(String),
    Move(String),
    /// Too much to quote: the diff shows it.
    Restructure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The id of the rule that proposed it.
    pub rule: &'static str,
    pub kind: Kind,
    pub fault: Fault,
    /// The id of a sentence in the problem's own terms, which says more than the fault does.
    pub why: Option<&'static str>,
    /// The variable that the fault is about, if its name needs one.
    pub subject: String,
    pub action: Action,
    /// The first and last line of each place that it changes, in the original.
    pub places: Vec<(usize, usize)>,
}

impl Summary {
    /// The lines by which it is named, in order.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = match self.action {
            // A new line takes the number of the one that it pushes down.
            Action::Add(_) => self.places.iter().map(|&(_, last)| last).collect(),
            Action::Move(_) => self.places.iter().take(1).map(|&(first, _)| first).collect(),
            _ => self.places.iter().map(|&(first, _)| first).collect(),
        };
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}
