use std::fs::{self, File};
use std::process::Command;

use castle_defense::solve::solve;
use fastrand::Rng;

use crate::boards;

#[test]
fn the_submission_builds_as_a_judge_builds_it_and_agrees_with_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("submission").with_extension(std::env::consts::EXE_EXTENSION);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/submission.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc
            .args(["--edition", "2018", "-O", "-D", "warnings", source, "-o"])
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );

    let (input, mut random) = (folder.path().join("input"), Rng::with_seed(4));
    for _ in 0..80 {
        let board = boards::random(&mut random, 15, 10);
        fs::write(&input, board.to_string()).unwrap();
        let output = Command::new(&program).stdin(File::open(&input).unwrap()).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            format!("{}\n", solve(&board).unwrap().kills()),
            "{board:?}"
        );
    }
}
