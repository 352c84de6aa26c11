//! Recognises the loop of a search.

use tree_sitter::Node;

use crate::locate::parsed_file::{ParsedFile, statement_of};
use crate::source::syntax::{Call, descendants, loop_body};

const TAKES: &[&str] = &[
    "pop",
    "popleft",
    "poll",
    "pollFirst",
    "pollLast",
    "remove",
    "removeFirst",
    "pop_front",
    "pop_back",
    "heappop",
    "get",
];
const ADDS: &[&str] = &[
    "push",
    "append",
    "add",
    "offer",
    "addLast",
    "offerLast",
    "push_back",
    "emplace",
    "emplace_back",
    "extend",
    "heappush",
    "put",
];

/// Where the loop `node` adds to a queue, if each of its rounds takes something from that queue.
pub fn enqueue_in<'a>(code: &ParsedFile<'_>, node: Node<'a>) -> Option<Node<'a>> {
    let body = loop_body(node)?;
    let calls = |names: &'static [&str]| {
        descendants(body).filter_map(Call::of).filter(|call| names.contains(&code.text_of(call.name)))
    };
    let queue_of = |call: &Call<'_>| {
        let is_heap = code.text_of(call.name).starts_with("heap");
        (if is_heap { call.arguments.first().copied() } else { call.receiver })
            .map(|queue| code.text_of(queue))
    };
    let first_skip = descendants(body)
        .find(|node| node.kind() == "continue_statement")
        .map_or(usize::MAX, |skip| skip.start_byte());
    let always_takes = |call: &Call<'_>| {
        let only_looks = code.text_of(call.name) == "get" && !call.arguments.is_empty();
        !only_looks && statement_of(call.node).parent() == Some(body) && call.node.start_byte() < first_skip
    };
    // Python's `for cell in queue` goes on to what is appended meanwhile.
    let mut queues = vec![code.field(node, "right")];
    queues.extend(calls(TAKES).filter(always_takes).filter_map(|call| queue_of(&call)));
    calls(ADDS).find(|call| queue_of(call).is_some_and(|queue| queues.contains(&queue))).map(|call| call.node)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::testing::source;

    #[test]
    fn a_loop_is_a_search_only_if_every_round_takes_from_its_queue() {
        for (body, is_search) in [
            ("auto c = q.front(); q.pop(); if (c) continue; q.push(c);", true),
            ("auto c = q.front(); if (c) continue; q.pop(); q.push(c);", false),
            ("if (c) q.pop(); q.push(c);", false),
            ("q.pop(); other.push(c);", false),
        ] {
            let source = source("a.cpp", &format!("int main() {{ while (true) {{ {body} }} }}"));
            let code = ParsedFile::main(&source).unwrap();
            assert_eq!(code.nodes().any(|node| enqueue_in(&code, node).is_some()), is_search, "{body}");
        }
    }
}
