//! Numbers that fit the samples, but not every board.

use super::outline::Outline;
use super::{Rule, Why};
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::arrays::fixed_lengths;
use crate::repair::edit::rules::loops::CountingLoop;
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;

/// Most of the samples are 5 by 5.
const SAMPLE_SIDE: i64 = 5;
/// Enough for any board, with a border and the archers' row.
pub const ROOMY_SIDE: i64 = 17;
/// With more numbers whose axis is unknown, they are all given the same one.
const MOST_GUESSED: usize = 4;

/// `range(5)` → `range(N)` or `range(M)`, and `4` → `N - 1`, everywhere at once.
///
/// No rule of the game holds a 5, so it costs less than another constant.
pub const SAMPLE_SIZE: Rule = Rule {
    id: "sample-size",
    cost: 12,
    kind: Kind::Edit,
    why: Why::SampleSize,
    undoes: &[Mistake::WrongTurnCount],
    find: sample_size,
};

fn sample_size<'a>(out: &mut Proposals<'_, 'a>, _: &Outline<'a>) -> Option<()> {
    let is_like_side = |code: &&Code<'a>| {
        let is_directions = code.number() == Some(SAMPLE_SIDE - 1)
            && code
                .parent()
                .is_some_and(|parent| parent.binary().is_some_and(|test| test.operator.text() == "<"));
        code.number().is_some_and(|value| (value - SAMPLE_SIDE).abs() <= 1)
            && !is_directions
            && out.sides_at(code.start()).iter().all(Option::is_some)
    };
    let all: Vec<_> = out.context.nodes.iter().filter(is_like_side).copied().collect();
    let exact: Vec<_> = all.iter().copied().filter(|code| code.number() == Some(SAMPLE_SIDE)).collect();
    let roomy = ROOMY_SIDE.to_string();
    let mut lengths = fixed_lengths(out);
    lengths
        .retain(|length| !out.is(Grammar::Java) && (SAMPLE_SIDE..=SAMPLE_SIDE + 2).contains(&length.value));
    for (cost, numbers) in [(0, &exact), (1, &all)] {
        let axes: Vec<_> = numbers.iter().map(|&number| axis_of(number)).collect();
        let unknown = axes.iter().filter(|axis| axis.is_none()).count();
        let guesses: Vec<usize> =
            if unknown <= MOST_GUESSED { (0..1 << unknown).collect() } else { vec![0, usize::MAX] };
        for guess in guesses.into_iter().filter(|_| !exact.is_empty()) {
            let mut bits = (0..).map(|bit: u32| guess.rotate_right(bit) & 1);
            let texts = numbers.iter().zip(&axes).map(|(number, axis)| {
                let side = out.sides_at(number.start())[axis.or_else(|| bits.next())?]?;
                let is_operand = number
                    .parent()?
                    .binary()
                    .is_some_and(|binary| matches!(binary.operator.text(), "*" | "-"));
                let sum = match number.number()? - SAMPLE_SIDE {
                    0 => return Some(side.to_owned()),
                    step => out.spell().binary(side, if step < 0 { "-" } else { "+" }, 1),
                };
                Some(if is_operand { format!("({sum})") } else { sum })
            });
            let texts: Vec<_> = texts.collect::<Option<_>>()?;
            let mut pairs: Vec<_> = numbers.iter().copied().zip(texts.iter().map(String::as_str)).collect();
            pairs.extend(lengths.iter().map(|length| (length.code, roomy.as_str())));
            pairs.sort_by_key(|(code, _)| code.start());
            out.replace_about("", &pairs, (Fault::Constant, cost));
        }
    }
    Some(())
}

/// 0 if `number` measures rows and 1 if columns, where its use shows that.
fn axis_of(number: Code<'_>) -> Option<usize> {
    let parent = number.parent()?;
    if parent.kind() == "dimensions_expr" {
        let dimensions = parent.parent()?.fields("dimensions");
        return dimensions.iter().position(|&own| own == parent).filter(|_| dimensions.len() == 2);
    }
    if parent.binary().is_some_and(|product| product.operator.text() == "*" && product.left.items().is_some())
    {
        return Some(1);
    }
    // The variable that it bounds is used as a row or as a column.
    let counting =
        number.loops().next().filter(|code| code.loop_body().is_some_and(|body| !body.holds(number)));
    let (variable, region) = match counting {
        Some(code) => (CountingLoop::of(code)?.counter, code),
        None => {
            (parent.children().into_iter().rfind(|other| other.number().is_none())?.text(), number.routine())
        }
    };
    let mut cells = region.descendants().filter_map(Code::cell).filter(|(_, indices)| indices.len() == 2);
    cells.find_map(|(_, indices)| indices.iter().position(|index| index.text() == variable))
}

/// `int board[15][15]` → `int board[17][17]`, in one line or in all.
///
/// It needs a build of its own, so it costs as much as a missing piece.
pub const ROOMY_BOARD: Rule = Rule {
    id: "roomy-board",
    cost: 17,
    kind: Kind::Edit,
    why: Why::SmallBoard,
    undoes: &[],
    find: roomy_board,
};

fn roomy_board<'a>(out: &mut Proposals<'_, 'a>, _: &Outline<'a>) -> Option<()> {
    let mut sides = fixed_lengths(out);
    sides.retain(|length| (SAMPLE_SIDE..ROOMY_SIDE).contains(&length.value));
    for line in sides.chunk_by(|a, b| a.code.lines() == b.code.lines()).chain([&sides[..]]) {
        let texts: Vec<_> = line.iter().map(|length| length.changed_to(ROOMY_SIDE)).collect();
        let pairs: Vec<_> =
            line.iter().zip(&texts).map(|(length, text)| (length.code, text.as_str())).collect();
        let is_one_line = line.first()?.code.lines() == line.last()?.code.lines();
        out.replace_about(line[0].array, &pairs, (Fault::ArraySize, if is_one_line { 0 } else { 2 }));
    }
    Some(())
}
