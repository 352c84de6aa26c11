//! Problems in castle's own format: tests with their answers, and a starter for a teacher.

use std::collections::HashSet;

use super::File;
use crate::problem::{
    Answer, Basis, Case, Family, Folder, METADATA, Metadata, Opened, Problem, STATEMENT, TESTLIB,
    includes_testlib,
};
use crate::program::{Executor, Halt, Role};
use crate::source::Source;

/// Files that go from the example into a new problem.
macro_rules! copied {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../examples/best-streak/", $name)))),+] };
}

pub fn starter_problem() -> Vec<File> {
    let files = copied![
        "metadata.yaml",
        "description.md",
        "correct.py",
        "generator.py",
        "validator.py",
        "rejected_all_gains.py",
        "sample_1.in",
        "sample_1.out"
    ];
    files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect()
}

/// A problem that needs no helper but its checker.
pub struct Exported {
    pub files: Vec<File>,
    pub tests: usize,
    pub basis: Option<Basis>,
}

/// The fixed tests of `folder`, so many `generated` inputs, and the grown ones.
pub fn tests_of(
    folder: &Folder,
    executor: &dyn Executor,
    generated: usize,
    seed: u64,
) -> Result<Exported, Halt> {
    let problem = Opened::new(folder, executor)?;
    let fixed = problem.tests().iter().map(|test| (&*test.group, test.case.clone()));
    let mut inputs: Vec<(&str, Case)> = fixed.collect();
    for (group, family, most) in
        [("generated", Family::Usual, generated), ("grown", Family::Extreme, usize::MAX)]
    {
        for case in problem.generate(seed, family).take(most) {
            inputs.push((group, case?));
        }
    }
    let mut seen = HashSet::new();
    inputs.retain(|(_, case)| seen.insert(case.text.clone()));
    let answers = problem.answers(&Vec::from_iter(inputs.iter().map(|(_, case)| case.clone())))?;
    let mut tests: Vec<_> =
        inputs.into_iter().zip(answers).filter_map(|((group, case), it)| Some((group, case, it?))).collect();
    // Without the reference, nothing would tell that a timeout there is not the learner's fault.
    if tests.iter().any(|(_, case, _)| problem.is_timed(case)) {
        tests.retain(|(group, case, _)| *group == "samples" || problem.is_timed(case));
    }

    let mut files: Vec<File> = (1..)
        .zip(&tests)
        .flat_map(|(number, (group, case, answer))| test_files(number, group, case, answer))
        .collect();
    let mut metadata = Metadata { any_spacing: problem.takes_any_spacing(), ..folder.metadata.clone() };
    if let Some(checker) = folder.helpers(Role::Checker).next() {
        let source = Source::from_files(checker.language, &checker.file, &folder.code);
        files.extend(source.files().map(|file| (file.name.clone(), file.text.clone())));
        let testlib = folder.testlib.iter().filter(|_| source.files().any(includes_testlib));
        files.extend(testlib.map(|file| (TESTLIB.to_owned(), file.text.clone())));
    }
    metadata.codes.retain(|name, _| files.iter().any(|(file, _)| file == name));
    files.push((METADATA.to_owned(), metadata.to_yaml()));
    files.extend(folder.statement.clone().map(|statement| (STATEMENT.to_owned(), statement)));
    Ok(Exported { files, tests: tests.len(), basis: problem.basis() })
}

fn test_files(number: usize, group: &str, case: &Case, answer: &Answer) -> [File; 2] {
    let stem = match group {
        "samples" => format!("sample_{number}"),
        "tests" => format!("tests/{number:03}"),
        group => format!("tests/{group}/{number:03}"),
    };
    [(format!("{stem}.in"), case.text.to_string()), (format!("{stem}.out"), answer.to_string())]
}
