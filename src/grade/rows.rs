//! The class as a table: a row for each hand-in, and for each student on the roster who has none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::name;
use super::record::{Category, Grade, Record};
use super::roster::{Enrolled, Mismatch, Roster};

/// What this run did with a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The earlier result stood.
    pub is_reused: bool,
    /// The hand-in is no longer in the class's folder.
    pub has_left: bool,
}

pub struct Row {
    pub student: String,
    /// The stem of their page's file.
    pub page: String,
    /// Who they are on the roster, if there is one.
    pub enrolled: Option<Result<Enrolled, Mismatch>>,
    /// `None` if they handed in nothing.
    pub record: Option<Record>,
    pub status: Status,
}

impl Row {
    pub fn grade(&self) -> Option<&Grade> {
        self.record.as_ref()?.grade.as_ref()
    }

    pub fn categories(&self) -> Vec<Category> {
        self.grade().map(Grade::categories).unwrap_or_default()
    }

    /// Whether `student` already has this name or id in it.
    pub fn shows(&self, text: &str) -> bool {
        name::key(&self.student).contains(&name::key(text))
    }

    pub fn on_roster(&self) -> Option<&Enrolled> {
        self.enrolled.as_ref()?.as_ref().ok()
    }
}

/// The rows in the roster's order, and then the others by name.
pub fn rows(mut records: Vec<(Record, Status)>, roster: Option<&Roster>) -> Vec<Row> {
    records.sort_by(|(left, _), (right, _)| alphanumeric_sort::compare_str(&left.student, &right.student));
    let enrolled = roster.map_or(&[][..], Roster::students);
    let index = roster.map(Roster::index);
    // One list for each student on the roster, and a last one for the rest.
    let mut places: Vec<Vec<Row>> = std::iter::repeat_with(Vec::new).take(enrolled.len() + 1).collect();
    for (record, status) in records {
        let found = index.as_ref().map(|index| index.find(&record.student));
        places[found.and_then(Result::ok).unwrap_or(enrolled.len())].push(Row {
            student: record.student.clone(),
            page: String::new(),
            enrolled: found.map(|found| found.map(|at| enrolled[at].clone())),
            record: Some(record),
            status,
        });
    }
    let namesakes = counts(enrolled.iter().map(|each| each.name.clone()));
    for (place, each) in places.iter_mut().zip(enrolled).filter(|(place, _)| place.is_empty()) {
        let student = match &each.id {
            Some(id) if namesakes[&each.name] > 1 => format!("{} {id}", each.name),
            _ => each.name.clone(),
        };
        let enrolled = Some(Ok(each.clone()));
        place.push(Row { student, page: String::new(), enrolled, record: None, status: Status::default() });
    }
    let mut rows: Vec<Row> = places.into_iter().flatten().collect();
    name_pages(&mut rows);
    rows
}

fn counts(names: impl Iterator<Item = String>) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

/// Windows and macOS take `Kim` and `kim` for one file.
fn name_pages(rows: &mut [Row]) {
    let alike = counts(rows.iter().map(|row| row.student.to_lowercase()));
    let mut seen: HashMap<String, usize> = HashMap::new();
    for row in rows {
        let stem = name::file_stem(&row.student, alike[&row.student.to_lowercase()] == 1);
        let times = seen.entry(stem.clone()).and_modify(|times| *times += 1).or_insert(1);
        row.page = if *times == 1 { stem } else { format!("{stem}~{times}") };
    }
}

/// Each category with the indices of its rows, the commonest first.
pub fn tally(rows: &[Row]) -> Vec<(Category, Vec<usize>)> {
    let mut by_category: BTreeMap<Category, Vec<usize>> = BTreeMap::new();
    for (at, row) in rows.iter().enumerate() {
        row.categories().into_iter().for_each(|category| by_category.entry(category).or_default().push(at));
    }
    let mut tally = Vec::from_iter(by_category);
    tally.sort_by_key(|(_, rows)| Reverse(rows.len()));
    tally
}
