//! The code in which the three archers take their turns to aim.

use super::distance::Distance;
use super::parts::{base, callers, is_within, nodes, range_name, reach};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::loops::CountingLoop;
use crate::repair::edit::values::values_of;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Verb;

const MOST_GUESSES: usize = 2;

pub struct Volley<'a> {
    /// One loop or comprehension, or three calls in a row.
    pub statements: Vec<Code<'a>>,
    pub archers: Option<Archers<'a>>,
    /// The statements, and the functions that they call.
    pub reach: Vec<Code<'a>>,
}

/// A loop over the archers. It is the volley's statement, unless it lies inside the scan for enemies.
#[derive(Clone, Copy)]
pub struct Archers<'a> {
    pub code: Code<'a>,
    pub form: Form<'a>,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    /// `for (i = 0; i < 3; i++)`
    Indices(&'a str),
    /// `for (c = 0; c < M; c++) if (chosen[c])`, with its `if`.
    Columns(&'a str, Code<'a>),
    /// `for archer in archers`, with what names the item.
    Items(Code<'a>),
    /// `while queue: archer = queue.pop()`, with that statement.
    Queue(Code<'a>),
}

impl<'a> Volley<'a> {
    pub fn all(out: &Proposals<'_, 'a>, distances: &[Distance<'a>]) -> Vec<Self> {
        let aims = |reach: &[Code<'a>]| {
            reach.iter().any(|part| part.mentions(range_name(out)))
                || distances.iter().any(|distance| is_within(reach, distance.code))
        };
        let loops = out.context.nodes.iter().filter_map(|&code| Archers::of(out, code));
        let (mut outer, mut inner) = (Vec::new(), Vec::new());
        for archers in loops {
            let volley = Self::new(out, vec![archers.code], Some(archers));
            if volley.scans() && !volley.keeps_best() {
                outer.push(volley);
            } else if let Some(scan) = archers.code.loops().take(2).last().filter(|_| aims(&volley.reach)) {
                inner.push(Self::new(out, vec![scan], Some(archers)));
            }
        }
        outer.extend(out.context.nodes.iter().filter_map(|&block| Self::unrolled(out, block)));
        outer.extend(out.context.nodes.iter().filter_map(|&code| Self::comprehension(out, code)));
        outer.sort_by_cached_key(|volley| (!aims(&volley.reach), !volley.is_named_so()));
        if outer.first().is_none_or(|volley| !aims(&volley.reach)) {
            outer.splice(..0, inner);
        }
        outer.truncate(MOST_GUESSES);
        outer
    }

    fn new(out: &Proposals<'_, 'a>, statements: Vec<Code<'a>>, archers: Option<Archers<'a>>) -> Self {
        Self { reach: reach(out, &statements), statements, archers }
    }

    /// Three statements in a row that call one function.
    fn unrolled(out: &Proposals<'_, 'a>, block: Code<'a>) -> Option<Self> {
        let callee = |statement: &Code<'a>| {
            let mut calls = statement.calls().filter(|_| !statement.is_loop());
            calls.find_map(|call| out.scope().function(call.name.text()))
        };
        let statements = Some(block).filter(|block| block.is_block())?.children();
        let run = statements
            .windows(3)
            .find(|run| run.iter().all(|one| callee(one).is_some() && callee(one) == callee(&run[0])))?;
        Some(Self::new(out, run.to_vec(), None)).filter(Self::scans)
    }

    /// `[aim(archer) for archer in archers]`
    fn comprehension(out: &Proposals<'_, 'a>, code: Code<'a>) -> Option<Self> {
        let aim = code
            .field("body")
            .filter(|_| code.children().iter().any(|part| part.kind() == "for_in_clause"))?;
        let volley = Self::new(out, vec![code.statement().filter(|statement| !statement.is_loop())?], None);
        let is_in_turn = aim.call().is_some() && volley.reach.len() > 1 && volley.turn_loop(out).is_some();
        (is_in_turn && !code.mentions("combinations")).then_some(volley)
    }

    pub fn first(&self) -> Code<'a> {
        self.statements[0]
    }

    pub fn last(&self) -> Code<'a> {
        self.statements[self.statements.len() - 1]
    }

    /// The loop of turns, unless the turns are recursive calls.
    pub fn turn_loop(&self, out: &Proposals<'_, 'a>) -> Option<Code<'a>> {
        callers(out, self.first()).find(|code| code.is_loop())
    }

    fn scans(&self) -> bool {
        nodes(&self.reach)
            .any(|code| code != self.first() && (code.is_loop() || code.kind() == "for_in_clause"))
    }

    /// `best = max(best, …)` marks the loop over placements.
    fn keeps_best(&self) -> bool {
        nodes(&self.reach).filter_map(Code::assignment).any(|assignment| {
            let is_max = assignment.right.call().is_some_and(|call| call.name.text() == "max");
            is_max
                && assignment.left.kind() == "identifier"
                && assignment.right.mentions(assignment.left.text())
        })
    }

    fn is_named_so(&self) -> bool {
        self.archers.is_none_or(|archers| {
            let header = archers.header().to_lowercase();
            matches!(archers.form, Form::Columns(..)) || header.contains('3') || header.contains("arc")
        })
    }
}

