//! A folder or a zip beyond one of these is refused whole. A larger source is skipped by itself.

pub const FILES: usize = 10_000;
/// A zip, both as it is and unpacked.
pub const ZIP_BYTES: u64 = 256 << 20;
/// A zip may hold a zip, but that one may not.
pub const ZIP_DEPTH: usize = 2;
pub const SOURCE_BYTES: u64 = 1 << 20;
/// All the sources and inner zips together.
pub const READ_BYTES: u64 = 64 << 20;
