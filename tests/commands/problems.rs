//! `castle problems`, `export tests` and `judge --problem`.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::common::{self, Run, assert_fields, assert_has};
use crate::{folder_with, utf16};

/// With the list of libraries kept in `folder`.
fn run(folder: &Path, flags: &str) -> Run {
    let mut castle = common::castle(flags);
    castle.current_dir(folder).env("CASTLE_DATA", folder.join(".data")).env_remove("CASTLE_PROBLEMS");
    common::finish(common::start(&mut castle, ""))
}

fn ids(folder: &Path, words: &str) -> Vec<String> {
    let listed = run(folder, &format!("problems --json {words}")).objects();
    listed.iter().map(|entry| entry["id"].as_str().unwrap().to_owned()).collect()
}

const LIBRARY: [(&str, &[u8]); 9] = [
    ("clone/tests/e2e.txt", b""),
    ("clone/testcase/a/10/1.in", b"1\n"),
    ("clone/testcase/a/10/1.out", b"ten\n"),
    ("clone/testcase/a/10/below/metadata.yaml", b""),
    ("clone/testcase/a/9/metadata.yaml", "title: 연구소 Lab".as_bytes()),
    ("clone/testcase/b/10/tests/1.in", b"1\n"),
    ("clone/testcase/b/10/tests/1.ans", b"other\n"),
    ("clone/testcase/b/110/input1.txt", b"1\n"),
    ("clone/testcase/b/110/output1.txt", b"long\n"),
];

fn write_zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

/// The verdict on a program that prints `word`, or the error.
fn verdict(folder: &Path, problem: &str, word: &str) -> String {
    let mut castle = common::castle(&format!("judge --json --problem {problem}"));
    castle
        .args(["--cmd", &format!("echo {word}")])
        .current_dir(folder)
        .env("CASTLE_DATA", folder.join(".data"));
    let run = common::finish(common::start(castle.env_remove("CASTLE_PROBLEMS"), ""));
    let verdict = run.objects().first().and_then(|report| report["verdict"].as_str().map(str::to_owned));
    assert_eq!(run.code == Some(2), verdict.is_none(), "{run:?}");
    verdict.unwrap_or(run.messages)
}

#[test]
fn a_library_is_added_searched_and_forgotten_as_a_folder_or_a_zip() {
    let scratch = folder_with(&LIBRARY);
    let folder = scratch.path();
    write_zip(&folder.join("download.zip"), &LIBRARY);
    for library in ["clone", "download.zip"] {
        run(folder, &format!("problems add {library}")).is(0, "", "4 problems");
        assert_eq!(ids(folder, ""), ["a/9", "a/10", "b/10", "b/110"]);
        assert_eq!(ids(folder, "lab 연구"), ["a/9"]);
        let listed = run(folder, "problems --json a/").objects();
        assert_fields(&listed[0], json!({"title": "연구소 Lab", "runnable": false}));
        assert_fields(&listed[1], json!({"title": null, "runnable": true}));

        assert_eq!(verdict(folder, "a/10", "ten"), "accepted");
        assert_eq!(verdict(folder, "b/10", "ten"), "wrong-answer");
        assert_eq!(verdict(folder, "110", "long"), "accepted");
        assert_has(&verdict(folder, "10", "ten"), &["2 problems", "a/10", "b/10"]);
        assert_has(&verdict(folder, "0", "ten"), &["no problem \"0\""]);
        assert_has(&verdict(folder, "9", "ten"), &["no reference"]);

        run(folder, &format!("problems remove {library}")).is(0, "", "forgot");
        run(folder, "problems").is(0, "", "castle problems add");
    }
    run(folder, "problems remove clone").is(2, "", "not a library");
    run(folder, "problems add clone/tests").is(2, "", "there is no problem in");
}

#[test]
fn a_learners_folder_that_is_named_like_an_id_is_no_problem() {
    let scratch =
        folder_with(&[&LIBRARY[..], &[("110/main.py", &b""[..]), ("110/input.txt", b"1\n")]].concat());
    run(scratch.path(), "problems add clone");
    assert_eq!(verdict(scratch.path(), "110", "long"), "accepted");
}

