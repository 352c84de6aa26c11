//! A user's folder in which to run the judge. Every run is checked for what it leaves behind.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::SystemTime;

use serde_json::Value;
use tempfile::TempDir;

pub use crate::common::{CASTLE, assert_fields, assert_has};
use crate::programs::fixture;

/// Flags that judge on one board, whose answer is 6.
pub const ONE_BOARD: [&str; 4] = ["--runs", "0", "--cases", "board.txt"];

pub struct Desk {
    root: TempDir,
    variables: Vec<(&'static str, OsString)>,
}

impl Desk {
    pub fn new() -> Self {
        let mut desk = Self { root: tempfile::tempdir().unwrap(), variables: Vec::new() };
        desk.write("board.txt", fixture("unruly/board.txt"));
        fs::create_dir(desk.outside("tmp")).unwrap();
        for name in ["TMPDIR", "TMP", "TEMP"] {
            desk.set(name, desk.outside("tmp"));
        }
        // Unlike those, this reaches every descendant unchanged.
        desk.set("DESK", desk.outside(""));
        desk
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, contents);
        desk
    }

    /// A path in the user's folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.outside("user").join(name)
    }

    /// A path beside the user's folder, which the judge may write to.
    pub fn outside(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Sets an environment variable for the runs to come.
    pub fn set(&mut self, name: &'static str, value: impl AsRef<OsStr>) {
        self.variables.push((name, value.as_ref().to_owned()));
    }

    #[track_caller]
    pub fn judge(&self, arguments: &[&str]) -> Outcome {
        self.judge_while(arguments, |_| {})
    }

    /// The JSON report of one program.
    #[track_caller]
    pub fn report(&self, arguments: &[&str]) -> Value {
        let outcome = self.judge(&[arguments, &["--json"]].concat());
        let [report] = outcome.reports().try_into().expect("one report");
        assert_eq!(outcome.code, i32::from(report["verdict"] != "accepted"), "{report}");
        report
    }

    /// Calls `meanwhile` with the running judge.
    #[track_caller]
    pub fn judge_while(&self, arguments: &[&str], meanwhile: impl FnOnce(&Child)) -> Outcome {
        let before = self.users_files();
        let mut command = Command::new(CASTLE);
        command.args(["judge", "--locale", "en"]).args(arguments).current_dir(self.path(""));
        command.env_remove("CLICOLOR_FORCE").envs(self.variables.iter().cloned());
        let judge =
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        meanwhile(&judge);
        let output = judge.wait_with_output().unwrap();

        assert_eq!(self.users_files(), before, "the user's folder was written to");
        let scratch: Vec<_> = fs::read_dir(self.outside("tmp")).unwrap().collect();
        assert!(scratch.is_empty(), "left on disk: {scratch:?}");
        #[cfg(target_os = "linux")]
        assert_eq!(self.processes(), [0; 0], "left running");
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().expect("the judge was killed"), stdout, stderr }
    }

    /// The live processes that were started from this desk.
    #[cfg(target_os = "linux")]
    pub fn processes(&self) -> Vec<i32> {
        let is_ours = |process: &procfs::process::Process| {
            let variables = process.environ().unwrap_or_default();
            variables.get(OsStr::new("DESK")).is_some_and(|desk| *desk == self.outside(""))
        };
        procfs::process::all_processes()
            .unwrap()
            .flatten()
            .filter(is_ours)
            .map(|process| process.pid)
            .collect()
    }

    /// A folder's time is left out: Windows updates it lazily.
    fn users_files(&self) -> BTreeMap<PathBuf, Option<SystemTime>> {
        let written = |entry: walkdir::DirEntry| {
            let time = entry.file_type().is_file().then(|| entry.metadata().unwrap().modified().unwrap());
            (entry.into_path(), time)
        };
        walkdir::WalkDir::new(self.path("")).into_iter().flatten().map(written).collect()
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn reports(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that there was no verdict, and that the error has each of `parts`.
    #[track_caller]
    pub fn assert_refused(&self, parts: &[&str]) {
        assert_eq!((self.code, &*self.stdout), (2, ""), "{}", self.stderr);
        assert_has(&self.stderr, parts);
    }
}
