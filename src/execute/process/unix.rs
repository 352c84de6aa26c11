//! A child in its own process group, which is killed as a whole.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::{Capture, Crash, Ending, Limits, Usage};

/// Deep enough for any recursion that passes online, yet endless recursion crashes before it
/// reaches a memory limit.
const STACK_BYTES: u64 = 256 << 20;

/// Sets this process's limits for its children to inherit, which spares a hook between fork and exec.
pub fn prepare() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        // Programs still run under the old limit.
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
    #[cfg(target_os = "linux")]
    system::adopt_orphans();
}

pub fn shell(text: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", text]);
    command
}

/// Whether the shell could not start its command.
pub fn is_command_not_found(code: i32, _error_text: &str) -> bool {
    matches!(code, 126 | 127)
}

pub fn ending_of(status: ExitStatus) -> Ending {
    let crash = match status.signal().and_then(Signal::from_named_raw) {
        Some(Signal::SEGV | Signal::BUS) => Crash::BadMemoryAccess,
        Some(Signal::ABORT) => Crash::Abort,
        Some(Signal::FPE) => Crash::DivisionByZero,
        Some(Signal::ILL | Signal::TRAP) => Crash::IllegalInstruction,
        Some(Signal::KILL | Signal::TERM | Signal::INT | Signal::HUP | Signal::QUIT) => Crash::Killed,
        _ => Crash::Other,
    };
    status.code().map_or(Ending::Crashed(crash), Ending::Exited)
}

pub struct Child {
    process: std::process::Child,
    /// Standard output and error, until they close.
    pipes: [Option<File>; 2],
    nap: Duration,
}

impl Child {
    pub fn spawn(mut command: Command, input: &[u8], limits: Limits) -> io::Result<Self> {
        // Online judges give a file, and some fast readers map it or ask for its size.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut process =
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0).spawn()?;
        system::limit_if_abandoned(Pid::from_child(&process), limits.time);
        let pipes = [process.stdout.take().map(OwnedFd::from), process.stderr.take().map(OwnedFd::from)];
        Ok(Self { process, pipes: pipes.map(|pipe| pipe.map(File::from)), nap: Duration::from_micros(20) })
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// Collects output for at most `patience`, and tells whether the process has exited.
    pub fn pump(&mut self, streams: &mut [Capture; 2], patience: Duration) -> io::Result<bool> {
        if self.pipes.iter().any(Option::is_some) {
            self.read_ready(streams, patience)?;
        } else {
            // Pipes close a moment before their process can be waited for.
            std::thread::sleep(self.nap);
            self.nap = patience.min(self.nap * 2);
        }
        // It stays a zombie for now, so that its group's id cannot be reused before the group is killed.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid()), options)?.is_some())
    }

    /// Reads once from each pipe that has something, and tells whether any had.
    fn read_ready(&mut self, streams: &mut [Capture; 2], patience: Duration) -> io::Result<bool> {
        let mut polled: Vec<PollFd<'_>> =
            self.pipes.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut polled, Timespec::try_from(patience).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = self.pipes.iter_mut().zip(streams).filter(|(pipe, _)| pipe.is_some());
        let mut buffer = [0; 32 * 1024];
        for ((pipe, stream), _) in open.zip(&ready).filter(|(_, ready)| **ready) {
            match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
                0 => *pipe = None,
                count => stream.push(&buffer[..count]),
            }
        }
        Ok(ready.contains(&true))
    }

    /// What it and its descendants are using now.
    pub fn sample(&self) -> Usage {
        system::sample(self.pid())
    }

    /// Kills whatever is left of it.
    pub fn finish(mut self, streams: &mut [Capture; 2]) -> io::Result<(ExitStatus, Usage)> {
        // Either fails only if there is nothing left to kill. The second is for a leader that left its group.
        let _ = process::kill_process_group(self.pid(), Signal::KILL);
        let _ = process::kill_process(self.pid(), Signal::KILL);
        // A child that escaped the group may write for ever, so read no more than a pipe can hold.
        for _ in 0..64 {
            if !self.read_ready(streams, Duration::ZERO)? {
                break;
            }
        }
        let wait4::ResUse { status, rusage } = self.process.wait4()?;
        let memory_is_bound = rusage.maxrss <= system::inherited_peak_bytes();
        Ok((status, Usage { cpu: rusage.utime + rusage.stime, memory_bytes: rusage.maxrss, memory_is_bound }))
    }
}
