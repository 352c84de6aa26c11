//! The `castle` command.

// Links the unwinder in, which otherwise is a shared library whose loading takes a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[allow(unsafe_code, reason = "the block declares nothing, and only carries the attribute")]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    castle_defense::internal::run()
}
