//! The hidden file or folder in which output is written, before it is renamed into place.

use std::fs;
use std::path::Path;
use std::time::Duration;

const PREFIX: &str = ".castle-draft-";
/// Writing one takes seconds at most.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// Names a new draft in `folder`, after removing those that a killed `castle` left there.
pub fn draft_in(folder: &Path) -> tempfile::Builder<'static, 'static> {
    remove_abandoned(folder);
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX);
    builder
}

pub(super) fn remove_abandoned(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)) {
        let age = draft.metadata().and_then(|found| found.modified()).ok().and_then(|at| at.elapsed().ok());
        if age.is_some_and(|age| age > ABANDONED_AFTER) {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(draft.path()).or_else(|_| fs::remove_dir_all(draft.path()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_our_own_old_drafts_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".castle-draft-old", ".castle-draft-new", ".castle-grade"];
        for (name, hours) in names.into_iter().zip([2, 0, 2]) {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(3600 * hours)).unwrap();
        }
        draft_in(folder.path());
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true]);
    }
}
