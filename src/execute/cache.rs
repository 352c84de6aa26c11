//! What is costly to make and safe to keep between commands: workers' classes, precompiled headers,
//! and a problem's own programs with their answers.
//!
//! An entry is a folder named by the hash of all that it depends on. It is made under another name
//! and then renamed, so other processes see all of it or none. No confined program can write
//! in it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::SystemTime;
use std::{cmp, env};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};

use super::process::lock;
use super::scratch::Scratch;
use crate::program::Halt;

/// Past this, the entries that were used longest ago are removed.
const MOST_BYTES: u64 = 512 << 20;
/// What an entry counts as at least, which bounds their number too.
const LEAST_ENTRY_BYTES: u64 = 256 << 10;
/// The file in each entry whose time says when it was last used.
const STAMP: &str = "used";

#[derive(Default)]
pub struct Cache {
    /// The folder, with its owner if it is only a temporary stand-in for the user's.
    root: OnceLock<Option<(PathBuf, Option<Scratch>)>>,
    /// The entries that could not be made. It is locked while one is being made.
    failed: Mutex<HashSet<PathBuf>>,
}

impl Cache {
    fn path_of(&self, key: &str) -> Option<PathBuf> {
        let root = self.root.get_or_init(|| {
            let is_writable = |folder: &PathBuf| {
                fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).is_ok()
            };
            let temporary = || Scratch::new().ok().map(|scratch| (scratch.path().to_owned(), Some(scratch)));
            users_folder().filter(is_writable).map(|folder| (folder, None)).or_else(temporary)
        });
        let name: String = Sha256::digest(key).iter().take(16).map(|byte| format!("{byte:02x}")).collect();
        Some(root.as_ref()?.0.join(name))
    }

    pub fn get(&self, key: &str) -> Option<PathBuf> {
        let entry = self.path_of(key)?;
        let stamp = File::options().write(true).open(entry.join(STAMP)).ok()?;
        // Without the time, it is only removed sooner.
        let _ = stamp.set_modified(SystemTime::now());
        Some(entry)
    }

    /// The entry for `key`. If there is none, `make` fills a folder and tells whether it succeeded.
    pub fn get_or_make(
        &self,
        key: &str,
        make: impl FnOnce(&Path) -> Result<bool, Halt>,
    ) -> Result<Option<PathBuf>, Halt> {
        let Some(entry) = self.path_of(key) else { return Ok(None) };
        if self.get(key).is_none() {
            let mut failed = lock(&self.failed);
            if self.get(key).is_none() && !failed.contains(&entry) && !publish(&entry, make)? {
                failed.insert(entry);
            }
        }
        Ok(self.get(key))
    }

    pub fn read_text(&self, key: &str) -> Option<String> {
        let path = self.path_of(key)?.with_extension("txt");
        let text = fs::read_to_string(&path).ok()?;
        // Without the time, it is only removed sooner.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Some(text)
    }

    /// Replaces the text for `key` in one step.
    pub fn write_text(&self, key: &str, text: &str) -> Option<()> {
        let path = self.path_of(key)?.with_extension("txt");
        let folder = Scratch::within(path.parent()?, "draft-").ok()?;
        let draft = folder.path().join("text");
        fs::write(&draft, text).and_then(|()| fs::rename(&draft, &path)).ok()?;
        trim(path.parent()?, MOST_BYTES);
        Some(())
    }

    /// Adds one to the count for `key`, and gives that.
    pub fn count(&self, key: &str) -> u64 {
        let Some(path) = self.path_of(key).map(|entry| entry.with_extension("count")) else { return 0 };
        let add_one = || {
            let mut tally = File::options().append(true).create(true).open(&path)?;
            tally.write_all(b".")?;
            io::Result::Ok(tally.metadata()?.len())
        };
        let count = add_one().unwrap_or(0);
        if let Some(root) = path.parent().filter(|_| count == 1) {
            trim(root, MOST_BYTES);
        }
        count
    }
}

