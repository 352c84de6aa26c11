//! One token for another: an operator or a constant; and values off by one.

use super::{Rule, Site};
use crate::repair::edit::proposals::Proposals;

use crate::repair::edit::Fault;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::INT;

/// `i < n` → `i <= n`.
///
/// A bound that is in or out by mistake is the commonest slip. The less alike two operators, the more it costs.
pub const COMPARISON: Rule = Rule::new("comparison", 10, Site::Nodes(comparison));

fn comparison<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    // Python chains them: `0 <= row < N`.
    let operators = if code.kind() == "comparison_operator" {
        code.fields("operators")
    } else {
        vec![code.binary()?.operator]
    };
    let is_ordered = code.children().into_iter().any(|side| out.scope().type_of(side) == INT);
    for operator in operators {
        let others: &[(&str, u32)] = match operator.text() {
            "<" => &[("<=", 0), (">", 5), (">=", 9), ("==", 14), ("!=", 17)],
            "<=" => &[("<", 0), (">=", 5), (">", 9), ("==", 10)],
            ">" => &[(">=", 0), ("<", 5), ("<=", 9), ("==", 14), ("!=", 17)],
            ">=" => &[(">", 0), ("<=", 5), ("<", 9), ("==", 10)],
            "==" if is_ordered => &[("!=", 4), (">=", 9), ("<=", 9), (">", 11), ("<", 11)],
            "!=" if is_ordered => &[("==", 4), (">", 13), ("<", 13)],
            "==" => &[("!=", 4)],
            "!=" => &[("==", 4)],
            "in" => &[("not in", 4)],
            "not in" => &[("in", 4)],
            "is" => &[("is not", 4), ("==", 8)],
            "is not" => &[("is", 4), ("!=", 8)],
            _ => &[],
        };
        for &(other, cost) in others {
            // `i < M` reads better than `i <= M - 1`.
            let is_roundabout = other == "<=" && code.text().replace(' ', "").ends_with("-1");
            out.replace(operator, other, (Fault::Comparison, cost + 2 * u32::from(is_roundabout)));
        }
    }
    Some(())
}

/// `n - 1` → `n`; `a + b` → `a - b`; `a - b` → `abs(a - b)` or `b - a`.
///
/// A stray 1 is almost as common as a wrong bound. The others cost more.
pub const ARITHMETIC: Rule = Rule::new("arithmetic", 11, Site::Nodes(arithmetic));

fn arithmetic<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if matches!(code.kind(), "unary_expression" | "unary_operator") && code.number().is_none() {
        out.replace(code, code.text().strip_prefix('-')?, (Fault::Operator, 6));
    }
    let binary = code.binary().filter(|_| out.is(Grammar::Python) || out.scope().type_of(code) == INT)?;
    let others: &[(&str, u32)] = match binary.operator.text() {
        "+" => &[("-", 4)],
        "-" => &[("+", 4)],
        "*" => &[("+", 15)],
        "/" | "//" => &[("%", 9)],
        "%" => &[(if out.is(Grammar::Python) { "//" } else { "/" }, 9)],
        _ => return None,
    };
    for &(other, cost) in others {
        out.replace(binary.operator, other, (Fault::Operator, cost));
    }
    if !matches!(binary.operator.text(), "+" | "-") {
        return None;
    }
    let is_one = binary.right.number() == Some(1);
    out.replace(code, binary.left.text(), if is_one { (Fault::OffByOne, 0) } else { (Fault::Operator, 17) });
    if binary.operator.text() == "-" && binary.right.number().is_none() {
        let absolute = if out.is(Grammar::Java) { "Math.abs" } else { "abs" };
        let whole =
            code.parent().filter(|parent| parent.kind() == "parenthesized_expression").unwrap_or(code);
        if out.has_abs() {
            out.replace(whole, format!("{absolute}({code})"), (Fault::Operator, 6));
        }
        if binary.left.is_atom() && binary.right.is_atom() {
            out.replace_about(
                "",
                &[(binary.left, binary.right.text()), (binary.right, binary.left.text())],
                (Fault::Order, 5),
            );
        }
    }
    Some(())
}

/// `best = x` → `best += x` or `best = max(best, x)`; `i++` → `i--`; `if (a = b)` → `if (a == b)`.
///
/// The samples usually catch these, so fewer reach a judge than wrong bounds do.
pub const ASSIGNMENT: Rule = Rule::new("assignment", 16, Site::Nodes(assignment));

fn assignment<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let place = code.written().filter(|&place| out.scope().type_of(place) == INT && !reads_input(code))?;
    let Some(assignment) = code.assignment() else {
        let (old, new) = if code.text().contains("++") { ("++", "--") } else { ("--", "++") };
        out.replace(
            code,
            code.text().replace(old, new),
            (Fault::Operator, if code.is_field("update") { 8 } else { 1 }),
        );
        return None;
    };
    let others: &[(&str, u32)] = match assignment.operator.text() {
        "=" if code.parent()?.kind() != "expression_statement" => {
            &[("==", 0)][..usize::from(code.statement()?.condition() == Some(code))]
        }
        "=" => &[("+=", 3)],
        "+=" => &[("-=", 1), ("=", 5), ("*=", 8)],
        "*=" => &[("+=", 8)],
        "-=" => &[("+=", 1)],
        _ => &[],
    };
    for &(other, cost) in others {
        out.replace(assignment.operator, other, (Fault::Operator, cost));
    }
    if assignment.operator.text() == "="
        && assignment.right.number().is_none()
        && out.scope().type_of(assignment.right) == INT
    {
        let larger = out.max_function(code.start()).filter(|_| {
            place.subscript().is_none()
                && assignment.right.call().is_none_or(|call| call.name.text() != "size")
        })?;
        out.replace(
            assignment.right,
            format!("{larger}({place}, {})", assignment.right),
            (Fault::Operator, 7),
        );
    }
    Some(())
}

