//! Catches the processes that leave their run's process group, on Linux.
//!
//! This process adopts every orphan among its descendants. Not all of those come from runs: the app
//! starts a browser, and a shell may hand over children of its own. So a run marks its descendants
//! in two ways, with a variable that names the run and with a limit on processor time, and only a
//! marked process is ever killed.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use procfs::process::{LimitValue, Process, Stat};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::{lock, watchdog};

const VARIABLE: &str = "CASTLE_RUN";

/// The runs under way in all executors: each one's name, and its first process once that has started.
static RUNS: Mutex<BTreeMap<OsString, Option<i32>>> = Mutex::new(BTreeMap::new());

pub fn adopt_orphans() {
    // Without it, only children that leave their process group can get away.
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// A run under way. Dropping it kills the strays that the run has left.
pub struct Family(OsString);

impl Family {
    pub fn spawn(command: &mut Command, cpu: Duration) -> io::Result<(Child, Self)> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let family = Self(format!("{}{}", name_prefix(), COUNT.fetch_add(1, Ordering::Relaxed)).into());
        lock(&RUNS).insert(family.0.clone(), None);
        let child = command.env(VARIABLE, &family.0).spawn()?;
        let leader = Pid::from_child(&child);
        lock(&RUNS).insert(family.0.clone(), Some(leader.as_raw_pid()));
        // This also has the kernel stop a spinning child, should the judge be killed before it can.
        // The kernel counts in nanoseconds, which a greater limit would overflow.
        let seconds = Some(cpu.as_secs().min(u32::MAX.into()) + 5);
        let _ = process::prlimit(Some(leader), Resource::Cpu, Rlimit { current: seconds, maximum: seconds });
        Ok((child, family))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let mut runs = lock(&RUNS);
        runs.remove(&self.0);
        // Each round orphans the next generation.
        while sweep(&runs) > 0 {}
    }
}

fn name_prefix() -> String {
    format!("{}-", std::process::id())
}

/// Kills and reaps the children that finished runs have left, and counts them.
fn sweep(runs: &BTreeMap<OsString, Option<i32>>) -> usize {
    let is_leader = |id: i32| runs.values().any(|&leader| leader == Some(id));
    let Ok(own) = Process::myself() else { return 0 };
    // An orphan goes to the first thread, and usually there is none but the watchdog.
    let children = own.task_main_thread().and_then(|thread| thread.children()).unwrap_or_default();
    let is_known = |id: i32| is_leader(id) || Some(id) == watchdog::process_id();
    let children: Vec<i32> = children.into_iter().map(u32::cast_signed).filter(|&id| !is_known(id)).collect();
    if children.is_empty() {
        return 0;
    }
    // In a container, the group and the session may be led from outside it. They are then 0, which
    // `/proc` can say and rustix's `Pid` cannot.
    let Ok(own_stat) = own.stat() else { return 0 };
    let is_stray = |id: &i32| {
        let Ok(child) = Process::new(*id) else { return false };
        let Ok(stat) = child.stat() else { return false };
        let run = child.environ().ok().and_then(|mut variables| variables.remove(OsStr::new(VARIABLE)));
        match run.filter(|run| run.to_string_lossy().starts_with(&name_prefix())) {
            Some(run) => !runs.contains_key(&run),
            None => is_dead_orphan(&stat, &own_stat) || (!is_leader(stat.pgrp) && has_our_limit(&child)),
        }
    };
    let strays = children.into_iter().filter(is_stray).filter_map(Pid::from_raw);
    let killed: Vec<Pid> = strays.filter(|&id| process::kill_process(id, Signal::KILL).is_ok()).collect();
    killed.into_iter().filter(|&id| process::waitid(WaitId::Pid(id), WaitIdOptions::EXITED).is_ok()).count()
}

/// Whether nobody else will wait for it. A child that this process started is in this one's group,
/// or leads its own in this session.
fn is_dead_orphan(child: &Stat, own: &Stat) -> bool {
    let may_be_own = child.pgrp == own.pgrp || (child.pgrp == child.pid && child.session == own.session);
    child.state == 'Z' && child.num_threads <= 1 && !may_be_own
}

fn has_our_limit(child: &Process) -> bool {
    let own = process::getrlimit(Resource::Cpu).maximum.unwrap_or(u64::MAX);
    let limit = child.limits().map(|limits| limits.max_cpu_time.hard_limit);
    matches!(limit, Ok(LimitValue::Value(seconds)) if seconds < own)
}
