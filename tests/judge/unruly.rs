//! Programs that misbehave get the right verdict.

use serde_json::{Value, json};

use crate::desk::{Desk, ONE_BOARD, assert_fields, assert_has};
use crate::programs::fixture;

#[track_caller]
fn assert_verdict(name: &str, flags: &[&str], verdict: &str) -> Value {
    let desk = Desk::with(name, fixture(&format!("unruly/{name}")));
    let report = desk.report(&[&[name], flags, &ONE_BOARD].concat());
    assert_fields(&report, json!({"verdict": verdict, "logic": null}));
    report
}

#[test]
fn spinning_is_out_of_time_only_after_a_second_try() {
    let report = assert_verdict("spins.rs", &["--time-limit", "0.1"], "time-limit");
    assert!(report["runs"].as_u64().unwrap() >= 2);
}

#[test]
fn sleeping_is_out_of_time_even_after_the_right_answer() {
    assert_verdict("sleeps.rs", &["--time-limit", "0.1"], "time-limit");
}

#[test]
fn endless_output_is_cut_off_and_clipped() {
    let report = assert_verdict("floods-stdout.rs", &["--time-limit", "30"], "output-limit");
    assert!(report.to_string().len() < 10_000);
}

#[test]
fn standard_error_is_drained_and_never_changes_a_verdict() {
    assert_verdict("chatters.rs", &[], "accepted");
    let report = assert_verdict("floods-stderr.rs", &["--time-limit", "0.1"], "time-limit");
    assert!(report.to_string().len() < 10_000);
}

#[test]
fn hoarding_is_stopped_while_it_runs() {
    assert_verdict("hoards.rs", &["--memory-limit", "32"], "memory-limit");
}

#[test]
fn a_peak_counts_even_if_the_answer_is_right() {
    assert_verdict("peaks.rs", &["--memory-limit", "80"], "memory-limit");
    let report = assert_verdict("peaks.rs", &[], "accepted");
    assert!((100 << 20..120 << 20).contains(&report["peak_memory_bytes"].as_u64().unwrap()), "{report}");
}

#[test]
fn memory_that_is_only_reserved_does_not_count() {
    assert_verdict("reserves.rs", &["--memory-limit", "64"], "accepted");
}

#[test]
fn a_crash_outweighs_the_right_answer_and_shows_the_users_file() {
    let report = assert_verdict("crashes.rs", &[], "runtime-error");
    assert_has(report["counterexample"]["stderr"].as_str().unwrap(), &["crashes.rs:4", "the wall fell"]);
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    let desk = Desk::with("a.rs", fixture("unruly/never-reads.rs"));
    assert_fields(&desk.report(&["a.rs"]), json!({"verdict": "wrong-answer", "notes": ["ignores-input"]}));
    assert_has(&desk.judge(&["a.rs"]).stdout, &["standard input"]);
}

#[test]
fn what_a_program_writes_is_thrown_away() {
    assert_verdict("litters.rs", &[], "accepted");
}

#[test]
#[cfg(unix)]
fn an_exit_code_is_neither_a_signal_nor_a_failure_to_start() {
    let said = |desk: &Desk, program: &[&str]| desk.judge(&[program, &ONE_BOARD].concat()).stdout;
    let desk = Desk::with("a.rs", "fn main() { std::process::exit(136) }");
    let (own, shells) = (said(&desk, &["a.rs"]), said(&desk, &["--cmd", "exit 136"]));
    assert!(own.contains("136") && !own.contains("zero") && shells.contains("zero"), "{own}{shells}");
    assert_has(&said(&desk, &["--cmd", "exit 127"]), &["127"]);
}
