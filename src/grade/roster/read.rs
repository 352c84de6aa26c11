//! Reads a roster: a list with a student on each line, or a table as a spreadsheet saves it.

use std::collections::HashMap;

use super::Enrolled;
use super::headings::{self, ID, NAME};
use super::sheet::{Role, Sheet};
use crate::grade::entry::Account;
use crate::grade::name;
use crate::source::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterError {
    /// Such as a workbook.
    NotText,
    Empty,
    /// It has several columns of text, and no heading that says which holds the names.
    UnclearColumns,
    /// A spreadsheet has saved a long id as `2.02E+11`.
    RoundedId,
}

#[derive(Default)]
struct Columns {
    id: Option<usize>,
    name: Option<usize>,
    surname: Option<usize>,
    aliases: Vec<usize>,
    canvas_user: Option<usize>,
    moodle_participant: Option<usize>,
}

pub fn students(bytes: &[u8]) -> Result<(Vec<Enrolled>, Sheet), RosterError> {
    let text = name::from_bytes(bytes);
    if text.contains('\0') {
        return Err(RosterError::NotText);
    }
    let saved = table(&text);
    let table: Vec<Vec<String>> =
        saved.iter().map(|row| row.iter().map(|cell| tidy(cell)).collect()).collect();
    // A title may be one cell that reads like a heading, so the fullest heading wins.
    let headings = table.iter().map(|row| Columns::of_heading(row)).zip(0..);
    let heading = headings.filter(|(columns, _)| columns.count() > 0);
    let (columns, first) = match heading.min_by_key(|(columns, _)| std::cmp::Reverse(columns.count())) {
        Some((columns, at)) => (columns, at + 1),
        None => (Columns::default(), 0),
    };
    let columns = columns.completed(&table[first..])?;
    let (mut students, mut places) = (Vec::new(), HashMap::new());
    let role = |(at, row): (usize, &Vec<String>)| match columns.student(row) {
        _ if at + 1 == first => Role::Heading,
        _ if headings::POINTS_POSSIBLE.has(&row[0]) => Role::PointsPossible,
        Some(student) if at >= first => {
            let place = *places.entry(student.clone()).or_insert(students.len());
            // A row that repeats an id is the same student. One that repeats a bare name is a namesake.
            if place == students.len() || student.is_only_a_name() {
                students.push(student);
                return Role::Student(students.len() - 1);
            }
            Role::Student(place)
        }
        _ => Role::Other,
    };
    let sheet = Sheet(table.iter().enumerate().map(role).zip(saved).collect());
    let rounded = pattern(r"^\d(\.\d+)?[Ee]\+\d+$");
    if students.iter().any(|each| rounded.is_match(each.id.as_ref().unwrap_or(&each.name))) {
        return Err(RosterError::RoundedId);
    }
    if students.is_empty() { Err(RosterError::Empty) } else { Ok((students, sheet)) }
}

/// The rows that are not blank, without Excel's line that names the delimiter.
fn table(text: &str) -> Vec<Vec<String>> {
    let lines_with = |delimiter: &u8| {
        text.split(['\r', '\n']).filter(|line| line.contains(char::from(*delimiter))).count()
    };
    let delimiter = [b'|', b',', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',');
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| match &record.iter().collect::<Vec<_>>()[..] {
        [line] => split_off_id(&tidy(line)),
        cells => cells.iter().map(|&cell| cell.to_owned()).collect(),
    };
    let rows = reader.into_records().flatten().map(cells);
    let has_words = |row: &Vec<String>| row.iter().any(|cell| !name::key(cell).is_empty());
    rows.filter(has_words).filter(|row| !row[0].starts_with("sep=")).collect()
}

/// Without stray spaces, or the marks with which a spreadsheet keeps an id as text: `'007`, `="007"`.
fn tidy(cell: &str) -> String {
    let words: Vec<&str> =
        cell.split(|each: char| each.is_whitespace() || "\u{200B}\u{FEFF}".contains(each)).collect();
    let cell = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let bare = cell.trim_matches(['=', '"', '\'']).trim_end_matches(".0");
    if is_number(bare) { bare.to_owned() } else { cell }
}

