//! A child in its own process group, which is killed as a whole.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use super::capture::Capture;
#[cfg(target_os = "macos")]
use super::macos::{self as system, Family};
use super::watchdog::Listed;
#[cfg(target_os = "linux")]
use super::{linux as system, strays::Family};
use crate::program::{Crash, Ending, Usage};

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
    super::strays::adopt_orphans();
}

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    // A disk's journal makes this a large part of a short run.
    #[cfg(target_os = "linux")]
    if let Ok(file) = rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(file.into());
    }
    tempfile::tempfile_in(folder)
}

pub fn shell(text: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", text]);
    command
}

/// Whether the shell could not start its command. A program may end with the same codes, but in silence.
pub fn is_command_not_found(code: i32, error_text: &str) -> bool {
    const MESSAGES: [&str; 4] = ["/bin/sh: ", "not found", "No such file", "Permission denied"];
    matches!(code, 126 | 127) && MESSAGES.iter().any(|message| error_text.contains(message))
}

/// A shell reports a command that signal N ended as exit code 128 + N.
pub fn ending_in_shell(ending: Ending) -> Ending {
    match ending {
        Ending::Exited(code @ 129..160) => Ending::Crashed(crash_of(code - 128)),
        other => other,
    }
}

fn crash_of(signal: i32) -> Crash {
    match Signal::from_named_raw(signal) {
        Some(Signal::SEGV | Signal::BUS) => Crash::BadMemoryAccess,
        Some(Signal::ABORT) => Crash::Abort,
        Some(Signal::FPE) => Crash::DivisionByZero,
        Some(Signal::ILL | Signal::TRAP) => Crash::IllegalInstruction,
        Some(Signal::KILL | Signal::TERM | Signal::INT | Signal::HUP | Signal::QUIT) => Crash::Killed,
        _ => Crash::Other,
    }
}

pub struct Child {
    pid: Pid,
    /// `None` once it has been finished.
    running: Option<(std::process::Child, Family, Listed)>,
    /// Standard output and error so far.
    pub streams: [Capture; 2],
    /// Their pipes, until they close.
    pipes: [Option<File>; 2],
    nap: Duration,
}

impl Child {
    /// Where it can, the system stops it a little after `cpu`, in case the judge is gone.
    pub fn spawn(mut command: Command, stdin: Stdio, cpu: Duration) -> io::Result<Self> {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        let (mut process, family) = Family::spawn(&mut command, cpu)?;
        let pipes = [process.stdout.take().map(OwnedFd::from), process.stderr.take().map(OwnedFd::from)];
        let (pipes, nap) = (pipes.map(|pipe| pipe.map(File::from)), Duration::from_micros(20));
        let pid = Pid::from_child(&process);
        Ok(Self {
            pid,
            running: Some((process, family, Listed::new(pid))),
            streams: Default::default(),
            pipes,
            nap,
        })
    }

    /// Its standard input, if that is a pipe.
    pub fn stdin(&mut self) -> Option<&mut ChildStdin> {
        self.running.as_mut()?.0.stdin.as_mut()
    }

    /// Collects output for at most `patience`, and tells whether the process has exited.
    pub fn pump(&mut self, patience: Duration) -> io::Result<bool> {
        if self.pipes.iter().any(Option::is_some) {
            self.read_ready(patience)?;
        } else {
            // Pipes close a moment before their process can be waited for.
            std::thread::sleep(self.nap);
            self.nap = patience.min(self.nap * 2);
        }
        // It stays a zombie for now, so that its group's id cannot be reused before the group is killed.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid), options)?.is_some())
    }

    /// Reads once from each pipe that has something, and tells whether any had.
    fn read_ready(&mut self, patience: Duration) -> io::Result<bool> {
        let mut polled: Vec<PollFd<'_>> =
            self.pipes.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut polled, Timespec::try_from(patience).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        let open = self.pipes.iter_mut().zip(&mut self.streams).filter(|(pipe, _)| pipe.is_some());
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
        system::sample(self.pid)
    }

    pub fn wants_a_core(&self) -> bool {
        system::wants_a_core(self.pid)
    }

    /// Kills whatever is left of it.
    pub fn finish(&mut self) -> io::Result<(Ending, Usage)> {
        let (leader, _family, listed) = self.running.take().ok_or(io::ErrorKind::NotFound)?;
        // Either fails only if there is nothing left to kill. The second is for a leader that left its group.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ = process::kill_process(self.pid, Signal::KILL);
        drop(listed);
        // A child that escaped the group may write for ever, so read no more than a pipe can hold.
        for _ in 0..64 {
            if !self.read_ready(Duration::ZERO)? {
                break;
            }
        }
        let wait4::ResUse { status, rusage } = leader.wait4()?;
        let memory_is_bound = rusage.maxrss <= system::inherited_peak_bytes();
        let ending = match status.signal() {
            Some(signal) => Ending::Crashed(crash_of(signal)),
            None => Ending::Exited(status.code().unwrap_or(-1)),
        };
        Ok((ending, Usage { cpu: rusage.utime + rusage.stime, memory_bytes: rusage.maxrss, memory_is_bound }))
    }
}
