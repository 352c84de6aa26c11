//! What the report says about a fix.
