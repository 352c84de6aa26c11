/// Why a board is in the suite. Its id is its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    CommonMistakes,
    Empty,
    Full,
    LoneEnemy,
    Sparse,
    Crowded,
    TopHeavy,
    RangeBeyondBoard,
    ExtremeSize,
    BestIsFirst,
    BestIsLast,
    BestAtEdges,
    BestSideBySide,
    BestWideApart,
    BestUnderEmptyColumns,
    SingleBest,
    LateLeader,
    Tie,
    NearTie,
    SharedTarget,
    IdleArcher,
    EndOfRangeAhead,
    EndOfRangeSideways,
    EndOfRangeDiagonal,
    JustOutOfRange,
    FirstTurnKill,
    LastTurnKill,
    EdgeKill,
    ExactShot,
    LookAlikeCells,
}

impl Purpose {
    pub fn id(self) -> &'static str {
        self.into()
    }
}
