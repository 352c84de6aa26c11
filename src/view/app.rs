//! What `castle app` shows.
