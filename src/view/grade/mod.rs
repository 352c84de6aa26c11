//! A graded class: the teacher's page, the marks, a page for each student, and the lesson.

pub mod class;
pub mod lesson;
pub mod marks;
pub mod student;
mod summary;
pub mod terminal;

pub use summary::roster_warnings;
