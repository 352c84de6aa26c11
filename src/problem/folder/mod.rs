//! A problem's folder, read into memory. Nothing is built or run here.

pub mod layout;
mod metadata;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use layout::{HelperFile, Layout, STATEMENT, TestFiles};
pub use metadata::Metadata;

use super::digest;
use super::tree::{Tree, readable, relative, unreadable};
use crate::program::{Defect, Role};
use crate::source::{Language, SourceFile};

pub const TESTLIB: &str = "testlib.h";
/// Tests of more than this in all are taken for a zip bomb.
const MOST_BYTES: usize = 1 << 30;

#[derive(Clone)]
pub struct Folder {
    pub id: String,
    pub path: PathBuf,
    pub metadata: Metadata,
    /// In Markdown.
    pub statement: Option<String>,
    pub helpers: Vec<HelperSource>,
    /// In the order of their names.
    pub tests: Vec<StoredTest>,
    /// Those that `--cases` adds, each named by its path.
    pub added: Vec<StoredTest>,
    /// The folder's programs and headers, which a helper may import.
    pub code: Vec<SourceFile>,
    pub testlib: Option<SourceFile>,
}

/// One of the problem's own programs.
#[derive(Clone)]
pub struct HelperSource {
    pub role: Role,
    pub file: SourceFile,
    pub language: &'static Language,
    /// 14 for `cpp14`.
    pub standard: Option<u8>,
    /// The answer to what a single generator prints.
    pub answer: Option<StoredAnswer>,
}

#[derive(Clone)]
pub struct StoredTest {
    pub name: String,
    pub group: String,
    pub is_sample: bool,
    pub input: Arc<str>,
    pub answer: Option<StoredAnswer>,
}

#[derive(Clone)]
pub struct StoredAnswer {
    pub file: String,
    pub text: Arc<str>,
}

impl Folder {
    pub(super) fn read(tree: &Tree, path: &Path, id: String) -> Result<Self, Defect> {
        let (layout, metadata) = (Layout::of(tree, path, &tree.list(path)?)?, Metadata::read(tree, path)?);
        check_usable(path, &layout, &metadata)?;
        let code = layout.code.iter().filter(|file| !file.ends_with(TESTLIB)).map(|file| tree.read(file));
        let mut helpers = Vec::new();
        for helper in &layout.helpers {
            // A reference or a rejected program that we cannot run is passed over. Another reference remains.
            let Some((language, standard)) = language_of(helper, &metadata) else { continue };
            let answer =
                helper.answer.as_deref().map(|answer| read_answer(tree, path, answer)).transpose()?;
            helpers.push(HelperSource {
                role: helper.role,
                file: tree.read(&helper.path)?,
                language,
                standard,
                answer,
            });
        }
        let mut tests = read_tests(tree, path, &layout.tests)?;
        if metadata.is_output_only && tests.is_empty() {
            let (name, group) = ("empty".to_owned(), "tests".to_owned());
            tests.push(StoredTest { name, group, is_sample: false, input: "".into(), answer: None });
        }
        let statement = Some(path.join(STATEMENT)).filter(|statement| tree.is_file(statement));
        let statement = statement.map(|statement| tree.read(&statement)).transpose()?.map(|file| file.text);
        let code = code.collect::<Result<Vec<_>, _>>()?;
        let testlib = find_testlib(tree, path, &helpers, &code)?;
        let folder = Self {
            id,
            path: path.to_owned(),
            metadata,
            statement,
            helpers,
            tests,
            added: Vec::new(),
            code,
            testlib,
        };
        if folder.helpers(Role::Checker).any(|checker| checker.file.text.contains("registerInteraction")) {
            return Err(Defect::Interactive);
        }
        Ok(folder)
    }

    /// Adds the user's own tests: a folder of them, or one file.
    pub fn add_cases(&mut self, path: &Path) -> Result<(), Defect> {
        let files = layout::cases(&Tree::DISK, path)?;
        if files.is_empty() {
            return Err(Defect::NoInputs(path.to_owned()));
        }
        if self.helpers(Role::Reference).next().is_none() && files.iter().all(|test| test.answer.is_none()) {
            return Err(Defect::NoAnswers(path.to_owned()));
        }
        let root = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let by_path =
            |test: StoredTest| StoredTest { name: root.join(&test.name).display().to_string(), ..test };
        self.added = read_tests(&Tree::DISK, root, &files)?.into_iter().map(by_path).collect();
        Ok(())
    }

    pub fn helpers(&self, role: Role) -> impl Iterator<Item = &HelperSource> {
        self.helpers.iter().filter(move |helper| helper.role == role)
    }

    /// Whether judging with it runs other people's code.
    pub fn has_helpers(&self) -> bool {
        self.helpers.iter().any(|helper| helper.role != Role::Rejected)
    }

    /// It changes with anything that could change what a helper does.
    pub(super) fn helpers_digest(&self) -> String {
        let settings = format!("{:?}", Metadata { title: None, link: None, ..self.metadata.clone() });
        let code = self.code.iter().chain(&self.testlib).flat_map(|file| [&*file.name, &*file.text]);
        digest([&*settings].into_iter().chain(code))
    }

