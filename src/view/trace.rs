//! What `castle trace` shows.
