//! Typed results as terminal text, HTML or JSON, in English or Korean.

pub mod answer;
pub mod app;
pub mod document;
pub mod game;
pub mod grade;
pub mod input_error;
pub mod lines;
pub mod page;
pub mod problem;
pub mod replay;
pub mod report;
pub mod safe;
pub mod style;
pub mod text;
pub mod trace;
pub mod violations;

pub use text::Locale;
