//! The folder of results. It may hold the teacher's own files too, and none of them is replaced.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::cli::exit::Failure;
use crate::cli::files::{self, Destination, Kind, Outputs};
use crate::cli::{console, locale};
use crate::grade::{Ledger, Person, Record, Row, Sheet, Store, StoreError, name};
use crate::problem::digest;
use crate::view::game::Wording;
use crate::view::grade::{Results, class, lesson, marks, similar, student};
use crate::view::safe;

pub const INDEX: &str = "index.html";

pub struct Out {
    folder: PathBuf,
    pub store: Store,
}

impl Out {
    /// Refuses, before any work, a `folder` in which the results cannot go.
    pub fn open(folder: &Path, class: &Path, hand_ins: &[PathBuf]) -> Result<Self, Failure> {
        let pages = folder.join(student::FOLDER);
        if [folder, &pages].iter().any(|ours| same_file::is_same_file(ours, class).unwrap_or(false)) {
            return Err(Failure::new(
                locale().out_mixes_with_hand_ins(&safe::path(folder), &safe::path(class)),
            ));
        }
        // Who the students are depends on the store, so their pages are guessed from the entries' names.
        let stems = hand_ins.iter().filter_map(|path| path.file_stem()).map(name::from_os);
        let students = stems.map(|stem| student::path(&name::file_stem(&stem, true)));
        for page in [INDEX, lesson::FILE, similar::FILE].map(String::from).into_iter().chain(students) {
            let page = folder.join(page);
            if page.exists() {
                reserve(&page)?;
            }
        }
        let store = Store::open(folder).map_err(|error| failure(folder, error))?;
        fs::create_dir_all(&pages).map_err(|error| files::cannot_write(&pages, &error))?;
        if !store.damaged.is_empty() {
            console::note(
                locale().store_was_damaged(store.damaged.len(), &safe::path(&folder.join(Store::FOLDER))),
            );
        }
        Ok(Self { folder: folder.to_owned(), store })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn save(&self, person: &Person, record: &Record) -> Result<(), Failure> {
        if person.stored.as_ref().is_some_and(|stored| record.would_lose(stored)) {
            return Ok(());
        }
        let save = || {
            if self.store.records.get(&record.student) != Some(record) {
                self.store.save_record(record)?;
            }
            person.absorbed.iter().try_for_each(|student| self.store.retire(student))
        };
        save().map_err(|error| failure(&self.folder, error))
    }

    pub fn forget(&self, person: &Person) -> Result<(), Failure> {
        let mut students = person.absorbed.iter().chain([&person.student]);
        students.try_for_each(|each| self.store.forget(each)).map_err(|error| failure(&self.folder, error))
    }

    pub fn update_ledger(&mut self, update: impl FnOnce(&mut Ledger)) -> Result<(), Failure> {
        let before = self.store.ledger.clone();
        update(&mut self.store.ledger);
        if self.store.ledger == before {
            return Ok(());
        }
        self.store.save_ledger().map_err(|error| failure(&self.folder, error))
    }

    /// Writes the pages and the marks, and gives what the teacher must be told about them.
    pub fn publish(&mut self, results: &Results<'_>, wording: Wording) -> Result<Vec<String>, Failure> {
        let Results { rows, locale, .. } = *results;
        let ledger = &self.store.ledger;
        let sheet = ledger.sheet.clone().or_else(|| ledger.roster.as_ref().map(Sheet::of));
        let gradebook = sheet.map(|sheet| ("gradebook", marks::gradebook(&sheet, rows, locale)));
        let (mut tables, mut notices) = (Vec::new(), Vec::new());
        for (stem, table) in [("marks", marks::table(rows, locale))].into_iter().chain(gradebook) {
            let (usual, written) =
                (format!("{stem}.csv"), self.write_table(stem, &table.map_err(Failure::new)?)?);
            notices.extend((written != usual).then(|| locale.marks_were_kept(&usual, &written)));
            tables.push(written);
        }
        for row in rows {
            self.write_page(&student::path(&row.page), student::render(row, &results.problem, locale))?;
        }
        self.remove_pages_but(rows)?;
        if results.has_lesson {
            self.write_page(lesson::FILE, lesson::of_class(rows, wording))?;
        }
        self.write_page(similar::FILE, similar::render(results))?;
        self.write_page(INDEX, class::render(results, &tables, &notices))?;
        Ok(notices)
    }

    /// An unchanged page keeps its date, which shows the teacher what to hand back again.
    fn write_page(&self, name: &str, page: askama::Result<String>) -> Result<(), Failure> {
        let (path, page) = (self.folder.join(name), page.map_err(Failure::new)?);
        if path.is_file() && fs::read(&path).is_ok_and(|existing| existing == page.as_bytes()) {
            return Ok(());
        }
        reserve(&path)?.write(page.as_bytes())
    }

    /// Removes our pages of rows that are gone, such as "not handed in" once the hand-in has come.
    fn remove_pages_but(&mut self, rows: &[Row]) -> Result<(), Failure> {
        let current = rows.iter().map(|row| row.page.clone()).collect();
        let path = |stem: &String| self.folder.join(student::path(stem));
        for stale in self.store.ledger.pages.difference(&current).map(path) {
            // Where case does not count, the old name may be a current page's.
            let is_current = current.iter().any(|stem| path(stem).as_os_str().eq_ignore_ascii_case(&stale));
            if stale.is_file() && !is_current && reserve(&stale).is_ok() {
                fs::remove_file(&stale).map_err(|error| files::cannot_write(&stale, &error))?;
            }
        }
        self.update_ledger(|ledger| ledger.pages = current)
    }

    /// Writes `table` under the first name that is free or holds our own unedited marks, and gives it.
    fn write_table(&mut self, stem: &str, table: &[u8]) -> Result<String, Failure> {
        // The ledger comes first, so that a crash between the two cannot disown the file.
        self.update_ledger(|ledger| ledger.marks.extend([digest([table])]))?;
        for attempt in 0.. {
            let name = match attempt {
                0 => format!("{stem}.csv"),
                1 => format!("{stem}.new.csv"),
                _ => format!("{stem}.new-{attempt}.csv"),
            };
            let path = self.folder.join(&name);
            let cannot_write = |error| {
                let cause = locale().cannot_write(&safe::path(&path), &locale().io_cause(&error));
                Failure::with_hint(cause, locale().close_the_marks())
            };
            match fs::read(&path) {
                Ok(existing) if existing == table => return Ok(name),
                Ok(existing) if !self.store.ledger.marks.contains(&digest([&existing])) => continue,
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(cannot_write(error)),
                _ => return files::replace(&path, table).map(|()| name).map_err(cannot_write),
            }
        }
        unreachable!("some name is free")
    }
}

/// Fails if `path` holds anything but one of our pages.
fn reserve(path: &Path) -> Result<Destination, Failure> {
    Outputs::new(None::<&Path>).reserve(path, Kind::Page)
}

fn failure(out: &Path, error: StoreError) -> Failure {
    match error {
        StoreError::Newer(format) => Failure::new(locale().store_is_newer(&safe::path(out), format)),
        StoreError::Busy => Failure::new(locale().store_is_busy(&safe::path(out))),
        StoreError::Io(path, error) => files::cannot_write(&path, &error),
    }
}
