//! Where a program reads a count of cases.

use super::input::reads;
use super::unused::is_unreachable;
use crate::source::code::Code;
use crate::source::in_place::{remove, replace};
use crate::source::pattern;
use crate::source::syntax::Splice;

pub struct CaseCount<'a> {
    pub read: Code<'a>,
    /// What sets the count to 1 without reading it.
    pub undoing: Splice,
}

impl<'a> CaseCount<'a> {
    /// For a program that is known to expect a count, which must be the first thing that it reads.
    pub fn find(root: Code<'a>) -> Option<Self> {
        let read = reads(root)
            .find(|&read| read.is_in_main())
            .or_else(|| reads(root).find(|&read| !is_unreachable(read)))?;
        if root.grammar.is_c() {
            let one_value = pattern(r#"^(?:(?:std::)?\w+\s*>>\s*(\w+)|\w+\("\s*%\w+[\s\\n]*",\s*&(\w+)\))$"#);
            let name = one_value.captures(read.text())?.iter().skip(1).flatten().next()?.as_str();
            return Some(Self { read, undoing: replace(read, &format!("{name} = 1")) });
        }
        let around = read
            .ancestors()
            .take_while(|outer| !outer.kind().ends_with("statement") && outer.loop_body().is_none());
        let calls: Vec<_> = [read].into_iter().chain(around).filter_map(Code::call).collect();
        let called = |names: &[&str]| calls.iter().find(|call| names.contains(&call.name.text()));
        if called(&["split", "read", "readlines"]).is_some() {
            return None;
        }
        let undoing = match called(&["int", "parseInt", "valueOf", "nextInt", "readInt"]) {
            Some(number) => replace(number.whole, "1"),
            // A line that is read only to skip it.
            None if read.parent()?.kind() == "expression_statement" => remove(&[read.parent()?]).pop()?,
            None => replace(read, "\"1\""),
        };
        Some(Self { read, undoing })
    }
}
