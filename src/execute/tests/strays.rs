use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use super::{executor, run};
use crate::program::{Executor, Start};

fn is_alive(id: &str) -> bool {
    procfs::process::Process::new(id.trim().parse().unwrap())
        .and_then(|process| process.stat())
        .is_ok_and(|stat| stat.state != 'Z')
}

/// A shell command that prints the id of a process that it leaves, once that has its own session.
fn leaving(prefix: &str) -> String {
    format!("echo $({prefix} setsid sh -c 'echo $$; exec sleep 60 >&- 2>&-' &)")
}

#[test]
fn a_stray_dies_with_its_run_even_without_its_environment() {
    // The second mark is set just after the start, so the command waits for it.
    let marked = "until [ $(ulimit -t) != unlimited ]; do sleep 0.01; done;";
    for command in [leaving(""), format!("{marked} {}", leaving("env -i PATH=$PATH"))] {
        let stray = run(&*executor(None).command(&command), "", Start::Cold).output;
        assert!(!Path::new("/proc").join(stray.trim()).exists(), "{stray}");
    }
}

#[test]
fn a_browser_and_other_children_of_the_judge_are_spared() {
    let executor = executor(None);
    let browser =
        String::from_utf8(Command::new("sh").args(["-c", &leaving("")]).output().unwrap().stdout).unwrap();
    let mut ended = Command::new("true").process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    std::io::read_to_string(ended.stdout.take().unwrap()).unwrap();
    run(&*executor.command("true"), "", Start::Cold);
    assert!(is_alive(&browser) && ended.wait().unwrap().success());
    assert!(Command::new("sh").args(["-c", &format!("kill {browser}")]).status().unwrap().success());
}

#[test]
fn one_executor_spares_the_runs_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    let wait_for = |name: &str| format!("until [ -e {folder}/{name} ]; do sleep 0.01; done");
    let long = format!(
        "id=$({}); touch {folder}/left; {}; kill -0 $id && echo alive",
        leaving(""),
        wait_for("swept")
    );
    std::thread::scope(|scope| {
        let long = scope.spawn(|| run(&*executor(None).command(&long), "", Start::Cold));
        for command in [wait_for("left"), format!("touch {folder}/swept")] {
            run(&*executor(None).command(&command), "", Start::Cold);
        }
        assert_eq!(long.join().unwrap().output, "alive\n");
    });
}
