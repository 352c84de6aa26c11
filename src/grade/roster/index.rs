//! Finds a student on the roster from the words of a name.

use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;
use std::ops::Range;

use super::Enrolled;
use crate::grade::entry::{Account, Sender};
use crate::grade::name;

/// A shorter id, such as a seat's number, could as well be the 3 of `hw3`.
const SHORTEST_TELLING_ID: usize = 4;

/// Why a hand-in has no place on the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mismatch {
    Nobody,
    Several,
    /// Its name fits one student, but so does that of someone else's hand-in.
    Contested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub place: usize,
    /// Whether more than a name says so.
    pub is_by_id: bool,
}

/// Places on the roster, by [`name::key`].
type Places = HashMap<String, Vec<usize>>;

#[derive(Default)]
pub struct Index {
    names: Places,
    /// The names with the surname at the other end.
    turned_names: Places,
    ids: Places,
    /// The aliases without a digit, which may as well be a word of someone else's name.
    logins: Places,
    accounts: HashMap<Account, usize>,
}

impl Index {
    pub(super) fn new(students: &[Enrolled]) -> Self {
        let mut index = Self::default();
        for (place, Enrolled { id, name, aliases, account }) in students.iter().enumerate() {
            let add =
                |places: &mut Places, text: &str| places.entry(name::key(text)).or_default().push(place);
            add(&mut index.names, name);
            turns(name).iter().for_each(|turned| add(&mut index.turned_names, turned));
            id.iter().for_each(|id| add(&mut index.ids, id));
            let mailboxes = id.iter().chain(aliases).filter_map(|alias| Some(alias.split_once('@')?.0));
            for alias in aliases.iter().map(String::as_str).chain(mailboxes) {
                add(if alias.contains(char::is_numeric) { &mut index.ids } else { &mut index.logins }, alias);
            }
            index.accounts.extend(account.clone().map(|account| (account, place)));
        }
        index
    }

    pub fn has_id(&self, id: &str) -> bool {
        id.len() >= SHORTEST_TELLING_ID && self.ids.contains_key(id)
    }

    pub fn find_sender(&self, sender: &Sender) -> Result<Found, Mismatch> {
        let Some(account) = &sender.account else { return self.find(&sender.name) };
        match (self.accounts.get(account), account) {
            (Some(&place), _) => Ok(Found { place, is_by_id: true }),
            // Moodle numbers its participants anew for each assignment, so the roster's may be another's.
            (None, Account::Moodle(_)) => self.find(&sender.name),
            (None, _) if self.accounts.keys().any(|other| discriminant(other) == discriminant(account)) => {
                Err(Mismatch::Nobody)
            }
            // A list of the teacher's own may have Canvas's numbers as its ids.
            (None, Account::Canvas(_)) => self.find(&sender.label),
        }
    }

    /// The one student whose name or id is in `text` as whole words. So `20240001_김민수_과제3` fits
    /// 김민수 and 20240001, but not 김민.
    pub fn find(&self, text: &str) -> Result<Found, Mismatch> {
        let words = name::words(text);
        let fields: Vec<String> = text.split('_').map(name::key).collect();
        let mut by_name = longest_matches(&words, &self.names, 1);
        if by_name.is_empty() {
            by_name = longest_matches(&words, &self.turned_names, 1);
        }
        let by_login = longest_matches(&fields, &self.logins, 1);
        let by_both = &by_name & &(&longest_matches(&words, &self.ids, 1) | &by_login);
        let by_id =
            longest_matches(&words, &self.ids, if words.len() == 1 { 1 } else { SHORTEST_TELLING_ID });
        let is_by_id = !by_both.is_empty() || !by_id.is_empty() || by_name.is_empty();
        let found = [by_both, &by_name | &by_id, by_login].into_iter().find(|found| !found.is_empty());
        match Vec::from_iter(found.unwrap_or_default())[..] {
            [] => Err(Mismatch::Nobody),
            [place] => Ok(Found { place, is_by_id }),
            _ => Err(Mismatch::Several),
        }
    }
}

/// `name` with its first words moved to its end. A Korean name is one word, which starts with the surname.
fn turns(name: &str) -> Vec<String> {
    let mut parts = name::words(name);
    if let [word] = &parts[..]
        && name::is_hangul(word)
    {
        parts = word.chars().map(String::from).collect();
    }
    (1..parts.len()).map(|at| [&parts[at..], &parts[..at]].concat().concat()).collect()
}

/// The places of the keys that neighbouring `words` spell, but for those within a longer one: Ann
/// Lee is not also Lee.
fn longest_matches(words: &[String], places: &Places, shortest: usize) -> BTreeSet<usize> {
    let spans = (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end));
    let matching = |span: Range<usize>| {
        let key = Some(words[span.clone()].concat()).filter(|key| key.len() >= shortest)?;
        Some((span, places.get(&key)?))
    };
    let matches: Vec<_> = spans.filter_map(matching).collect();
    let is_within_another = |span: &Range<usize>| {
        matches.iter().any(|(other, _)| other != span && other.start <= span.start && span.end <= other.end)
    };
    matches.iter().filter(|(span, _)| !is_within_another(span)).flat_map(|(_, at)| *at).copied().collect()
}
