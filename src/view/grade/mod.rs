//! A graded class: the teacher's pages, the marks, a page for each student, and the lesson.

mod category;
pub mod class;
mod feedback;
pub mod lesson;
pub mod marks;
pub mod similar;
pub mod student;
mod summary;
pub mod terminal;

pub use feedback::feedback;
pub use summary::roster_warnings;

use super::Locale;
use crate::grade::{Likeness, Row};

/// What the teacher's pages and tables are made from.
pub struct Results<'a> {
    /// The name of the class's folder and the problem's title, both made safe.
    pub class: String,
    pub problem: String,
    /// Only the puzzle's mistakes make a lesson.
    pub has_lesson: bool,
    pub rows: &'a [Row],
    /// Its programs are those of `rows`.
    pub likeness: Likeness,
    pub locale: Locale,
}
