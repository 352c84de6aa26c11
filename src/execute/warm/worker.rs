//! One worker process, and the judge's side of the exchange with it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use super::kit;
use crate::execute::cache;
use crate::execute::confine::Access;
use crate::execute::host::Host;
use crate::execute::process::{Capture, Child, Machine, TOOL_LIMITS, Wakeup, Watch};
use crate::execute::scratch::Scratch;
use crate::execute::template::Values;
use crate::execute::toolchain::Toolchain;
use crate::execute::workspace::Workspace;
use crate::program::{Ending, Halt, Input, Limit, Limits, Run};
use crate::source;

const START_LIMITS: Limits = Limits { time: Duration::from_secs(10), ..TOOL_LIMITS };
/// The processor time of all a worker's runs. After it the system ends the worker, and another starts.
const LIFETIME: Duration = Duration::from_hours(1);
/// Error text goes to disk, so a program that floods it is left to a cold run, which drains a pipe.
const MOST_ERROR_BYTES: u64 = 16 << 20;

/// How to start a worker.
pub struct Launch<'a> {
    pub host: &'a Host<'a>,
    pub toolchain: &'a Toolchain,
    pub entry: &'a source::WorkerRecipe,
    /// The folder of the program that it runs. A compiler has none.
    pub build: Option<&'a Scratch>,
    /// Files that every run finds in its folder.
    pub files: &'a [(&'a str, &'a str)],
    pub values: &'a (dyn Fn(&Workspace) -> Values + Sync),
}

pub struct Worker {
    child: Child,
    /// Its `root` holds the streams, so it lies one level deeper than an input needs.
    workspace: Workspace,
    /// The limit for which its heap was sized.
    memory_bytes: u64,
    is_fit: bool,
    _counted: Arc<()>,
}

impl Worker {
    /// `None` if the toolchain cannot run one.
    pub fn start(launch: &Launch<'_>, input: &Input, limits: Limits) -> Result<Option<Self>, Halt> {
        let Launch { host, toolchain, entry, build, .. } = *launch;
        let Some(kit) = kit::built(host, toolchain, &entry.kit)? else { return Ok(None) };
        let root = build.map_or_else(Scratch::new, Scratch::subfolder)?;
        let workspace = Workspace::new(root, Workspace::depth_for(input) + 1, launch.files)?;
        let values = (launch.values)(&workspace).with("{streams}", workspace.path_up(0)).with("{kit}", &kit);
        let access = Access::new(workspace.root.path(), build.map(Scratch::path).into_iter().chain([&*kit]));
        let command = host.command(toolchain, &values.fill(entry.start), &workspace.folder, access)?;

        let permit = host.machine.take_core()?;
        let child = Child::spawn(command, Stdio::piped(), LIFETIME)?;
        let (memory_bytes, _counted) = (limits.memory_bytes, host.workers.clone());
        let mut worker = Self { child, workspace, memory_bytes, is_fit: true, _counted };
        let is_ready = |said: &Capture| said.text().lines().any(|line| line == "ready");
        if permit.wait(&mut worker.child, &mut Watch::of_worker(START_LIMITS), is_ready)?
            == Wakeup::ConditionMet
        {
            return Ok(Some(worker));
        }
        host.machine.check_interrupt()?;
        // It may be damaged, and the next command can make it again.
        cache::discard(&kit);
        Ok(None)
    }

    /// Itself with an empty folder, if it can serve `input`.
    pub fn readied_for(self, input: &Input, limits: Limits) -> Option<Self> {
        let suits =
            self.workspace.depth > Workspace::depth_for(input) && self.memory_bytes == limits.memory_bytes;
        (suits && self.workspace.clear().is_ok()).then_some(self)
    }

    pub fn folder(&self) -> &Path {
        &self.workspace.folder
    }

    /// Whether it can serve another run.
    pub fn is_fit(&self) -> bool {
        self.is_fit
    }

    /// `None` if only a new process can tell how this run ends.
    pub fn run(&mut self, machine: &Machine<'_>, input: &Input, limits: Limits) -> Result<Option<Run>, Halt> {
        self.is_fit = false;
        self.workspace.supply(input)?;
        let Ok([stdout, stderr]) = self.make_streams(input) else { return Ok(None) };
        let size = |file: &File| file.metadata().map_or(0, |file| file.len());
        let most_output = limits.output_bytes.saturating_add(input.output_room);
        let is_flooded = || size(&stdout) > most_output || size(&stderr) > MOST_ERROR_BYTES;

        let permit = machine.take_core()?;
        let mut watch = Watch::of_worker(limits);
        self.child.streams = Default::default();
        if self.child.stdin().is_none_or(|requests| requests.write_all(b"\n").is_err()) {
            return Ok(None);
        }
        let wakeup =
            permit.wait(&mut self.child, &mut watch, |said| reply(said).is_some() || is_flooded())?;
        let reply = reply(&self.child.streams[0]);
        self.is_fit = wakeup == Wakeup::ConditionMet && reply.is_some_and(|(_, is_last)| !is_last);
        let ending = match (wakeup, reply) {
            _ if size(&stdout) > most_output => Ending::Exceeded(Limit::Output),
            (_, Some((code, _))) => Ending::Exited(code),
            (Wakeup::Exceeded(Limit::Time), _) => Ending::Exceeded(Limit::Time),
            _ => return Ok(None),
        };
        Ok(Some(Run {
            ending,
            elapsed: watch.elapsed(),
            output: read(&stdout, size(&stdout), input.output_room)?,
            error_text: read(&stderr, size(&stderr), 0)?,
            usage: watch.peak,
            was_stopped: reply.is_none(),
            is_warm: true,
            log: self.workspace.read_log(input.log_bytes)?,
        }))
    }

    /// Writes the standard input, and gives the empty standard output and error.
    fn make_streams(&self, input: &Input) -> io::Result<[File; 2]> {
        let root = self.workspace.root.path();
        fs::write(root.join("stdin"), &input.stdin)?;
        if !input.arguments.is_empty() {
            fs::write(root.join("arguments"), input.arguments.join("\0") + "\0")?;
        }
        let create = |name| File::create_new(root.join(name));
        Ok([create("stdout")?, create("stderr")?])
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // There is nothing more to try if it cannot be killed.
        let _ = self.child.finish();
    }
}

/// The exit code in a whole line that a worker has `said`, and whether that run was its last. Its
/// runtime may print warnings too.
fn reply(said: &Capture) -> Option<(i32, bool)> {
    said.text().split_inclusive('\n').find_map(|line| {
        let (word, code) = line.strip_suffix('\n')?.trim_end().split_once(' ')?;
        matches!(word, "exit" | "last").then_some((code.parse().ok()?, word == "last"))
    })
}

/// The program may still be writing, so no more than `bytes` are read.
fn read(stream: &File, bytes: u64, room: u64) -> io::Result<String> {
    let mut capture = Capture::with_room(room);
    io::copy(&mut stream.take(bytes.min(1 << 30)), &mut capture)?;
    Ok(capture.text())
}
