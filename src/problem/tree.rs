//! Files on the disk and in a zip, read alike. A member's path runs through its zip: `all.zip/a/1.in`.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::program::Defect;
use crate::source::SourceFile;

const MOST_FILE_BYTES: u64 = 64 << 20;

/// The disk, and at most one zip on it.
pub struct Tree(Option<Zip>);

struct Zip {
    path: PathBuf,
    archive: Mutex<ZipArchive<BufReader<File>>>,
    members: HashMap<PathBuf, usize>,
    folders: HashMap<PathBuf, Contents>,
}

/// What a folder directly holds, but for hidden files and tools' litter.
#[derive(Clone, Default)]
pub struct Contents {
    pub files: Vec<OsString>,
    pub folders: Vec<OsString>,
    /// Links to folders. A search follows none that lies behind another, so that it ends.
    pub links: Vec<OsString>,
}

impl Contents {
    /// Each subfolder to search, and whether it is reached through a link.
    pub fn below(&self, is_linked: bool) -> impl Iterator<Item = (&OsString, bool)> {
        let links = self.links.iter().filter(move |_| !is_linked).map(|name| (name, true));
        self.folders.iter().map(move |name| (name, is_linked)).chain(links)
    }
}

impl Tree {
    pub const DISK: Self = Self(None);

    /// The tree in which `path` lies.
    pub fn around(path: &Path) -> Result<Self, Defect> {
        let zip = path.ancestors().find(|above| above.exists()).filter(|file| is_zip(file));
        zip.map(|zip| Zip::open(zip).map_err(|error| unreadable(zip, error))).transpose().map(Self)
    }

    fn zip_of(&self, path: &Path) -> Option<&Zip> {
        self.0.as_ref().filter(|zip| path.starts_with(&zip.path))
    }

    pub fn list(&self, folder: &Path) -> Result<Contents, Defect> {
        let contents = match self.zip_of(folder) {
            Some(zip) => zip.folders.get(folder).cloned().ok_or(io::ErrorKind::NotFound.into()),
            None => list_on_disk(folder),
        };
        contents.map_err(|error| unreadable(folder, error))
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.zip_of(path).map_or_else(|| path.is_file(), |zip| zip.members.contains_key(path))
    }

    pub fn read(&self, path: &Path) -> Result<SourceFile, Defect> {
        let bytes = match self.zip_of(path) {
            Some(zip) => zip.read(path),
            None => File::open(path).and_then(read_whole),
        };
        let name = path.file_name().unwrap_or_default();
        Ok(SourceFile::new(
            readable(name.as_encoded_bytes()),
            &bytes.map_err(|error| unreadable(path, error))?,
        ))
    }
}

impl Zip {
    fn open(path: &Path) -> io::Result<Self> {
        let archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let (mut members, mut folders) =
            (HashMap::new(), HashMap::from([(path.into(), Contents::default())]));
        for at in 0..archive.len() {
            let member = archive.by_index_data(at)?;
            // Windows PowerShell separates with backslashes.
            let name = readable(member.name_raw()).replace('\\', "/");
            let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
            // `..` counts as litter, so no member leads out of the zip.
            let is_left_out = parts.iter().any(|part| is_litter(part.as_bytes()) || part.contains(':'));
            if is_left_out || parts.is_empty() || name.ends_with('/') || member.is_symlink() {
                continue;
            }
            let file = parts.iter().fold(path.to_owned(), |folder, part| folder.join(part));
            if let std::collections::hash_map::Entry::Vacant(member) = members.entry(file) {
                enter(&mut folders, member.key(), true);
                member.insert(at);
            }
        }
        Ok(Self { path: path.to_owned(), archive: Mutex::new(archive), members, folders })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let at = *self.members.get(path).ok_or(io::ErrorKind::NotFound)?;
        read_whole(self.archive.lock().unwrap_or_else(PoisonError::into_inner).by_index(at)?)
    }
}

/// Lists `path` in its folder, and a new folder in its own.
fn enter(folders: &mut HashMap<PathBuf, Contents>, path: &Path, is_file: bool) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    if !folders.contains_key(folder) {
        enter(folders, folder, false);
    }
    let contents = folders.entry(folder.to_owned()).or_default();
    if is_file { &mut contents.files } else { &mut contents.folders }.push(name.to_owned());
}

fn list_on_disk(folder: &Path) -> io::Result<Contents> {
    let mut contents = Contents::default();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, kind) = (entry.file_name(), entry.file_type()?);
        if is_litter(name.as_encoded_bytes()) {
            continue;
        }
        if kind.is_dir() {
            contents.folders.push(name);
        } else if kind.is_file() || entry.path().is_file() {
            contents.files.push(name);
        } else if entry.path().is_dir() {
            contents.links.push(name);
        }
    }
    Ok(contents)
}

fn read_whole(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_FILE_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

fn is_litter(name: &[u8]) -> bool {
    name.starts_with(b".") || [&b"__MACOSX"[..], b"__pycache__", b"node_modules", b"venv"].contains(&name)
}

/// A name in UTF-8 or CP949, with its Korean syllables composed. macOS decomposes them.
pub fn readable(name: &[u8]) -> String {
    match str::from_utf8(name) {
        Ok(name) if name.is_ascii() => name.to_owned(),
        _ => SourceFile::new("", name).text.nfc().collect(),
    }
}

/// The way from `root` to `path`, with `/` between its parts.
pub fn relative(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    parts.map(|part| readable(part.as_encoded_bytes())).collect::<Vec<_>>().join("/")
}

pub fn unreadable(path: &Path, error: io::Error) -> Defect {
    Defect::Unreadable { path: path.to_owned(), error }
}
