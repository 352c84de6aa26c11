//! The folder of results. These hand-ins hold no program, so no toolchain is needed.

use serde_json::json;

use crate::common::{assert_fields, assert_has};
use crate::school::School;

fn school() -> School {
    let school = School::new();
    school.write("class/kim.hwp", "");
    school
}

#[test]
fn edited_marks_are_kept_and_the_latest_go_beside_them() {
    let school = school();
    school.grade("");
    school.write("class/lee.hwp", "");
    assert!(!school.grade("").1.contains("edited"));
    let edited = school.read("out/marks.csv").replace("lee,", "lee (late),");
    school.write("out/marks.csv", &edited);
    school.write("class/park.hwp", "");
    assert_has(&school.grade("").1, &["marks.csv has been edited", "marks.new.csv"]);
    assert_has(&school.read("out/marks.new.csv"), &["park,"]);
    assert_has(&school.read("out/index.html"), &["href=\"marks.new.csv\""]);
    school.write("out/marks.new.csv", "mine");
    assert_has(&school.grade("").1, &["marks.new-2.csv"]);
    assert_eq!([school.read("out/marks.csv"), school.read("out/marks.new.csv")], [&*edited, "mine"]);
}

#[test]
fn the_teachers_own_files_are_never_replaced() {
    for page in ["out/index.html", "out/lesson.html", "out/students/kim.html"] {
        let school = school();
        school.write(page, "mine");
        school.run("grade class --out out").is(2, "", page.rsplit('/').next().unwrap());
        assert_eq!(school.read(page), "mine");
        assert!(!school.path("out/.castle-grade").exists());
    }
    let school = school();
    let files = ["out/marks.csv", "out/notes.txt", "out/students/photo.html"];
    files.iter().for_each(|file| school.write(file, "mine"));
    school.grade("");
    assert_eq!(files.map(|file| school.read(file)), ["mine"; 3]);
}

#[test]
fn results_may_lie_among_the_hand_ins_but_not_be_them() {
    let school = school();
    std::fs::create_dir(school.path("class/results")).unwrap();
    for _ in 0..2 {
        assert_eq!(school.run("grade class --out class/results/week1 --json").objects().len(), 1);
    }
    school.run("grade class --out class/.").is(2, "", "mixed with the hand-ins");
    school.write("students/lee.hwp", "");
    school.run("grade students --out .").is(2, "", "mixed with the hand-ins");
}

#[test]
fn what_cannot_be_graded_is_refused_with_its_cause() {
    let school = School::new();
    school.run("grade class --out out").is(2, "", "holds no hand-ins");
    school.run("grade missing --out out").is(2, "", "no such file or folder");
    school.write("roster.xlsx", b"PK\x03\x04\0\0");
    school.run("grade roster.xlsx --out out").is(2, "", "is not a folder");
    school.run("grade class --out out --roster roster.xlsx").is(2, "", "save it as CSV");
    school.run("grade class --out out --runs 0").is(2, "", "no board");
    assert!(!school.path("out").exists());
}

#[test]
fn rows_are_kept_until_they_are_pruned_and_the_roster_is_remembered() {
    let school = school();
    school.write("class/roster.txt", "kim\nlee\n");
    school.grade("--roster class/roster.txt");
    assert_has(&school.read("out/students/lee.html"), &["not handed in"]);
    std::fs::rename(school.path("class/kim.hwp"), school.path("class/lee_2.hwp")).unwrap();
    let (rows, _) = school.grade("");
    assert_eq!(Vec::from_iter(rows.keys()), ["kim", "lee_2"]);
    assert_fields(&rows["kim"], json!({"reused": true, "name": "kim"}));
    assert!(!school.path("out/students/lee.html").exists());
    assert_fields(&school.grade("--prune").0["kim"], json!({"reused": false, "skipped": []}));
}

#[test]
fn a_newer_store_stops_the_run_and_a_damaged_one_is_reported() {
    let school = school();
    school.grade("");
    let ledger = "out/.castle-grade/ledger.jsonl";
    let text = school.read(ledger);
    school.write(ledger, text.replace("\"format\":2", "\"format\":3"));
    school.run("grade class --out out").is(2, "", "a newer castle");
    school.write(ledger, text.replace("kim", "lee"));
    assert_has(&school.grade("").1, &["1 damaged file"]);
}

#[test]
fn names_stay_text_in_pages_paths_and_the_marks() {
    let school = school();
    let names = ["=1+1", "<img src=x>", "../../up", "C:\\x", "nul", "KIM?", "a#b%20", "\u{1b}[2J"];
    school.write("roster.txt", names.join("\n"));
    let (rows, _) = school.grade("--roster roster.txt");
    assert_eq!(school.path("out/students").read_dir().unwrap().count(), names.len());
    for row in rows.values() {
        assert!(!school.read(&format!("out/{}", row["page"].as_str().unwrap())).contains("<img"));
    }
    assert!(!school.read("out/index.html").contains("<img"));
    assert_has(&school.read("out/marks.csv"), &["\n'=1+1,"]);
    assert!(!school.run("grade class --out out").output.contains('\u{1b}'));
}

/// `store-1` is what the first release of `grade` wrote. It must never be made afresh.
#[test]
fn a_store_of_format_1_is_read() {
    let school = school();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/grade/store-1")).unwrap() {
        let file = file.unwrap();
        let name = format!("out/.castle-grade/{}", file.file_name().display());
        school.write(&name, std::fs::read(file.path()).unwrap());
    }
    assert!(!school.grade("").1.contains("damaged"));
    assert_has(
        &school.read("out/marks.csv"),
        &["kim,1001,Kim,", "it was wrong answer 3/4", "Lee,1002,Lee,not handed in"],
    );
}