/// A line of a list as two cells, if it starts with an id: `20240001 김민수`, `1. 김민수`, `학번 이름`.
fn split_off_id(line: &str) -> Vec<String> {
    let parts = line.split_once(' ').map(|(first, rest)| (first.trim_end_matches(['.', ')']), rest));
    match parts {
        Some((id, name)) if is_number(id) || ID.has(id) && NAME.has(name) => {
            vec![id.to_owned(), name.to_owned()]
        }
        _ => vec![line.to_owned()],
    }
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|each| each.is_ascii_digit() || each == '-')
}

impl Enrolled {
    fn is_only_a_name(&self) -> bool {
        self.id.is_none() && self.aliases.is_empty() && self.account.is_none()
    }
}

impl Columns {
    fn of_heading(row: &[String]) -> Self {
        let name = NAME.find(row);
        let canvas_user = headings::CANVAS.find(row).and_then(|_| headings::CANVAS_USER.find(row));
        Self {
            id: ID.find(row),
            name,
            surname: headings::SURNAME.find(row).filter(|_| name.is_some()),
            aliases: (0..row.len()).filter(|&at| headings::ALIAS.has(&row[at])).collect(),
            canvas_user,
            moodle_participant: headings::MOODLE_PARTICIPANT.find(row),
        }
    }

    fn count(&self) -> usize {
        [self.id, self.name].iter().flatten().count()
    }

    /// With what no heading has named: the names are the only column of text, and the ids the
    /// column of the longest numbers.
    fn completed(self, rows: &[Vec<String>]) -> Result<Self, RosterError> {
        if self.name.is_some() {
            return Ok(self);
        }
        let cells =
            |at: usize| rows.iter().filter_map(move |row| row.get(at)).filter(|cell| !cell.is_empty());
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_unnamed = |at: &usize| Some(*at) != self.id && !self.aliases.contains(at);
        let others = (0..width).filter(is_unnamed).filter(|&at| cells(at).next().is_some());
        let (numbers, texts): (Vec<_>, Vec<_>) =
            others.partition(|&at| cells(at).all(|cell| is_number(cell)));
        let id = self.id.or(numbers.into_iter().max_by_key(|&at| cells(at).map(String::len).max()));
        match texts[..] {
            // Beside a heading for the ids, one that is not for names may be for anything.
            [_] if self.id.is_some() => Err(RosterError::UnclearColumns),
            [] | [_] => Ok(Self { id, name: texts.first().copied(), ..self }),
            _ => Err(RosterError::UnclearColumns),
        }
    }

    /// `None` for a row that names nobody, such as a total, or the heading repeated on a new page.
    fn student(&self, row: &[String]) -> Option<Enrolled> {
        let cell = |at: Option<usize>| row.get(at?).filter(|cell| !cell.is_empty()).cloned();
        let first = row.iter().find(|cell| !cell.is_empty())?;
        if headings::NOT_A_STUDENT.has(first) || Self::of_heading(row).count() >= self.count().max(1) {
            return None;
        }
        let id = cell(self.id);
        let name = match (cell(self.surname), cell(self.name)) {
            (Some(surname), Some(given)) if name::is_hangul(&surname) => surname + &given,
            (Some(surname), Some(given)) => format!("{given} {surname}"),
            // A note below the table may fall in the ids' column, but has no place among them.
            (surname, given) => given.or(surname).or(id.clone().filter(|id| !id.contains(' ')))?,
        };
        let aliases = self.aliases.iter().filter_map(|&at| cell(Some(at)));
        let aliases = aliases.filter(|alias| Some(alias) != id.as_ref()).collect();
        let participant = |text: String| name::words(&text).pop().filter(|number| is_number(number));
        let account = (cell(self.canvas_user).map(Account::Canvas))
            .or_else(|| cell(self.moodle_participant).and_then(participant).map(Account::Moodle));
        Some(Enrolled { id, name, aliases, account })
    }
}
