//! A program in a folder of its own, made by editing one of the tests' programs.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, assert_fields, castle, finish, start};

const BOARD: &str = "5 5 1\n1 0 1 0 1\n0 1 1 0 0\n1 1 0 0 1\n0 0 1 1 0\n1 1 1 0 1\n";

pub struct Program {
    pub folder: TempDir,
    name: String,
    text: String,
    flags: String,
}

impl Program {
    /// The file at `path` under `tests/`, saved as `name`, with each first text replaced by the second.
    #[track_caller]
    pub fn new(path: &str, name: &str, edits: &[(&str, &str)]) -> Self {
        let text =
            fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).unwrap();
        Self::written(name, &text, edits)
    }

    #[track_caller]
    pub fn written(name: &str, text: &str, edits: &[(&str, &str)]) -> Self {
        let text = edits.iter().fold(text.to_owned(), |text, (old, new)| {
            assert!(text.contains(old), "{name} has no {old:?}");
            text.replace(old, new)
        });
        let flags = "--runs 0 --cases board.txt".to_owned();
        let program =
            Self { folder: tempfile::tempdir().unwrap(), name: name.to_owned(), text: text.clone(), flags };
        program.with_file(name, &text).with_file("board.txt", BOARD)
    }

    #[track_caller]
    pub fn right(name: &str, edits: &[(&str, &str)]) -> Self {
        Self::new(&format!("programs/right/{name}"), name, edits)
    }

    pub fn with_file(self, name: &str, text: &str) -> Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn with_flags(self, flags: &str) -> Self {
        Self { flags: format!("{} {flags}", self.flags), ..self }
    }

    /// It is judged on our first boards, and not on the one beside it.
    pub fn on_our_boards(self) -> Self {
        Self { flags: "--runs 6".to_owned(), ..self }
    }

    pub fn for_problem(self, folder: &str) -> Self {
        Self { flags: format!("--problem {folder}"), ..self }
    }

    pub fn judge(&self, flags: &str) -> Run {
        let mut command = castle(&format!("judge --reveal line --fix-seconds 0 {} {flags}", self.flags));
        finish(start(command.arg(&self.name).current_dir(self.folder.path()), ""))
    }

    #[track_caller]
    pub fn report(&self) -> Value {
        let run = self.judge("--json");
        run.objects().pop().unwrap_or_else(|| panic!("{run:?}"))
    }

    /// The number of the first line that has `part`.
    #[track_caller]
    pub fn line_of(&self, part: &str) -> usize {
        self.text.lines().position(|line| line.contains(part)).expect(part) + 1
    }

    /// Asserts that the likeliest location is the line that has `part`.
    #[track_caller]
    pub fn assert_blames(&self, part: &str, evidence: &str) {
        let report = self.report();
        assert!(report["locations"][0].is_object(), "{report}");
        assert_fields(
            &report["locations"][0],
            json!({"file": self.name, "line": self.line_of(part), "evidence": evidence}),
        );
    }

    /// Asserts that the report in words has `sentence` at the line that has `part`, and quotes that line.
    #[track_caller]
    pub fn assert_says(&self, part: &str, sentence: &str) {
        let output = self.judge("").output;
        let words = output.split_whitespace().collect::<Vec<_>>().join(" ");
        let said = format!("{}:{}: {sentence}", self.name, self.line_of(part));
        assert!(words.contains(&said) && words.contains(part), "{said:?} is not in:\n{output}");
    }
}
