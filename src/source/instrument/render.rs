//! The text of a copy: the calls at its sites, and the logger that they call.

use std::ops::Range;

use super::{Instrumented, LOG_BYTES, Place, Watch, Wrapper};
use crate::source::code::Code;
use crate::source::imports::after_includes;
use crate::source::syntax::{Grammar, Rewriter};

impl Instrumented {
    /// A copy that logs to the file `log`, at the sites whose indices are `wanted`.
    pub fn copy(&self, log: &str, wanted: impl Fn(usize) -> bool) -> String {
        self.render(log, wanted, None)
    }

    /// Such a copy with `watch` besides.
    pub fn watching_copy(&self, log: &str, wanted: impl Fn(usize) -> bool, watch: &Watch) -> String {
        self.render(log, |site| site == watch.tick || wanted(site), Some(watch))
    }

    fn render(&self, log: &str, wanted: impl Fn(usize) -> bool, watch: Option<&Watch>) -> String {
        let mut rewriter = self.common.clone();
        for (index, site) in self.sites.iter().enumerate().filter(|&(index, _)| wanted(index)) {
            let calls = watch.filter(|watch| watch.tick == index).map_or(&[][..], |watch| &watch.calls);
            let (range, before, after) = wrap(self.grammar, index, &site.place, calls);
            // A space keeps it apart from a keyword, as in `if(a)`.
            let gap = if self.text[..range.start].ends_with(char::is_alphabetic) { " " } else { "" };
            rewriter.wrap(range.clone(), format!("{gap}{before}"), after);
        }
        let fill = |text: &str| text.replace("@LOG@", log).replace("@BYTES@", &LOG_BYTES.to_string());
        match self.grammar {
            // A JSON string is also a Python string. Compiled on its own, the text keeps its lines.
            Grammar::Python => {
                let text = serde_json::Value::from(rewriter.apply(&self.text));
                return format!("{}_castle_run({text})\n", fill(include_str!("logger.py")));
            }
            Grammar::Java => {
                rewriter.insert(self.text.len(), format!("\n{}", fill(include_str!("logger.java"))))
            }
            Grammar::C | Grammar::Cpp => {
                after_includes(&mut rewriter, &self.text, &fill(include_str!("logger.h")))
            }
        }
        rewriter.apply(&self.text)
    }
}

/// The range of a site, and what goes before and after it. A tick is followed by `calls`.
fn wrap<'a>(
    grammar: Grammar,
    site: usize,
    place: &'a Place,
    calls: &[String],
) -> (&'a Range<usize>, String, &'static str) {
    let (tick, then) = match grammar {
        Grammar::Python => (format!("_castle_tick({site})"), " and "),
        Grammar::Java => (format!("CastleLog.tick({site})"), "; "),
        Grammar::C | Grammar::Cpp => (format!("castle_tick({site})"), ", "),
    };
    let tick = calls.iter().fold(tick, |tick, call| tick + then + call);
    match place {
        Place::Around(range, wrapper) => {
            let name = match (grammar, wrapper) {
                (Grammar::Python, _) => "_castle_value",
                (Grammar::Java, _) => "CastleLog.value",
                (_, Wrapper::Value) => "CASTLE_VALUE",
                (_, Wrapper::Object) => "CASTLE_OBJECT",
                (_, Wrapper::Pointer) => "CASTLE_POINTER",
            };
            (range, format!("{name}({site}, "), ")")
        }
        Place::Before(range) => (range, format!("{tick}; "), ""),
        Place::Braced(range) => (range, format!("{{ {tick}; "), " }"),
        Place::Joined(range) if grammar == Grammar::Python => (range, format!("{tick} and ("), ")"),
        Place::Joined(range) => (range, format!("{tick}, "), ""),
    }
}

/// A JVM that outlives the run has no exit hooks, so the log is saved wherever a program can end.
pub fn save_on_leaving(root: Code<'_>) -> Rewriter {
    let mut rewriter = Rewriter::default();
    if root.grammar != Grammar::Java {
        return rewriter;
    }
    for (_, body) in root.functions().filter(|(name, _)| matches!(name.text(), "main" | "run")) {
        rewriter.wrap(body.inside(), "try {", "} finally { CastleLog.save(); }");
    }
    for call in root.calls().filter(|call| call.name.text() == "exit") {
        if let (Some("System"), [code]) = (call.receiver.map(Code::text), &call.arguments[..]) {
            rewriter.wrap(code.range(), "CastleLog.saving(", ")");
        }
    }
    rewriter
}
