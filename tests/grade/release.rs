//! A folder that the first release graded twice, with its class. All but two of its pages are left
//! out of the zip, which must never be made afresh.

use std::io::Cursor;

use serde_json::json;

use crate::common::{assert_fields, assert_has};
use crate::school::School;

fn school() -> School {
    let school = School::new();
    let zip = zip::ZipArchive::new(Cursor::new(include_bytes!("graded-by-0.1.0.zip")));
    zip.unwrap().extract(school.path("")).unwrap();
    school
}

#[test]
#[ignore = "needs Python"]
fn it_opens_whole_with_its_history_and_its_edited_marks() {
    let school = school();
    let edited = school.read("out/marks.csv");
    // Where no program can run, nothing may be lost.
    school.grade("--toolchain nowhere");
    for is_reused in [false, true] {
        let (rows, messages) = school.grade("--runs 4 --reveal board");
        let canvas = "kimminsu_11_901_main-1";
        assert_eq!(Vec::from_iter(rows.keys()), ["Absent", canvas, "lee", "left", "박지훈"]);
        for (student, change) in
            [("lee", Some("improved")), ("박지훈", Some("improved")), ("left", None), (canvas, None)]
        {
            let page = format!("students/{student}.html");
            assert_fields(
                &rows[student],
                json!({"mark": 100, "change": change, "page": page, "reused": is_reused}),
            );
        }
        assert_fields(&rows[canvas], json!({"name": "Minsu Kim", "id": "2403"}));
        assert_has(&messages, &["marks.csv has been edited"]);
    }
    assert_eq!(school.read("out/marks.csv"), edited);
    assert_has(&school.read("out/marks.new.csv"), &["improved from wrong answer 3/4"]);
    assert_has(&school.read("out/gradebook.csv"), &["2402,박지훈,100\r\n", "2405,Absent,\r\n"]);
    assert!(!school.path("out/students/박지훈 (1).html").exists());
}

#[test]
fn its_rows_become_people_even_where_nothing_can_run() {
    let (rows, messages) = school().grade("--toolchain nowhere");
    assert_eq!(Vec::from_iter(rows.keys()), ["Absent", "kimminsu_11_901_main-1", "lee", "left", "박지훈"]);
    assert_fields(&rows["박지훈"], json!({"entries": ["박지훈.py", "박지훈 (1).py"], "mark": null}));
    assert!(!messages.contains("damaged"));
}
