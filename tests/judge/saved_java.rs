//! Java files as learners save them.

use serde_json::json;

use crate::desk::{Desk, assert_fields, assert_has};
use crate::programs::{assert_accepted, assert_right_with_help, cp949, fixture, judge_saved, right};

const CLASS: &str = "public class Main";
const IMPORT: &str = "import java.io.*;";

#[test]
#[ignore = "needs a JDK"]
fn the_class_may_have_any_name_and_follow_a_helper() {
    let after_helper = "class Point { int r, c; }\npublic class Main";
    for (file, class, notes) in [
        ("17135.java", CLASS, &[][..]),
        ("Main.java", after_helper, &[]),
        ("Main.java", "class Solution", &["java-class-name"]),
        ("Main_17135.java", "public class Main_17135", &["java-class-name"]),
        ("캐슬 디펜스.java", "public class 캐슬디펜스_17135", &["java-class-name"]),
    ] {
        assert_accepted(&judge_saved(file, right("Main.java", &[(CLASS, class)])), notes);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_package_line_is_accepted_with_a_warning() {
    for package in ["week3.simulation", "알고리즘.구현"] {
        let text = right("Main.java", &[(IMPORT, &format!("package {package};\n{IMPORT}"))]);
        assert_accepted(&judge_saved("Main.java", &text), &["java-package-line"]);
        assert_has(
            &Desk::with("Main.java", text).judge(&["Main.java", "--runs", "1"]).stdout,
            &["before you submit"],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn an_eclipse_file_in_cp949_that_reads_its_project_folder_has_its_logic_judged() {
    let redirect = "System.setIn(new FileInputStream(\"res/input.txt\"));\nBufferedReader br";
    let package = format!("package 삼성기출;\n{IMPORT}");
    let edits = [(IMPORT, &*package), (CLASS, "public class 캐슬디펜스"), ("BufferedReader br", redirect)];
    let report = judge_saved("src/삼성기출/캐슬디펜스.java", cp949(&right("Main.java", &edits)));
    assert_right_with_help(&report, &["reads-file"]);
    assert_fields(
        &report,
        json!({"verdict": "runtime-error", "notes": ["java-class-name", "java-package-line"]}),
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_template_with_a_file_a_count_and_numbered_answers_has_its_logic_judged() {
    let template = fixture("saved-forms/Solution.java");
    let all_three = ["reads-file", "expects-case-count", "extra-output"];
    assert_right_with_help(&judge_saved("Solution.java", &template), &all_three);
    let from_standard_input = template.replace("System.setIn", "// System.setIn");
    assert_right_with_help(&judge_saved("Solution.java", from_standard_input), &all_three[1..]);
}

#[test]
#[ignore = "needs a JDK"]
fn errors_name_the_users_own_file_and_class() {
    let class = (CLASS, "public class 풀이");
    let report = judge_saved("내 답.java", right("Main.java", &[class, ("comb(0, 0);", "궁수(0);")]));
    assert_has(report["compiler_output"].as_str().unwrap(), &["내 답.java:21", "궁수", "class 풀이"]);
    let report = judge_saved("내 답.java", right("Main.java", &[class, ("new int[3]", "new int[2]")]));
    assert_has(report["counterexample"]["stderr"].as_str().unwrap(), &["at 풀이.comb(내 답.java:28)"]);
}
