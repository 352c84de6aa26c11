//! What is known about placements without playing them. `docs/solver-method.md` proves each bound.
//!
//! | Module | Bounds |
//! | --- | --- |
//! | [`suffix`] | From above, the archers still to be placed, by their solo kills and by what they reach |
//! | [`pairs`] | The same more tightly, by the shots that neighbours cost each other |
//! | [`prefix`] | From above, the archers already placed, whatever is added on their right |
//! | [`independent`] | From below, by archers so far apart that their solo kills add up |

pub mod independent;
pub mod pairs;
pub mod prefix;
pub mod suffix;
mod table;
