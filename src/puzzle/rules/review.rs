//! Holds the edits against the puzzle's statement, and against the mistakes that were named.

use super::Why;
use super::distance::{Distance, RangeTest};
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::review::changed;
use crate::repair::edit::{Edit, Fault, Kind};
use crate::source::code::Code;

/// Small beside the range of costs, since one mistake can come from many faults.
const NAMED_DISCOUNT: u32 = 3;
/// No generic edit is to pass for one that undoes the named mistake itself.
const LEAST_COST: u32 = 9;

pub fn review<'a>(out: &mut Proposals<'_, 'a>, named: &[Mistake]) {
    let distances = Distance::all(out);
    let is_distance = |code: Code<'a>| distances.iter().any(|distance| distance.is_value_of(out, code));
    let mut tests: Vec<_> = out.context.nodes.iter().filter_map(|&code| RangeTest::of(out, code)).collect();
    tests.retain(|test| is_distance(test.measured));
    let suggested: Vec<_> = named.iter().flat_map(|&mistake| faults_behind(mistake)).collect();

    let mut edits = std::mem::take(&mut out.edits);
    edits.retain(|edit| can_occur(edit.summary.fault) && !tests.iter().any(|test| bends_range(test, edit)));
    for edit in &mut edits {
        if suggested.contains(&&edit.summary.fault)
            && edit.summary.kind == Kind::Edit
            && edit.cost > LEAST_COST
        {
            edit.cost = (edit.cost - NAMED_DISCOUNT).max(LEAST_COST);
        }
        // Here the early exit is itself the fault.
        if named.contains(&Mistake::StopsWhenIdle) && edit.summary.fault == Fault::ExtraStatement {
            edit.summary.kind = Kind::Edit;
        }
        edit.summary.why = edit.summary.why.or_else(|| Some(why(out, edit, &tests, &distances)?.into()));
    }
    out.edits = edits;
}

/// The board is small, and the answer is one number.
fn can_occur(fault: Fault) -> bool {
    !matches!(
        fault,
        Fault::Overflow
            | Fault::Modulus
            | Fault::EndOfInput
            | Fault::ExtraOutput
            | Fault::SlowInput
            | Fault::OutputFormat
            | Fault::SpecialCase
            | Fault::RecursionLimit
    )
}

/// Whether `edit` makes "a distance of D or less" say something else.
fn bends_range(test: &RangeTest<'_>, edit: &Edit) -> bool {
    let is_of_limit = matches!(edit.summary.fault, Fault::Comparison | Fault::OffByOne | Fault::Variable);
    is_of_limit
        && test.includes_range
        && edit.changes.iter().any(|change| {
            let range = &change.splice.range;
            let is_in = |code: Code<'_>| code.start() <= range.start && range.end <= code.end();
            // `dist > D` for `dist <= D` keeps the limit, and only turns the test round.
            let keeps_limit = matches!(
                (&test.whole.file[range.clone()], change.splice.text.as_str()),
                ("<=", ">") | (">", "<=") | (">=", "<") | ("<", ">=")
            );
            is_in(test.whole) && !is_in(test.measured) && !keeps_limit
        })
}

fn why<'a>(
    out: &Proposals<'_, 'a>,
    edit: &Edit,
    tests: &[RangeTest<'a>],
    distances: &[Distance<'a>],
) -> Option<Why> {
    match edit.summary.rule {
        _ if edit.summary.fault == Fault::RowsForColumns => return Some(Why::RowsForColumns),
        "directions" => return Some(Why::SearchOrder),
        "comparator-key" | "sort-key" | "keyless-sort" => return Some(Why::Tie),
        _ => {}
    }
    let (code, new) = (changed(out, edit)?, edit.changes[0].splice.text.as_str());
    let is_widened = |test: &RangeTest<'a>| {
        !test.includes_range
            && code.parent() == Some(test.whole)
            && matches!((code.text(), new), ("<", "<=") | ("<=", "<") | (">", ">=") | (">=", ">"))
    };
    if tests.iter().any(is_widened) {
        return Some(Why::RangeIncludesD);
    }
    let is_archers_row = |distance: &Distance<'a>| {
        let holder = out.scope().variables.iter().find(|variable| variable.initial == Some(code));
        distance.code.holds(code)
            || holder.is_some_and(|holder| distance.rows().any(|axis| axis.archer == holder.name))
    };
    let is_moved_to_wall = edit.summary.fault == Fault::OffByOne && Some(new) == out.header().name(0);
    let was_in_last_row = code.binary().is_some_and(|binary| binary.operator.text() == "-");
    (is_moved_to_wall && was_in_last_row && distances.iter().any(is_archers_row)).then_some(Why::ArchersRow)
}

fn faults_behind(mistake: Mistake) -> &'static [Fault] {
    use Fault::{
        Comparison, Guard, Jump, LoopDirection, LoopNesting, MisplacedStatement, MissingJump, NotCleared,
        NotCopied, NotReset, OffByOne, Order, TieBreak,
    };
    match mistake {
        Mistake::NoReset | Mistake::SharedEnemies => &[NotCopied, NotReset, NotCleared, MisplacedStatement],
        Mistake::TieLowestRow | Mistake::TieHighestRow | Mistake::TieRightmost | Mistake::TieRightFlank => {
            &[TieBreak, Order, Comparison, LoopDirection, LoopNesting]
        }
        Mistake::RowBeforeDistance | Mistake::ColumnBeforeDistance => &[Order, TieBreak, LoopNesting],
        Mistake::DoubleCount => &[Guard, Fault::Duplicates],
        Mistake::MultiKill => &[MissingJump, Jump],
        Mistake::ColumnsFromRows => &[Fault::RowsForColumns],
        Mistake::WrongTurnCount => &[Fault::RowsForColumns, OffByOne, Comparison],
        Mistake::RangeShort | Mistake::RangeLong => &[Comparison, OffByOne],
        Mistake::ImmediateRemoval | Mistake::MovesBeforeShooting | Mistake::DoubleAdvance => {
            &[MisplacedStatement, Fault::ExtraStatement]
        }
        _ => &[],
    }
}
