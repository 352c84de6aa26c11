//! The surroundings of a place where a statement may be missing.

use super::change::Gap;
use crate::source::code::Code;
use crate::source::scope::{Scope, reads_input};
use crate::source::variables::Variable;

/// A gap, with what surrounds it.
pub struct Place<'c, 'a> {
    pub gap: Gap<'a>,
    /// The block, or the lone statement, that it is in.
    pub body: Code<'a>,
    /// The loop, branch or function whose body that is.
    pub owner: Code<'a>,
    pub previous: Option<Code<'a>>,
    /// Nothing but a jump follows it.
    pub is_last: bool,
    pub usable: Vec<&'c Variable<'a>>,
}

impl<'c, 'a> Place<'c, 'a> {
    /// `None` in the few lines that read the input.
    pub fn at(scope: &'c Scope<'a>, gap: Gap<'a>) -> Option<Self> {
        let body = gap.anchor.parent().map(|parent| if parent.is_block() { parent } else { gap.anchor })?;
        let previous =
            body.statements().into_iter().take_while(|statement| statement.end() <= gap.offset()).last();
        let (owner, is_last) = (body.parent().unwrap_or(body), gap.is_after || gap.anchor.is_jump());
        let usable = scope.usable(gap.anchor, gap.scope_offset());
        (owner.function().is_some()
            || body.kind() == "module"
            || !reads_input(body)
            || body.lines().1 - body.lines().0 > 4)
            .then_some(Self { gap, body, owner, previous, is_last, usable })
    }
}