#[test]
fn a_problem_that_cannot_be_used_says_why() {
    for (name, text, cause) in [
        ("p/metadata.yaml", "isSpecialJudge: true", "no checker"),
        ("p/metadata.yaml", "timeLimitMs: soon", "timeLimitMs"),
        ("p/interactor.py", "", "interactive"),
        ("p/validator.cpp", "#include \"testlib.h\"", "validator.cpp needs testlib.h"),
        ("p/correct.cs", "", "correct.cs is in a language"),
    ] {
        let scratch = folder_with(&[("p/1.in", b"1\n"), ("p/1.out", b"1\n"), (name, text.as_bytes())]);
        assert_has(&verdict(scratch.path(), "p", "1"), &[cause]);
    }
}

#[test]
fn an_export_is_the_same_problem_however_its_files_were_saved() {
    let (input, metadata) =
        (utf16("1\r\n"), utf16("title: 원\r\nisSpecialJudge: true\r\ntolerance: 0.01\r\n"));
    let scratch = folder_with(&[
        ("p/sample.in", &input),
        ("p/sample.out", b"\xEF\xBB\xBF3.14\r\n"),
        ("p/metadata.yaml", &metadata),
    ]);
    for out in ["out", "out.zip", "out.zip"] {
        run(scratch.path(), &format!("export tests --problem p {out}")).is(0, "", "wrote 1 test");
        assert_eq!(["3.141", "3.2"].map(|it| verdict(scratch.path(), out, it)), ["accepted", "wrong-answer"]);
    }
    assert_eq!(fs::read_to_string(scratch.path().join("out/sample_1.in")).unwrap(), "1\n");
    run(scratch.path(), "export tests --problem p out").is(2, "", "not empty");
    run(scratch.path(), "export oj --problem p other").is(2, "", "export tests");
}

#[test]
#[ignore = "needs python3"]
fn the_starter_problem_is_sound_and_catches_what_its_generator_never_makes() {
    let scratch = folder_with(&[("streak.py", include_bytes!("../../examples/streak.py"))]);
    let folder = scratch.path();
    run(folder, "problems new mine").is(0, "", "castle problems check mine");
    let checked = run(folder, "problems check mine --json");
    assert_fields(&checked.objects()[0], json!({"ok": true, "rejected": 1}));

    let judge = "judge streak.py --problem mine --reveal input --json";
    for flags in ["--save failing.txt", "--save failing.txt", "--runs 0 --cases failing.txt"] {
        let report = run(folder, &format!("{judge} {flags}")).objects().swap_remove(0);
        assert_fields(&report["counterexample"], json!({"input": "1\n-1\n", "expected": null}));
    }
    run(folder, &format!("{judge} --save mine/sample_1.in")).is(2, "", "not overwritten");

    fs::write(folder.join("mine/generator.py"), "import random\nprint(1)\nprint(random.randrange(10**6))")
        .unwrap();
    let checked = run(folder, "problems check mine --json");
    assert_eq!(checked.code, Some(1));
    assert_fields(
        &checked.objects()[0]["findings"][0],
        json!({"id": "unrepeatable", "file": "generator.py"}),
    );
}

#[test]
#[ignore = "needs python3 and a C compiler"]
fn an_overflow_and_a_small_array_are_caught_with_a_validator_that_prints_nothing() {
    let program = |number: &str, size: usize| {
        format!(
            "#include <stdio.h>\nstruct {{ int a[{size}], n; }} s;\n#define a s.a\n#define n s.n\nint main(void) {{\n  scanf(\"%d\", &n);\n  \
             for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);\n  {number} best = a[0], run = 0;\n  \
             for (int i = 0; i < n; i++) {{ run = (run > 0 ? run : 0) + a[i]; if (run > best) best = run; }}\n  \
             printf(\"%lld\", (long long) best);\n}}\n"
        )
    };
    let scratch = folder_with(&[]);
    run(scratch.path(), "problems new p");
    let validator = scratch.path().join("p/validator.py");
    let silenced =
        format!("import sys\nsys.excepthook = lambda *_: None\n{}", fs::read_to_string(&validator).unwrap());
    // Smaller limits keep this test quick.
    fs::write(validator, silenced.replace("100_000", "40").replace("1_000_000", "10**8")).unwrap();
    for (number, size, code) in [("long long", 40, 0), ("int", 40, 1), ("long long", 30, 1)] {
        fs::write(scratch.path().join("main.c"), program(number, size)).unwrap();
        let judged = run(scratch.path(), "judge main.c --problem p --reveal input --json");
        assert_eq!(judged.code, Some(code), "{number} {size}: {}", judged.messages);
    }
}
