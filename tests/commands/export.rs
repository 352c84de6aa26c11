use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use castle_defense::board::Board;
use tempfile::TempDir;

use crate::common::{CASTLE, assert_has, run};
use crate::{BOARD, folder_with, run_in};

/// A scratch folder with an export in `problem`.
fn exported(format: &str) -> TempDir {
    let scratch = tempfile::tempdir().unwrap();
    run_in(scratch.path(), &format!("export {format} problem")).is(0, "", "tests to problem");
    scratch
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let sorted: BTreeSet<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    sorted.into_iter().collect()
}

/// The inputs in `folder`, which must be official boards, each with its right answer, and no more.
fn checked_inputs(folder: &Path, answer_extension: &str) -> Vec<String> {
    let files = entries(folder);
    let read = |extension: &str| -> Vec<String> {
        let chosen = files.iter().filter(|file| file.extension().unwrap() == extension);
        chosen.map(|file| fs::read_to_string(file).unwrap()).collect()
    };
    let inputs = read("in");
    assert_eq!(files.len(), 2 * inputs.len());
    for input in &inputs {
        assert!(input.parse::<Board>().is_ok_and(|board| board.is_official() && board.to_string() == *input));
    }
    run("--batch --engine bfs", &inputs.concat()).is(0, &read(answer_extension).concat(), "");
    inputs
}

/// All that a tool printed, which must have succeeded.
fn passes(command: &mut Command) -> String {
    let ended = command.output().expect("the tool is on PATH");
    let text = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
    assert!(ended.status.success(), "{text}");
    text
}

#[test]
fn both_formats_hold_the_same_distinct_tests_with_right_answers() {
    let (oj, kattis) = (exported("oj"), exported("kattis"));
    let tests = checked_inputs(&oj.path().join("problem/test"), "out");
    let [secret, samples] = ["secret", "sample"]
        .map(|group| checked_inputs(&kattis.path().join("problem/data").join(group), "ans"));
    assert!(!samples.is_empty() && secret.len() > samples.len());
    assert_eq!(tests, [secret, samples].concat());
    assert_eq!(tests.iter().collect::<BTreeSet<_>>().len(), tests.len());
    for (language, section) in [("en", r"\section*{Input}"), ("ko", r"\section*{입력}")] {
        let path = kattis.path().join(format!("problem/problem_statement/problem.{language}.tex"));
        assert!(fs::read_to_string(path).unwrap().contains(section));
    }
}

#[test]
fn the_domjudge_zip_is_the_kattis_package_with_a_time_limit_and_a_statement() {
    let scratch = exported("kattis");
    run_in(scratch.path(), "export domjudge A.zip --locale ko").is(0, "", "A.zip");
    let mut zip = zip::ZipArchive::new(fs::File::open(scratch.path().join("A.zip")).unwrap()).unwrap();
    let mut read = |name: &str| std::io::read_to_string(zip.by_name(name).expect(name)).unwrap();
    assert_has(&read("domjudge-problem.ini"), &["timelimit = 1\n"]);
    assert_has(&read("problem.html"), &["charset=\"utf-8\"", "<h2>입력</h2>", BOARD, "<pre>7</pre>"]);
    let package = scratch.path().join("problem");
    for entry in walkdir::WalkDir::new(&package).into_iter().flatten().filter(|entry| entry.path().is_file())
    {
        let name = entry.path().strip_prefix(&package).unwrap().to_str().unwrap().replace('\\', "/");
        assert_eq!(read(&name), fs::read_to_string(entry.path()).unwrap());
    }
}

#[test]
fn a_zip_replaces_only_an_earlier_export() {
    let scratch = folder_with(&[("class.zip", b"PK\x03\x04 homework")]);
    run_in(scratch.path(), "export domjudge class.zip").is(2, "", "not overwritten");
    assert_eq!(fs::read(scratch.path().join("class.zip")).unwrap(), b"PK\x03\x04 homework");
    let export = || {
        run_in(scratch.path(), "export domjudge 문제.zip").is(0, "", "makes the problem's id");
        fs::read(scratch.path().join("문제.zip")).unwrap()
    };
    assert!(export() == export());
}

#[test]
fn a_new_path_or_an_empty_folder_is_filled_and_keeps_no_draft() {
    let scratch = tempfile::tempdir().unwrap();
    run_in(scratch.path(), "export oj .").is(0, "", "wrote");
    run_in(scratch.path(), "export oj 과제/1주차/").is(0, "", "wrote");
    assert_eq!(entries(scratch.path()), ["test", "과제"].map(|name| scratch.path().join(name)));
    assert!(scratch.path().join("과제/1주차/test/sample-1.in").is_file());
}

#[test]
fn a_refused_export_changes_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let [empty, mine] = ["Empty", "mine"].map(|name| scratch.path().join(name));
    fs::create_dir(&empty).unwrap();
    fs::write(&mine, "mine").unwrap();
    run_in(scratch.path(), "export oj .").is(2, "", "not empty");
    run_in(scratch.path(), "export oj mine").is(2, "", "not a folder");
    run_in(scratch.path(), "export oj mine/inside").is(2, "", "not a folder");
    run_in(scratch.path(), "export kattis castle-defense").is(2, "", "a-z and 0-9");
    run_in(&empty, "export kattis .").is(2, "", "called \"Empty\"");
    assert!(entries(&empty).is_empty() && fs::read(&mine).unwrap() == b"mine");
    assert_eq!(entries(scratch.path()), [empty, mine]);
}

#[test]
#[ignore = "needs oj and GNU time"]
fn the_real_oj_passes_castle_on_every_test() {
    let scratch = exported("oj");
    // A fresh cache keeps oj from looking for updates.
    let cache = scratch.path().join("online-judge-tools");
    let fresh = r#"{"time":9999999999,"version":"0.0.0"}"#;
    fs::create_dir(&cache).unwrap();
    let versions = format!(r#"{{"online-judge-tools":{fresh},"online-judge-api-client":{fresh}}}"#);
    fs::write(cache.join("pypi.json"), versions).unwrap();

    let folder = scratch.path().join("problem");
    let mut oj = Command::new("oj");
    // Like many right programs, this one ends its answer with a space and no newline.
    oj.args(["test", "-N", "-c", &format!("sh -c 'printf \"%s \" $(\"{CASTLE}\")'")]);
    let log = passes(oj.current_dir(&folder).env("XDG_CACHE_HOME", scratch.path()));
    assert!(
        log.contains(&format!("test success: {} cases", entries(&folder.join("test")).len() / 2)),
        "{log}"
    );
    assert!(!log.contains("WARNING") && !log.contains("ERROR"), "{log}");
}

#[test]
#[ignore = "needs verifyproblem"]
fn the_real_verifyproblem_has_no_complaint() {
    let scratch = exported("kattis");
    let mut verify = Command::new("verifyproblem");
    // The part left out is the statement, which needs TeX.
    verify.args("problem -e -p config data validators graders submissions".split(' '));
    let log = passes(verify.current_dir(&scratch));
    assert!(
        log.contains(" 0 errors, 0 warnings") && log.contains("OK: AC") && log.contains("OK: WA"),
        "{log}"
    );
}

#[test]
#[ignore = "needs python3"]
fn each_wrong_submission_has_the_mistake_that_it_is_named_for() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/export/package/submissions/wrong_answer");
    for file in entries(&folder) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let report = run_in(&folder, &format!("judge --json {name}.py")).output;
        assert!(report.contains(&format!(r#""diagnosis":["{}"]"#, name.replace('_', "-"))), "{report}");
    }
}
