//! What `castle grade` shows.
