//! The app: a page served on the loopback address, and the jobs that it starts.

mod follow;

pub use follow::follow;
