//! What all the builds and runs of one executor share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, io};

use super::cache::Cache;
use super::confine::{self, Access};
use super::process::Machine;
use super::toolchain::Toolchain;
use crate::program::Halt;

#[derive(Clone)]
pub struct Host<'a> {
    pub machine: Arc<Machine<'a>>,
    pub cache: Arc<Cache>,
    /// If programs are confined, the paths to hide from them.
    pub hidden: Option<Vec<PathBuf>>,
    /// Each live worker holds a clone, by which they are counted. So do the executor's two hosts.
    pub workers: Arc<()>,
}

impl Host<'_> {
    /// A command that handles a user's program in `folder`. If confined, it has only `access` and its toolchain.
    pub fn command(
        &self,
        toolchain: &Toolchain,
        words: &[OsString],
        folder: &Path,
        mut access: Access,
    ) -> io::Result<Command> {
        let mut command = toolchain.command(words, folder);
        if let Some(variable) = toolchain.entry.cache_variable {
            let has_home =
                [variable, "HOME", "LOCALAPPDATA"].into_iter().any(|name| env::var_os(name).is_some());
            if self.hidden.is_some() || !has_home {
                command.env(variable, folder.join("tool-cache"));
            }
        }
        if let Some(hidden) = &self.hidden {
            access.installations = toolchain.installations();
            confine::apply(&mut command, &access, hidden)?;
        }
        Ok(command)
    }

    /// The cache's entry for what is known of `toolchain`, and for the tool's own cache if that is costly.
    pub fn folder_of(&self, toolchain: &Toolchain) -> Result<Option<PathBuf>, Halt> {
        self.cache.get_or_make(&format!("toolchain {}", toolchain.identity()), |_| Ok(true))
    }

    /// As [`Self::command`], for a compiler. It runs nothing that it builds, so it may write to its own cache.
    pub fn compiler_command(
        &self,
        toolchain: &Toolchain,
        words: &[OsString],
        folder: &Path,
        mut access: Access,
    ) -> Result<Command, Halt> {
        let mut own_cache = None;
        if let Some(variable) = toolchain.entry.costly_cache_variable
            && let Some(shared) = self.folder_of(toolchain)?.map(|entry| entry.join("cache"))
        {
            fs::create_dir_all(&shared)?;
            access.writable.push(shared.clone());
            own_cache = Some((variable, shared));
        }
        let mut command = self.command(toolchain, words, folder, access)?;
        command.envs(own_cache);
        Ok(command)
    }

    /// How many more workers may start. Idle ones hold memory, and a class has many programs at once.
    pub fn room_for_workers(&self) -> usize {
        (3 * self.machine.cores + 2).saturating_sub(Arc::strong_count(&self.workers))
    }
}
