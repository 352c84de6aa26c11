use std::fs;
use std::net::TcpListener;
use std::path::Path;

use super::{built, executor, executor_with, run, source};
use crate::execute::{Confinement, LocalExecutor, Settings, confinement};
use crate::program::{Executor, Helper, Profile, Start};
use crate::source::LANGUAGES;

fn confined(hidden: &Path, toolchain: Option<&Path>) -> LocalExecutor<'static> {
    assert_eq!(confinement(), Confinement::FilesAndTcp);
    executor_with(Settings {
        toolchain: toolchain.map(Path::to_owned),
        confine: Some(vec![hidden.to_owned()]),
    })
}

/// Does each line of its input, and prints whether that was allowed.
const TRIES: &str = r#"
import os, socket
for line in open("/dev/stdin"):
    try:
        exec(line)
        print("y", end="")
    except PermissionError:
        print("n", end="")
"#;

#[test]
#[ignore = "needs Python and Linux 6.7"]
fn a_confined_run_has_only_its_own_folder() {
    // The class lies inside the toolchain's folder, which must stay readable around it.
    let venv = tempfile::tempdir().unwrap();
    let mut python = std::process::Command::new("python3");
    assert!(python.args(["-m", "venv", "--without-pip"]).arg(venv.path()).status().unwrap().success());
    let (class, other) = (venv.path().join("class"), tempfile::NamedTempFile::new().unwrap());
    fs::create_dir(&class).unwrap();
    fs::write(class.join("b.py"), "").unwrap();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let tries = [
        "open('mine.txt', 'w').write('7'); open('mine.txt').read()".to_owned(),
        format!("open({:?})", venv.path().join("pyvenv.cfg")),
        format!("open({:?})", class.join("b.py")),
        format!("open({:?})", other.path()),
        format!("open({:?}, 'w')", venv.path().join("new")),
        format!("socket.create_connection(('127.0.0.1', {}))", server.local_addr().unwrap().port()),
        // Any protocol that Landlock does not know, such as MPTCP, needs a socket first.
        "socket.socket()".to_owned(),
        "os.symlink('mine.txt', 'link')".to_owned(),
    ];
    for (executor, expected) in
        [(confined(&class, Some(venv.path())), "yynnnnnn"), (executor(None), "yyyyyyyy")]
    {
        let program = built(&executor, &source("python", TRIES), Profile::Judged);
        for start in [Start::Cold, Start::Warm] {
            let run = run(&*program, &tries.join("\n"), start);
            assert_eq!((&*run.output, run.is_warm), (expected, start == Start::Warm), "{run:?}");
        }
    }
}

#[test]
#[ignore = "needs Python and Linux 6.7"]
fn edited_copies_and_helpers_are_confined_whatever_the_settings() {
    let (executor, precious) = (executor(None), tempfile::NamedTempFile::new().unwrap());
    let tries = source("python", TRIES);
    for build in
        [executor.build_confined(&tries, Profile::Quick), executor.build_helper(&tries, &Helper::default())]
    {
        let program = build.unwrap().program.unwrap();
        for start in [Start::Cold, Start::Warm] {
            assert_eq!(run(&*program, &format!("os.remove({:?})", precious.path()), start).output, "n");
        }
    }
}

#[test]
#[ignore = "needs gcc and Linux 6.7"]
fn a_confined_compiler_cannot_include_another_hand_in() {
    let class = tempfile::tempdir().unwrap();
    fs::write(class.path().join("b.c"), "int main() {}").unwrap();
    let copier = source("c", &format!("#include {:?}", class.path().join("b.c")));
    assert!(executor(None).build(&copier, Profile::Judged).unwrap().program.is_some());
    assert!(confined(class.path(), None).build(&copier, Profile::Judged).unwrap().program.is_none());
}

#[test]
#[ignore = "needs every toolchain and Linux 6.7"]
fn every_language_works_when_confined() {
    let class = tempfile::tempdir().unwrap();
    let executor = confined(class.path(), None);
    for language in &LANGUAGES {
        let program = built(&executor, &source(language.name(), language.hello), Profile::Judged);
        for start in [Start::Cold, Start::Warm] {
            let run = run(&*program, "", start);
            let is_warm = start == Start::Warm && language.worker.is_some();
            assert_eq!((run.output.trim(), run.is_warm), ("42", is_warm), "{}: {run:?}", language.title);
        }
    }
}
