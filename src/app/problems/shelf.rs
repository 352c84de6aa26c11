//! What the learner adds in the page, kept in the data folder.
//!
//! ```text
//! problems/DIGEST/            a problem that was typed in
//! problems/DIGEST/NAME.zip    a dropped zip of one problem
//! libraries/DIGEST/NAME.zip   a dropped zip of several
//! ```
//!
//! So no name that a person chose has to be unique, and a new zip never replaces an older one.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Listed;
use crate::problem::{self, Folder, Libraries, METADATA, Metadata, STATEMENT, digest};
use crate::program::{Defect, Role};
use crate::source::Language;

const PREFIX: &str = "my/";
const NAME_LENGTH: usize = 12;

/// A problem as its form holds it. Any text but the title may be blank.
#[derive(Deserialize, Serialize)]
pub struct Typed {
    pub title: String,
    pub statement: String,
    pub seconds: f64,
    pub tolerance: Option<f64>,
    /// Each an input and its answer.
    pub samples: Vec<[String; 2]>,
    pub reference: TypedProgram,
    pub generator: TypedProgram,
}

#[derive(Default, Deserialize, Serialize)]
pub struct TypedProgram {
    pub source: String,
    pub language: Option<String>,
}

impl TypedProgram {
    pub fn is_blank(&self) -> bool {
        self.source.trim().is_empty()
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.language.as_deref().map_or_else(|| crate::source::guess_language(&self.source), Language::named)
    }
}

impl Typed {
    fn of(folder: &Folder) -> Self {
        let program = |role| {
            let typed = |helper: &problem::HelperSource| TypedProgram {
                source: helper.file.text.clone(),
                language: Some(helper.language.name().to_owned()),
            };
            folder.helpers(role).next().map(typed).unwrap_or_default()
        };
        let samples = folder.tests.iter().filter(|test| test.is_sample).map(|test| {
            [
                test.input.to_string(),
                test.answer.as_ref().map(|answer| answer.text.to_string()).unwrap_or_default(),
            ]
        });
        Self {
            title: folder.metadata.title.clone().unwrap_or_default(),
            statement: folder.statement.clone().unwrap_or_default(),
            seconds: folder.metadata.time.as_secs_f64(),
            tolerance: folder.metadata.tolerance,
            samples: samples.collect(),
            reference: program(Role::Reference),
            generator: program(Role::Generator),
        }
    }

    /// The files of its folder, by their names.
    fn files(&self) -> Vec<(String, String)> {
        let mut metadata = Metadata {
            title: Some(self.title.trim().to_owned()),
            time: Duration::try_from_secs_f64(self.seconds).unwrap_or_default(),
            tolerance: self.tolerance,
            ..Metadata::default()
        };
        let mut files = vec![(STATEMENT.to_owned(), self.statement.clone())];
        for (number, [input, answer]) in (1..).zip(&self.samples) {
            files.extend(
                [("in", input), ("out", answer)].map(|(kind, text)| {
                    (format!("sample_{number}.{kind}"), crate::app::editor::as_input(text))
                }),
            );
        }
        for (stem, program) in [("correct", &self.reference), ("generator", &self.generator)] {
            let Some(language) = program.language().filter(|_| !program.is_blank()) else { continue };
            let name = format!("{stem}.{}", language.extensions[0]);
            metadata.codes.insert(name.clone(), language.name().to_owned());
            files.push((name, program.source.clone()));
        }
        files.push((METADATA.to_owned(), metadata.to_yaml()));
        files.retain(|(_, text)| !text.trim().is_empty());
        files
    }
}

/// What became of a dropped zip.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Shelved {
    /// Its key.
    Problem(String),
    /// How many problems it holds.
    Library(usize),
    /// Nothing was kept, because it may hold programs.
    NeedsConsent,
}

pub struct Shelf {
    problems: PathBuf,
    libraries: PathBuf,
}

impl Shelf {
    pub fn new(data_folder: &Path) -> Self {
        Self { problems: data_folder.join("problems"), libraries: data_folder.join("libraries") }
    }

    /// The folder that is ours for `key`, which need not exist.
    fn folder_of(&self, key: &str) -> Option<PathBuf> {
        let is_digest =
            |name: &&str| name.len() == NAME_LENGTH && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        key.strip_prefix(PREFIX).filter(is_digest).map(|name| self.problems.join(name))
    }

    /// The problem's zip, or else its folder.
    pub fn path_of(&self, key: &str) -> Option<PathBuf> {
        let folder = self.folder_of(key)?;
        let mut files = fs::read_dir(&folder).ok()?.flatten().map(|entry| entry.path());
        Some(
            files.find(|file| file.extension().is_some_and(|extension| extension == "zip")).unwrap_or(folder),
        )
    }

    pub fn list(&self) -> Vec<Listed> {
        let listed = |entry: fs::DirEntry| {
            let key = format!("{PREFIX}{}", entry.file_name().to_str()?);
            let library = Libraries { others: vec![self.path_of(&key)?], ..Libraries::default() };
            Some(Listed { key, id: String::new(), ..Listed::of(library.list(&[]).problems.pop()?) })
        };
        let mut all: Vec<Listed> =
            fs::read_dir(&self.problems).into_iter().flatten().flatten().filter_map(listed).collect();
        all.sort_by(|left, right| alphanumeric_sort::compare_str(&left.title, &right.title));
        all
    }

    /// The form of a problem that was typed in.
    pub fn typed(&self, key: &str) -> Option<Typed> {
        let folder = self.path_of(key).filter(|path| path.is_dir())?;
        Some(Typed::of(&problem::at_path(&folder).ok()??))
    }

