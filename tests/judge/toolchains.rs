//! Toolchains that are missing, broken or off the PATH. The stand-ins are shell scripts.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use crate::desk::{Desk, ONE_BOARD};
use crate::programs::{assert_accepted, right};

/// What the Store's stand-in for Python does on Windows.
const STUB: &str = "echo 'Python was not found' >&2; exit 49";
/// An interpreter under which every program prints 6, but for the judge's own, which has no input.
const PRINTS_SIX: &str = "read _ && echo 6 || echo 42";

/// A desk whose PATH is its empty folder `../bin`, and whose home is `../home`.
fn bare_desk(name: &str, contents: &str) -> Desk {
    let mut desk = Desk::with(name, contents);
    desk.set("PATH", desk.outside("bin"));
    desk.set("HOME", desk.outside("home"));
    desk.set("JAVA_HOME", "");
    desk.set("XDG_CACHE_HOME", "");
    desk
}

fn script(desk: &Desk, name: &str, body: &str) {
    let path = desk.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[track_caller]
fn assert_runs(desk: &Desk, arguments: &[&str]) {
    assert_eq!(desk.report(&[arguments, &ONE_BOARD].concat())["verdict"], "accepted");
}

#[test]
fn a_missing_toolchain_is_named_with_what_to_install() {
    let desk = bare_desk("a.py", "");
    desk.judge(&["a.py"]).assert_refused(&["found no Python", "Install Python 3", "--toolchain"]);
    desk.judge(&["a.py", "--toolchain", "gone/python"]).assert_refused(&["gone/python"]);
}

#[test]
fn a_stub_is_reported_if_alone_and_else_passed_over() {
    let desk = bare_desk("a.py", "");
    script(&desk, "../bin/python3", STUB);
    desk.judge(&["a.py"]).assert_refused(&["python3 does not work", "Python was not found", "Install"]);
    script(&desk, "../bin/python", PRINTS_SIX);
    assert_runs(&desk, &["a.py"]);
}

#[test]
fn a_venv_beside_or_above_the_source_is_found() {
    let desk = bare_desk("project/a.py", "");
    desk.write("project/week/1/b.py", "");
    script(&desk, "../bin/python3", STUB);
    script(&desk, "project/.venv/bin/python", PRINTS_SIX);
    assert_runs(&desk, &["project/a.py"]);
    assert_runs(&desk, &["project/week/1/b.py"]);
}

#[test]
fn the_chosen_toolchain_wins_and_has_no_fallback() {
    let desk = bare_desk("a.py", "");
    script(&desk, "../bin/python3", "echo 7");
    script(&desk, "../bin/python3.99", PRINTS_SIX);
    script(&desk, "mine/bin/python3", PRINTS_SIX);
    for chosen in ["python3.99", "mine", "mine/bin", "mine/bin/python3"] {
        assert_runs(&desk, &["a.py", "--toolchain", chosen]);
    }
    script(&desk, "mine/bin/python3", STUB);
    desk.judge(&["a.py", "--toolchain", "mine"]).assert_refused(&["does not work"]);
    desk.judge(&["a.py", "--toolchain", "board.txt"]).assert_refused(&["does not work"]);
}

#[test]
fn a_toolchain_that_starts_but_cannot_build_or_run_is_not_blamed_on_the_program() {
    let desk = bare_desk("a.c", &right("right.c", &[]));
    script(&desk, "../bin/gcc", "[ \"$2\" = -dM ] || { echo 'cannot execute cc1' >&2; exit 1; }");
    desk.judge(&["a.c"]).assert_refused(&["gcc does not work", "cannot execute cc1"]);

    desk.write("a.js", right("right.js", &[]));
    script(&desk, "../bin/node", "case $1 in --stack-size*) echo 'bad option' >&2; exit 9;; esac");
    desk.judge(&["a.js"]).assert_refused(&["node does not work", "bad option"]);
}

/// A JDK that works, but whose programs are right only if `is_wanted`.
fn fake_jdk(desk: &Desk, folder: &str, version: &str, is_wanted: bool) {
    script(desk, &format!("{folder}/bin/javac"), &format!("echo 'version \"{version}\"'"));
    let java = if is_wanted { PRINTS_SIX } else { "echo 42" };
    script(desk, &format!("{folder}/bin/java"), &format!("case $* in *Castle[CR]*) exit 1;; esac; {java}"));
}

#[test]
fn the_latest_version_is_taken_whatever_its_vendor() {
    let desk = bare_desk("Main.java", "");
    for (vendor, version) in [("zulu", "11"), ("corretto", "25"), ("zulu", "17")] {
        fake_jdk(&desk, &format!("../home/.jdks/{vendor}-{version}"), version, version == "25");
    }
    assert_runs(&desk, &["Main.java"]);
}

#[test]
fn java_8_on_the_path_gives_way_to_the_jdk_in_an_unpacked_eclipse() {
    let desk = bare_desk("Main.java", "");
    fake_jdk(&desk, "..", "1.8.0_402", false);
    let eclipse = "../home/Downloads/Eclipse-java-2025/eclipse/plugins/org.eclipse.justj.jre_21/jre";
    fake_jdk(&desk, eclipse, "21.0.5", true);
    assert_runs(&desk, &["Main.java"]);
    fake_jdk(&desk, "..", "1.8.0_402", true);
    assert_runs(&desk, &["Main.java", "--toolchain", "../bin"]);
}

/// A compiler that passes its probe, and otherwise does `builds`.
fn fake_compiler(desk: &Desk, name: &str, builds: &str) {
    script(
        desk,
        name,
        &format!("case $* in *-dM*) echo '#define __cplusplus 201703L'; exit;; esac; {builds}"),
    );
}

/// What a working [`fake_compiler`] does.
fn makes_a_program(desk: &Desk) -> String {
    script(desk, "../six", PRINTS_SIX);
    format!("/bin/cp {:?} program", desk.outside("six"))
}

#[test]
fn a_compiler_that_cannot_link_or_whose_programs_cannot_start_hides_no_other() {
    let desk = bare_desk("a.cpp", "");
    fake_compiler(&desk, "../bin/g++", "echo 'ld: cannot find crt1.o' >&2; exit 1");
    fake_compiler(&desk, "../bin/clang++", "echo 'for another system' >program");
    desk.judge(&["a.cpp"]).assert_refused(&["g++ does not work", "crt1.o"]);
    fake_compiler(&desk, "../bin/c++", &makes_a_program(&desk));
    assert_runs(&desk, &["a.cpp"]);
}

#[test]
fn a_compiler_without_static_libraries_still_serves() {
    let desk = bare_desk("a.cpp", "");
    let fails = "case $* in *-static*) echo 'ld: cannot find -lc' >&2; exit 1;; esac";
    fake_compiler(&desk, "../bin/g++", &format!("{fails}; {}", makes_a_program(&desk)));
    fs::create_dir(desk.outside("home")).unwrap();
    // The second time, this is known from the cache.
    (0..2).for_each(|_| assert_runs(&desk, &["a.cpp"]));
}

#[test]
fn zig_is_advised_and_then_found_through_python() {
    let desk = bare_desk("a.cpp", "");
    script(&desk, "../bin/python3", "exit 1");
    desk.judge(&["a.cpp"]).assert_refused(&["found no C++", "pip install ziglang", "castle export tests"]);
    script(&desk, "../bin/python", &format!("echo {:?}", desk.outside("ziglang")));
    fake_compiler(&desk, "../ziglang/zig", &format!("[ $1 = c++ ] && {}", makes_a_program(&desk)));
    std::fs::create_dir(desk.outside("home")).unwrap();
    for is_first in [true, false] {
        let outcome = desk.judge(&[&["a.cpp"], &ONE_BOARD[..]].concat());
        assert_eq!((outcome.code, outcome.stderr.contains("Setting up zig")), (0, is_first), "{outcome:?}");
    }
}

#[test]
fn a_disk_that_is_full_for_one_build_gives_no_verdict_and_no_advice_to_install() {
    for text in ["mine", "42"] {
        let desk = bare_desk("a.cpp", "// mine");
        let is_full = format!(
            "PATH=/bin:/usr/bin grep -q {text} main.cpp && echo 'as: No space left on device' && exit 1"
        );
        fake_compiler(&desk, "../bin/g++", &format!("{is_full}; {}", makes_a_program(&desk)));
        let outcome = desk.judge(&["a.cpp"]);
        outcome.assert_refused(&["disk is full"]);
        assert!(!outcome.stderr.contains("Install"), "{}", outcome.stderr);
    }
}

#[test]
fn a_compiler_too_old_for_the_standard_hides_no_newer_one() {
    let desk = bare_desk("a.cpp", "");
    script(&desk, "../bin/g++", "case $* in *gnu++17*) echo 'unrecognized option' >&2; exit 1;; esac");
    desk.judge(&["a.cpp"]).assert_refused(&["g++ does not work", "unrecognized option"]);
    fake_compiler(&desk, "../bin/clang++", &makes_a_program(&desk));
    assert_runs(&desk, &["a.cpp"]);
}

/// Puts in `folder` a JDK that passes its work to the real one, and gives the file that its `java` makes.
fn wrapped_jdk(desk: &Desk, folder: &str) -> PathBuf {
    let real = fs::canonicalize(which::which("javac").expect("a JDK")).unwrap();
    let used = desk.path(folder).join("used");
    script(desk, &format!("{folder}/bin/javac"), &format!("exec {real:?} \"$@\""));
    let java = real.with_file_name("java");
    script(
        desk,
        &format!("{folder}/bin/java"),
        &format!("echo \"$JAVA_HOME\" >{used:?}; exec {java:?} \"$@\""),
    );
    used
}

#[track_caller]
fn assert_java_runs_with(desk: &Desk, used: &Path) {
    assert_accepted(&desk.report(&["Main.java", "--runs", "6"]), &[]);
    assert!(used.exists());
}

#[test]
#[ignore = "needs a JDK"]
fn a_jdk_is_found_in_java_home_and_where_intellij_puts_it() {
    let mut desk = bare_desk("Main.java", &right("Main.java", &[]));
    script(&desk, "../bin/javac", "exit 1");
    assert_java_runs_with(&desk, &wrapped_jdk(&desk, "../home/.jdks/corretto-17"));
    desk.set("JAVA_HOME", desk.outside("my jdk"));
    assert_java_runs_with(&desk, &wrapped_jdk(&desk, "../my jdk"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_taken_from_the_folder_of_javac() {
    let desk = bare_desk("Main.java", &right("Main.java", &[]));
    let used = wrapped_jdk(&desk, "../jdk");
    script(&desk, "../bin/java", "echo 'an old JRE'");
    symlink("../jdk/bin/javac", desk.outside("bin/javac")).unwrap();
    assert_java_runs_with(&desk, &used);
    // Launchers, such as the one in /usr/bin on macOS, would call themselves for ever.
    assert_eq!(fs::read_to_string(used).unwrap(), "\n", "JAVA_HOME names a folder that is no JDK");
}

#[test]
#[ignore = "needs a JDK"]
fn javac_is_understood_whatever_the_users_language() {
    let mut desk = Desk::with("Main.java", "class Main {\n  int a = b;\n}");
    desk.set("JAVA_TOOL_OPTIONS", "-Duser.language=ja");
    let report = desk.report(&["Main.java"]);
    assert!(report.to_string().contains("cannot find symbol"), "{report}");
}
