//! What each file of a problem is for, by its name alone.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use crate::problem::tree::{Contents, Tree, readable, relative};
use crate::program::{Defect, Role};
use crate::source::Language;

pub const METADATA: &str = "metadata.yaml";
pub const STATEMENT: &str = "description.md";

/// A helper in one of these is reported, where a file such as `correct.md` is passed over.
const FOREIGN_EXTENSIONS: [&str; 8] = ["cs", "rb", "swift", "pas", "php", "scala", "hs", "sh"];

/// A word in an input's path, and those that stand for it in the path of the answer.
const ANSWER_WORDS: [(&str, &[&str]); 3] =
    [("input", &["output", "answer", "expected"]), ("in", &["out", "ans"]), ("입력", &["출력", "정답"])];

pub struct Layout {
    pub helpers: Vec<HelperFile>,
    /// Every program and header that the folder directly holds.
    pub code: Vec<PathBuf>,
    pub tests: Vec<TestFiles>,
    pub has_interactor: bool,
}

pub struct HelperFile {
    pub role: Role,
    pub path: PathBuf,
    /// The stored answer to what a single generator prints.
    pub answer: Option<PathBuf>,
}

pub struct TestFiles {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Files by their paths from one folder, in lower case.
type Files = BTreeMap<String, PathBuf>;

impl Layout {
    pub fn of(tree: &Tree, folder: &Path, contents: &Contents) -> Result<Self, Defect> {
        let files = files_below(tree, folder, contents)?;
        let own = || files.iter().filter(|(name, _)| !name.contains('/'));
        let helper = |(name, path): (&String, &PathBuf)| {
            let answer = ["out", "ans"].iter().find_map(|ending| files.get(&format!("{name}.{ending}")));
            Some(HelperFile { role: role_of(name)?, path: path.clone(), answer: answer.cloned() })
        };
        let is_code = |name: &str| is_program(name) || matches!(extension(name), Some("h" | "hpp"));
        Ok(Self {
            helpers: own().filter_map(helper).collect(),
            code: own().filter(|(name, _)| is_code(name)).map(|(_, path)| path.clone()).collect(),
            tests: tests_among(&files, false),
            has_interactor: own().any(|(name, _)| name.starts_with("interactor") && is_program(name)),
        })
    }
}

/// Whether a folder with these contents is a problem.
pub fn is_problem(contents: &Contents) -> bool {
    let name = |name: &std::ffi::OsString| readable(name.as_encoded_bytes()).to_lowercase();
    let folders: Vec<String> = contents.below(false).map(|(folder, _)| name(folder)).collect();
    let has_folder = |name: &str| folders.iter().any(|folder| folder == name);
    let files = || contents.files.iter().map(name);
    files().any(|file| file == METADATA || role_of(&file).is_some())
        || has_folder("tests")
        || ANSWER_WORDS
            .iter()
            .any(|(word, others)| has_folder(word) && others.iter().any(|it| has_folder(it)))
        || !tests_among(&files().map(|file| (file, PathBuf::new())).collect(), false).is_empty()
}

/// The tests that `--cases` names: one file, or those in a folder. They need no answers.
pub fn cases(tree: &Tree, path: &Path) -> Result<Vec<TestFiles>, Defect> {
    if tree.is_file(path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let answer = answer_names(&name).into_iter().map(|name| path.with_file_name(name));
        return Ok(vec![TestFiles {
            input: path.to_owned(),
            answer: { answer }.find(|it| tree.is_file(it)),
        }]);
    }
    Ok(tests_among(&files_below(tree, path, &tree.list(path)?)?, true))
}

fn files_below(tree: &Tree, root: &Path, contents: &Contents) -> Result<Files, Defect> {
    let (mut files, mut pending) = (Files::new(), vec![(root.to_owned(), contents.clone(), false)]);
    while let Some((folder, contents, is_linked)) = pending.pop() {
        let paths = contents.files.iter().map(|name| folder.join(name));
        files.extend(paths.map(|path| (relative(root, &path).to_lowercase(), path)));
        for (name, is_linked) in contents.below(is_linked) {
            let below = folder.join(name);
            pending.push((below.clone(), tree.list(&below)?, is_linked));
        }
    }
    Ok(files)
}

fn role_of(name: &str) -> Option<Role> {
    const PREFIXES: [(&str, Role); 6] = [
        ("correct", Role::Reference),
        ("generator", Role::Generator),
        ("singlegen", Role::SingleGenerator),
        ("validator.", Role::Validator),
        ("checker.", Role::Checker),
        ("rejected", Role::Rejected),
    ];
    PREFIXES.iter().find(|(prefix, _)| name.starts_with(prefix) && is_program(name)).map(|&(_, role)| role)
}

fn is_program(name: &str) -> bool {
    let is_foreign = extension(name).is_some_and(|extension| FOREIGN_EXTENSIONS.contains(&extension));
    (is_foreign || Language::of_file(Path::new(name)).is_some()) && !has_part(name, &["out", "ans"])
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn extension(path: &str) -> Option<&str> {
    file_name(path).rsplit_once('.').map(|(_, extension)| extension)
}

/// Whether one of `parts` follows a dot in the name, as `in` does in `1.in` and `1.in.txt`.
fn has_part(path: &str, parts: &[&str]) -> bool {
    file_name(path).split('.').skip(1).any(|part| parts.contains(&part))
}

fn tests_among(files: &Files, takes_any_text: bool) -> Vec<TestFiles> {
    let is_text = |name: &str| matches!(extension(name), None | Some("txt"));
    let says_answer = |name: &str| {
        let words = ["output", "answer", "expected", "readme", "출력", "정답"];
        has_part(name, &["out", "ans"]) || words.iter().any(|word| file_name(name).contains(word))
    };
    let needs_no_answer = |name: &str| {
        let is_named = has_part(name, &["in"]) || file_name(name).starts_with("testcase");
        let is_other = is_program(name) || matches!(extension(name), Some("md" | "zip" | "yaml" | "bak"));
        extension(name) == Some("in")
            || (is_named || takes_any_text && extension(name) == Some("txt"))
                && !is_other
                && !says_answer(name)
    };
    let with_answer = |name| (name, answer_names(name).iter().find_map(|answer| files.get_key_value(answer)));
    let inputs = files.keys().filter(|name| needs_no_answer(name) || is_text(name) && !says_answer(name));
    let pairs: Vec<_> = inputs.map(String::as_str).map(with_answer).collect();
    let answers: HashSet<&str> =
        pairs.iter().filter_map(|(_, answer)| Some(answer.as_ref()?.0.as_str())).collect();
    pairs
        .iter()
        .filter(|(name, answer)| !answers.contains(name) && (answer.is_some() || needs_no_answer(name)))
        .map(|(name, answer)| TestFiles {
            input: files[*name].clone(),
            answer: answer.map(|it| it.1.clone()),
        })
        .collect()
}

/// Where the answer to `input` may be: `1.out` for `1.in`, `출력1.txt` for `입력1.txt`, `out/1.txt` for `in/1.txt`.
pub fn answer_names(input: &str) -> Vec<String> {
    let (folder, name) = input.split_at(input.len() - file_name(input).len());
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut names = Vec::new();
    for ending in [".out", ".ans"] {
        names.extend([
            format!("{folder}{stem}{ending}"),
            format!("{folder}{}", name.replacen(".in", ending, 1)),
        ]);
    }
    for (word, others) in ANSWER_WORDS {
        let Some((before, after)) = input.rsplit_once(word) else { continue };
        names.extend(
            others.iter().flat_map(|other| [format!("{before}{other}{after}"), input.replace(word, other)]),
        );
    }
    names.retain(|name| name != input);
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(names: &str) -> Vec<String> {
        let files = names.split(' ').map(|name| (name.to_owned(), name.into())).collect();
        let show = |test: TestFiles| {
            format!("{}>{}", test.input.display(), test.answer.unwrap_or_default().display())
        };
        tests_among(&files, false).into_iter().map(show).collect()
    }

    #[test]
    fn inputs_are_paired_with_their_answers() {
        assert_eq!(pairs("1.in 1.out 2.in 2.ans 3.in"), ["1.in>1.out", "2.in>2.ans", "3.in>"]);
        assert_eq!(
            pairs("in/1.txt out/1.txt 입력1.txt 출력1.txt"),
            ["in/1.txt>out/1.txt", "입력1.txt>출력1.txt"]
        );
        assert_eq!(pairs("input/input0.txt output/output0.txt"), ["input/input0.txt>output/output0.txt"]);
    }

    #[test]
    fn an_answer_is_never_an_input_or_a_program_and_plain_text_needs_an_answer() {
        let names =
            "testcase_1.in.txt testcase_1.out.txt testcase_2.txt testcase_3.out testcase.py input.txt notes";
        assert_eq!(pairs(names), ["testcase_1.in.txt>testcase_1.out.txt", "testcase_2.txt>"]);
        assert_eq!(pairs("testcase_in.txt testcase_out.txt"), ["testcase_in.txt>testcase_out.txt"]);
        for name in ["singlegen_1.py.out", "correct.out", "correct.md", "validator_old.py"] {
            assert_eq!(role_of(name), None, "{name}");
        }
    }
}
