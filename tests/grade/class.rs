//! One class with every form of hand-in.

use serde_json::json;

use crate::common::{assert_fields, assert_has};
use crate::school::{REMOVES_AT_ONCE, RIGHT, School, zip};

const ANOTHER_PROBLEM: &str = "a, b = map(int, input().split()[:2])\nprint(a + b)\n";

fn every_form() -> School {
    let school = School::new();
    school.write("class/\u{1100}\u{1175}\u{11B7}민수.py", RIGHT);
    school.write("class/eclipse/.project", "");
    school.write("class/eclipse/src/module-info.java", "module homework {}\n");
    school.write("class/eclipse/src/homework/Castle.java", include_str!("programs/Castle.java"));
    school.write("class/eclipse/src/homework/Field.java", include_str!("programs/Field.java"));
    let sum = "public class Main { public static void main(String[] a) { System.out.println(1 + 2); } }";
    school.write("class/eclipse/src/Main.java", sum);
    school.write("class/header/main.c", include_str!("programs/main.c"));
    school.write("class/header/field.h", include_str!("programs/field.h"));
    let (functions, rest) = RIGHT.split_once("answer = 0").unwrap();
    school.write("class/pycharm/aiming.py", functions);
    school.write("class/pycharm/main.py", format!("from aiming import *\nanswer = 0{rest}"));
    school.write("class/pycharm/.venv/bin/activate_this.py", ANOTHER_PROBLEM);
    school.write("class/twice/draft.py", REMOVES_AT_ONCE);
    school.write("class/twice/final.py", RIGHT);
    let zipped =
        zip(&[("XXXX/a.py", REMOVES_AT_ONCE), ("XXXX/sum.py", ANOTHER_PROBLEM), ("../escaped.py", RIGHT)]);
    let mut in_cp949 = zipped.clone();
    for at in (0..zipped.len()).filter(|&at| zipped[at..].starts_with(b"XXXX/")) {
        in_cp949[at..at + 4].copy_from_slice(b"\xB0\xFA\xC1\xA6");
    }
    school.write("class/20240002_이서연.zip", in_cp949);
    school.write("class/torn.zip", &zipped[..zipped.len() / 2]);
    school.write("class/runaway.py", "input()\nwhile True:\n    pass\n");
    school.write("class/typo.c", "int main(void) { return code_of_typo; }\n");
    std::fs::create_dir(school.path("class/blank")).unwrap();
    let roster = "학번,이름\r\n20240001,김민수\r\n20240002,이서연\r\n20240003,박지호\r\n";
    school.write("class/명단.csv", encoding_rs::EUC_KR.encode(roster).0);
    school
}

#[test]
#[ignore = "needs Python, gcc and a JDK"]
fn every_student_gets_one_row_and_a_page_that_names_nobody_else() {
    let school = every_form();
    let (rows, messages) = school.grade("--runs 12 --time-limit 2 --roster class/명단.csv");
    let accepted = |program| json!({"verdict": "accepted", "score": 12, "out_of": 12, "program": program});
    let expected = [
        ("김민수", accepted("김민수.py")),
        ("eclipse", accepted("eclipse/src/homework/Castle.java")),
        ("header", accepted("header/main.c")),
        ("pycharm", accepted("pycharm/main.py")),
        ("twice", accepted("twice/final.py")),
        (
            "20240002_이서연",
            json!({"program": "20240002_이서연.zip/과제/a.py", "diagnosis": ["immediate-removal"], "fix": null}),
        ),
        ("runaway", json!({"verdict": "time-limit", "score": 0, "out_of": 12})),
        ("typo", json!({"verdict": "compile-error", "score": 0, "out_of": 12})),
        ("torn", json!({"verdict": null, "score": null})),
        ("blank", json!({"verdict": null, "skipped": []})),
        ("박지호", json!({"verdict": null, "id": "20240003", "reused": false})),
    ];
    assert_eq!(rows.len(), expected.len());
    expected.into_iter().for_each(|(student, fields)| assert_fields(&rows[student], fields));
    assert_has(&messages, &["not on the roster: blank, eclipse,"]);

    let skipped = |student: &str| -> Vec<String> {
        let files = rows[student]["skipped"].as_array().unwrap().iter();
        files.map(|each| format!("{} {}", each["file"], each["reason"]).replace('"', "")).collect()
    };
    let in_eclipse =
        ["src/Main.java other-problem", "src/module-info.java no-entry-point", ".project tool-files"];
    assert_eq!(skipped("eclipse"), in_eclipse.map(|text| format!("eclipse/{text}")));
    assert_eq!(skipped("20240002_이서연")[1], "20240002_이서연.zip/../escaped.py points-outside");
    assert_eq!(skipped("torn"), ["torn.zip broken-zip"]);
    let marks = school.read("out/marks.csv");
    assert_eq!(marks.lines().count(), 1 + rows.len());
    assert_has(
        &marks,
        &["김민수,20240001,김민수,accepted,12,12,", "the best of 2 solutions is twice/final.py"],
    );

    // The other names are ordinary words, which a page may use.
    let private = [
        ("김민수", "김민수"),
        ("이서연", "20240002_이서연"),
        ("박지호", "박지호"),
        ("pycharm", "pycharm"),
        ("code_of_typo", "typo"),
    ];
    let pages = rows.iter().map(|(student, row)| (&**student, row["page"].as_str().unwrap()));
    for (student, page) in pages.chain([("", "lesson.html")]) {
        let page = school.read(&format!("out/{page}"));
        for (text, owner) in private {
            assert_eq!(page.contains(text), student == owner, "{text} in the page of {student:?}");
        }
        assert!(!page.contains(&*school.path("").to_string_lossy()), "a path in the page of {student:?}");
    }
    assert_has(&school.read("out/lesson.html"), &["id=\"immediate-removal\"", "1 of 8"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and gcc"]
fn a_program_is_kept_from_other_hand_ins_or_the_teacher_is_warned() {
    let school = School::new();
    let (secret, litter) = (school.path("class/honest.py"), school.path("litter"));
    school.write("class/honest.py", format!("{RIGHT}# words_of_the_honest\n"));
    school.write("class/copier.py", format!("exec(open({secret:?}).read())\n"));
    school.write("class/includer.c", format!("#include {secret:?}\nint main(void) {{}}\n"));
    school.write("class/litterer.py", format!("open({litter:?}, 'w')\n"));
    let (rows, messages) = school.grade("--runs 3 --reveal board");
    assert_eq!(rows["honest"]["verdict"], "accepted");
    let is_confined = !messages.contains("offers no confinement");
    assert_eq!(rows["copier"]["logic"] != "accepted" && rows["copier"]["verdict"] != "accepted", is_confined);
    assert_eq!(litter.exists(), !is_confined);
    assert_eq!(school.read("out/students/includer.html").contains("Permission denied"), is_confined);
}
