//! What is known of each grammar, and how a text is changed.

mod facts;
mod rewrite;

pub use facts::{Facts, Verb};
pub use rewrite::{Rewriter, Splice, apply};

/// The languages whose programs are looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    C,
    Cpp,
    Java,
    Python,
}

impl Grammar {
    /// C or C++.
    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn facts(self) -> &'static Facts {
        match self {
            Self::C | Self::Cpp => &facts::C,
            Self::Java => &facts::JAVA,
            Self::Python => &facts::PYTHON,
        }
    }
}
