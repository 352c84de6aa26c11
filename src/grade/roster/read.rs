//! Reads a roster: a list with a student on each line, or a table as a spreadsheet saves it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::grade::name;
use crate::source::pattern;

/// Headings as [`name::key`] gives them, the most telling first.
const NAME_HEADINGS: &[&str] = &[
    "이름",
    "성명",
    "성함",
    "학생명",
    "학생이름",
    "name",
    "fullname",
    "studentname",
    "firstname",
    "givenname",
    "학생",
    "수강생",
    "student",
    "names",
    "students",
];
const SURNAME_HEADINGS: &[&str] = &["성", "lastname", "surname", "familyname"];
const ID_HEADINGS: &[&str] = &[
    "학번",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "id",
    "아이디",
    "username",
    "번호",
    "number",
    "no",
];
const TOTAL_LABELS: &[&str] = &["합계", "총계", "총원", "계", "평균", "total", "average"];

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Enrolled {
    pub id: Option<String>,
    /// The id, if the roster has no names.
    pub name: String,
}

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
}

pub fn students(bytes: &[u8]) -> Result<Vec<Enrolled>, RosterError> {
    let text = name::from_bytes(bytes);
    if text.contains('\0') {
        return Err(RosterError::NotText);
    }
    let table = table(&text);
    // A title may be one cell that reads like a heading, so the fullest heading wins.
    let headings = table.iter().map(|row| Columns::of_heading(row)).zip(0..);
    let heading = headings.filter(|(columns, _)| columns.count() > 0);
    let (columns, rows) = match heading.min_by_key(|(columns, _)| std::cmp::Reverse(columns.count())) {
        Some((columns, at)) => (columns.completed(&table[at + 1..])?, &table[at + 1..]),
        None => (Columns::default().completed(&table)?, &table[..]),
    };
    let mut seen = HashSet::new();
    let students = rows.iter().filter_map(|row| columns.student(row));
    let students: Vec<Enrolled> = students.filter(|student| seen.insert(student.clone())).collect();
    let rounded = pattern(r"^\d(\.\d+)?[Ee]\+\d+$");
    if students.iter().any(|each| rounded.is_match(each.id.as_ref().unwrap_or(&each.name))) {
        return Err(RosterError::RoundedId);
    }
    if students.is_empty() { Err(RosterError::Empty) } else { Ok(students) }
}

/// The rows that are not blank, with their cells trimmed.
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
        cells => cells.iter().map(|cell| tidy(cell)).collect(),
    };
    let rows = reader.into_records().flatten().map(cells);
    rows.filter(|row: &Vec<String>| row.iter().any(|cell| !name::key(cell).is_empty())).collect()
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
        Some((id, name)) if is_number(id) || is_one_of(ID_HEADINGS, id) && is_one_of(NAME_HEADINGS, name) => {
            vec![id.to_owned(), name.to_owned()]
        }
        _ => vec![line.to_owned()],
    }
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit())
        && cell.chars().all(|each| each.is_ascii_digit() || each == '-')
}

/// A remark in brackets does not count: `이름(한글)`.
fn is_one_of(keys: &[&str], cell: &str) -> bool {
    keys.contains(&&*name::key(cell.split('(').next().unwrap_or_default()))
}

impl Columns {
    fn of_heading(row: &[String]) -> Self {
        let find =
            |keys: &[&str]| keys.iter().find_map(|key| row.iter().position(|cell| is_one_of(&[key], cell)));
        let name = find(NAME_HEADINGS);
        Self { id: find(ID_HEADINGS), name, surname: find(SURNAME_HEADINGS).filter(|_| name.is_some()) }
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
        let others = (0..width).filter(|&at| Some(at) != self.id && cells(at).next().is_some());
        let (numbers, texts): (Vec<_>, Vec<_>) =
            others.partition(|&at| cells(at).all(|cell| is_number(cell)));
        let id = self.id.or(numbers.into_iter().max_by_key(|&at| cells(at).map(String::len).max()));
        match texts[..] {
            // Beside a heading for the ids, one that is not for names may be for anything.
            [_] if self.id.is_some() => Err(RosterError::UnclearColumns),
            [] | [_] => Ok(Self { id, name: texts.first().copied(), surname: None }),
            _ => Err(RosterError::UnclearColumns),
        }
    }

    /// `None` for a row that names nobody, such as a total, or the heading repeated on a new page.
    fn student(&self, row: &[String]) -> Option<Enrolled> {
        let cell = |at: Option<usize>| row.get(at?).filter(|cell| !cell.is_empty()).cloned();
        let first = row.iter().find(|cell| !cell.is_empty())?;
        if is_one_of(TOTAL_LABELS, first) || Self::of_heading(row).count() >= self.count().max(1) {
            return None;
        }
        let id = cell(self.id);
        let name = match (cell(self.surname), cell(self.name)) {
            (Some(surname), Some(given)) if surname.chars().all(|each| ('가'..='힣').contains(&each)) => {
                surname + &given
            }
            (Some(surname), Some(given)) => format!("{given} {surname}"),
            // A note below the table may fall in the ids' column, but has no place among them.
            (surname, given) => given.or(surname).or(id.clone().filter(|id| !id.contains(' ')))?,
        };
        Some(Enrolled { id, name })
    }
}
