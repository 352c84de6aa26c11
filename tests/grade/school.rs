//! A teacher's folder, with the hand-ins in `class` and the results in `out`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::common::{Run, castle, finish, start};

pub const RIGHT: &str = include_str!("../programs/right/right.py");
pub const REMOVES_AT_ONCE: &str = include_str!("../programs/mistakes/immediate-removal.py");

pub struct School(tempfile::TempDir);

impl School {
    pub fn new() -> Self {
        let school = Self(tempfile::tempdir().unwrap());
        fs::create_dir(school.path("class")).unwrap();
        school
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn command(&self, flags: &str) -> Command {
        let mut command = castle(flags);
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, flags: &str) -> Run {
        finish(start(&mut self.command(flags), ""))
    }

    /// Grades `class` into `out`, and gives each student's object and the messages.
    #[track_caller]
    pub fn grade(&self, flags: &str) -> (BTreeMap<String, Value>, String) {
        let run = self.run(&format!("grade class --out out --json --fix-seconds 0 {flags}"));
        assert_eq!(run.code, Some(0), "{}", run.messages);
        let rows = run.objects().into_iter().map(|row| (row["student"].as_str().unwrap().to_owned(), row));
        let rows: BTreeMap<_, _> = rows.collect();
        assert_eq!(rows.len(), run.output.lines().count(), "a student has two rows");
        (rows, run.messages)
    }
}

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
