//! What the name of a file or folder in the class's folder says about it.
//!
//! ```text
//! kimminsu_LATE_4711_90210_Main-1.java      Canvas: name, user, file, and the file's own name
//! Minsu Kim_4711_assignsubmission_file_     Moodle: name and participant
//! 김민수 (1).py                              a second download of 김민수.py
//! ```

use std::path::PathBuf;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::name;
use crate::source::pattern;

/// A person as a learning system knows them. The number is no student id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Account {
    Canvas(String),
    Moodle(String),
}

/// Whom an entry says that it is from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    /// Tells them from every other sender: `kimminsu_4711`, `김민수 (1)`.
    pub label: String,
    /// Without an account's number or a resubmission's suffix.
    pub name: String,
    pub account: Option<Account>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// Its name in the class's folder.
    pub name: String,
    pub sender: Sender,
    /// The name by which the student's other files know it.
    pub own_name: String,
    /// What all its versions have in common. Only the one with the highest `version` counts.
    pub series: String,
    pub version: u64,
    pub is_late: bool,
}

impl Entry {
    pub fn new(path: PathBuf) -> Self {
        let name = name::from_os(path.file_name().unwrap_or_default());
        let dot = name.rfind('.').filter(|_| !path.is_dir()).unwrap_or(name.len());
        Self { path, ..Self::named(&name[..dot], &name[dot..]) }
    }

    /// `extension` has its dot.
    pub fn named(stem: &str, extension: &str) -> Self {
        let plain = Self::plain(stem, extension);
        plain.as_moodle(stem, extension).or_else(|| plain.as_canvas(stem, extension)).unwrap_or(plain)
    }

    /// The same entry, with a name that only happens to look like a learning system's.
    pub fn without_account(&self, stem: &str) -> Self {
        Self { path: self.path.clone(), ..Self::plain(stem, &self.name[stem.len()..]) }
    }

    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').filter(|_| self.path.is_file()).map_or(&self.name, |(stem, _)| stem)
    }

    fn plain(stem: &str, extension: &str) -> Self {
        static NUMBERED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*\S) ?\((\d{1,2})\)$"));
        static REVISED: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?i)^(.*?[^ _(-])([ _(-]+(v\d{1,2}|final|fixed|copy|최종|수정본|재제출|복사본)\)?)+$")
        });
        let (first, version) = match NUMBERED.captures(stem).map(|found| found.extract()) {
            Some((_, [first, number])) => (first, number.parse().unwrap_or(0)),
            None => (stem, 0),
        };
        let name = REVISED.captures(first).and_then(|found| found.get(1)).map_or(first, |name| name.as_str());
        Self {
            path: PathBuf::new(),
            name: format!("{stem}{extension}"),
            sender: Sender { label: stem.to_owned(), name: name.to_owned(), account: None },
            own_name: format!("{stem}{extension}"),
            series: format!("{first}{extension}"),
            version,
            is_late: false,
        }
    }

    /// Moodle gives each kind of submission a folder, or else puts the folder's name before each file's.
    fn as_moodle(&self, stem: &str, extension: &str) -> Option<Self> {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(.+)_(\d+)_assign(?:submission|feedback)_[a-z]+_?(.*)$"));
        let (_, [name, participant, file]) = NAME.captures(stem)?.extract();
        let from_them = Self { sender: Sender::of(name, participant, Account::Moodle), ..self.clone() };
        // What follows may also be the " (1)" of a folder that was unpacked twice.
        if file.is_empty() || file.starts_with(" (") {
            return Some(from_them);
        }
        let own_name = format!("{file}{extension}");
        Some(Self { series: own_name.clone(), own_name, version: 0, ..from_them })
    }

    /// Canvas adds `-1` or a UUID to a name that the student has uploaded before.
    fn as_canvas(&self, stem: &str, extension: &str) -> Option<Self> {
        static NAME: LazyLock<Regex> = LazyLock::new(|| {
            let again = r"-\d{1,2}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
            pattern(&format!(r"^(.+?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+?)(?:{again})*|(text|link))$"))
        });
        let found = NAME.captures(stem)?;
        let (name, file) = (&found[1], found.get(5).or(found.get(6))?.as_str());
        let is_typed_in = found.get(6).is_some();
        if !name.contains(char::is_alphabetic) || is_typed_in && ![".html", ""].contains(&extension) {
            return None;
        }
        let own_name = format!("{file}{extension}");
        Some(Self {
            sender: Sender::of(name, &found[3], Account::Canvas),
            series: own_name.clone(),
            own_name,
            version: found.get(4).and_then(|id| id.as_str().parse().ok()).unwrap_or(0),
            is_late: found.get(2).is_some(),
            ..self.clone()
        })
    }
}

impl Sender {
    fn of(name: &str, number: &str, account: fn(String) -> Account) -> Self {
        Self {
            label: format!("{name}_{number}"),
            name: name.to_owned(),
            account: Some(account(number.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> (String, String, u64, bool) {
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let Entry { sender, series, version, is_late, .. } = Entry::named(stem, extension);
        (format!("{} {:?}", sender.name, sender.account).replace('"', ""), series, version, is_late)
    }

    #[test]
    fn a_name_gives_the_sender_and_the_file() {
        let (canvas, moodle) = ("kim Some(Canvas(47))", "Minsu Kim Some(Moodle(47))");
        for (name, sender, series, version, is_late) in [
            ("kim_47_902_Main-1.java", canvas, "Main.java", 902, false),
            ("kim_LATE_47_903_boj-17135_1_2_a.py", canvas, "boj-17135_1_2_a.py", 903, true),
            ("kim_47_904_a-0a1b2c3d-0000-4000-8000-0123456789ab.c", canvas, "a.c", 904, false),
            ("kim_47_text.html", canvas, "text.html", 0, false),
            ("Minsu Kim_47_assignsubmission_file_Main.java", moodle, "Main.java", 0, false),
            (
                "Minsu Kim_47_assignsubmission_file (2)",
                moodle,
                "Minsu Kim_47_assignsubmission_file",
                2,
                false,
            ),
            ("박지훈 (1).py", "박지훈 None", "박지훈.py", 1, false),
            ("박지훈_최종_v2(3).py", "박지훈 None", "박지훈_최종_v2.py", 3, false),
            ("박지훈(20240001).py", "박지훈(20240001) None", "박지훈(20240001).py", 0, false),
            ("2024_2_20240001_kim.py", "2024_2_20240001_kim None", "2024_2_20240001_kim.py", 0, false),
        ] {
            assert_eq!(read(name), (sender.to_owned(), series.to_owned(), version, is_late), "{name}");
        }
    }
}