/// `range(1, n)` → `range(0, n)`; `true` → `false`; `j = 0` → `j = i + 1`.
///
/// A number is most often wrong by one. Any other value is a guess, and costs more.
pub const CONSTANT: Rule = Rule::new("constant", 13, Site::Nodes(constant));

fn constant<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if matches!(code.kind(), "true" | "false") {
        let opposite = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
        out.replace(code, opposite.iter().find(|(own, _)| *own == code.text())?.1, (Fault::Constant, 2));
    }
    let parent = code.parent()?;
    let value = code.number().filter(|value| value.abs() < 100 && parent.number().is_none())?;
    let is_tuple_index =
        parent.kind() == "template_argument_list" || (parent.subscript().is_some() && value < 3);
    let is_after_minus = code.file[..code.start()].ends_with('-');
    for other in [value - 1, value + 1].into_iter().filter(|&other| other >= 0 || !is_after_minus) {
        // `- 1` is better removed than made `- 0`.
        let is_idle =
            other == 0 && parent.binary().is_some_and(|binary| matches!(binary.operator.text(), "+" | "-"));
        if !is_idle {
            out.replace(
                code,
                other.to_string(),
                (
                    if is_tuple_index { Fault::Constant } else { Fault::OffByOne },
                    if other < 0 { 3 } else { 0 },
                ),
            );
        }
    }
    for other in [-value, 0, 2, 3]
        .into_iter()
        .filter(|&other| (other - value).abs() > 1 && (other >= 0 || !is_after_minus))
    {
        let cost = if other == -value && parent.items().is_some() {
            3
        } else if is_tuple_index {
            7
        } else {
            16
        };
        out.replace(code, other.to_string(), (Fault::Constant, cost));
    }
    let is_initial = code.is_field("value") || parent.assignment().is_some();
    if is_initial {
        out.replace(code, "1000", (Fault::Constant, 9));
    }
    if is_initial || parent.binary().is_some() || parent.kind() == "argument_list" {
        // `for (j = 0; ...)` for `j = i + 1`, or a size written as a number.
        let is_start = code.statement().is_some_and(|statement| {
            statement.is_loop() || statement.is_field("init") || statement.is_field("initializer")
        });
        let usable = out.scope().usable(code, code.start());
        for (rank, other) in usable.iter().filter(|other| other.kind == INT).enumerate() {
            if out.header().holds(other.name) || (rank < 3 && (is_start || parent.kind() == "argument_list"))
            {
                out.replace(
                    code,
                    other.name,
                    (
                        Fault::Variable,
                        if value > 3 {
                            5
                        } else if is_start {
                            13
                        } else {
                            20
                        },
                    ),
                );
            }
            if is_start && rank < 2 && value == 0 {
                out.replace(code, out.spell().binary(other.name, "+", 1), (Fault::Variable, 14));
            }
        }
    }
    Some(())
}

/// `range(n)` → `range(n + 1)`; `a[i]` → `a[i - 1]`.
///
/// It costs least in a range or a size, and most in a comparison, whose operator is the plainer fix.
pub const OFF_BY_ONE: Rule = Rule::new("off-by-one", 14, Site::Nodes(off_by_one));

fn off_by_one<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let parent = code.parent()?;
    let is_name = code.kind() == "identifier" && out.scope().variable(code).is_none();
    let has_constant = code.binary().is_some_and(|binary| binary.right.number().is_some());
    if code.number().is_some()
        || is_name
        || has_constant
        || out.scope().type_of(code) != INT
        || reads_input(code)
    {
        return None;
    }
    let operator = parent.binary().map_or("", |binary| binary.operator.text());
    let is_range = || parent.parent().and_then(Code::call).is_some_and(|call| call.name.text() == "range");
    let cost = match parent.kind() {
        _ if parent.written() == Some(code)
            || code.written().is_some()
            || code.is_field("left") && parent.is_loop() =>
        {
            return None;
        }
        "dimensions_expr" => 1,
        _ if operator == "*" && parent.text().starts_with('[') => {
            out.replace(code, format!("({})", out.spell().binary(code, "+", 1)), (Fault::ArraySize, 2));
            return None;
        }
        _ if matches!(operator, "==" | "!=") => 3,
        _ if matches!(operator, "<" | "<=" | ">" | ">=") || parent.kind() == "comparison_operator" => 6,
        "argument_list" if is_range() => 0,
        "variable_declarator" | "init_declarator" | "assignment" | "assignment_expression" => 2,
        "argument_list" | "return_statement" | "subscript_argument_list" | "slice" => 4,
        _ if parent.subscript().is_some() => 4,
        _ if parent.items().is_some() && !parent.kind().contains("pattern") => 4,
        _ => return None,
    };
    for sign in ["+", "-"] {
        out.replace(code, out.spell().binary(code, sign, 1), (Fault::OffByOne, cost));
    }
    Some(())
}