    /// Writes a problem, over the one with `key` if that was typed in, and gives its key.
    pub fn save(&self, typed: &Typed, key: Option<&str>) -> Result<String, Defect> {
        let earlier = key.and_then(|key| Some((key.to_owned(), self.typed(key)?.files())));
        let (key, stale) =
            earlier.unwrap_or_else(|| (new_key(format!("{:?}", SystemTime::now())), Vec::new()));
        let (folder, files) = (self.folder_of(&key).expect("the key is ours"), typed.files());
        let draft = draft_in(&self.problems)?;
        for (name, text) in &files {
            fs::write(draft.path().join(name), text).map_err(unwritable(&folder))?;
        }
        problem::at_path(draft.path())?;
        // File by file, since the learner may have put a validator or more tests beside them.
        fs::create_dir_all(&folder).map_err(unwritable(&folder))?;
        for (name, _) in &files {
            fs::rename(draft.path().join(name), folder.join(name)).map_err(unwritable(&folder))?;
        }
        for (name, _) in stale.iter().filter(|(name, _)| files.iter().all(|(kept, _)| kept != name)) {
            // A file that was added by hand has another name than we would give it.
            let _ = fs::remove_file(folder.join(name));
        }
        Ok(key)
    }

    /// Keeps a zip as a problem or as a library. Unless `may_run`, it keeps none that may hold programs.
    pub fn add_zip(&self, name: &str, bytes: &[u8], may_run: bool) -> Result<Shelved, Defect> {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let is_plain = |letter: &char| letter.is_alphanumeric() || " -_()".contains(*letter);
        let stem: String = stem.chars().filter(is_plain).take(60).collect();
        let file = format!("{}.zip", if stem.trim().is_empty() { "problem" } else { stem.trim() });
        let draft = draft_in(&self.problems)?;
        let zip = draft.path().join(&file);
        fs::write(&zip, bytes).map_err(unwritable(&zip))?;
        // The reader knows it by its own name, not by that of our draft.
        let problem = match problem::at_path(&zip) {
            Ok(folder) => folder,
            Err(Defect::Ambiguous { .. }) => None,
            Err(Defect::EmptyLibrary(_)) => return Err(Defect::EmptyLibrary(name.into())),
            Err(Defect::Unreadable { path, error }) if path.ends_with(&file) => {
                return Err(Defect::Unreadable { path: name.into(), error });
            }
            Err(defect) => return Err(defect),
        };
        if !may_run && problem.as_ref().is_none_or(Folder::has_helpers) {
            return Ok(Shelved::NeedsConsent);
        }
        let key = new_key(bytes);
        let shelf = if problem.is_some() { &self.problems } else { &self.libraries };
        let (is_library, folder) = (problem.is_none(), shelf.join(&key[PREFIX.len()..]));
        // The same bytes may be here already, under another name.
        let kept = fs::read_dir(&folder).into_iter().flatten().flatten().next().map(|entry| entry.path());
        if kept.is_none() {
            fs::create_dir_all(&folder)
                .and_then(|()| fs::rename(&zip, folder.join(&file)))
                .map_err(unwritable(&folder))?;
        }
        if is_library {
            return Libraries::of_user()?.add(&kept.unwrap_or(folder.join(file))).map(Shelved::Library);
        }
        Ok(Shelved::Problem(key))
    }

    pub fn remove(&self, key: &str) -> Result<(), Defect> {
        let Some(folder) = self.folder_of(key).filter(|folder| folder.exists()) else { return Ok(()) };
        fs::remove_dir_all(&folder).map_err(unwritable(&folder))
    }

    /// Deletes a library's zip, if it is our copy.
    pub(super) fn remove_library(&self, zip: &Path) -> Result<(), Defect> {
        let is_ours = |folder: &&Path| {
            folder
                .parent()
                .is_some_and(|above| same_file::is_same_file(above, &self.libraries).unwrap_or(false))
        };
        let Some(folder) = zip.parent().filter(is_ours).filter(|_| zip.is_file()) else { return Ok(()) };
        fs::remove_file(zip).and_then(|()| fs::remove_dir(folder)).map_err(unwritable(zip))
    }
}

fn new_key(from: impl AsRef<[u8]>) -> String {
    format!("{PREFIX}{}", &digest([from])[..NAME_LENGTH])
}

fn draft_in(folder: &Path) -> Result<tempfile::TempDir, Defect> {
    fs::create_dir_all(folder).and_then(|()| tempfile::tempdir_in(folder)).map_err(unwritable(folder))
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Defect {
    move |error| Defect::Unwritable { path: path.to_owned(), error }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use super::*;

    fn zip(files: &[(&str, &str)]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    #[test]
    fn a_zip_with_programs_is_kept_only_with_consent_and_replaces_no_other() {
        let data = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(data.path());
        let tests = zip(&[("1.in", "1"), ("1.out", "2")]);
        let program = zip(&[("1.in", "1"), ("correct.py", "print(2)")]);
        let library = zip(&[("a/1.in", "1"), ("a/1.out", "2"), ("b/1.in", "1"), ("b/1.out", "2")]);
        for bytes in [&program, &library] {
            assert_eq!(shelf.add_zip("과제.zip", bytes, false).unwrap(), Shelved::NeedsConsent);
        }
        assert_eq!(fs::read_dir(&shelf.problems).unwrap().count(), 0);

        let first = shelf.add_zip("../과제.zip", &tests, false).unwrap();
        assert_eq!(shelf.add_zip("과제 (1).zip", &tests, false).unwrap(), first);
        assert_ne!(shelf.add_zip("과제.zip", &program, true).unwrap(), first);
        assert_eq!(Vec::from_iter(shelf.list().into_iter().map(|listed| listed.title)), ["과제", "과제"]);
    }
}
