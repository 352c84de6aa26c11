//! What Linux tells about running processes, and its way to catch those that leave their group.

use std::sync::OnceLock;
use std::time::Duration;

use procfs::process::{Process, Stat};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::Usage;

/// The groups of the children that this process inherited, such as the `tee` of `> >(tee log)`.
/// They are the user's, and no run's.
static INHERITED_GROUPS: OnceLock<Vec<i32>> = OnceLock::new();

fn has_children() -> bool {
    process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)
        .is_ok()
}

fn children() -> impl Iterator<Item = Stat> {
    let own_id = process::getpid().as_raw_pid();
    let everyone = procfs::process::all_processes().into_iter().flatten().flatten();
    everyone.filter_map(|process| process.stat().ok()).filter(move |stat| stat.ppid == own_id)
}

/// Makes this process the parent of every descendant that loses its own.
pub fn adopt_orphans() {
    INHERITED_GROUPS.get_or_init(|| {
        has_children().then(children).into_iter().flatten().map(|child| child.pgrp).collect()
    });
    // Without it, only children that leave their process group can get away.
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills and reaps what finished runs have left. While others are under way, that is only the
/// orphans that are dead or have left the session, since the rest may still belong to a run.
pub fn kill_strays(is_idle: bool) {
    let is_inherited =
        |child: &Stat| INHERITED_GROUPS.get().is_some_and(|groups| groups.contains(&child.pgrp));
    // Each round orphans the next generation.
    while has_children() {
        let Ok(own) = Process::myself().and_then(|process| process.stat()) else { return };
        let is_stray = |child: &Stat| {
            is_idle || child.session != own.session || (child.state == 'Z' && child.pid != child.pgrp)
        };
        let strays = children().filter(|child| is_stray(child) && !is_inherited(child));
        let strays = strays.filter_map(|stat| Pid::from_raw(stat.pid));
        let killed: Vec<Pid> =
            strays.filter(|&child| process::kill_process(child, Signal::KILL).is_ok()).collect();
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
