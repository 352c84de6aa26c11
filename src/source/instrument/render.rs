//! The text of a copy: the calls at its sites, and the logger that they call.

use tree_sitter::Node;

use super::{Instrumented, LOG_BYTES, Place, Wrapper};
use crate::source::syntax::{Call, Function, Grammar, Splice, apply, descendants, text_of};

impl Instrumented {
    /// A copy that logs to the file `log`, at the sites whose indices are `wanted`.
    pub fn copy(&self, log: &str, wanted: impl Fn(usize) -> bool) -> String {
        let sites = self.sites.iter().enumerate().filter(|&(index, _)| wanted(index));
        let mut edges: Vec<Edge> =
            sites.flat_map(|(index, site)| edges(self.grammar, index, &site.place)).collect();
        edges.sort_by_key(|edge| edge.order);
        let fill = |text: &str| text.replace("@LOG@", log).replace("@BYTES@", &LOG_BYTES.to_string());
        // A `try` opens before the sites at its byte, and a `finally` comes after them.
        let (opening, closing): (Vec<_>, Vec<_>) = self
            .fixed
            .iter()
            .map(|splice| Splice::insert(splice.range.start, fill(&splice.text)))
            .partition(|splice| !splice.text.starts_with(['}', ')']));
        let calls = edges.into_iter().map(|Edge { order: (at, ..), text }| {
            // A space keeps it apart from a keyword, as in `if(a)`.
            let gap = if self.text[..at].ends_with(char::is_alphabetic) && !text.starts_with(')') {
                " "
            } else {
                ""
            };
            Splice::insert(at, format!("{gap}{text}"))
        });
        let text = apply(&self.text, opening.into_iter().chain(calls).chain(closing));
        match self.grammar {
            // A JSON string is also a Python string. Compiled on its own, the text keeps its lines.
            Grammar::Python => {
                format!("{}_castle_run({})\n", fill(include_str!("logger.py")), serde_json::Value::from(text))
            }
            Grammar::Java => format!("{text}\n{}", fill(include_str!("logger.java"))),
            Grammar::C | Grammar::Cpp => text,
        }
    }
}

/// The text before or after a site.
struct Edge {
    /// Its byte first. At one byte, inner sites close, then outer ones; then outer ones open.
    order: (usize, bool, isize),
    text: String,
}

/// Sites are numbered from the outside in.
fn edges(grammar: Grammar, site: usize, place: &Place) -> Vec<Edge> {
    let open = |at, text| Edge { order: (at, true, site as isize), text };
    let close = |at, text: &str| Edge { order: (at, false, -(site as isize)), text: text.into() };
    let tick = match grammar {
        Grammar::Python => format!("_castle_tick({site})"),
        Grammar::Java => format!("CastleLog.tick({site})"),
        Grammar::C | Grammar::Cpp => format!("castle_tick({site})"),
    };
    match place {
        Place::Around(range, wrapper) => {
            let name = match (grammar, wrapper) {
                (Grammar::Python, _) => "_castle_value",
                (Grammar::Java, _) => "CastleLog.value",
                (_, Wrapper::Value) => "CASTLE_VALUE",
                (_, Wrapper::Object) => "CASTLE_OBJECT",
                (_, Wrapper::Pointer) => "CASTLE_POINTER",
            };
            vec![open(range.start, format!("{name}({site}, ")), close(range.end, ")")]
        }
        Place::Before(at) => vec![open(*at, format!("{tick}; "))],
        Place::Braced(range) => vec![open(range.start, format!("{{ {tick}; ")), close(range.end, " }")],
        Place::Joined(range) if grammar == Grammar::Python => {
            vec![open(range.start, format!("{tick} and (")), close(range.end, ")")]
        }
        Place::Joined(range) => vec![open(range.start, format!("{tick}, "))],
    }
}

pub fn fixed_splices(grammar: Grammar, text: &str, root: Node<'_>) -> Vec<Splice> {
    match grammar {
        Grammar::Python => Vec::new(),
        Grammar::Java => descendants(root).flat_map(|node| save_on_leaving(node, text)).collect(),
        Grammar::C | Grammar::Cpp => {
            // A precompiled header covers only the includes at the very top, so the logger follows them.
            let is_preamble = |node: &Node<'_>| match node.kind() {
                "preproc_include" => text_of(*node, text).contains('<'),
                kind => kind == "comment" || kind == "using_declaration",
            };
            let last = root.children(&mut root.walk()).take_while(is_preamble).last();
            let (at, row) = last.map_or((0, 0), |node| (node.end_byte(), node.end_position().row));
            vec![Splice::insert(at, format!("\n{}#line {}\n", include_str!("logger.h"), row + 1))]
        }
    }
}

/// A JVM that outlives the run has no exit hooks, so the log is saved wherever a program can end.
fn save_on_leaving(node: Node<'_>, text: &str) -> Vec<Splice> {
    if let Some(Function { name, body }) = Function::of(node)
        && matches!(text_of(name, text), "main" | "run")
    {
        return vec![
            Splice::insert(body.start_byte() + 1, "try {"),
            Splice::insert(body.end_byte() - 1, "} finally { CastleLog.save(); }"),
        ];
    }
    match Call::of(node) {
        Some(Call { name, receiver: Some(receiver), arguments, .. })
            if (text_of(receiver, text), text_of(name, text), arguments.len()) == ("System", "exit", 1) =>
        {
            let code = arguments[0].byte_range();
            vec![Splice::insert(code.start, "CastleLog.saving("), Splice::insert(code.end, ")")]
        }
        _ => Vec::new(),
    }
}
