//! The results of earlier runs, in a folder of their own inside the output.
//!
//! ```text
//! .castle-grade/
//!   ledger.jsonl         what belongs to the whole class
//!   <digest>.jsonl       one student's record; the digest is of their name
//!   lock
//! ```
//!
//! Each file has two lines of JSON: `{"format":2,"digest":"…"}`, and the content that has this digest.
//! Format 1 lacks the fields that have a default.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::record::Record;
use super::roster::{Roster, Sheet};
use crate::problem::digest;

const FORMAT: u64 = 2;
const LEDGER: &str = "ledger.jsonl";

#[derive(Debug)]
pub enum StoreError {
    /// A later `castle` wrote it, in this format.
    Newer(u64),
    /// Another run is using it.
    Busy,
    Io(PathBuf, io::Error),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// The id of the problem that was graded. Format 1 knew only the built-in one.
    #[serde(default)]
    pub problem: Option<String>,
    /// The last one given.
    pub roster: Option<Roster>,
    /// Where it was read from, which is no hand-in even if it lies among them.
    pub roster_file: String,
    /// Its table.
    #[serde(default)]
    pub sheet: Option<Sheet>,
    /// The teacher's word on whose a hand-in is, by its sender's label.
    #[serde(default)]
    pub matches: BTreeMap<String, String>,
    /// The digest of every table of marks that was written. Any other has been edited.
    pub marks: BTreeSet<String>,
    /// The stems of the students' pages.
    pub pages: BTreeSet<String>,
}

pub struct Store {
    folder: PathBuf,
    pub ledger: Ledger,
    /// By student, as they were when the store was opened.
    pub records: BTreeMap<String, Record>,
    /// The new names of the damaged files, which were set aside.
    pub damaged: Vec<PathBuf>,
    _lock: File,
}

/// Any format must start so, or an older `castle` would take it for damage.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
    #[serde(default)]
    digest: serde_json::Value,
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |error| StoreError::Io(path.to_owned(), error)
}

impl Store {
    pub const FOLDER: &str = ".castle-grade";

    pub fn is_in(folder: &Path) -> bool {
        folder.join(Self::FOLDER).is_dir()
    }

    /// Opens the store in `out`, or starts one. It changes nothing in a store that it refuses.
    pub fn open(out: &Path) -> Result<Self, StoreError> {
        let folder = out.join(Self::FOLDER);
        fs::create_dir_all(&folder).map_err(at(out))?;
        let lock = File::options().create(true).append(true).read(true).open(folder.join("lock"));
        let lock = lock.map_err(at(&folder))?;
        // A network drive may have no locks, and is used without one.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(StoreError::Busy);
        }
        let (mut ledger, mut records, mut damaged) = (Ledger::default(), BTreeMap::new(), Vec::new());
        for entry in folder.read_dir().map_err(at(&folder))? {
            let path = entry.map_err(at(&folder))?.path();
            if path.ends_with(LEDGER) {
                match read(&path)? {
                    Some(read) => ledger = read,
                    None => damaged.push(path),
                }
            } else if path.extension().is_some_and(|extension| extension == "jsonl") {
                match read::<Record>(&path)?.filter(|record| path.ends_with(file_name(&record.student))) {
                    Some(record) => drop(records.insert(record.student.clone(), record)),
                    None => damaged.push(path),
                }
            }
        }
        for path in &mut damaged {
            let aside = path.with_extension("damaged");
            fs::rename(&path, &aside).map_err(at(path))?;
            *path = aside;
        }
        Ok(Self { folder, ledger, records, damaged, _lock: lock })
    }

    pub fn save_record(&self, record: &Record) -> Result<(), StoreError> {
        self.write(&file_name(&record.student), record)
    }

    pub fn save_ledger(&self) -> Result<(), StoreError> {
        self.write(LEDGER, &self.ledger)
    }

    pub fn forget(&self, student: &str) -> Result<(), StoreError> {
        let path = self.folder.join(file_name(student));
        fs::remove_file(&path).map_err(at(&path))
    }

    /// Sets aside a record that has become part of another.
    pub fn retire(&self, student: &str) -> Result<(), StoreError> {
        let path = self.folder.join(file_name(student));
        fs::rename(&path, path.with_extension("joined")).map_err(at(&path))
    }

    /// A temporary file is private to its owner, which suits marks and students' code.
    fn write(&self, name: &str, content: &impl Serialize) -> Result<(), StoreError> {
        let path = self.folder.join(name);
        let write = || -> io::Result<()> {
            let content = serde_json::to_string(content)?;
            let header =
                serde_json::to_string(&Header { format: FORMAT, digest: digest([&content]).into() })?;
            let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
            draft.write_all(format!("{header}\n{content}\n").as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&path)?;
            Ok(())
        };
        write().map_err(at(&path))
    }
}

fn file_name(student: &str) -> String {
    format!("{}.jsonl", &digest([student])[..32])
}

/// `None` if the file is damaged.
fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, StoreError> {
    let bytes = fs::read(path).map_err(at(path))?;
    let mut values = serde_json::Deserializer::from_slice(&bytes).into_iter::<Header>();
    let Some(Ok(header)) = values.next() else { return Ok(None) };
    if header.format > FORMAT {
        return Err(StoreError::Newer(header.format));
    }
    let content = bytes[values.byte_offset()..].trim_ascii();
    let is_intact = header.format > 0 && header.digest == digest([content]);
    Ok(is_intact.then(|| serde_json::from_slice(content).ok()).flatten())
}
