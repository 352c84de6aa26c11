//! Recognises the loop of a search.

use crate::source::code::{Code, Invocation};
use crate::source::syntax::Verb;

/// Where the loop `code` adds to a queue, if each of its rounds takes something from that queue.
pub fn enqueue_in(code: Code<'_>) -> Option<Code<'_>> {
    let body = code.loop_body()?;
    let calls = |verb| body.calls().filter(move |call| call.verb() == Some(verb));
    let first_skip = body.of_kinds(&["continue_statement"]).next().map_or(usize::MAX, Code::start);
    let always_runs = |call: &Invocation<'_>| {
        call.whole.statement().and_then(Code::parent) == Some(body) && call.whole.start() < first_skip
    };
    // Python's `for cell in queue` goes on to what is appended meanwhile.
    let mut queues = vec![code.field_text("right")];
    queues.extend(calls(Verb::Take).filter(always_runs).filter_map(|call| call.collection()).map(Code::text));
    let adds = |call: &Invocation<'_>| call.collection().is_some_and(|queue| queues.contains(&queue.text()));
    calls(Verb::Add).find(adds).map(|call| call.whole)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::testing::source;

    #[test]
    fn a_loop_is_a_search_only_if_every_round_takes_from_its_queue() {
        for (body, is_search) in [
            ("auto c = q.front(); q.pop(); if (c) continue; q.push(c);", true),
            ("auto c = q.front(); if (c) continue; q.pop(); q.push(c);", false),
            ("if (c) q.pop(); q.push(c);", false),
            ("q.pop(); other.push(c);", false),
        ] {
            let source = source("a.cpp", &format!("int main() {{ while (true) {{ {body} }} }}"));
            let parsed = source.parse_main().unwrap();
            assert_eq!(
                parsed.root().descendants().any(|code| enqueue_in(code).is_some()),
                is_search,
                "{body}"
            );
        }
    }
}
