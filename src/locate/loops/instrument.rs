//! The copy that counts rounds and calls. It logs a snapshot whenever they have grown by a quarter, so
//! the log is short and survives a kill.

use crate::locate::counters::{call, put_before, with_counters};
use crate::locate::suspect::{Cause, SuspectLine};
use crate::source::Source;
use crate::source::code::Code;
use crate::source::syntax::Grammar;

const MOST_SITES: usize = 500;

/// A loop, or a function that calls itself.
pub struct Site<'a> {
    pub code: Code<'a>,
    body: Code<'a>,
}

impl Site<'_> {
    /// It points at the heading, or at the condition of a `do` loop.
    pub fn suspect(&self, cause: Cause) -> SuspectLine {
        let heading = self.code.field("condition").or(self.code.function().map(|(name, _)| name));
        let (line, _) = heading.unwrap_or(self.code).lines();
        SuspectLine::new(self.code.file_name, (line, line), cause)
    }
}

pub fn sites<'a>(root: Code<'a>) -> Vec<Site<'a>> {
    let recurses =
        |(name, body): &(Code<'_>, Code<'_>)| body.calls().any(|call| call.name.text() == name.text());
    let body = |code: Code<'a>| code.loop_body().or_else(|| Some(code.function().filter(recurses)?.1));
    root.descendants().filter_map(|code| Some(Site { code, body: body(code)? })).take(MOST_SITES).collect()
}

/// `source` with counters in the file of `root`.
pub fn counting_copy(source: &Source, root: Code<'_>, sites: &[Site<'_>]) -> Source {
    let mut rewriter = with_counters(root, sites.len());
    for (number, &Site { code, body }) in sites.iter().enumerate() {
        let counter = |function| call(root.grammar, function, number);
        match root.grammar {
            _ if code.is_loop() => {
                // A label must stay on its loop, for `continue` to find it.
                let labelled =
                    code.ancestors().take_while(|outer| outer.kind() == "labeled_statement").last();
                put_before(&mut rewriter, labelled.unwrap_or(code), &counter("enter"));
                let first = body.first_child().filter(|_| root.grammar == Grammar::Python);
                put_before(&mut rewriter, first.unwrap_or(body), &counter("round"));
            }
            Grammar::Python => put_before(&mut rewriter, code, &format!("@{}", counter("calls"))),
            Grammar::Java => {
                let after = format!(" finally {{ {}; }} }}", counter("leave"));
                rewriter.wrap(body.range(), format!("{{ {}; try ", counter("call")), after);
            }
            Grammar::C | Grammar::Cpp => put_before(&mut rewriter, body, &format!("CASTLE_CALL({number})")),
        }
    }
    source.with_text(root.file_name, rewriter.apply(root.file))
}
