//! The suspect lines, as a part of the report.