impl<'a> Archers<'a> {
    fn of(out: &Proposals<'_, 'a>, code: Code<'a>) -> Option<Self> {
        let body = code.loop_body().filter(|_| !reads_input(code))?;
        let first = body.statements().into_iter().take(2).find(|statement| statement.is_branch());
        let form = if let Some(counting) = CountingLoop::of(code) {
            let counter = counting.counter;
            let end = out.scope().variable(counting.end).and_then(|end| end.initial).unwrap_or(counting.end);
            let is_few = matches!(end.number(), Some(2..=4))
                || ["length", "size", "len"].iter().any(|word| end.mentions(word));
            match first.filter(|first| first.condition().is_some_and(|test| tests_column(out, test, counter)))
            {
                Some(first) if end.number().is_none() => Form::Columns(counter, first),
                _ if is_few && !steps_in_directions(out, body, counter) => Form::Indices(counter),
                _ => return None,
            }
        } else if let Some(sequence) = code.field("right").or(code.field("value")) {
            let sources =
                out.scope().variable(sequence).map_or(vec![sequence], |variable| values_of(out, variable));
            let are_placements =
                |source: &Code<'a>| source.mentions("combinations") || source.mentions("permutations");
            let item = code.field("left").or(code.field("name")).or(code.field("declarator"))?;
            (!sources.iter().any(are_placements)).then_some(Form::Items(item))?
        } else {
            let taking = |statement: &Code<'a>| {
                let call =
                    statement.calls().find(|call| call.verb() == Some(Verb::Take) && !statement.is_loop())?;
                Some((*statement, call.collection()?.text()))
            };
            let (take, queue) = body.statements().iter().take(2).find_map(taking)?;
            let mut refills = body.calls().filter(|call| call.verb() == Some(Verb::Add));
            let is_search = refills.any(|call| call.collection().is_some_and(|own| own.text() == queue));
            (!is_search).then_some(Form::Queue(take))?
        };
        Some(Self { code, form })
    }

    /// The loop's text up to its body, without Python's colon.
    pub fn header(&self) -> &'a str {
        let body = self.code.loop_body().unwrap_or(self.code);
        let pieces = self.code.pieces().into_iter().take_while(|piece| *piece != body);
        let last = pieces.filter(|piece| !piece.is_comment() && piece.text() != ":").last();
        &self.code.file[self.code.start()..last.map_or(body.start(), Code::end)]
    }
}

/// Whether `test` asks only if an archer stands in the column `counter`.
fn tests_column<'a>(out: &Proposals<'_, 'a>, test: Code<'a>, counter: &str) -> bool {
    let is_fixed = |index: &Code<'a>| index.names().all(|name| out.header().holds(name.text()));
    let is_flag = |code: Code<'a>| {
        let indices = code.cell().map(|(_, indices)| indices).unwrap_or_default();
        let is_whole =
            code.parent().is_none_or(|parent| parent.subscript().is_none() && parent.member().is_none());
        is_whole
            && indices
                .split_last()
                .is_some_and(|(last, rest)| last.text() == counter && rest.iter().all(is_fixed))
    };
    let is_bit = |code: Code<'a>| {
        code.binary().is_some_and(|shift| {
            matches!(shift.operator.text(), "<<" | ">>") && shift.right.text() == counter
        })
    };
    test.descendants().any(|code| is_flag(code) || is_bit(code))
}

/// Whether `counter` indexes a table of constants, such as `dx`.
fn steps_in_directions<'a>(out: &Proposals<'_, 'a>, body: Code<'a>, counter: &str) -> bool {
    let indexed = body.descendants().filter_map(Code::subscript).filter(|(_, index)| index.text() == counter);
    let mut tables = indexed.filter_map(|(table, _)| out.scope().variable(base(table))?.initial);
    tables.any(|table| {
        table.names().next().is_none() && table.descendants().any(|step| step.number() == Some(-1))
    })
}
