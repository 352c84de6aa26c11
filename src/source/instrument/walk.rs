//! The state of a walk over a program's tree, which gathers its steps and sites.

use super::names::Names;
use super::{Place, Site, Step};
use crate::source::syntax::Grammar;

pub struct Walk<'a> {
    pub grammar: Grammar,
    pub names: Names<'a>,
    pub steps: Vec<Step>,
    pub sites: Vec<Site>,
    /// The step to which new sites and steps belong.
    pub current: Option<usize>,
    /// The name of the function that the walk is in.
    pub function: Option<&'a str>,
    /// False outside any block, where C, C++ and Java may need a constant.
    pub may_log: bool,
}

impl Walk<'_> {
    pub fn add_site(&mut self, place: Place) {
        if let Some(step) = self.current.filter(|_| self.may_log) {
            self.sites.push(Site { step, is_tick: !matches!(place, Place::Around(..)), place });
        }
    }
}
