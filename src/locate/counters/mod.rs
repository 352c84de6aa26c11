//! The counters that a copy calls, to find its slow loops or the lines that it runs. Each language's
//! are in a file beside this one.

use crate::program::LOG_FILE;
use crate::source::code::Code;
use crate::source::imports::after_includes;
use crate::source::syntax::{Grammar, Rewriter};

/// The rounds and calls after which a copy stops: about a second's worth.
pub fn step_budget(grammar: Grammar) -> u64 {
    if grammar == Grammar::Python { 2_000_000 } else { 20_000_000 }
}

/// Adds counters for so many `sites` to the file of `root`. Its lines do not stay in place.
pub fn with_counters(root: Code<'_>, sites: usize) -> Rewriter {
    let fill = |counters: &str| {
        format!("\n{counters}\n")
            .replace("CASTLE_SITES", &sites.to_string())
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
    rewriter
}

/// The call of one of the counters' functions.
pub fn call(grammar: Grammar, function: &str, site: usize) -> String {
    format!("{}{function}({site})", if grammar == Grammar::Java { "CastleCounters." } else { "castle_" })
}

/// Makes `line` run just before `statement`.
pub fn put_before(rewriter: &mut Rewriter, statement: Code<'_>, line: &str) {
    let indent = statement.file[..statement.start()].rsplit('\n').next().unwrap_or_default();
    if statement.grammar == Grammar::Python && indent.trim().is_empty() {
        rewriter.insert(statement.start(), format!("{line}\n{indent}"));
    } else if statement.parent().is_some_and(Code::is_block) {
        rewriter.wrap(statement.range(), format!("{line}; "), "");
    } else {
        rewriter.wrap(statement.range(), format!("{{ {line}; "), " }");
    }
}
