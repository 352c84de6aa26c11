//! Confinement with Landlock, which denies all that no rule allows.
//!
//! A rule covers everything below its folder, and has no exceptions. So where a folder to allow
//! holds something private, its other entries are allowed one by one:
//!
//! ```text
//! allow /opt, hide /opt/school/class   =>   /opt/jdk, /opt/school/tools
//! ```
#![allow(unsafe_code, reason = "the rules must bind the child alone, so they go between fork and exec")]

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, io};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Access, Confinement};

/// The latest that has been tested. An older kernel enforces what it can.
const VERSION: ABI = ABI::V10;

const SYSTEM: [&str; 15] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/home/linuxbrew",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/opt",
    "/proc",
    "/snap",
    "/sys",
    "/usr",
    "/dev/random",
    "/dev/urandom",
];
const WRITABLE_DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];
/// The parts of a folder such as `~/.local` that belong to the tools installed in it.
const TOOL_FOLDERS: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];

/// Landlock's rules cover only plain TCP, and an MPTCP socket reaches the same servers. So no
/// socket can be made at all, directly or through io_uring.
static NO_SOCKETS: LazyLock<Option<BpfProgram>> = LazyLock::new(|| {
    /// With this bit, x86-64 offers each call a second time.
    const X32: i64 = 1 << 30;
    let calls = [libc::SYS_socket, libc::SYS_io_uring_setup].map(i64::from);
    let rules = calls.into_iter().flat_map(|call| [call, call | X32]).map(|call| (call, Vec::new()));
    let (denied, processor) =
        (SeccompAction::Errno(libc::EACCES.cast_unsigned()), env::consts::ARCH.try_into().ok()?);
    SeccompFilter::new(rules.collect(), SeccompAction::Allow, denied, processor).ok()?.try_into().ok()
});

pub fn confinement() -> Confinement {
    let required = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if required().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_err() {
        Confinement::None
    } else if NO_SOCKETS.is_none() {
        Confinement::Files
    } else {
        Confinement::FilesAndTcp
    }
}

pub fn apply(command: &mut Command, access: &Access, hidden: &[PathBuf]) -> io::Result<()> {
    let mut rules = Some(rules(access, hidden).map_err(io::Error::other)?);
    let no_sockets = NO_SOCKETS.as_deref();
    let restrict = move || match rules.take().map(RulesetCreated::restrict_self) {
        Some(Ok(_)) => {
            // A kernel without seccomp still enforces the rest.
            let _ = no_sockets.map(seccompiler::apply_filter);
            Ok(())
        }
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    };
    // SAFETY: the hook makes only system calls (prctl, landlock_restrict_self, seccomp and close), and neither
    // allocates nor locks.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

fn rules(access: &Access, hidden: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let (all, read) = (AccessFs::from_all(VERSION), AccessFs::from_read(VERSION));
    // The judge reads and writes in a run's folder, where a link or a pipe could mislead or block it.
    let special = AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeChar | AccessFs::MakeBlock;
    Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(public_paths(&access.installations, hidden), read))?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(WRITABLE_DEVICES, AccessFs::from_file(VERSION)))?
        .add_rules(path_beneath_rules(&access.writable, all & !special))
}

/// The system's folders and the `installations`, without what is private.
fn public_paths(installations: &[PathBuf], hidden: &[PathBuf]) -> Vec<PathBuf> {
    let real = |path: &PathBuf| fs::canonicalize(path).ok();
    let homes = env::home_dir().into_iter().flat_map(|home| [home.join(".local"), home]);
    let personal: Vec<PathBuf> = homes.chain([env::temp_dir()]).filter_map(|path| real(&path)).collect();
    let hidden = hidden.iter().filter_map(|path| real(path).or_else(|| std::path::absolute(path).ok()));
    let private: Vec<PathBuf> = hidden.chain(personal.iter().cloned()).collect();

    let mut allowed = Vec::new();
    for path in SYSTEM.map(PathBuf::from).iter().chain(installations).filter_map(real) {
        if path.parent().is_none() || personal.contains(&path) {
            let parts = TOOL_FOLDERS.iter().filter_map(|name| real(&path.join(name)));
            parts.for_each(|part| allow_around(&part, &private, &mut allowed));
        } else {
            allow_around(&path, &private, &mut allowed);
        }
    }
    allowed
}

fn allow_around(path: &Path, private: &[PathBuf], allowed: &mut Vec<PathBuf>) {
    if !private.iter().any(|private| private.starts_with(path)) {
        allowed.push(path.to_owned());
    } else if !private.iter().any(|private| private == path) {
        // A rule for a link would be one for its target.
        let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        entries.filter(|entry| !entry.is_symlink()).for_each(|entry| allow_around(&entry, private, allowed));
    }
}
