//! The app's server.
