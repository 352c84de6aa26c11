//! Builds a worker's own code, once for each toolchain.

use std::path::PathBuf;

use crate::execute::host::Host;
use crate::execute::process::TOOL_LIMITS;
use crate::execute::toolchain::Toolchain;
use crate::execute::workspace::write_files;
use crate::program::Halt;
use crate::source::{Kit, WorkerCode};

fn files(code: WorkerCode) -> &'static [(&'static str, &'static str)] {
    match code {
        WorkerCode::Jvm => &[
            ("CastleWorker.java", include_str!("jvm/CastleWorker.java")),
            ("CastleRun.java", include_str!("jvm/CastleRun.java")),
            ("CastleLoader.java", include_str!("jvm/CastleLoader.java")),
            ("CastleCompiler.java", include_str!("jvm/CastleCompiler.java")),
        ],
        WorkerCode::Python => &[("worker.py", include_str!("python/worker.py"))],
    }
}

/// The folder that holds `kit`, if it can be built.
pub fn built(host: &Host<'_>, toolchain: &Toolchain, kit: &Kit) -> Result<Option<PathBuf>, Halt> {
    let files = files(kit.code);
    let texts: String = files.iter().map(|&(_, text)| text).collect();
    let key = format!("{} {:?} {texts}", toolchain.identity(), kit.builds);
    host.cache.get_or_make(&key, |folder| {
        write_files(folder, files.iter().copied())?;
        let values = toolchain.values().with_list("{sources}", files.iter().map(|(name, _)| name));
        for build in kit.builds {
            if host.machine.run_tool(toolchain.command(&values.fill(build), folder), TOOL_LIMITS)?.0 {
                return Ok(true);
            }
        }
        Ok(kit.builds.is_empty())
    })
}
