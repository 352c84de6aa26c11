//! The rules of `docs/architecture.md` on which module may import which.

#![cfg(feature = "cli")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;
use walkdir::WalkDir;

/// The modules that know no problem in particular.
const GENERIC: [&str; 10] =
    ["source", "program", "execute", "problem", "examine", "locate", "remedy", "repair", "judge", "grade"];

type ModulePath = Vec<String>;

/// Every path that `tree`, the text after `use`, brings in.
fn expand(tree: &str) -> Vec<String> {
    let Some((prefix, group)) = tree.split_once('{') else { return vec![tree.to_owned()] };
    let mut depth = 0;
    let is_separator = |character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ',' && depth == 0
    };
    let items = group.strip_suffix('}').unwrap().split(is_separator).filter(|item| !item.is_empty());
    items.flat_map(expand).map(|path| format!("{prefix}{path}")).collect()
}

/// What the code of `module` names through `crate` and `super`, as paths from the crate's root.
fn imports(module: &[String], text: &str) -> Vec<ModulePath> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = Regex::new(r"(?m)^\s*//.*|pub\(in [^)]*\)| as \w+").unwrap().replace_all(code, "");
    let named = Regex::new(r"use ((?:crate|super)::[^;]+);|\b((?:crate|super)(?:::\w+)+)").unwrap();
    let trees = named.captures_iter(&code).map(|found| found.get(1).or(found.get(2)).unwrap().as_str());
    let resolve = |path: String| {
        path.split("::").fold(module.to_vec(), |mut at, step| {
            match step {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                _ => at.push(step.to_owned()),
            }
            at
        })
    };
    trees.flat_map(|tree| expand(&tree.split_whitespace().collect::<String>())).map(resolve).collect()
}

/// Each module of the library, tests aside, with what it imports.
fn modules() -> BTreeMap<ModulePath, Vec<ModulePath>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let module = |file: std::path::PathBuf| {
        let steps = file.strip_prefix(&root).unwrap().with_extension("");
        let path: ModulePath =
            steps.iter().map(|step| step.to_string_lossy().into()).filter(|step| step != "mod").collect();
        let imports = imports(&path, &fs::read_to_string(&file).unwrap().replace('\r', ""));
        (path, imports)
    };
    let all = files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).map(module);
    all.filter(|(path, _)| !path.iter().any(|step| step == "tests" || step == "testing")).collect()
}

/// The imports between sibling modules that lie on a circle.
fn circular(modules: &BTreeMap<ModulePath, Vec<ModulePath>>) -> Vec<String> {
    let mut edges = BTreeSet::new();
    for (from, to) in modules.iter().flat_map(|(from, imports)| imports.iter().map(move |to| (from, to))) {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        if let Some(edge) =
            from.get(..=shared).zip(to.get(..=shared)).filter(|(_, to)| modules.contains_key(*to))
        {
            edges.insert(edge);
        }
    }
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges == before {
            return edges
                .iter()
                .map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")))
                .collect();
        }
    }
}

#[test]
fn generic_code_imports_neither_the_puzzle_nor_a_front_end() {
    let modules = modules();
    assert!(GENERIC.iter().all(|&name| modules.contains_key(&vec![name.to_owned()])));
    let is_generic = |path: &ModulePath| GENERIC.contains(&&*path[0]);
    let offenders =
        modules.iter().filter(|(path, imports)| is_generic(path) && !imports.iter().all(is_generic));
    assert_eq!(Vec::from_iter(offenders.map(|(path, _)| path.join("::"))), [""; 0]);
}

#[test]
fn no_siblings_import_each_other_in_a_circle() {
    assert_eq!(circular(&modules()), [""; 0]);
}

#[test]
fn a_circle_is_seen_through_nested_and_inline_paths() {
    let module = |name: &str, text| {
        let path: ModulePath = name.split("::").map(String::from).collect();
        (path.clone(), imports(&path, text))
    };
    let modules = BTreeMap::from([
        module("a::x", "use crate::a::{y::{One, Two}, z};"),
        module("a::y", "fn f() { super::x::g() }"),
        module("a::z", "// super::x is only mentioned"),
    ]);
    assert_eq!(circular(&modules), ["a::x -> a::y", "a::y -> a::x"]);
}
