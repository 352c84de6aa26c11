//! The code that no edit may change, copy, move or bring into play: calls that name a file or a
//! process, with the conditions around them and the variables that they are given.

use crate::source::code::Code;
use crate::source::scope::Scope;

/// Functions and types. A program's own function of the same name is not one of them.
const NAMES: &[&str] = &[
    "open",
    "fopen",
    "fopen_s",
    "freopen",
    "freopen_s",
    "creat",
    "unlink",
    "rename",
    "rmdir",
    "mkdir",
    "chdir",
    "truncate",
    "ifstream",
    "ofstream",
    "fstream",
    "system",
    "popen",
    "_popen",
    "fork",
    "exec",
    "execl",
    "execlp",
    "execv",
    "execvp",
    "eval",
    "Path",
    "RandomAccessFile",
    "ProcessBuilder",
    "getRuntime",
];
/// Modules and classes whose every call is one.
const OWNERS: &[&str] =
    &["os", "shutil", "subprocess", "pathlib", "filesystem", "Files", "Paths", "Path", "ProcessHandle"];

pub struct Protected<'a>(Vec<Code<'a>>);

impl<'a> Protected<'a> {
    pub fn find(root: Code<'a>, scope: &Scope<'a>) -> Self {
        let mut calls: Vec<_> =
            root.descendants().filter(|&code| names_file_or_process(code, scope)).collect();
        // A function that holds such a call is as good as one.
        let mut done = 0;
        while let Some(call) = calls.get(done) {
            let holder =
                call.routine().function().map(|(name, _)| name.text()).filter(|name| *name != "main");
            let is_caller =
                |code: &Code<'a>| code.call().is_some_and(|call| Some(call.name.text()) == holder);
            let callers: Vec<_> =
                root.descendants().filter(is_caller).filter(|caller| !calls.contains(caller)).collect();
            calls.extend(callers);
            done += 1;
        }

        let given: Vec<_> =
            calls.iter().flat_map(|call| call.names()).filter_map(|name| scope.variable(name)).collect();
        let is_text = |code: &Code<'a>| code.text().contains(['"', '\'']);
        let is_given = |code: &Code<'a>| {
            code.written().is_some_and(|place| given.iter().any(|variable| variable.name == place.text()))
        };
        let values = given
            .iter()
            .filter_map(|variable| variable.initial)
            .chain(root.descendants().filter(is_given))
            .filter(is_text);
        let branches = calls.iter().flat_map(|call| call.ancestors()).filter(|outer| outer.is_branch());
        let whole = |code: Code<'a>| {
            code.statement().filter(|statement| statement.field("body").is_none()).unwrap_or(code)
        };
        Self(
            calls
                .iter()
                .copied()
                .chain(values)
                .map(whole)
                .chain(branches.filter_map(Code::condition))
                .collect(),
        )
    }

    pub fn touches(&self, code: Code<'a>) -> bool {
        self.0.iter().any(|protected| protected.start() < code.end() && code.start() < protected.end())
    }
}

fn names_file_or_process<'a>(code: Code<'a>, scope: &Scope<'a>) -> bool {
    let is_listed = |name: &str| NAMES.contains(&name) || name.starts_with("File");
    let Some(call) = code.call() else {
        return code.is_declaration()
            && code.field("type").is_some_and(|kind| is_listed(last_word(kind.text())));
    };
    let name = last_word(call.name.text());
    let callee = &code.text()[..call.name.end() - code.start()];
    let has_owner = callee
        .split(['.', ':'])
        .rev()
        .skip(1)
        .any(|owner| OWNERS.contains(&owner) && scope.named(owner, code.start()).is_none());
    let is_bare = call.receiver.is_none() && matches!(name, "remove" | "kill") && call.arguments.len() < 3;
    let takes_path = matches!(name, "PrintWriter" | "PrintStream" | "delete") && code.text().contains('"');
    has_owner || takes_path || ((is_listed(name) || is_bare) && scope.function(name).is_none())
}

fn last_word(path: &str) -> &str {
    path.rsplit(['.', ':']).next().unwrap_or(path)
}