fn users_folder() -> Option<PathBuf> {
    let has_home = env::home_dir().is_some_and(|home| home.is_dir());
    Some(etcetera::choose_base_strategy().ok().filter(|_| has_home)?.cache_dir().join("castle-defense"))
}

/// Whether `entry` now exists. A full disk is no reason to halt, since everything works without a cache.
fn publish(entry: &Path, make: impl FnOnce(&Path) -> Result<bool, Halt>) -> Result<bool, Halt> {
    let Some(root) = entry.parent() else { return Ok(false) };
    let Ok(draft) = Scratch::within(root, "draft-") else { return Ok(false) };
    match make(draft.path()) {
        Err(Halt::Interrupted) => return Err(Halt::Interrupted),
        Ok(true) if fs::write(draft.path().join(STAMP), "").is_ok() => {}
        _ => return Ok(false),
    }
    if !entry.join(STAMP).exists() {
        discard(entry);
    }
    // This fails if another process has been quicker, whose entry is as good.
    let _ = fs::rename(draft.path(), entry);
    trim(root, MOST_BYTES);
    Ok(entry.is_dir())
}

/// Removes an entry in one step, by moving it into a folder that is then dropped.
pub fn discard(entry: &Path) {
    if let Some(Ok(bin)) = entry.parent().map(|root| Scratch::within(root, "old-")) {
        // Another process may have removed it, or on Windows be using it.
        let _ = fs::rename(entry, bin.path().join("entry"));
    }
}

fn trim(root: &Path, most_bytes: u64) {
    let measure = |entry: PathBuf| {
        let files =
            walkdir::WalkDir::new(&entry).into_iter().flatten().filter_map(|file| file.metadata().ok());
        let (used, bytes) =
            files.fold((None, 0), |(used, bytes), file| (file.modified().ok().max(used), bytes + file.len()));
        (cmp::Reverse(used), LEAST_ENTRY_BYTES.max(bytes), entry)
    };
    let mut entries: Vec<_> =
        fs::read_dir(root).into_iter().flatten().flatten().map(|entry| measure(entry.path())).collect();
    entries.sort();
    let mut total = 0;
    for (_, bytes, entry) in entries {
        total += bytes;
        if total > most_bytes {
            discard(&entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn temporary_cache() -> (Cache, PathBuf) {
        let scratch = Scratch::new().unwrap();
        let root = scratch.path().to_owned();
        (Cache { root: Some((root.clone(), Some(scratch))).into(), ..Cache::default() }, root)
    }

    #[test]
    fn an_entry_is_made_once_and_a_failure_leaves_nothing() {
        let (cache, root) = temporary_cache();
        let write =
            |succeeds| move |folder: &Path| Ok(fs::write(folder.join("made"), "").is_ok() && succeeds);
        assert_eq!(cache.get_or_make("bad", write(false)).unwrap(), None);
        assert_eq!(cache.get_or_make("bad", |_| panic!("tried again")).unwrap(), None);
        assert_eq!(fs::read_dir(&root).unwrap().count(), 0);
        let entry = cache.get_or_make("good", write(true)).unwrap().unwrap();
        assert!(entry.join("made").is_file());
        assert_eq!(cache.get_or_make("good", |_| panic!("made again")).unwrap(), Some(entry));
    }

    #[test]
    fn the_entries_used_longest_ago_go_first() {
        let (cache, root) = temporary_cache();
        for key in ["a", "b", "c"] {
            cache.get_or_make(key, |_| Ok(true)).unwrap();
        }
        for (key, hours) in [("a", 3), ("b", 1), ("c", 2)] {
            let stamp = File::create(cache.get(key).unwrap().join(STAMP)).unwrap();
            stamp.set_modified(SystemTime::now() + Duration::from_hours(hours)).unwrap();
        }
        trim(&root, 2 * LEAST_ENTRY_BYTES);
        assert_eq!(["a", "b", "c"].map(|key| cache.get(key).is_some()), [true, false, true]);
    }
}
