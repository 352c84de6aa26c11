//! Ctrl-C and its kin.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::common::{CASTLE, castle, finish};
use crate::{BOARD, folder_with};

fn send(signal: &str, process: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill -{signal} {process} 2>/dev/null")])
        .status()
        .unwrap()
        .success()
}

/// Starts a judge of the shell `script`, after the shell's `preparation`, and waits until the script runs.
/// It also gives the script's process id.
fn judging(folder: &Path, preparation: &str, script: &str) -> (Child, String) {
    let judge =
        format!("{preparation}; exec \"$0\" judge --runs 0 --cases b.txt --time-limit 600 --cmd \"$1\"");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &judge, CASTLE, &format!("echo $$ >'{}/pid'; {script}", folder.display())])
        .current_dir(folder);
    let child = shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for _ in 0..6000 {
        match fs::read_to_string(folder.join("pid")) {
            Ok(pid) if pid.ends_with('\n') => return (child, pid.trim().to_owned()),
            _ => thread::sleep(Duration::from_millis(10)),
        }
    }
    panic!("the program never started: {:?}", finish(child));
}

#[test]
fn each_signal_ends_the_judge_and_its_program() {
    for signal in ["INT", "QUIT", "TERM"] {
        let scratch = folder_with(&[("b.txt", BOARD.as_bytes())]);
        let (judge, program) = judging(scratch.path(), ":", "exec sleep 100");
        assert!(send(signal, &judge.id().to_string()));
        assert_eq!(finish(judge).code, Some(130), "{signal}");
        assert!(!send("0", &program), "{signal} left the program running");
    }
}

#[test]
fn a_hang_up_stays_ignored_under_nohup() {
    let scratch = folder_with(&[("b.txt", BOARD.as_bytes())]);
    let go = scratch.path().join("go");
    let script = format!("until [ -e '{}' ]; do sleep 0.2; done; echo 7", go.display());
    let (judge, _) = judging(scratch.path(), "trap '' HUP", &script);
    assert!(send("HUP", &judge.id().to_string()));
    fs::write(go, "").unwrap();
    assert_eq!(finish(judge).code, Some(0));
}

#[test]
fn ctrl_c_ends_the_wait_for_a_pipes_reader() {
    let scratch = folder_with(&[("b.txt", BOARD.as_bytes())]);
    assert!(Command::new("mkfifo").arg(scratch.path().join("pipe")).status().unwrap().success());
    let mut judge = castle("judge --json --runs 0 --cases b.txt --csv pipe");
    let mut judge = judge.args(["--cmd", "echo 7"]).current_dir(&scratch).spawn().unwrap();
    // The result is printed before the files are written.
    std::io::Read::read_exact(judge.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    crate::common::interrupt(&judge);
    assert_eq!(finish(judge).code, Some(130));
}
