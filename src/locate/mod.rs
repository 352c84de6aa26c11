//! The suspect lines.
