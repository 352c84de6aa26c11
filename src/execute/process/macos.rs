//! What macOS tells about running processes.
#![allow(unsafe_code, reason = "libproc has only a C interface")]

use std::io;
use std::mem::{self, MaybeUninit};
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::Pid;

use crate::program::Usage;

/// A run under way. macOS can neither adopt its orphans nor set another process's limits.
pub struct Family;

impl Family {
    pub fn spawn(command: &mut Command, _cpu: Duration) -> io::Result<(Child, Self)> {
        Ok((command.spawn()?, Self))
    }
}

/// A spawned child starts with a peak of its own.
pub fn inherited_peak_bytes() -> u64 {
    0
}

fn group(leader: Pid) -> impl Iterator<Item = libc::proc_taskinfo> {
    let mut members: [libc::pid_t; 256] = [0; 256];
    // SAFETY: the buffer is writable for the number of bytes given.
    unsafe {
        libc::proc_listpgrppids(
            leader.as_raw_pid(),
            members.as_mut_ptr().cast(),
            mem::size_of_val(&members) as i32,
        )
    };
    members.into_iter().filter(|&id| id > 0).filter_map(task_info)
}

/// Whether any of its threads is ready to run.
pub fn wants_a_core(leader: Pid) -> bool {
    group(leader).any(|task| task.pti_numrunning > 0)
}

pub fn sample(leader: Pid) -> Usage {
    let mut usage = Usage::default();
    for task in group(leader) {
        usage.cpu += from_ticks(task.pti_total_user + task.pti_total_system);
        usage.memory_bytes += task.pti_resident_size;
    }
    usage
}

fn task_info(id: libc::pid_t) -> Option<libc::proc_taskinfo> {
    let mut info = MaybeUninit::<libc::proc_taskinfo>::uninit();
    let size = mem::size_of_val(&info) as i32;
    // SAFETY: the buffer is writable for `size` bytes, and is read only if the call filled them all.
    unsafe {
        (libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, info.as_mut_ptr().cast(), size) == size)
            .then(|| info.assume_init())
    }
}

/// Task times count in ticks of the Mach clock, which are nanoseconds only on Intel.
#[allow(deprecated, reason = "libc points to another crate for this one call")]
fn from_ticks(ticks: u64) -> Duration {
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value of the type that the call fills.
    unsafe { libc::mach_timebase_info(&raw mut scale) };
    Duration::from_nanos(ticks * u64::from(scale.numer) / u64::from(scale.denom))
}
