//! Where a program reads a count of cases.

use tree_sitter::Node;

use super::input::reads;
use crate::locate::parsed_file::ParsedFile;
use crate::source::pattern;
use crate::source::syntax::{Call, Splice, ancestors, loop_body};

pub struct CaseCount<'a> {
    pub read: Node<'a>,
    /// What sets the count to 1 without reading it.
    pub undoing: Splice,
}

impl<'a> CaseCount<'a> {
    /// For a program that is known to expect a count, which must be the first thing that it reads.
    pub fn find(code: &'a ParsedFile<'_>) -> Option<Self> {
        let read = reads(code)
            .find(|&read| code.is_in_main(read))
            .or_else(|| reads(code).find(|&read| !code.is_unreachable(read)))?;
        if code.is_c() {
            let one_value = pattern(r#"^(?:(?:std::)?\w+\s*>>\s*(\w+)|\w+\("\s*%\w+[\s\\n]*",\s*&(\w+)\))$"#);
            let name = one_value.captures(code.text_of(read))?.iter().skip(1).flatten().next()?.as_str();
            return Some(Self { read, undoing: code.replace(read, &format!("{name} = 1")) });
        }
        let around = ancestors(read)
            .take_while(|outer| !outer.kind().ends_with("statement") && loop_body(*outer).is_none());
        let calls: Vec<_> = [read].into_iter().chain(around).filter_map(Call::of).collect();
        let called = |names: &[&str]| calls.iter().find(|call| names.contains(&code.text_of(call.name)));
        if called(&["split", "read", "readlines"]).is_some() {
            return None;
        }
        let undoing = match called(&["int", "parseInt", "valueOf", "nextInt", "readInt"]) {
            Some(number) => code.replace(number.node, "1"),
            // A line that is read only to skip it.
            None if read.parent()?.kind() == "expression_statement" => {
                code.remove(&[read.parent()?]).pop()?
            }
            None => code.replace(read, "\"1\""),
        };
        Some(Self { read, undoing })
    }
}
