//! The copy that counts. Each language's counters are in a file beside this one. They log a
//! snapshot whenever the steps have grown by a quarter, so the log is short and survives a kill.

use crate::locate::suspect::{Cause, SuspectLine};
use crate::program::LOG_FILE;
use crate::source::Source;
use crate::source::code::Code;
use crate::source::imports::after_includes;
use crate::source::syntax::{Grammar, Rewriter};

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

/// The rounds and calls after which a copy stops: about a second's worth.
pub fn step_budget(grammar: Grammar) -> u64 {
    if grammar == Grammar::Python { 2_000_000 } else { 20_000_000 }
}

/// `source` with counters in the file of `root`. Its lines are not in place.
pub fn counting_copy(source: &Source, root: Code<'_>, sites: &[Site<'_>]) -> Source {
    let fill = |counters: &str| {
        format!("\n{counters}\n")
            .replace("CASTLE_SITES", &sites.len().to_string())
            .replace("CASTLE_STEPS", &step_budget(root.grammar).to_string())
            .replace("CASTLE_LOG", LOG_FILE)
    };
    let mut rewriter = Rewriter::default();
    match root.grammar {
        Grammar::Java => rewriter.insert(root.file.len(), fill(include_str!("CastleCounters.java"))),
        Grammar::C | Grammar::Cpp => {
            after_includes(&mut rewriter, root.file, &fill(include_str!("counters.h")))
        }
        Grammar::Python => {
            let start = root.of_kinds(&["future_import_statement"]).last().map_or(0, Code::end);
            rewriter.insert(start, fill(include_str!("counters.py")));
        }
    }
    let count = if root.grammar == Grammar::Python { count_in_python } else { count_in_braces };
    sites.iter().enumerate().for_each(|(number, site)| count(&mut rewriter, site, number));
    source.with_text(root.file_name, rewriter.apply(root.file))
}

fn count_in_braces(rewriter: &mut Rewriter, &Site { code, body }: &Site<'_>, number: usize) {
    let prefix = if code.grammar.is_c() { "castle_" } else { "CastleCounters." };
    if code.is_loop() {
        // A label must stay on its loop, for `continue` to find it.
        let labelled = code.ancestors().take_while(|outer| outer.kind() == "labeled_statement").last();
        rewriter.wrap(labelled.unwrap_or(code).range(), format!("{{ {prefix}enter({number}); "), " }");
        rewriter.wrap(body.range(), format!("{{ {prefix}round({number}); "), " }");
    } else if code.grammar == Grammar::Java {
        let after = format!(" finally {{ {prefix}leave({number}); }} }}");
        rewriter.wrap(body.range(), format!("{{ {prefix}call({number}); try "), after);
    } else {
        rewriter.wrap(body.range(), format!("{{ CASTLE_CALL({number}); "), " }");
    }
}

fn count_in_python(rewriter: &mut Rewriter, &Site { code, body }: &Site<'_>, number: usize) {
    let mut before = |statement: Code<'_>, text: String| {
        let indent = statement.file[..statement.start()].rsplit('\n').next().unwrap_or_default();
        let separator = if indent.trim().is_empty() { format!("\n{indent}") } else { "; ".to_owned() };
        rewriter.insert(statement.start(), text + &separator);
    };
    if !code.is_loop() {
        return before(code, format!("@castle_calls({number})"));
    }
    before(code, format!("castle_enter({number})"));
    body.first_child().into_iter().for_each(|first| before(first, format!("castle_round({number})")));
}
