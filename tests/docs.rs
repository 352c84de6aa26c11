//! Runs every `console` block of the READMEs and the manual.
//!
//! Each page runs in English, top to bottom, in a scratch folder of its own that holds a copy of
//! `examples/`. `TRYCMD=overwrite cargo test --test docs` writes the actual output into the pages.
#![cfg(feature = "cli")]

use std::path::Path;
use std::{env, fs};

use trycmd::TestCases;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// It is the only test in this file, because it changes the process's current folder.
#[test]
fn the_commands_in_the_docs_print_what_the_docs_say() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = [root, &root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let files = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    for page in files.filter(|file| file.extension().is_some_and(|extension| extension == "md")) {
        // trycmd would skip another program's command without failing.
        for command in fs::read_to_string(&page).unwrap().lines().filter(|line| line.starts_with("$ ")) {
            assert!(command.starts_with("$ castle "), "{}: cannot test {command}", page.display());
        }
        let scratch = tempfile::tempdir().unwrap();
        copy_folder(&root.join("examples"), &scratch.path().join("examples"));
        env::set_current_dir(&scratch).unwrap();
        TestCases::new()
            .register_bin("castle", Path::new(env!("CARGO_BIN_EXE_castle")))
            .env("CASTLE_LOCALE", "en")
            .env("CASTLE_DATA", scratch.path().join("data").to_str().unwrap())
            .env("CASTLE_PROBLEMS", "")
            .env("NO_COLOR", "1")
            .case(&page)
            .run();
        env::set_current_dir(root).unwrap();
    }
}
