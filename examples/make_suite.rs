//! Makes the judge's fixed boards again, which takes some minutes:
//!
//! ```text
//! cargo run --release --example make_suite
//! ```

fn main() -> std::io::Result<()> {
    let suite = castle_defense::internal::make_suite(|line| eprint!("{line}"));
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/suite/fixed.txt"), suite)
}
