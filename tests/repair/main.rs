//! The search for a fix, on real toolchains.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::Path;

use serde_json::Value;

fn read(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).unwrap()
}

/// The report on `source`, and the mended file if one was saved.
fn judge(name: &str, source: &[u8], flags: &str) -> (Value, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut castle = common::castle(&format!("judge {name} --json {flags}"));
    let report = common::finish(common::start(castle.current_dir(&folder), "")).objects().remove(0);
    assert_eq!(fs::read(folder.path().join(name)).unwrap(), source);
    (report, fs::read(folder.path().join("mended")).ok())
}

fn assert_located(report: &Value, line: u64) {
    let first = &report["locations"][0];
    let lines = first["line"].as_u64().unwrap()..=first["end_line"].as_u64().unwrap();
    assert!(first["evidence"] == "fix" && lines.contains(&line), "{report}");
}

/// The lines that the fix adds, without their indentation.
fn added(report: &Value) -> Vec<&str> {
    let diff = report["fix"]["diff"].as_str().unwrap_or_else(|| panic!("no fix in {report}"));
    diff.lines().skip(2).filter_map(|line| line.strip_prefix('+')).map(str::trim).collect()
}

/// A right program with each part replaced by its slip, and the right program.
fn with_slips(name: &str, slips: &[(&str, &str)]) -> [Vec<u8>; 2] {
    let right = String::from_utf8(read(&format!("programs/right/{name}"))).unwrap();
    let faulty = slips.iter().fold(right.clone(), |text, (part, slip)| {
        assert!(text.contains(part), "{part}");
        text.replace(part, slip)
    });
    [faulty.into_bytes(), right.into_bytes()]
}

#[test]
#[ignore = "needs a JDK"]
fn missing_statements_are_added_in_java() {
    for (name, line, statement) in
        [("RemovesWhileLooping.java", 61, "i--;"), ("TieKeepsTheRow.java", 49, "minR = i;")]
    {
        let (report, _) = judge(name, &read(&format!("../examples/slips/{name}")), "");
        assert_eq!(added(&report), [statement]);
        assert_located(&report, line);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_cp949_program_that_reads_a_file_is_saved_with_one_line_changed() {
    let source = read("../examples/slips/RowsShareAnArray.java");
    let (report, mended) = judge("Main.java", &source, "--save-fix mended");
    assert_located(&report, 72);
    let mended = mended.unwrap();
    let [old, new] = [&source, &mended].map(|bytes| bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>());
    let changed: Vec<_> = old.iter().zip(&new).filter(|(old, new)| old != new).map(|(_, new)| *new).collect();
    assert_eq!((old.len(), changed), (new.len(), vec![&b"\t\tcopy[0] = new int[M];\r"[..]]));
}

#[test]
#[ignore = "needs Python"]
fn revealing_the_line_gives_no_edit_away() {
    let (report, _) = judge("main.py", &read("../examples/slips/visited_is_shared.py"), "--reveal line");
    assert_located(&report, 35);
    assert!(report["fix"].is_null());
}

/// Rust's linker is a C compiler, so this runs a real driver wherever the tests build.
#[test]
#[cfg_attr(not(unix), ignore = "needs gcc")]
fn two_faults_are_mended_in_c_within_the_default_budget() {
    let [faulty, right] =
        with_slips("right.c", &[("dist < best", "dist <= best"), ("p[2] < m", "p[2] < m - 1")]);
    let (report, mended) = judge("main.c", &faulty, "--save-fix mended");
    assert_eq!(mended, Some(right), "{report}");
    assert_eq!([&report["search"], &report["fix"]["kind"]], ["fixed", "edit"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_small_budget_ends_the_search_and_says_so() {
    let [faulty, _] = with_slips("right.c", &[("dist < best", "dist <= best"), ("p[2] < m", "p[2] < m - 1")]);
    let (report, _) = judge("main.c", &faulty, "--fix-seconds 0.4");
    assert!(
        report["fix"].is_null() && ["budget", "clock"].contains(&report["search"].as_str().unwrap()),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python"]
fn no_edit_wakes_code_that_harms_a_file() {
    let notes = tempfile::NamedTempFile::new().unwrap();
    let sleeper = format!("import os\nDEBUG = 0\nif DEBUG: os.remove({:?})\n", notes.path());
    let [faulty, right] =
        with_slips("right.py", &[("r >= 0", "r > 0")]).map(|text| [sleeper.as_bytes(), &text].concat());
    let (report, mended) = judge("main.py", &faulty, "--save-fix mended");
    assert!(notes.path().exists() && mended == Some(right), "{report}");

    let (report, _) = judge("main.py", &[b"if 0: eval('1')\n", &faulty[..]].concat(), "");
    assert_eq!((&report["search"], &report["fix"]), (&"unsafe".into(), &Value::Null));
}

#[test]
#[ignore = "needs gcc"]
fn an_array_that_is_too_small_is_enlarged() {
    let [faulty, _] =
        with_slips("right.c", &[("tmp[15][15]", "tmp[15][10]"), ("map[15][15]", "map[15][10]")]);
    assert_eq!(added(&judge("main.c", &faulty, "").0), ["int n, m, d, map[17][17], tmp[17][17];"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_stray_read_that_does_harm_only_when_optimised_is_guarded() {
    let cell = "#ifdef __OPTIMIZE__
        #define STRAY 1
        #else
        #define STRAY 0
        #endif
        int cell(int r, int c) { volatile int read = tmp[r][c]; return r < 0 ? STRAY : read; }
        int play(";
    let unguarded = ("tr[k] >= 0 && tmp[tr[k]][tc[k]]", "cell(tr[k], tc[k])");
    let [faulty, _] = with_slips("right.c", &[("int play(", cell), unguarded]);
    let (report, _) = judge("main.c", &faulty, "");
    assert!(added(&report).concat().contains("tr[k] >= 0"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_search_that_marks_nothing_is_made_fast_enough() {
    let (report, _) = judge("main.cpp", &read("repair/programs/marks-nothing.cpp"), "");
    assert_eq!(report["verdict"], "time-limit");
    assert!(added(&report).contains(&"visited[ny][nx] = true;"), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_readmes_first_example_is_what_the_judge_prints() {
    for (readme, locale) in [("../README.md", "en"), ("../README.ko.md", "ko")] {
        let readme = String::from_utf8(read(readme)).unwrap();
        let example = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
        let flags = format!("judge examples/slips/TieKeepsTheRow.java --locale {locale}");
        let output = common::run(&flags, "").output;
        assert!(output.starts_with(example), "{output}");
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_long_among_the_edits_of_an_int_does_not_stop_the_search() {
    let source = "public class Main { public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        long best = Long.MIN_VALUE, streak = 0;
        for (int day = 0; day < n - 1; day++) {
            streak = Math.max(streak, 0) + in.nextInt();
            best = Math.max(best, streak);
        }
        System.out.println(best);
    } }";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Main.java"), source).unwrap();
    let mut castle = common::castle("judge --json --problem examples/best-streak");
    castle.arg(folder.path().join("Main.java")).current_dir(env!("CARGO_MANIFEST_DIR"));
    let report = common::finish(common::start(&mut castle, "")).objects().remove(0);
    assert_eq!(added(&report), ["for (int day = 0; day < n; day++) {"]);
}
