//! What Linux tells about running processes.

use std::time::Duration;

use procfs::process::Process;
use rustix::process::Pid;

use crate::program::Usage;

fn children(process: &Process) -> Vec<i32> {
    let tasks = process.tasks().into_iter().flatten().flatten();
    tasks.flat_map(|task| task.children().unwrap_or_default()).map(u32::cast_signed).collect()
}

/// `leader` and its descendants. Any of them may end at any moment, and is then left out.
fn tree(leader: Pid) -> Vec<Process> {
    let (mut found, mut unvisited) = (Vec::new(), vec![leader.as_raw_pid()]);
    while let Some(id) = unvisited.pop() {
        let Ok(process) = Process::new(id) else { continue };
        unvisited.extend(children(&process));
        found.push(process);
    }
    found
}

pub fn sample(leader: Pid) -> Usage {
    let (mut ticks, mut pages) = (0, 0);
    for stat in tree(leader).iter().filter_map(|process| process.stat().ok()) {
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        pages += stat.rss;
    }
    let cpu = Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
    Usage { cpu, memory_bytes: pages * procfs::page_size(), memory_is_bound: false }
}

/// Whether any of its threads is ready to run, or waits for the disk.
pub fn wants_a_core(leader: Pid) -> bool {
    let mut tasks = tree(leader).into_iter().filter_map(|process| process.tasks().ok()).flatten().flatten();
    tasks.any(|task| task.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')))
}

/// A child starts with its parent's peak as its own, so a peak up to this one says little about it.
pub fn inherited_peak_bytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    // Parsing all of it after every run would show in a profile.
    let kib = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    // The kernel's counters lag by some pages for each core.
    const SLACK_KIB: u64 = 1024;
    kib.map_or(0, |kib: u64| (kib + SLACK_KIB) * 1024)
}
