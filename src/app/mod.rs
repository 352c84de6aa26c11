//! The app: a page served on the loopback address, and the jobs that it starts.
//!
//! ```text
//! request -> guard -> server -> api -+-> jobs -> tasks (judge, trace, find toolchains)
//!                                    +-> attempts, on disk
//!                                    +-> the followed file
//! ```

mod api;
mod attempts;
mod editor;
mod follow;
mod guard;
mod jobs;
mod server;
mod tasks;

pub use api::Settings;
pub use follow::FollowedFile;
pub use server::Server;
