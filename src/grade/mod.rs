//! A class: who the students are, what each handed in, and the result that stands for each.
//!
//! ```text
//! the class's folder --entry--> Entry --people--> Person --hand_in--> sources --choose--> Report
//!                                                    ^                                       |
//!                                            roster, store <------------ Record <-----------+
//!                                                                          |
//!                                                                  rows, mark, likeness
//! ```
//!
//! A [`Record`] holds digests of the hand-in and of the settings, and stands until either changes.
//! Each is saved as soon as it is made, so an interrupted run loses only those in progress.

mod choose;
mod entry;
mod grader;
mod hand_in;
mod likeness;
mod mark;
pub mod name;
mod people;
mod record;
mod resemblance;
mod roster;
mod rows;
mod skipped;
mod store;
#[cfg(test)]
mod tests;

pub use grader::{Grader, settings_digest};
pub use hand_in::limits;
pub use likeness::{Likeness, Pair};
pub use mark::{Group, PRIVATE};
pub use people::{Class, MatchError, Person, hand_ins};
pub use record::{Feedback, Grade, Record, Trend};
pub use roster::{Mismatch, Roster, RosterError, Sheet};
pub use rows::{Row, Status, rows};
pub use skipped::Reason;
pub use store::{Ledger, Store, StoreError};
