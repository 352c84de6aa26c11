//! Encodings, headers and the other ways in which a saved file differs from a submitted one.

use serde_json::json;

use crate::desk::{Desk, assert_fields, assert_has};
use crate::programs::{assert_accepted, cp949, judge_saved, right};

fn assert_every_encoding_runs(file: &str, comment: &str) {
    let text = format!("{comment} 캐슬 디펜스\n{}", right(file, &[]));
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for contents in [cp949(&text), format!("\u{FEFF}{text}").into_bytes(), utf16] {
        assert_accepted(&judge_saved(file, contents), &[]);
    }
}

#[test]
fn cp949_a_bom_and_utf16_run_in_rust() {
    assert_every_encoding_runs("right.rs", "//");
}

#[test]
#[ignore = "needs gcc, a JDK, Python, Node and Go"]
fn cp949_a_bom_and_utf16_run_in_the_other_languages() {
    for file in ["right.c", "Main.java", "right.js", "right.go"] {
        assert_every_encoding_runs(file, "//");
    }
    assert_every_encoding_runs("right.py", "#");
    assert_every_encoding_runs("right.py", "# -*- coding: cp949 -*-");
}

#[test]
#[ignore = "needs gcc, Python, a JDK and Node"]
fn the_temporary_folder_may_be_korean_too() {
    for file in ["right.c", "right.py", "Main.java", "right.js"] {
        let mut desk = Desk::with(file, right(file, &[]));
        std::fs::create_dir(desk.outside("홍 길동")).unwrap();
        ["TMPDIR", "TMP", "TEMP"].into_iter().for_each(|name| desk.set(name, desk.outside("홍 길동")));
        desk.set("LC_ALL", "C");
        assert_accepted(&desk.report(&[file, "--runs", "6"]), &[]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_named_like_a_module_that_it_imports_runs() {
    let text = right("right.py", &[("import sys", "import sys, copy\ncopy.deepcopy([])")]);
    assert_accepted(&judge_saved("copy.py", text), &[]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn a_compiler_without_bits_stdcxx_is_given_a_stand_in() {
    use std::os::unix::fs::PermissionsExt;

    // It takes the header only from the folder that is searched last.
    let compiler = "#!/bin/sh\n[ \"$1\" = --version ] || sed -i 's|<bits/stdc++.h>|\"include/bits/stdc++.h\"|' main.cpp\nexec g++ \"$@\"";
    let desk = Desk::with("a.cpp", right("right.cpp", &[]));
    let compiler = desk.write("compiler", compiler);
    std::fs::set_permissions(compiler, std::fs::Permissions::from_mode(0o755)).unwrap();
    assert_accepted(&desk.report(&["a.cpp", "--toolchain", "./compiler", "--runs", "6"]), &[]);
}

#[test]
#[ignore = "needs g++"]
fn a_missing_return_shows_the_warning_beside_the_crash() {
    let text = right("right.cpp", &[("int main() {", "int solve() {")]) + "int main() { solve(); }\n";
    let report = judge_saved("궁수.cpp", &text);
    assert_fields(&report, json!({"verdict": "runtime-error"}));
    assert!(report["notes"].as_array().unwrap().contains(&json!("missing-return")), "{report}");
    assert_has(&Desk::with("궁수.cpp", text).judge(&["궁수.cpp"]).stdout, &["궁수.cpp:34", "-Wreturn-type"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_missing_header_or_cpp_in_a_c_file_is_a_compile_error_under_the_users_name() {
    let no_header = right("right.cpp", &[("<bits/stdc++.h>", "<iostream>")]);
    for (name, text, cause) in
        [("궁 수.cpp", no_header, "vector"), ("궁 수.c", right("right.cpp", &[]), "stdc++.h")]
    {
        let report = judge_saved(name, text);
        assert_fields(&report, json!({"verdict": "compile-error", "counterexample": null}));
        assert_fields(&report, json!({"logic": "accepted"}));
        let message = report["compiler_output"].as_str().unwrap();
        assert_has(message, &[&format!("{name}:"), cause]);
        assert!(!message.contains("main.c") && !message.contains("castle-"), "{message}");
    }
}

#[test]
#[ignore = "needs Node"]
fn node_may_read_standard_input_in_any_usual_way() {
    let read = "require('fs').readFileSync(0, 'utf8')";
    for way in [
        "require('fs').readFileSync('/dev/stdin').toString()",
        "require('fs').readFileSync('./dev/stdin').toString()",
        "require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt', 'utf8')",
    ] {
        assert_accepted(&judge_saved("a.js", right("right.js", &[(read, way)])), &[]);
    }
    let module = right("right.js", &[(read, "readFileSync('/dev/stdin', 'utf8')")]);
    assert_accepted(&judge_saved("a.js", format!("import {{ readFileSync }} from 'fs';\n{module}")), &[]);
}
