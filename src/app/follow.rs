//! Notices when a file is saved.
//!
//! Many editors save by writing another file and renaming it over this one, which would end a watch
//! on the file itself. So its folder is watched, and each burst of changes there leads to one look
//! at the file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, Debouncer, new_debouncer};

use crate::execute::read_source;
use crate::program::Trouble;
use crate::source::Source;
use crate::view::safe;

/// Long enough for an editor to finish the steps of one save.
const QUIET_TIME: Duration = Duration::from_millis(150);

/// The file is followed until this is dropped.
#[must_use]
pub struct Following {
    _watcher: Debouncer<RecommendedWatcher>,
}

/// Calls `on_save`, from another thread, after each save of the file at `path`.
pub fn follow(path: &Path, mut on_save: impl FnMut() + Send + 'static) -> io::Result<Following> {
    let file = fs::canonicalize(path)?;
    let folder = file.parent().ok_or(io::ErrorKind::IsADirectory)?.to_owned();
    let mut seen = stamp(&file);
    let look = move |_: DebounceEventResult| {
        let now = stamp(&file);
        if now.is_some() && now != seen {
            seen = now;
            on_save();
        }
    };
    let mut watcher = new_debouncer(QUIET_TIME, look).map_err(io::Error::other)?;
    watcher.watcher().watch(&folder, RecursiveMode::NonRecursive).map_err(io::Error::other)?;
    Ok(Following { _watcher: watcher })
}

/// What a save changes. `None` while the file is missing or empty, as it is in the middle of one.
fn stamp(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(file).ok().filter(|metadata| metadata.len() > 0)?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A source whose saves are counted. It is only ever read.
pub struct FollowedFile {
    path: PathBuf,
    saves: Arc<AtomicUsize>,
    _following: Following,
}

impl FollowedFile {
    pub fn new(path: &Path) -> io::Result<Self> {
        let saves = Arc::new(AtomicUsize::new(0));
        let counter = saves.clone();
        let following = follow(path, move || _ = counter.fetch_add(1, Ordering::SeqCst))?;
        Ok(Self { path: path.to_owned(), saves, _following: following })
    }

    pub(super) fn name(&self) -> String {
        safe::path(&self.path)
    }

    pub(super) fn saves(&self) -> usize {
        self.saves.load(Ordering::SeqCst)
    }

    pub(super) fn read(&self) -> Result<Source, Trouble> {
        read_source(&self.path, None)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn each_kind_of_save_is_reported_once_and_other_files_are_not() {
        let folder = tempfile::tempdir().unwrap();
        let [file, other] = ["Main.java", "Main.java~"].map(|name| folder.path().join(name));
        fs::write(&file, "first").unwrap();
        let (sender, saves) = mpsc::channel();
        let read = file.clone();
        let _following = follow(&file, move || drop(sender.send(fs::read_to_string(&read)))).unwrap();
        let next = || saves.recv_timeout(Duration::from_secs(60)).unwrap().unwrap();

        fs::write(&file, "in place").unwrap();
        assert_eq!(next(), "in place");

        fs::write(&other, "by renaming").unwrap();
        std::thread::sleep(3 * QUIET_TIME);
        fs::rename(&other, &file).unwrap();
        assert_eq!(next(), "by renaming");

        fs::remove_file(&file).unwrap();
        std::thread::sleep(3 * QUIET_TIME);
        fs::write(&file, "after a deletion").unwrap();
        assert_eq!(next(), "after a deletion");
    }
}
