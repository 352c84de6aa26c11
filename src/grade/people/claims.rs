//! Gathers entries and records by their sender.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use crate::grade::entry::{Account, Entry, Sender};
use crate::grade::record::Record;
use crate::grade::roster::Index;

/// One account with more files than this, and most of the folder, is no person.
const MOST_FILES_OF_A_LONE_ACCOUNT: usize = 8;

/// All that comes from one sender.
pub struct Claim<'a> {
    pub sender: Sender,
    pub entries: Vec<Entry>,
    pub records: Vec<&'a Record>,
}

impl Claim<'_> {
    /// Whether the teacher may mean this sender by `text`.
    pub fn is_called(&self, text: &str) -> bool {
        self.entries.iter().any(|entry| entry.name == text || entry.stem() == text)
            || self.records.iter().any(|record| record.student == text)
    }
}

/// In the order of their labels.
pub fn claims<'a>(
    hand_ins: &[PathBuf],
    records: &'a BTreeMap<String, Record>,
    roster: Option<&Index>,
) -> Vec<Claim<'a>> {
    let mut entries: Vec<Entry> = hand_ins.iter().cloned().map(Entry::new).collect();
    // A record of format 1 has no senders, but is named as its entry was.
    let unsigned = || records.values().filter(|record| record.senders.is_empty());
    entries.extend(unsigned().map(|record| Entry::named(&record.student, "")));
    let labels = records.values().flat_map(|record| &record.senders).map(|sender| &*sender.label);
    drop_false_accounts(&mut entries, &labels.collect(), roster);
    let former = entries.split_off(hand_ins.len());

    let mut claims = Claims::default();
    for entry in entries {
        claims.of(&entry.sender).entries.push(entry);
    }
    for (entry, record) in former.iter().zip(unsigned()) {
        claims.of(&entry.sender).records.push(record);
    }
    for record in records.values() {
        // If its senders turn out to be several people, the first keeps it.
        for (at, sender) in record.senders.iter().enumerate() {
            claims.of(sender).records.extend((at == 0).then_some(record));
        }
    }
    let mut claims: Vec<Claim<'a>> = claims.0.into_values().collect();
    claims.sort_by(|left, right| left.sender.label.cmp(&right.sender.label));
    claims
}

/// By account, since its name may change, or else by label.
#[derive(Default)]
struct Claims<'a>(BTreeMap<Result<Account, String>, Claim<'a>>);

impl<'a> Claims<'a> {
    fn of(&mut self, sender: &Sender) -> &mut Claim<'a> {
        let key = sender.account.clone().ok_or_else(|| sender.label.clone());
        let new = || Claim { sender: sender.clone(), entries: Vec::new(), records: Vec::new() };
        self.0.entry(key).or_insert_with(new)
    }
}

/// A teacher's own scheme, such as `week_3_20240001_kim.py`, reads as Canvas's, with the whole class
/// as the user 3. It shows by a student's id where the file's should be, or by the number of files.
/// The `known` labels are those that earlier runs settled on.
fn drop_false_accounts(entries: &mut [Entry], known: &HashSet<&str>, roster: Option<&Index>) {
    let mut files: BTreeMap<String, HashSet<u64>> = BTreeMap::new();
    for entry in entries.iter() {
        files.entry(entry.sender.label.clone()).or_default().insert(entry.version);
    }
    let all: usize = files.values().map(HashSet::len).sum();
    for entry in entries.iter_mut().filter(|entry| matches!(entry.sender.account, Some(Account::Canvas(_)))) {
        let count = files[&entry.sender.label].len();
        let is_the_class = count > MOST_FILES_OF_A_LONE_ACCOUNT && 2 * count > all;
        let has_id = roster.is_some_and(|roster| roster.has_id(&entry.version.to_string()));
        let is_person = known.contains(&*entry.sender.label)
            || roster.is_some_and(|roster| roster.find_sender(&entry.sender).is_ok());
        if !is_person && (is_the_class || has_id || known.contains(entry.stem())) {
            *entry = entry.without_account(entry.stem());
        }
    }
}
