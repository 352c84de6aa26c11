//! Nothing outlives the judge. The desk checks the disk after every run; these add children and signals.

use std::fs::File;

use crate::desk::{Desk, ONE_BOARD};
use crate::programs::fixture;

/// A desk with `parent.rs`, and the file that its children lock for as long as they live.
fn parent_and_lock() -> (Desk, File) {
    let mut desk = Desk::with("parent.rs", fixture("unruly/leaves-a-child.rs"));
    desk.set("LOCK", desk.outside("lock"));
    let lock = File::create(desk.outside("lock")).unwrap();
    (desk, lock)
}

fn is_held(lock: &File) -> bool {
    lock.try_lock().map(|()| lock.unlock().unwrap()).is_err()
}

fn assert_no_child_survives(variables: &[&'static str], time_limit: &str, verdict: &str) {
    let (mut desk, lock) = parent_and_lock();
    variables.iter().for_each(|name| desk.set(name, "1"));
    let report = desk.report(&[&["parent.rs", "--time-limit", time_limit], &ONE_BOARD[..]].concat());
    assert_eq!(report["verdict"], verdict, "{report}");
    assert!(!is_held(&lock));
}

#[test]
fn a_child_that_keeps_the_pipes_neither_delays_the_verdict_nor_survives() {
    assert_no_child_survives(&[], "1", "accepted");
}

#[test]
fn a_family_that_ignores_sigterm_dies_at_the_time_limit() {
    assert_no_child_survives(&["LINGER"], "0.1", "time-limit");
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_in_a_session_of_its_own_dies_too() {
    assert_no_child_survives(&["SETSID"], "1", "accepted");
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_inherited_from_the_shell_is_left_alone() {
    // The judge becomes the parent of the first command, which waits for it to be gone.
    let script =
        r#"(while kill -0 $$; do sleep 0.1; done; echo alive) & exec "$0" judge --cmd "echo 0" --runs 1"#;
    let mut shell = std::process::Command::new("sh");
    let mut judge =
        shell.args(["-c", script, crate::desk::CASTLE]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    let output = judge.stdout.take().unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(1));
    assert!(std::io::read_to_string(output).unwrap().ends_with("alive\n"));
}

#[cfg(unix)]
mod signals {
    use std::process::Child;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Whether `has_happened` came true, given far more time than it needs.
    fn eventually(has_happened: impl Fn() -> bool) -> bool {
        let started = Instant::now();
        while started.elapsed() < Duration::from_secs(180) {
            if has_happened() {
                return true;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        false
    }

    fn interrupt(desk: &Desk, arguments: &[&str], signal: Signal, is_time: impl Fn() -> bool) {
        let outcome = desk.judge_while(arguments, |judge: &Child| {
            let was_time = eventually(is_time);
            kill_process(Pid::from_child(judge), signal).unwrap();
            assert!(was_time, "the moment to interrupt never came");
        });
        assert_eq!((outcome.code, &*outcome.stdout), (130, ""), "{}", outcome.stderr);
    }

    #[test]
    fn an_interrupted_run_leaves_nothing_and_writes_no_report() {
        let (mut desk, lock) = parent_and_lock();
        desk.set("LINGER", "1");
        if cfg!(target_os = "linux") {
            desk.set("SETSID", "1");
        }
        // Under `nohup` the judge would inherit an ignored hang-up. A handler is not inherited.
        signal_hook::flag::register(Signal::HUP.as_raw(), Default::default()).unwrap();
        for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
            interrupt(&desk, &["parent.rs", "--time-limit", "600", "--html", "a.html"], signal, || {
                is_held(&lock)
            });
            assert!(!is_held(&lock));
        }
    }

    /// A desk with a program that spins in its worker, and whether it has begun to.
    #[cfg(target_os = "linux")]
    fn spinning_in_a_worker(name: &str) -> (Desk, impl Fn() -> bool + use<>) {
        let desk = Desk::with(name, fixture(&format!("unruly/{name}")));
        let mark = desk.outside("begun");
        (desk, move || mark.exists())
    }

    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "needs a JDK and Python"]
    fn a_busy_worker_dies_with_the_judge_even_if_that_is_killed() {
        for name in ["spins-when-warm.py", "SpinsWhenWarm.java"] {
            let (desk, has_begun) = spinning_in_a_worker(name);
            interrupt(&desk, &[name, "--time-limit", "600"], Signal::INT, has_begun);

            let (desk, has_begun) = spinning_in_a_worker(name);
            let mut command = crate::common::castle(&format!("judge {name} --time-limit 600"));
            command
                .current_dir(desk.path(""))
                .env("DESK", desk.outside(""))
                .env("TMPDIR", desk.outside("tmp"));
            let mut judge = command.spawn().unwrap();
            let had_begun = eventually(has_begun);
            judge.kill().unwrap();
            judge.wait().unwrap();
            assert!(had_begun && eventually(|| desk.processes().is_empty()), "{name}");
        }
    }

    #[test]
    fn a_sleeping_program_dies_with_a_killed_judge_and_the_next_one_clears_up() {
        // It first overfills a pipe, so it goes on only once the judge is watching it.
        let sleeper = r#"fn main() {
            eprint!("{}", ".".repeat(1 << 21));
            let lock = std::fs::File::open(std::env::var("LOCK").unwrap()).unwrap();
            lock.lock().unwrap();
            std::thread::sleep(std::time::Duration::from_secs(600));
        }"#;
        let (desk, lock) = parent_and_lock();
        desk.write("sleeper.rs", sleeper);
        let mut command = crate::common::castle("judge sleeper.rs --time-limit 600 --runs 1");
        command
            .current_dir(desk.path(""))
            .env("LOCK", desk.outside("lock"))
            .env("TMPDIR", desk.outside("tmp"));
        let mut judge = command.spawn().unwrap();
        let had_begun = eventually(|| is_held(&lock));
        judge.kill().unwrap();
        judge.wait().unwrap();
        assert!(had_begun && eventually(|| !is_held(&lock)));
        assert!(std::fs::read_dir(desk.outside("tmp")).unwrap().next().is_some());
        // The desk checks that nothing is left after this one.
        desk.report(&[&["parent.rs"], &ONE_BOARD[..]].concat());
    }

    #[test]
    fn an_interrupted_build_leaves_nothing() {
        let endless = "#![allow(long_running_const_eval)] const A: () = loop {}; fn main() { A }";
        let desk = Desk::with("a.rs", endless);
        let has_copied = || {
            let mut scratch = walkdir::WalkDir::new(desk.outside("tmp")).into_iter().flatten();
            scratch.any(|entry| entry.file_name() == "main.rs")
        };
        interrupt(&desk, &["a.rs"], Signal::INT, has_copied);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn strays_die_while_another_program_still_runs() {
        if std::thread::available_parallelism().unwrap().get() == 1 {
            return eprintln!("skipped: on one core, programs never run side by side");
        }
        let (mut desk, lock) = parent_and_lock();
        desk.set("SETSID", "1");
        // Each program waits for a file, so that the stray is left while the other is running.
        let wait_for =
            |name: &str| format!("while !std::path::Path::new({:?}).exists() {{}}", desk.outside(name));
        let mark = |name: &str| format!("std::fs::write({:?}, []).unwrap();", desk.outside(name));
        let parent = desk.read("parent.rs").replace("    let child =", &(wait_for("busy") + " let child ="));
        desk.write("parent.rs", parent.replace(r#"println!("6");"#, &(mark("left") + r#"println!("6");"#)));
        desk.write("busy.rs", format!("fn main() {{ {} {} }}", mark("busy"), wait_for("never")));
        let arguments = [&["busy.rs", "parent.rs", "--time-limit", "600"], &ONE_BOARD[..]].concat();
        interrupt(&desk, &arguments, Signal::INT, || desk.outside("left").exists() && !is_held(&lock));
    }
}
