//! A class as each learning system downloads it.

use serde_json::json;

use crate::common::{assert_fields, assert_has};
use crate::school::{REMOVES_AT_ONCE, RIGHT, School};

const FLAGS: &str = "--runs 4 --reveal board";

/// The right program as a module and the file that imports it.
fn in_two_files() -> (&'static str, String) {
    let (functions, rest) = RIGHT.split_once("answer = 0").unwrap();
    (functions, format!("from aiming import *\nanswer = 0{rest}"))
}

#[test]
#[ignore = "needs Python"]
fn a_canvas_download_is_a_row_a_person_and_its_gradebook_gets_the_marks() {
    let (school, (module, main)) = (School::new(), in_two_files());
    school.write("class/kimminsu_11_901_main-1.py", main);
    school.write("class/kimminsu_11_902_aiming-2.py", module);
    school.write("class/kimminsu_11_903_report.pdf", "");
    school.write("class/kimminsu_12_904_a.py", REMOVES_AT_ONCE);
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Quiz (7)\r\n    Points Possible,,,,5.00\r\n\
        김민수,11,2401,a,-\r\n김민수,12,2402,b,-1\r\n=1+1,13,2403,c,\r\n";
    school.write("gradebook.csv", gradebook);
    let (rows, _) = school.grade(&format!("{FLAGS} --roster gradebook.csv"));
    assert_eq!(Vec::from_iter(rows.keys()), ["=1+1", "kimminsu_11", "kimminsu_12"]);
    assert_fields(&rows["kimminsu_11"], json!({"id": "2401", "verdict": "accepted", "program": "main.py"}));
    assert_eq!(rows["kimminsu_11"]["entries"].as_array().unwrap().len(), 3);
    assert_has(&school.read("out/students/kimminsu_11.html"), &["<h1><bdi>김민수</bdi>", "2401"]);

    school.write("class/kimminsu_LATE_12_950_a-1.py", RIGHT);
    let (rows, _) = school.grade(FLAGS);
    assert_fields(&rows["kimminsu_11"], json!({"reused": true, "late": false}));
    assert_fields(&rows["kimminsu_12"], json!({"verdict": "accepted", "change": "improved", "late": true}));
    let marked = "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Quiz (7),mark\r\n    Points Possible,,,,5.00,100\r\n\
        김민수,11,2401,a,-,100\r\n김민수,12,2402,b,-1,100\r\n'=1+1,13,2403,c,,\r\n";
    assert_eq!(school.read("out/gradebook.csv"), marked);
}

#[test]
#[ignore = "needs Python"]
fn a_moodle_download_is_a_row_a_person_and_copies_are_shown_to_the_teacher_alone() {
    let (school, (module, main)) = (School::new(), in_two_files());
    school.write("class/민수 김_2402_assignsubmission_file_/main.py", main);
    school.write("class/민수 김_2402_assignsubmission_file_/aiming.py", module);
    school.write("class/민수 김_2402_assignsubmission_onlinetext_/onlinetext.html", "<p>제출합니다</p>");
    school.write("class/서연 이_77_assignsubmission_file_a.py", RIGHT.replace("answer", "best"));
    school.write("roster.csv", "성,이름,학번\n김,민수,2401\n이,서연,2402\n");
    let (rows, messages) = school.grade(&format!("{FLAGS} --roster roster.csv"));
    assert_eq!(rows.len(), 2);
    assert_fields(&rows["민수 김"], json!({"id": "2401", "name": "김민수", "verdict": "accepted"}));
    assert_fields(&rows["서연 이"]["similar"][0], json!({"student": "민수 김"}));
    assert_has(&messages, &["1 pair of programs is much alike"]);
    assert_has(&school.read("out/similar.html"), &["김민수 (2401)", "이서연 (2402)", "<mark"]);
    let page = school.read("out/students/서연 이.html");
    assert!(!page.contains("민수") && !page.contains("% alike"));
}

#[test]
fn the_teachers_word_on_a_namesake_lasts() {
    let school = School::new();
    school.write("class/kim.hwp", "");
    school.write("class/kim_2402.hwp", "");
    school.write("roster.csv", "id,name\n2401,Kim\n2402,Kim\n");
    let (rows, messages) = school.grade("--roster roster.csv");
    assert_eq!(rows.len(), 3);
    assert_has(&messages, &["fits several on the roster: kim\n", "--match \"kim=ID\""]);
    school.run("grade class --out out --match kim=Kim").is(2, "", "fits several");
    school.run("grade class --out out --match kim=9999").is(2, "", "not on the roster");
    school.run("grade class --out out --match lee=2401").is(2, "", "no hand-in called lee");
    for flags in ["--match kim.hwp=2401", ""] {
        let (rows, _) = school.grade(flags);
        assert_eq!((rows.len(), &rows["kim"]["id"]), (2, &json!("2401")));
    }
    assert_eq!(school.grade("--match kim=2402").0["kim"]["entries"], json!(["kim.hwp", "kim_2402.hwp"]));
    assert_eq!(school.grade("--match kim=").0.len(), 3);
}
