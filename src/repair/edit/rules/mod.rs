//! The rules that propose edits for any problem. Each has an id and a cost, to which an edit adds more
//! the less likely it is.
//!
//! | Cost | For example |
//! | --- | --- |
//! | about 10 | `n` for `m`, `<` for `<=`, a stray `- 1` |
//! | about 20 | a missing reset, copy or check; a statement in the wrong loop |
//! | about 30 | any variable for another; any statement anywhere |

pub mod arrays;
mod conditions;
pub mod copies;
mod declarations;
mod expressions;
mod keys;
pub mod loops;
mod missing;
mod names;
mod numbers;
mod order;
mod output;
pub mod queues;
pub mod resets;
mod runtime;
mod sentinels;
mod statements;
mod unfilled;
mod updates;

use super::place::Place;
use super::proposals::Proposals;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::variables::Variable;

pub const ALL: &[Rule] = &[
    expressions::COMPARISON,
    expressions::ARITHMETIC,
    expressions::ASSIGNMENT,
    expressions::CONSTANT,
    expressions::OFF_BY_ONE,
    names::VARIABLE,
    names::MEMBER,
    names::OPPOSITE_FUNCTION,
    conditions::CONNECTIVE,
    conditions::NEGATION,
    conditions::ANOTHER_TEST,
    conditions::GUARD_STATEMENT,
    conditions::SKIP_ROUND,
    sentinels::IMPOSSIBLE_SENTINEL,
    sentinels::FIRST_CANDIDATE,
    keys::COMPARATOR_KEY,
    keys::SORT_KEY,
    keys::KEYLESS_SORT,
    order::SWAP,
    order::DIRECTIONS,
    copies::COPY,
    copies::DEEP_COPY,
    copies::COPY_ITEMS,
    copies::SEPARATE_ROWS,
    copies::DISTINCT,
    loops::REVERSE_LOOP,
    loops::REVERSE_RANGE,
    loops::EXCHANGE_LOOPS,
    loops::REMOVE_WHILE_LOOPING,
    loops::CLAMP_BOUND,
    loops::BODY_FIRST,
    statements::OTHER_JUMP,
    statements::REMOVE_STATEMENT,
    statements::MOVE_STATEMENT,
    statements::ELSE_IF,
    queues::MARK_WHEN_QUEUED,
    queues::DEPTH_FROM_PARENT,
    declarations::NAMED_CONSTANT,
    declarations::INITIALIZE,
    declarations::REFERENCE,
    declarations::MISSING_RETURN,
    declarations::GLOBAL,
    resets::RESET,
    missing::ADD_JUMP,
    missing::LEAVE_OUTER_LOOP,
    updates::ADD_UPDATE,
    unfilled::FILL_UNUSED,
    missing::MARK_CELL,
    missing::UNDO,
    missing::CALL_UNUSED,
    missing::REPEAT_STATEMENT,
    missing::FINISH_AFTER_LOOP,
    arrays::LONGER_ARRAY,
    arrays::FILL_WHOLE_ARRAY,
    numbers::WIDER_INTEGER,
    numbers::WIDE_PRODUCT,
    numbers::MISSING_MODULUS,
    numbers::EXTREME_START,
    output::EXTRA_OUTPUT,
    output::OUTPUT_SPELLING,
    output::END_LINE,
    output::PRINT_WHEN_NONE,
    output::SMALLEST_CASE,
    runtime::RECURSION_LIMIT,
    runtime::FAST_STREAMS,
    runtime::STOP_AT_END,
];

pub struct Rule {
    pub id: &'static str,
    cost: u32,
    site: Site,
}

type AtCode = for<'a> fn(&mut Proposals<'_, 'a>, Code<'a>) -> Option<()>;

/// Where a rule is tried.
enum Site {
    Nodes(AtCode),
    Statements(AtCode),
    /// Those that read no input.
    Loops(AtCode),
    Functions(AtCode),
    Variables(for<'a> fn(&mut Proposals<'_, 'a>, &Variable<'a>) -> Option<()>),
    Places(for<'a> fn(&mut Proposals<'_, 'a>, &Place<'_, 'a>) -> Option<()>),
    /// Once.
    Program(fn(&mut Proposals<'_, '_>) -> Option<()>),
}

impl Rule {
    const fn new(id: &'static str, cost: u32, site: Site) -> Self {
        Self { id, cost, site }
    }
}

pub(super) fn propose(out: &mut Proposals<'_, '_>) {
    let (nodes, scope, places) = (&out.context.nodes, out.scope(), out.places);
    let statements: Vec<_> = nodes.iter().copied().filter(|code| code.is_statement()).collect();
    let loops: Vec<_> =
        statements.iter().copied().filter(|&code| code.is_loop() && !reads_input(code)).collect();
    for rule in ALL {
        out.rule = (rule.id, rule.cost);
        match rule.site {
            Site::Nodes(find) => nodes.iter().for_each(|&code| _ = find(out, code)),
            Site::Statements(find) => statements.iter().for_each(|&code| _ = find(out, code)),
            Site::Loops(find) => loops.iter().for_each(|&code| _ = find(out, code)),
            Site::Functions(find) => scope.functions.iter().for_each(|&code| _ = find(out, code)),
            Site::Variables(find) => scope.variables.iter().for_each(|variable| _ = find(out, variable)),
            Site::Places(find) => places.iter().for_each(|place| _ = find(out, place)),
            Site::Program(find) => _ = find(out),
        }
    }
}
