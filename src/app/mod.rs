//! The app: a page served on the loopback address, and the jobs that it starts.
//!
//! ```text
//! request -> guard -> server -> api -+-> jobs -> tasks (judge, run on one input, find toolchains)
//!                                    +-> attempts, on disk
//!                                    +-> problems: the libraries', and the learner's own
//!                                    +-> the followed file
//! ```

mod api;
mod attempts;
mod editor;
mod follow;
mod guard;
mod jobs;
mod problem_routes;
mod problems;
mod server;
mod tasks;

pub use api::Settings;
pub use follow::FollowedFile;
pub use problems::Problems;
pub use server::Server;
