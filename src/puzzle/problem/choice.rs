//! What `--problem` names: this puzzle, or a problem in a folder.

use std::path::Path;
use std::sync::Arc;

use super::CastleDefense;
use crate::problem::{self, Folder, Libraries, Opened, Problem};
use crate::program::{Defect, Executor, Halt};

const NAMES: [&str; 2] = [CastleDefense::ID, "17135"];

#[derive(Clone)]
pub enum Choice {
    BuiltIn,
    Folder(Arc<Folder>),
}

impl Choice {
    /// `name` is a path only if there is a problem there. Nothing is built or run.
    pub fn of(name: Option<&Path>) -> Result<Self, Defect> {
        // A learner's own folder of that name may well hold the samples.
        let Some(name) = name.filter(|name| !NAMES.iter().any(|ours| name.as_os_str() == *ours)) else {
            return Ok(Self::BuiltIn);
        };
        let folder = match problem::at_path(name)? {
            Some(folder) => folder,
            None => Libraries::of_user()?.find(name)?,
        };
        Ok(Self::Folder(Arc::new(folder)))
    }

    pub fn folder(&self) -> Option<&Folder> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(folder) => Some(folder),
        }
    }

    /// Adds the user's own tests to a folder's. The puzzle's are boards, which are read elsewhere.
    pub fn with_cases(mut self, cases: Option<&Path>) -> Result<Self, Defect> {
        if let (Self::Folder(folder), Some(cases)) = (&mut self, cases) {
            Arc::make_mut(folder).add_cases(cases)?;
        }
        Ok(self)
    }

    /// Builds and tries a folder's helpers, unless that has been done on this machine.
    pub fn open<'a>(&'a self, executor: &'a dyn Executor) -> Result<Box<dyn Problem + 'a>, Halt> {
        Ok(match self {
            Self::BuiltIn => Box::new(CastleDefense(executor)),
            Self::Folder(folder) => Box::new(Opened::new(folder, executor)?),
        })
    }
}
