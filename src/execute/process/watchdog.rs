//! Kills the running process groups if the judge is killed before it can.
//!
//! A shell waits on a pipe that only the judge holds, and then reads the groups from a file. Its
//! standard output is that file, which has no name to leave behind.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use rustix::process::Pid;

use super::lock;

const SCRIPT: &str = r#"read -r _; read -r groups <&1; [ -z "$groups" ] || kill -s KILL -- $groups"#;

static WATCHDOG: Mutex<Option<Watchdog>> = Mutex::new(None);

struct Watchdog {
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "it holds the pipe open"))]
    shell: Child,
    file: File,
    groups: Vec<Pid>,
}

impl Watchdog {
    fn start() -> io::Result<Self> {
        let file = tempfile::tempfile()?;
        let mut command = Command::new("/bin/sh");
        // In a group of its own, it outlives a signal to the judge's.
        command.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
        let shell = command.stdin(Stdio::piped()).stdout(file.try_clone()?).stderr(Stdio::null()).spawn()?;
        Ok(Self { shell, file, groups: Vec::new() })
    }

    fn update(&mut self, change: impl FnOnce(&mut Vec<Pid>)) {
        change(&mut self.groups);
        let line: String = self.groups.iter().map(|group| format!("-{} ", group.as_raw_pid())).collect();
        // An outdated list could name a group that is somebody else's by now.
        if self.file.write_all_at((line + "\n").as_bytes(), 0).is_err() {
            let _ = self.file.set_len(0);
        }
    }
}

#[cfg(target_os = "linux")]
pub fn process_id() -> Option<i32> {
    lock(&WATCHDOG).as_ref().map(|watchdog| watchdog.shell.id().cast_signed())
}

/// Keeps a group on the list until it is dropped, which must be before its leader is reaped.
pub struct Listed(Pid);

impl Listed {
    /// Programs run without a watchdog too.
    pub fn new(group: Pid) -> Self {
        let mut watchdog = lock(&WATCHDOG);
        if watchdog.is_none() {
            *watchdog = Watchdog::start().ok();
        }
        if let Some(watchdog) = &mut *watchdog {
            watchdog.update(|groups| groups.push(group));
        }
        Self(group)
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        if let Some(watchdog) = &mut *lock(&WATCHDOG) {
            watchdog.update(|groups| groups.retain(|&group| group != self.0));
        }
    }
}
