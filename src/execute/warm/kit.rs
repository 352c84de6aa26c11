//! Builds a worker's own code, once for each toolchain.

use std::path::PathBuf;

use crate::execute::host::Host;
use crate::execute::process::TOOL_LIMITS;
use crate::execute::toolchain::Toolchain;
use crate::execute::workspace::write_files;
use crate::program::Halt;
use crate::source::Kit;

/// The folder that holds `kit`, if it can be built.
pub fn built(host: &Host<'_>, toolchain: &Toolchain, kit: &Kit) -> Result<Option<PathBuf>, Halt> {
    let texts: String = kit.files.iter().map(|&(_, text)| text).collect();
    let key = format!("{} {:?} {texts}", toolchain.identity(), kit.builds);
    host.cache.get_or_make(&key, |folder| {
        write_files(folder, kit.files.iter().copied())?;
        let values = toolchain.values().with_list("{sources}", kit.files.iter().map(|(name, _)| name));
        for build in kit.builds {
            if host.machine.run_tool(toolchain.command(&values.fill(build), folder), TOOL_LIMITS)?.0 {
                return Ok(true);
            }
        }
        Ok(false)
    })
}
