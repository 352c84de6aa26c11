//! A fix, as a part of the report.