    /// It changes with anything that could change a verdict.
    pub fn digest(&self) -> String {
        let (helpers, all_tests) = (self.helpers_digest(), || self.tests.iter().chain(&self.added));
        let tests = all_tests().flat_map(|test| [&*test.group, &*test.input]);
        let answers = all_tests().map(|test| &test.answer).chain(self.helpers.iter().map(|it| &it.answer));
        let answers = answers.map(|answer| answer.as_ref().map_or("", |answer| &answer.text));
        digest([&*helpers].into_iter().chain(tests).chain(answers))
    }
}

/// Refuses a problem that no program could be judged on, as far as its files' names tell.
pub(super) fn check_usable(path: &Path, layout: &Layout, metadata: &Metadata) -> Result<(), Defect> {
    let with = |role| layout.helpers.iter().filter(move |helper| helper.role == role);
    let is_known = |helper: &HelperFile| language_of(helper, metadata).is_some();
    let has_reference = with(Role::Reference).any(is_known);
    let has_answers = layout.tests.iter().any(|test| test.answer.is_some())
        || with(Role::SingleGenerator).any(|helper| helper.answer.is_some());
    let has_generator = with(Role::Generator).chain(with(Role::SingleGenerator)).next().is_some();
    let is_needed = |role| role != Role::Rejected && !(role == Role::Reference && has_reference);
    if layout.has_interactor || metadata.is_interactive {
        Err(Defect::Interactive)
    } else if let Some(helper) =
        layout.helpers.iter().find(|helper| is_needed(helper.role) && !is_known(helper))
    {
        Err(Defect::UnknownLanguage { file: relative(path, &helper.path) })
    } else if metadata.is_special_judge
        && with(Role::Checker).next().is_none()
        && metadata.tolerance.is_none()
    {
        Err(Defect::NeedsChecker)
    } else if !has_reference && !has_answers {
        Err(Defect::NoAnswers(path.to_owned()))
    } else if layout.tests.is_empty() && !has_generator && !metadata.is_output_only {
        Err(Defect::NoInputs(path.to_owned()))
    } else {
        Ok(())
    }
}

/// The language, and the version of C or C++ that `codes` asks for.
fn language_of(helper: &HelperFile, metadata: &Metadata) -> Option<(&'static Language, Option<u8>)> {
    let Some(tag) = metadata.codes.get(&readable(helper.path.file_name()?.as_encoded_bytes())) else {
        return Some((Language::of_file(&helper.path)?, None));
    };
    let name = tag.trim_end_matches(|character: char| character.is_ascii_digit());
    let language = Language::named(match name {
        "nodejs" => "javascript",
        "golang" => "go",
        name => name,
    })?;
    Some((language, tag[name.len()..].parse().ok().filter(|_| matches!(name, "c" | "cpp"))))
}

fn find_testlib(
    tree: &Tree,
    folder: &Path,
    helpers: &[HelperSource],
    code: &[SourceFile],
) -> Result<Option<SourceFile>, Defect> {
    if !code.iter().any(includes_testlib) {
        return Ok(None);
    }
    let above = folder.ancestors().map(|above| above.join("third_party").join("testlib").join(TESTLIB));
    let found = [folder.join(TESTLIB)].into_iter().chain(above).find(|path| tree.is_file(path));
    match (found, helpers.iter().find(|helper| includes_testlib(&helper.file))) {
        (None, Some(helper)) => Err(Defect::NoTestlib { file: helper.file.name.clone() }),
        (found, _) => found.map(|path| tree.read(&path)).transpose(),
    }
}

pub fn includes_testlib(file: &SourceFile) -> bool {
    let is_include = |line: &str| line.trim_start().starts_with('#') && line.contains("include");
    file.text.lines().any(|line| line.contains(TESTLIB) && is_include(line))
}

fn read_tests(tree: &Tree, root: &Path, files: &[TestFiles]) -> Result<Vec<StoredTest>, Defect> {
    let (mut tests, mut bytes) = (Vec::new(), 0);
    for TestFiles { input, answer } in files {
        let name = relative(root, input);
        let (folder, file) = name.rsplit_once('/').unwrap_or(("tests", &name));
        let is_sample = [file, folder.rsplit('/').next().unwrap_or(folder)]
            .iter()
            .any(|part| part.to_lowercase().starts_with("sample"));
        let group = if is_sample { "samples" } else { folder.strip_prefix("tests/").unwrap_or(folder) };
        let answer = answer.as_deref().map(|answer| read_answer(tree, root, answer)).transpose()?;
        let input = read_text(tree, input)?;
        bytes += input.len() + answer.as_ref().map_or(0, |answer| answer.text.len());
        if bytes > MOST_BYTES {
            return Err(unreadable(root, io::ErrorKind::FileTooLarge.into()));
        }
        tests.push(StoredTest { group: group.to_owned(), name, is_sample, input, answer });
    }
    tests.sort_by(|left, right| alphanumeric_sort::compare_str(&left.name, &right.name));
    Ok(tests)
}

fn read_answer(tree: &Tree, root: &Path, path: &Path) -> Result<StoredAnswer, Defect> {
    Ok(StoredAnswer { file: relative(root, path), text: read_text(tree, path)? })
}

fn read_text(tree: &Tree, path: &Path) -> Result<Arc<str>, Defect> {
    Ok(tree.read(path)?.text.replace("\r\n", "\n").replace('\r', "\n").into())
}
