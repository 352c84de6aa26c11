//! The thresholds that choose among the engine's methods.

/// These affect only speed: any values give the same result. Tests use them to force each method.
///
/// Work is in a [`Meter`](crate::puzzle::solve::monitor::Meter)'s units, of about a nanosecond.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// Whether a few promising placements are tried before the search.
    pub guess: bool,
    /// Whether solo games may be played 512 at a time.
    pub solo_in_lanes: bool,
    /// The most entries in a table over archers and columns.
    pub max_table_entries: usize,
    /// Placements are played in lanes if they have, between them, more than this many archers for
    /// each column that they use. The vector kernel pays by the column, the scalar one by the archer.
    pub archers_per_column: usize,
    /// A prefix is played, in the hope of pruning it, only if it has this many completions.
    pub completions_per_game: u64,
    /// From this gap to the next archer on, a prefix is played again whenever the gap has doubled.
    pub gap_for_replay: usize,
    /// The work that the calling thread does before it starts others.
    pub work_before_threads: u64,
    /// A search that needs less work than this even without pruning is done in one pass.
    pub work_in_one_pass: u64,
    /// The work after which any other search starts again, from the upper bound downward.
    pub work_before_descent: u64,
    /// The most work to spend on the pair bound.
    pub work_on_pairs: u64,
    /// The rounds without a gain after which hill climbing ends.
    pub climb_patience: usize,
    /// The interval search is tried from this range on. With less, the general search is quick.
    pub min_reach_for_intervals: usize,
    /// The interval search is tried if the board has this many columns for each enemy.
    pub columns_per_enemy: usize,
    /// The least work that the interval search gets before the general search has its first pass.
    pub work_on_intervals_first: u64,
    /// The further work that it gets if that pass does not finish either.
    pub work_on_intervals_later: u64,
}

impl Tactics {
    pub const TUNED: Self = Self {
        guess: true,
        solo_in_lanes: true,
        max_table_entries: 1 << 24,
        archers_per_column: 8,
        completions_per_game: 128,
        gap_for_replay: 8,
        work_before_threads: 1_000_000,
        work_in_one_pass: 5_000_000_000,
        work_before_descent: 100_000_000,
        work_on_pairs: 5_000_000_000,
        climb_patience: 24,
        min_reach_for_intervals: 16,
        columns_per_enemy: 4,
        work_on_intervals_first: 1_000_000,
        work_on_intervals_later: 3_000_000_000,
    };
}
