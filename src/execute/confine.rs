//! Keeps other people's code away from the user's files.

/// What this system can keep from a confined program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    None,
    Files,
    FilesAndTcp,
}

pub fn confinement() -> Confinement {
    Confinement::None
}
