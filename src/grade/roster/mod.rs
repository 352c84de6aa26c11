//! Who is in the class, and which of them a hand-in's name stands for.

mod headings;
mod index;
mod read;
mod sheet;
#[cfg(test)]
mod tests;

pub use index::{Found, Index, Mismatch};
pub use read::RosterError;
use serde::{Deserialize, Serialize};
pub use sheet::Sheet;

use super::entry::Account;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster(Vec<Enrolled>);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Enrolled {
    pub id: Option<String>,
    /// The id, if the roster has no names.
    pub name: String,
    /// What else a gradebook knows them by: further ids, a login, an e-mail address.
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub account: Option<Account>,
}

impl Roster {
    /// The roster in a file, and the file's table.
    pub fn read(bytes: &[u8]) -> Result<(Self, Sheet), RosterError> {
        read::students(bytes).map(|(students, sheet)| (Self(students), sheet))
    }

    pub fn students(&self) -> &[Enrolled] {
        &self.0
    }

    pub fn index(&self) -> Index {
        Index::new(&self.0)
    }
}
