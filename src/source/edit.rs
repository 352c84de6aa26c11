//! Small edits.
