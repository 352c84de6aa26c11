//! A class: who the students are, what each handed in, and the result that stands for each.
//!
//! ```text
//! the class's folder --entries--> student --hand_in--> sources --choose--> Report
//!                                                                            |
//!           roster --rows--> a row for each student <--store--> Record <-----+
//! ```
//!
//! A [`Record`] holds digests of the hand-in and of the settings, and stands until either changes.
//! Each is saved as soon as it is made, so an interrupted run loses only those in progress.

mod choose;
mod digest;
mod entries;
mod grader;
mod hand_in;
pub mod name;
mod record;
mod resemblance;
mod roster;
mod rows;
mod skipped;
mod store;
#[cfg(test)]
mod tests;

pub use digest::digest;
pub use entries::{Student, students};
pub use grader::{Grader, settings_digest};
pub use hand_in::limits;
pub use record::{Category, Feedback, Grade, Record, Trend};
pub use roster::{Mismatch, Roster, RosterError};
pub use rows::{Row, Status, rows, tally};
pub use skipped::Reason;
pub use store::{Ledger, Store, StoreError};
