//! The lines behind a broken rule.

use super::finding::Broken;
use crate::source::Location;

#[derive(Clone, Debug)]
pub struct Steps;

pub fn locations(_: &Steps, _: Option<usize>, _: Option<Broken>) -> Vec<Location> {
    Vec::new()
}
