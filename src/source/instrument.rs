//! Copies that log values.
