//! The class as a table: a row for each person who handed in, and for each on the roster who did not.

use std::collections::{BTreeSet, HashSet};

use super::name;
use super::people::Person;
use super::record::{Grade, Record};
use super::roster::{Enrolled, Mismatch, Roster};
use super::store::Ledger;
use crate::source::SourceFile;

/// What this run did with a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The earlier result stood.
    pub is_reused: bool,
    /// The hand-in is no longer in the class's folder.
    pub has_left: bool,
}

#[derive(Default)]
pub struct Row {
    pub student: String,
    /// The stem of their page's file.
    pub page: String,
    /// Their place on the roster and who is there, if there is one.
    pub enrolled: Option<Result<(usize, Enrolled), Mismatch>>,
    /// The names of their files and folders in the class's folder.
    pub entries: Vec<String>,
    /// `None` if they handed in nothing.
    pub record: Option<Record>,
    pub status: Status,
}

impl Row {
    pub fn grade(&self) -> Option<&Grade> {
        self.record.as_ref()?.grade.as_ref()
    }

    pub fn on_roster(&self) -> Option<&Enrolled> {
        self.enrolled.as_ref()?.as_ref().ok().map(|(_, enrolled)| enrolled)
    }

    pub fn place(&self) -> Option<usize> {
        self.enrolled.as_ref()?.as_ref().ok().map(|&(place, _)| place)
    }

    /// What people call them: the roster's name, or else a learning system's.
    pub fn name(&self) -> &str {
        let mut senders = self.record.iter().flat_map(|record| &record.senders);
        let in_the_system = senders.find(|sender| sender.account.is_some()).map(|sender| &sender.name);
        self.on_roster().map(|each| &each.name).or(in_the_system).unwrap_or(&self.student)
    }

    /// The files of the program that was judged, the main one first.
    pub fn files(&self) -> Vec<SourceFile> {
        self.record.as_ref().map(Record::sources).unwrap_or_default()
    }
}

/// The rows in the roster's order, and then the others by name.
pub fn rows(graded: impl IntoIterator<Item = (Person, (Record, Status))>, ledger: &Ledger) -> Vec<Row> {
    let enrolled = ledger.roster.as_ref().map_or(&[][..], Roster::students);
    let row = |(person, (record, status)): (Person, _)| Row {
        student: person.student,
        page: String::new(),
        enrolled: person.place.map(|place| place.map(|place| (place, enrolled[place].clone()))),
        entries: person.entries.into_iter().map(|entry| entry.name).collect(),
        record: Some(record),
        status,
    };
    let mut rows: Vec<Row> = graded.into_iter().map(row).collect();
    let present: HashSet<usize> = rows.iter().filter_map(Row::place).collect();
    let mut taken: HashSet<String> = rows.iter().map(|row| row.student.clone()).collect();
    let namesakes = name::counts(enrolled.iter().map(|each| each.name.clone()));
    for (place, each) in enrolled.iter().enumerate().filter(|(place, _)| !present.contains(place)) {
        let student = match &each.id {
            Some(id) if namesakes[&each.name] > 1 || taken.contains(&each.name) => {
                format!("{} {id}", each.name)
            }
            _ => each.name.clone(),
        };
        let student = name::unique(&student, &mut taken);
        rows.push(Row { student, enrolled: Some(Ok((place, each.clone()))), ..Row::default() });
    }
    let order = |row: &Row| row.place().unwrap_or(enrolled.len());
    rows.sort_by(|left, right| {
        order(left)
            .cmp(&order(right))
            .then_with(|| alphanumeric_sort::compare_str(&left.student, &right.student))
    });
    name_pages(&mut rows, &ledger.pages);
    rows
}

/// A page keeps the stem that it was `written` under. Windows and macOS take `Kim` and `kim` for one
/// file, so the later of two such gets a longer stem.
fn name_pages(rows: &mut [Row], written: &BTreeSet<String>) {
    let stems = |row: &Row| [true, false].map(|is_unique| name::file_stem(&row.student, is_unique));
    let mut taken = HashSet::new();
    for row in rows.iter_mut() {
        let kept =
            stems(row).into_iter().find(|stem| written.contains(stem) && taken.insert(stem.to_lowercase()));
        row.page = kept.unwrap_or_default();
    }
    for row in rows.iter_mut().filter(|row| row.page.is_empty()) {
        let [short, long] = stems(row);
        row.page = if taken.insert(short.to_lowercase()) { short } else { long };
    }
}
