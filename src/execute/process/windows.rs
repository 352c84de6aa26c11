//! A child in its own job object, which is killed as a whole.

#[path = "job.rs"]
mod job;

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use job::JobObject;
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Threading::CREATE_SUSPENDED;

use super::capture::Capture;
use crate::program::{Crash, Ending, Usage};

/// A program's stack size is set when it is linked, so there is nothing to inherit.
pub fn prepare() {}

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

pub fn shell(text: &str) -> Command {
    let mut command = Command::new(std::env::var_os("COMSPEC").unwrap_or_else(|| "cmd".into()));
    // /D skips the user's AutoRun commands. With /S, cmd strips exactly the outer quotes
    // and leaves the user's own alone.
    command.raw_arg(format!("/D /S /C \"{text}\""));
    command
}

/// Whether the shell could not start its command, or started the Store's stand-in for Python.
pub fn is_command_not_found(code: i32, error_text: &str) -> bool {
    // `cmd /C` may end with a plain 1, and then only its message tells.
    const MESSAGES: [&str; 2] = ["as an internal or external command", "내부 또는 외부 명령"];
    code == 9009 || MESSAGES.iter().any(|message| error_text.contains(message))
}

/// cmd passes on its command's status as it is.
pub fn ending_in_shell(ending: Ending) -> Ending {
    ending
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code().unwrap_or(-1) {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Ending::Crashed(Crash::BadMemoryAccess),
        // The C runtime's `abort` ends with this status.
        STATUS_STACK_BUFFER_OVERRUN => Ending::Crashed(Crash::Abort),
        STATUS_INTEGER_DIVIDE_BY_ZERO => Ending::Crashed(Crash::DivisionByZero),
        STATUS_ILLEGAL_INSTRUCTION => Ending::Crashed(Crash::IllegalInstruction),
        STATUS_CONTROL_C_EXIT => Ending::Crashed(Crash::Killed),
        // The system's own errors. A small negative code, as from `return -1`, is the program's.
        code if code.cast_unsigned() >> 28 == 0xC => Ending::Crashed(Crash::Other),
        code => Ending::Exited(code),
    }
}

/// Some bytes of standard output (0) or standard error (1).
type Chunk = (usize, Vec<u8>);

pub struct Child {
    process: std::process::Child,
    /// Standard output and error so far.
    pub streams: [Capture; 2],
    job: JobObject,
    chunks: Receiver<Chunk>,
}

impl Child {
    pub fn spawn(mut command: Command, stdin: Stdio, _cpu: Duration) -> io::Result<Self> {
        let job = JobObject::new()?;
        // It starts suspended, so that it can start no child before it is in the job.
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).creation_flags(CREATE_SUSPENDED);
        let mut process = command.spawn()?;
        if let Err(error) = job.adopt_and_resume(&process) {
            process.kill()?;
            return Err(error);
        }
        // Pipes cannot be polled here, so each gets a thread, which ends when the job's processes do.
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(0, process.stdout.take(), sender.clone());
        forward(1, process.stderr.take(), sender);
        Ok(Self { process, streams: Default::default(), job, chunks })
    }

    /// Its standard input, if that is a pipe.
    pub fn stdin(&mut self) -> Option<&mut ChildStdin> {
        self.process.stdin.as_mut()
    }

    /// Collects output for at most `patience`, and tells whether the process has exited.
    pub fn pump(&mut self, patience: Duration) -> io::Result<bool> {
        match self.chunks.recv_timeout(patience) {
            Ok((stream, bytes)) => self.streams[stream].push(&bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => job::wait_for_exit(&self.process, patience),
        }
        Ok(self.process.try_wait()?.is_some())
    }

    /// What it and its descendants have used so far.
    pub fn sample(&self) -> Usage {
        self.job.usage(&self.process)
    }

    /// Windows does not tell, but it lets no ready thread wait for long while the judge gets to run.
    pub fn wants_a_core(&self) -> bool {
        false
    }

    /// Kills whatever is left of it.
    pub fn finish(&mut self) -> io::Result<(Ending, Usage)> {
        let usage = self.sample();
        self.job.kill()?;
        let status = self.process.wait()?;
        while let Ok((stream, bytes)) = self.chunks.recv_timeout(Duration::from_secs(1)) {
            self.streams[stream].push(&bytes);
        }
        Ok((ending_of(status), usage))
    }
}

fn forward(stream: usize, pipe: Option<impl Read + Send + 'static>, sender: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = vec![0; 32 * 1024];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}
