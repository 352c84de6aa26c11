//! The copy that counts. Each language's counters are in a file beside this one. They log a
//! snapshot whenever the steps have grown by a quarter, so the log is short and survives a kill.

use tree_sitter::Node;

use crate::locate::parsed_file::ParsedFile;
use crate::locate::suspect::{Cause, SuspectLine};
use crate::program::LOG_FILE;
use crate::source::Source;
use crate::source::syntax::{
    Call, Function, Grammar, Splice, ancestors, apply, children, descendants, lines_of, loop_body,
};

const MOST_SITES: usize = 500;

/// A loop, or a function that calls itself.
pub struct Site<'a> {
    pub node: Node<'a>,
    body: Node<'a>,
}

impl Site<'_> {
    /// It points at the heading, or at the condition of a `do` loop.
    pub fn suspect(&self, code: &ParsedFile<'_>, cause: Cause) -> SuspectLine {
        let heading = self
            .node
            .child_by_field_name("condition")
            .or(Function::of(self.node).map(|function| function.name));
        let (line, _) = lines_of(heading.unwrap_or(self.node));
        SuspectLine::new(code.name, (line, line), cause)
    }
}

pub fn sites<'a>(code: &'a ParsedFile<'_>) -> Vec<Site<'a>> {
    let recurses = |function: &Function<'_>| {
        let is_itself = |call: Call<'_>| code.text_of(call.name) == code.text_of(function.name);
        descendants(function.body).filter_map(Call::of).any(is_itself)
    };
    let body = |node| loop_body(node).or_else(|| Some(Function::of(node).filter(recurses)?.body));
    code.nodes().filter_map(|node| Some(Site { node, body: body(node)? })).take(MOST_SITES).collect()
}

/// The rounds and calls after which a copy stops: about a second's worth.
pub fn step_budget(grammar: Grammar) -> u64 {
    if grammar == Grammar::Python { 2_000_000 } else { 20_000_000 }
}

/// `source` with counters in the file `code`. Its lines are not in place.
pub fn counting_copy(source: &Source, code: &ParsedFile<'_>, sites: &[Site<'_>]) -> Source {
    let counters = match code.grammar {
        Grammar::C | Grammar::Cpp => include_str!("counters.h"),
        Grammar::Java => include_str!("CastleCounters.java"),
        Grammar::Python => include_str!("counters.py"),
    };
    let counters = counters
        .replace("CASTLE_SITES", &sites.len().to_string())
        .replace("CASTLE_STEPS", &step_budget(code.grammar).to_string())
        .replace("CASTLE_LOG", LOG_FILE);
    let place = match code.grammar {
        Grammar::Java => code.text.len(),
        Grammar::C | Grammar::Cpp => code.after_includes(),
        Grammar::Python => {
            code.nodes_of(&["future_import_statement"]).last().map_or(0, |import| import.end_byte())
        }
    };
    let (mut openings, mut closings) = (vec![Splice::insert(place, format!("\n{counters}\n"))], Vec::new());
    for (number, site) in sites.iter().enumerate() {
        if code.grammar == Grammar::Python {
            openings.extend(count_in_python(code, site, number));
            continue;
        }
        for (node, before, after) in count_in_braces(code, site, number) {
            openings.push(Splice::insert(node.start_byte(), before));
            closings.push(Splice::insert(node.end_byte(), after));
        }
    }
    // Where statements meet, the inner closes first, and all close before the next opens.
    source.with_text(code.name, apply(code.text, closings.into_iter().rev().chain(openings)))
}

/// Nodes, each with what to put before and after it.
fn count_in_braces<'a>(
    code: &ParsedFile<'_>,
    site: &Site<'a>,
    number: usize,
) -> Vec<(Node<'a>, String, String)> {
    let prefix = if code.is_c() { "castle_" } else { "CastleCounters." };
    let (before, after) = match (loop_body(site.node), code.grammar) {
        (Some(_), _) => (format!("{{ {prefix}round({number}); "), " }".to_owned()),
        (None, Grammar::Java) => (
            format!("{{ {prefix}call({number}); try "),
            format!(" finally {{ {prefix}leave({number}); }} }}"),
        ),
        (None, _) => (format!("{{ CASTLE_CALL({number}); "), " }".to_owned()),
    };
    // A label must stay on its loop, for `continue` to find it.
    let labelled = ancestors(site.node).take_while(|outer| outer.kind() == "labeled_statement").last();
    let entry = loop_body(site.node)
        .map(|_| (labelled.unwrap_or(site.node), format!("{{ {prefix}enter({number}); "), " }".to_owned()));
    entry.into_iter().chain([(site.body, before, after)]).collect()
}

fn count_in_python(code: &ParsedFile<'_>, site: &Site<'_>, number: usize) -> Vec<Splice> {
    let before = |statement: Node<'_>, text: String| {
        let indent = code.text[..statement.start_byte()].rsplit('\n').next().unwrap_or_default();
        let separator = if indent.trim().is_empty() { format!("\n{indent}") } else { "; ".to_owned() };
        Splice::insert(statement.start_byte(), text + &separator)
    };
    if loop_body(site.node).is_none() {
        return vec![before(site.node, format!("@castle_calls({number})"))];
    }
    let round = children(site.body).first().map(|&first| before(first, format!("castle_round({number})")));
    [before(site.node, format!("castle_enter({number})"))].into_iter().chain(round).collect()
}
