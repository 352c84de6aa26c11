//! An array that is too short, or that is only partly given its starting value.

use super::loops::CountingLoop;
use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::variables::Role;

/// No judge has the memory for a longer one.
const MOST_LENGTH: i64 = 20_000_000;

/// A number in the text that gives an array's length: in its brackets, or in a constant that they name.
pub struct Length<'a> {
    pub code: Code<'a>,
    pub value: i64,
    /// The name of the array.
    pub array: &'a str,
    is_of_grid: bool,
}

impl Length<'_> {
    /// A `#define`'s value may have a comment after it.
    pub fn changed_to(&self, value: i64) -> String {
        self.code.text().replacen(&self.value.to_string(), &value.to_string(), 1)
    }
}

/// In the order of the text.
pub fn fixed_lengths<'a>(out: &Proposals<'_, 'a>) -> Vec<Length<'a>> {
    let at = |code: Code<'a>| {
        let size = match code.kind() {
            "array_declarator" => code.field("size")?,
            "dimensions_expr" => code.first_child()?,
            _ => {
                code.binary()
                    .filter(|product| product.operator.text() == "*" && product.left.kind() == "list")?
                    .right
            }
        };
        let is_grid_part = |other: Code<'a>| other.kind() == code.kind() && other != code;
        let is_of_grid =
            code.parent()?.descendants().any(is_grid_part) || code.parent().is_some_and(is_grid_part);
        let owner = code.ancestors().find_map(|outer| outer.written().or_else(|| outer.declared_name()));
        let array = code.declared_name().or(owner)?.text();
        let number =
            size.descendants().find_map(|part| match out.scope().named(part.text(), part.start()) {
                Some(constant) if constant.role == Role::Constant => {
                    constant.declared.parent()?.field("value")
                }
                _ => part.number().filter(|_| size.names().next().is_none()).map(|_| part),
            })?;
        let value = number.text().split_whitespace().next()?.parse().ok()?;
        Some(Length { code: number, value, array, is_of_grid })
    };
    let mut all: Vec<_> = out.context.root.descendants().filter_map(at).collect();
    all.sort_by_key(|length| length.code.start());
    all.dedup_by_key(|length| length.code);
    all
}

/// `int a[100]` → `int a[101]` or `int a[1000]`, with every other array of that length.
///
/// It needs a build of its own, so it costs as much as a missing piece. One more is the plainer fix.
pub const LONGER_ARRAY: Rule = Rule::new("longer-array", 18, Site::Program(longer_array));

fn longer_array(out: &mut Proposals<'_, '_>) -> Option<()> {
    let mut lengths = fixed_lengths(out);
    lengths.retain(|length| (1..MOST_LENGTH).contains(&length.value));
    lengths.sort_by_key(|length| length.value);
    for alike in lengths.chunk_by(|a, b| a.value == b.value) {
        let value = alike[0].value;
        let one_more = (value < 4 || value % 5 == 0).then_some((value + 1, 0));
        let factor = if alike.iter().any(|length| length.is_of_grid) { 2 } else { 10 };
        let far_more = (value > 4).then_some(((value * factor).min(MOST_LENGTH), 1));
        for (longer, cost) in one_more.into_iter().chain(far_more) {
            // Short arrays of one length seldom belong together.
            for group in alike.chunks(if value < 4 { 1 } else { alike.len() }) {
                let texts: Vec<_> = group.iter().map(|length| length.changed_to(longer)).collect();
                let pairs: Vec<_> =
                    group.iter().zip(&texts).map(|(length, text)| (length.code, text.as_str())).collect();
                out.replace_about(group[0].array, &pairs, (Fault::ArraySize, cost));
            }
        }
    }
    Some(())
}

/// `for (i = 0; i <= n; i++) best[i] = INF;` → `i < LENGTH`, for `int best[LENGTH]`.
///
/// Two tokens change, so it costs more than a wrong bound.
pub const FILL_WHOLE_ARRAY: Rule = Rule::new("fill-whole-array", 16, Site::Loops(fill_whole_array));

fn fill_whole_array<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let counting = CountingLoop::of(code).filter(|counting| !counting.is_downward)?;
    let [only] = code.loop_body()?.statements()[..] else { return None };
    let (array, index) = only.expression()?.assignment()?.left.subscript()?;
    let declarator =
        out.scope().variable(array).filter(|_| index.text() == counting.counter)?.declared.parent()?;
    let length = declarator.field("size").map_or_else(|| format!("{array}.length"), |size| size.to_string());
    let whole = out.spell().binary(counting.counter, "<", length);
    out.replace_about(array.text(), &[(code.condition()?, &whole)], (Fault::NotInitialized, 0));
    Some(())
}
