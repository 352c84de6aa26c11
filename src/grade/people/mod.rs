//! Joins the entries of the class's folder and the stored records into people.
//!
//! Entries are one person's if they have the same account in a learning system, the same name but
//! for a resubmission's suffix, or the same place on the roster. Where two people may be meant, they
//! stay apart until the teacher says who is who.

mod claims;
mod listing;
mod owners;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use claims::{Claim, claims};
pub use listing::hand_ins;
use owners::{Owner, owners};

use super::entry::{Entry, Sender};
use super::name;
use super::record::{Grade, Record};
use super::roster::{Mismatch, Roster};
use super::store::Ledger;

#[derive(Default)]
pub struct Person {
    /// The name of their record. It is unique, and never changes.
    pub student: String,
    pub senders: Vec<Sender>,
    /// None if the hand-in has left the folder.
    pub entries: Vec<Entry>,
    pub stored: Option<Record>,
    /// The names of other records that have turned out to be theirs, and are part of `stored`.
    pub absorbed: Vec<String>,
    /// Their place on the roster, if there is one.
    pub place: Option<Result<usize, Mismatch>>,
}

/// Why the teacher's word on whose a hand-in is cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchError {
    NoSuchHandIn,
    Roster(Mismatch),
}

pub struct Class<'a> {
    pub hand_ins: &'a [PathBuf],
    pub records: &'a BTreeMap<String, Record>,
    pub ledger: &'a Ledger,
}

impl Class<'_> {
    pub fn people(&self) -> Vec<Person> {
        let index = self.ledger.roster.as_ref().map(Roster::index);
        let claims = claims(self.hand_ins, self.records, index.as_ref());
        let owners = owners(&claims, index.as_ref(), &self.ledger.matches);
        let mut by_owner: BTreeMap<Owner, Vec<Claim<'_>>> = BTreeMap::new();
        for (claim, owner) in claims.into_iter().zip(owners) {
            by_owner.entry(owner).or_default().push(claim);
        }
        let person = |(owner, claims): (Owner, _)| Person { place: owner.place(), ..Person::of(claims) };
        let mut people: Vec<Person> = by_owner.into_iter().map(person).collect();
        people.retain(|person| person.stored.is_some() || !person.entries.is_empty());
        name_newcomers(&mut people, self.records);
        people
    }

    /// What [`Ledger::matches`] must hold to say that `hand_in` is `student`'s. The first is a name
    /// in the folder or in the table. The second is on the roster, or any name if there is none.
    pub fn match_of(&self, hand_in: &str, student: &str) -> Result<(String, String), MatchError> {
        let index = self.ledger.roster.as_ref().map(Roster::index);
        let claims = claims(self.hand_ins, self.records, index.as_ref());
        let label = |text: &str| {
            let exact = claims.iter().find(|claim| claim.sender.label == text);
            Some(exact.or_else(|| claims.iter().find(|claim| claim.is_called(text)))?.sender.label.clone())
        };
        let hand_in = label(hand_in).ok_or(MatchError::NoSuchHandIn)?;
        let student = match index.filter(|_| !student.is_empty()) {
            Some(index) => index.find(student).map(|_| student.to_owned()).map_err(MatchError::Roster)?,
            None => label(student).unwrap_or_else(|| student.to_owned()),
        };
        Ok((hand_in, student))
    }
}

impl Person {
    fn of(claims: Vec<Claim<'_>>) -> Self {
        let is_here = claims.iter().any(|claim| !claim.entries.is_empty());
        let (mut person, mut records) = (Self::default(), Vec::new());
        for Claim { sender, entries, records: theirs } in claims {
            records.extend(theirs.into_iter().map(|record| (record, !entries.is_empty())));
            person.senders.extend((!entries.is_empty() || !is_here).then_some(sender));
            person.entries.extend(entries);
        }
        person.stored = merge(&mut records);
        person.student = person.stored.as_ref().map(|record| record.student.clone()).unwrap_or_default();
        let names = records.iter().map(|(record, _)| record.student.clone());
        person.absorbed = names.filter(|name| *name != person.student).collect();
        person
    }
}

/// One person's records as one: the latest result, under the name of the earliest. Each comes with
/// whether its hand-in is still in the folder.
fn merge(records: &mut [(&Record, bool)]) -> Option<Record> {
    let entry = |record: &Record| Entry::named(&record.student, "");
    records.sort_by_cached_key(|&(record, is_here)| {
        (is_here, entry(record).version, record.grade.as_ref().map(Grade::rank))
    });
    let mut judged = records.iter().filter(|(record, _)| record.program().is_some());
    let Some(&(latest, is_here)) = judged.clone().next_back() else {
        return records.first().map(|&(record, _)| record.clone());
    };
    let is_replaced = |&&(record, was_here): &&(&Record, bool)| {
        record.student != latest.student
            && (entry(record).series == entry(latest).series || is_here && !was_here)
    };
    let replaced = judged.clone().rfind(is_replaced).and_then(|(record, _)| record.grade.clone());
    let history = judged.clone().rev().find_map(|(record, _)| record.earlier.clone());
    Some(Record {
        student: judged.next()?.0.student.clone(),
        earlier: latest.earlier.clone().or(replaced).or(history),
        ..latest.clone()
    })
}

/// Names those who have no record yet. An account's number is left out where the name is enough.
fn name_newcomers(people: &mut [Person], records: &BTreeMap<String, Record>) {
    let namesakes = name::counts(people.iter().map(|person| person.senders[0].name.clone()));
    let mut taken: HashSet<String> = records.keys().cloned().collect();
    for person in people.iter_mut().filter(|person| person.stored.is_none()) {
        let Sender { label, name, account } = &person.senders[0];
        let is_enough = account.is_some() && namesakes[name] == 1 && !taken.contains(name);
        person.student = name::unique(if is_enough { name } else { label }, &mut taken);
    }
}
