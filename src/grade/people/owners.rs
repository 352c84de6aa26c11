//! Decides which senders are the same person.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::claims::Claim;
use crate::grade::entry::{Account, Sender};
use crate::grade::name;
use crate::grade::roster::{Found, Index, Mismatch};

/// With more numbered versions than this, a name is a whole class's, renamed at once.
const MOST_VERSIONS: usize = 5;
/// `Main (1).java` is the next student's, since these words name nobody.
const NAMES_OF_NOBODY: &str = "answer assignment code homework hw lab main program solution source student \
    submission test untitled 과제 답안 숙제 제출 코드 풀이 학생";
/// A shorter number may be a year, or the problem's.
const SHORTEST_UNLISTED_ID: usize = 6;

/// Senders with equal owners are one person.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Enrolled(usize),
    /// With why they are not on the roster, if there is one.
    Named(String, Option<Mismatch>),
}

impl Owner {
    pub fn place(&self) -> Option<Result<usize, Mismatch>> {
        match self {
            Self::Enrolled(place) => Some(Ok(*place)),
            Self::Named(_, mismatch) => mismatch.map(Err),
        }
    }
}

/// The owner of each of `claims`. `matches` are the teacher's own, by label.
pub fn owners(
    claims: &[Claim<'_>],
    roster: Option<&Index>,
    matches: &BTreeMap<String, String>,
) -> Vec<Owner> {
    let senders = || claims.iter().map(|claim| &claim.sender);
    let versions = name::counts(senders().map(|sender| sender.name.clone()));
    // The name that a sender shares with their resubmissions.
    let shared_name = |sender: &Sender| {
        let is_personal = sender.account.is_none() && versions[&sender.name] <= MOST_VERSIONS;
        if is_personal && names_somebody(&sender.name) { sender.name.clone() } else { sender.label.clone() }
    };
    let identify = |sender: &Sender| {
        let found = roster.map(|roster| roster.find_sender(sender));
        let name =
            if found == Some(Err(Mismatch::Several)) { sender.label.clone() } else { shared_name(sender) };
        match matches.get(&sender.label).or(matches.get(&name)) {
            Some(student) => {
                let found = roster.map(|roster| roster.find(student));
                (student.clone(), found.map(|found| found.map(|found| Found { is_by_id: true, ..found })))
            }
            None => (name, found),
        }
    };
    let identities: Vec<_> = senders().map(identify).collect();

    let mut claimants: HashMap<usize, Vec<&Sender>> = HashMap::new();
    for (sender, (_, found)) in senders().zip(&identities) {
        if let Some(Ok(found)) = found {
            claimants.entry(found.place).or_default().push(sender);
        }
    }
    let owner = |(sender, (name, found)): (&Sender, (String, _))| match found {
        Some(Ok(Found { place, is_by_id })) if is_by_id || !are_namesakes(&claimants[&place]) => {
            Owner::Enrolled(place)
        }
        Some(Ok(_)) => Owner::Named(sender.label.clone(), Some(Mismatch::Contested)),
        found => Owner::Named(name, found.and_then(Result::err)),
    };
    senders().zip(identities).map(owner).collect()
}

fn names_somebody(name: &str) -> bool {
    name::words(name).iter().any(|word| match word.chars().all(char::is_numeric) {
        true => word.len() >= SHORTEST_UNLISTED_ID,
        false => NAMES_OF_NOBODY.split(' ').all(|other| other != word),
    })
}

/// Whether `senders` have two accounts in one system, or two different ids in their names.
fn are_namesakes(senders: &[&Sender]) -> bool {
    let (mut canvas, mut moodle, mut ids) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for sender in senders {
        let mut numbers = name::words(&sender.name);
        numbers.retain(|word| word.len() >= SHORTEST_UNLISTED_ID && word.chars().all(char::is_numeric));
        match &sender.account {
            Some(Account::Canvas(user)) => _ = canvas.insert(user),
            Some(Account::Moodle(participant)) => _ = moodle.insert(participant),
            None => ids.extend((!numbers.is_empty()).then_some(numbers)),
        }
    }
    canvas.len() > 1 || moodle.len() > 1 || ids.len() > 1
}
