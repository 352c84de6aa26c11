//! The teacher's own tests. The judge is told only of the samples among them, so that no report can
//! show another, or anything made from one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::cli::exit::Failure;
use crate::cli::{judge, locale, problems};
use crate::examine::Solved;
use crate::grade::{PRIVATE, name};
use crate::judge::{Options, OwnCase, TestGroup};
use crate::program::Executor;
use crate::puzzle::problem::Choice;
use crate::view::safe;

#[derive(Default)]
pub struct Cases {
    pub samples: Vec<OwnCase>,
    /// One group, or one for each folder if they are in several.
    pub private: Vec<TestGroup>,
}

pub fn read(path: &Path, choice: &Choice, executor: &dyn Executor) -> Result<Cases, Failure> {
    let cases = match choice {
        Choice::BuiltIn => judge::cases(path)?,
        Choice::Folder(_) => {
            let with_cases = choice.clone().with_cases(Some(path))?;
            Options::default().with_cases_of(&*problems::open(&with_cases, executor)?)?.cases
        }
    };
    if cases.is_empty() {
        return Err(Failure::new(locale().no_usable_cases(&safe::path(path))));
    }
    let last_part = |path: &Path| name::from_os(path.file_name().unwrap_or_default());
    let (mut samples, mut by_folder) = (Vec::new(), BTreeMap::<PathBuf, Vec<Solved>>::new());
    for OwnCase { path, case, answer } in cases {
        if last_part(&path).to_lowercase().starts_with("sample") {
            // A student's page names it, but not where the teacher keeps it.
            samples.push(OwnCase { path: last_part(&path).into(), case, answer });
        } else {
            by_folder
                .entry(path.parent().unwrap_or(&path).to_owned())
                .or_default()
                .push(Solved { case, answer });
        }
    }
    let (is_one_group, mut taken) = (by_folder.len() == 1, Default::default());
    let group = |(folder, tests): (PathBuf, _)| {
        let id = if is_one_group { PRIVATE.to_owned() } else { format!("{PRIVATE}/{}", last_part(&folder)) };
        TestGroup { id: name::unique(&id, &mut taken), is_private: true, tests }
    };
    Ok(Cases { samples, private: by_folder.into_iter().map(group).collect() })
}
