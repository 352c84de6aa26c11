//! Adds the standard headers that a compiler's errors call for.

use super::advice::{Advice, Step};
use crate::locate::Diagnostic;
use crate::source::code::Code;
use crate::source::imports::{OpeningIncludes, includes};
use crate::source::syntax::{Grammar, Splice};
use crate::source::{Lint, pattern};

/// Each header, with the names that solutions take from it.
const C_HEADERS: [(&str, &str); 9] = [
    ("string.h", "memset memcpy memmove memcmp strlen strcpy strcmp strtok"),
    ("stdio.h", "printf scanf puts getchar putchar freopen fopen fgets setbuf stdin stdout stderr FILE EOF"),
    ("stdlib.h", "abs malloc calloc free qsort exit atoi system NULL size_t"),
    ("limits.h", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN UINT_MAX"),
    ("math.h", "sqrt pow fabs ceil floor"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX"),
    ("assert.h", "assert"),
    ("time.h", "clock clock_t CLOCKS_PER_SEC"),
    ("stdbool.h", "bool true false"),
];

const CPP_HEADERS: [(&str, &str); 19] = [
    (
        "algorithm",
        "sort stable_sort next_permutation prev_permutation max min max_element min_element reverse unique fill fill_n find find_if count count_if copy remove remove_if rotate lower_bound upper_bound any_of all_of for_each",
    ),
    ("iostream", "cin cout cerr endl ios ios_base"),
    ("vector", "vector"),
    ("queue", "queue priority_queue"),
    ("deque", "deque"),
    ("stack", "stack"),
    ("list", "list"),
    ("set", "set multiset"),
    ("map", "map multimap"),
    ("unordered_set", "unordered_set"),
    ("unordered_map", "unordered_map"),
    ("tuple", "tuple make_tuple tie"),
    ("utility", "pair make_pair swap"),
    ("array", "array"),
    ("bitset", "bitset"),
    ("numeric", "accumulate iota"),
    ("functional", "function greater"),
    ("limits", "numeric_limits"),
    ("sstream", "stringstream istringstream ostringstream"),
];

pub fn steps(root: Code<'_>, errors: &[&Diagnostic<'_>]) -> Vec<Step> {
    let mut known: Vec<String> = includes(root).map(|include| include.path.to_owned()).collect();
    if known.iter().any(|header| header == "bits/stdc++.h") {
        return Vec::new();
    }
    let mut room = room_for_lines(root);
    let mut steps = Vec::new();
    for error in errors {
        let Some(header) = header_for(root, error).filter(|header| !known.contains(header)) else {
            continue;
        };
        let directive = format!("#include <{header}>");
        steps.push(Step {
            advice: Advice::for_error(error, Lint::MissingHeader).about(&header),
            splices: room.add(&directive),
        });
        known.push(header);
    }
    steps
}

/// The header of the name that `error` finds undeclared.
fn header_for(root: Code<'_>, error: &Diagnostic<'_>) -> Option<String> {
    let undeclared = pattern(
        "not declared|undeclared|not name a|not a member of .std|unknown type|no (template|member) named|incomplete type|undefined template|implicit declaration",
    );
    let quoted = pattern(r"['‘](?:std::)?(?:basic_)?(\w+)").captures(error.message)?;
    let name = &quoted[1];
    // A function of the user's own may be called before it is declared.
    let is_own = root.defines_function(name);
    let (header, _) = CPP_HEADERS
        .iter()
        .filter(|_| root.grammar == Grammar::Cpp)
        .chain(&C_HEADERS)
        .find(|(_, names)| names.split(' ').any(|known| known == name))
        .filter(|_| undeclared.is_match(error.message) && !is_own)?;
    // A `count` or a `map` that is neither called nor given a type is a forgotten variable.
    let line = root.file.lines().nth(error.line - 1)?;
    let is_variable = pattern(&format!(r"\b{name}\s*[^\s\w(<]")).is_match(line);
    match header.strip_suffix(".h") {
        Some(stem) if root.grammar == Grammar::Cpp => Some(format!("c{stem}")),
        None if is_variable && *header != "iostream" => None,
        _ => Some((*header).to_owned()),
    }
}

/// Where directives can go before a file's code without moving the lines of its functions.
struct Room {
    /// The start of the line of the first code.
    code_start: usize,
    /// The starts of the blank lines before it.
    blank_lines: Vec<usize>,
    /// The line breaks after it that can become spaces, from the last.
    joins: Vec<std::ops::Range<usize>>,
}

impl Room {
    fn add(&mut self, directive: &str) -> Vec<Splice> {
        match self.blank_lines.pop() {
            Some(blank) => vec![Splice::insert(blank, directive)],
            None => {
                let join = self.joins.pop().map(|join| Splice::replace(join, " "));
                [Splice::insert(self.code_start, format!("{directive}\n"))].into_iter().chain(join).collect()
            }
        }
    }
}

fn room_for_lines(root: Code<'_>) -> Room {
    // Macros such as `#define max(a, b)` must come after the headers.
    let includes_end = OpeningIncludes::of(root.file).end;
    let first = root.children().into_iter().find(|code| code.start() >= includes_end);
    let code_start = first.and_then(|code| root.file[..code.start()].rfind('\n')).map_or(0, |at| at + 1);
    let is_in_comment = |at| root.covering(at..at + 1).is_some_and(Code::is_comment);
    let mut room = Room { code_start, blank_lines: Vec::new(), joins: Vec::new() };
    let (mut start, mut lines) = (0, root.file.split_inclusive('\n').peekable());
    while let Some((line, next)) = lines.next().zip(lines.peek().copied()) {
        let (end, content) = (start + line.len(), line.trim_end_matches(['\r', '\n']));
        let is_blank = content.trim().is_empty();
        if start < code_start {
            room.blank_lines.extend((is_blank && !is_in_comment(start)).then_some(start));
        } else if is_blank || !content.contains(['#', '\\']) && !content.contains("//") && !next.contains('#')
        {
            room.joins.push(start + content.len()..end);
        }
        start = end;
    }
    room.joins.reverse();
    room
}
