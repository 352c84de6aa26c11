//! What Linux tells about running processes, and its way to catch those that leave their group.

use std::time::Duration;

use procfs::process::{Process, Stat};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::Usage;

/// Makes this process the parent of every descendant that loses its own.
pub fn adopt_orphans() {
    // Without it, only children that leave their process group can get away.
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills and reaps what finished runs have left. While others are under way, that is only the
/// orphans that are dead or have left the session, since the rest may still belong to a run.
pub fn kill_strays(is_idle: bool) {
    let any_child = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    // Each round orphans the next generation.
    while process::waitid(WaitId::All, any_child).is_ok() {
        let Ok(own) = Process::myself().and_then(|process| process.stat()) else { return };
        let is_stray = |child: &Stat| {
            is_idle || child.session != own.session || (child.state == 'Z' && child.pid != child.pgrp)
        };
        let everyone = procfs::process::all_processes().into_iter().flatten().flatten();
        let children = everyone.filter_map(|process| process.stat().ok()).filter(|stat| stat.ppid == own.pid);
        let children = children.filter(is_stray).filter_map(|stat| Pid::from_raw(stat.pid));
        let killed: Vec<Pid> =
            children.filter(|&child| process::kill_process(child, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for child in killed {
            let _ = process::waitid(WaitId::Pid(child), WaitIdOptions::EXITED);
        }
    }
}

/// Has the kernel stop a spinning child, should this process be killed before it can do so.
pub fn limit_if_abandoned(child: Pid, time: Duration) {
    // The kernel counts in nanoseconds, which a greater limit would overflow.
    let seconds = Some(time.as_secs().min(u32::MAX.into()) + 5);
    let _ = process::prlimit(Some(child), Resource::Cpu, Rlimit { current: seconds, maximum: seconds });
}

pub fn sample(leader: Pid) -> Usage {
    let (mut ticks, mut pages) = (0, 0);
    let mut unvisited = vec![leader.as_raw_pid()];
    while let Some(id) = unvisited.pop() {
        // A process may end at any moment, and then it uses nothing.
        let Ok(process) = Process::new(id) else { continue };
        let Ok(stat) = process.stat() else { continue };
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        pages += stat.rss;
        let tasks = process.tasks().into_iter().flatten().flatten();
        unvisited.extend(tasks.flat_map(|task| task.children().unwrap_or_default()).map(u32::cast_signed));
    }
    let cpu = Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
    Usage { cpu, memory_bytes: pages * procfs::page_size(), memory_is_bound: false }
}

/// A child starts with its parent's peak as its own, so a peak up to this one says little about it.
pub fn inherited_peak_bytes() -> u64 {
    let status = Process::myself().and_then(|process| process.status());
    // The kernel's counters lag by some pages for each core.
    const SLACK_KIB: u64 = 1024;
    status.ok().and_then(|status| status.vmhwm).map_or(0, |kib| (kib + SLACK_KIB) * 1024)
}
