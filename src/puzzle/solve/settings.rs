//! What a search is asked to do, and when it must give up.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::outcome::Progress;
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;

/// The engines' view of a [`Solver`](super::Solver), whose methods explain each field.
#[derive(Clone, Copy)]
pub(super) struct Settings<'a> {
    pub archers: usize,
    pub threads: usize,
    pub first_best: bool,
    pub time_limit: Option<Duration>,
    pub cancel: Option<&'a AtomicBool>,
    pub on_progress: Option<&'a (dyn Fn(&Progress) + Sync)>,
}

impl Settings<'_> {
    pub const DEFAULT: Self = Self {
        archers: OFFICIAL_ARCHERS,
        threads: 0,
        first_best: true,
        time_limit: None,
        cancel: None,
        on_progress: None,
    };

    /// Asks the system for its cores only when called, because that reads files.
    pub fn thread_count(&self) -> usize {
        match self.threads {
            0 => std::thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads,
        }
    }
}
