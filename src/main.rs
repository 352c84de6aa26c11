//! The `castle` command.

fn main() -> std::process::ExitCode {
    castle_defense::internal::run()
}
