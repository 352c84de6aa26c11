//! The roster's table as the teacher gave it, to be handed back with the marks.

use serde::{Deserialize, Serialize};

use super::Roster;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet(pub(super) Vec<(Role, Vec<String>)>);

/// What a row is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Heading,
    /// Canvas's row of the most that each assignment gives.
    PointsPossible,
    /// With their place on the roster.
    Student(usize),
    Other,
}

impl Sheet {
    /// For a roster whose own table was not kept.
    pub fn of(roster: &Roster) -> Self {
        let students = roster.students().iter().enumerate().map(|(place, each)| {
            (Role::Student(place), vec![each.id.clone().unwrap_or_default(), each.name.clone()])
        });
        Self(
            [(Role::Heading, vec!["id".to_owned(), "name".to_owned()])].into_iter().chain(students).collect(),
        )
    }

    /// The table with one more column, which has the `mark` of each place on the roster.
    pub fn with_marks(&self, heading: &str, mark: impl Fn(usize) -> Option<u8>) -> Vec<Vec<String>> {
        let width = self.0.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let extended = |(role, cells): &(Role, Vec<String>)| {
            let mut cells = cells.clone();
            cells.resize(width, String::new());
            cells.push(match *role {
                Role::Heading => heading.to_owned(),
                Role::PointsPossible => "100".to_owned(),
                Role::Student(place) => mark(place).map(|mark| mark.to_string()).unwrap_or_default(),
                Role::Other => String::new(),
            });
            cells
        };
        self.0.iter().map(extended).collect()
    }
}
