//! One token for another: an operator or a constant; and values off by one.

use super::Proposals;
use super::spelling::has_header;
use crate::repair::edit::Fault;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::INT;

pub fn propose<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) {
    for rule in [comparison, arithmetic, assignment, constant, off_by_one] {
        rule(out, code);
    }
}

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
            "<" => &[("<=", 10), (">", 15), (">=", 19), ("==", 24), ("!=", 27)],
            "<=" => &[("<", 10), (">=", 15), (">", 19), ("==", 20)],
            ">" => &[(">=", 10), ("<", 15), ("<=", 19), ("==", 24), ("!=", 27)],
            ">=" => &[(">", 10), ("<=", 15), ("<", 19), ("==", 20)],
            "==" if is_ordered => &[("!=", 14), (">=", 19), ("<=", 19), (">", 21), ("<", 21)],
            "!=" if is_ordered => &[("==", 14), (">", 23), ("<", 23)],
            "==" => &[("!=", 14)],
            "!=" => &[("==", 14)],
            "in" => &[("not in", 14)],
            "not in" => &[("in", 14)],
            "is" => &[("is not", 14), ("==", 18)],
            "is not" => &[("is", 14), ("!=", 18)],
            _ => &[],
        };
        for &(other, cost) in others {
            // The rules say "at most D", so that is seldom the slip.
            let is_as_ruled = matches!(operator.text(), "<=" | ">")
                && code.binary().is_some_and(|binary| binary.right.text() == out.scope().sizes[2]);
            // `i < M` reads better than `i <= M - 1`.
            let is_roundabout = other == "<=" && code.text().replace(' ', "").ends_with("-1");
            out.replace(
                operator,
                other,
                (Fault::Comparison, cost + 2 * u32::from(is_as_ruled || is_roundabout)),
            );
        }
    }
    Some(())
}

fn arithmetic<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if matches!(code.kind(), "unary_expression" | "unary_operator") && code.number().is_none() {
        out.replace(code, code.text().strip_prefix('-')?, (Fault::Operator, 17));
    }
    let binary = code.binary().filter(|_| out.is(Grammar::Python) || out.scope().type_of(code) == INT)?;
    let others: &[(&str, u32)] = match binary.operator.text() {
        "+" => &[("-", 15)],
        "-" => &[("+", 15)],
        "*" => &[("+", 26)],
        "/" | "//" => &[("%", 20)],
        "%" => &[(if out.is(Grammar::Python) { "//" } else { "/" }, 20)],
        _ => return None,
    };
    for &(other, cost) in others {
        out.replace(binary.operator, other, (Fault::Operator, cost));
    }
    if !matches!(binary.operator.text(), "+" | "-") {
        return None;
    }
    let is_one = binary.right.number() == Some(1);
    out.replace(code, binary.left.text(), if is_one { (Fault::OffByOne, 11) } else { (Fault::Operator, 28) });
    if binary.operator.text() == "-" && binary.right.number().is_none() {
        let absolute = if out.is(Grammar::Java) { "Math.abs" } else { "abs" };
        let whole =
            code.parent().filter(|parent| parent.kind() == "parenthesized_expression").unwrap_or(code);
        if out.is(Grammar::Java)
            || out.is(Grammar::Python)
            || code.file.contains("abs(")
            || has_header(code, &["iostream", "cstdlib", "stdlib", "algorithm"])
        {
            out.replace(whole, format!("{absolute}({code})"), (Fault::Operator, 17));
        }
        if binary.left.is_atom() && binary.right.is_atom() {
            out.replace_about(
                "",
                &[(binary.left, binary.right.text()), (binary.right, binary.left.text())],
                (Fault::Order, 16),
            );
        }
    }
    Some(())
}

/// `=` for `+=`, `++` for `--`, and `=` for `==`.
fn assignment<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let place = code.written().filter(|&place| out.scope().type_of(place) == INT && !reads_input(code))?;
    let Some(assignment) = code.assignment() else {
        let (old, new) = if code.text().contains("++") { ("++", "--") } else { ("--", "++") };
        out.replace(
            code,
            code.text().replace(old, new),
            (Fault::Operator, if code.is_field("update") { 24 } else { 17 }),
        );
        return None;
    };
    let others: &[(&str, u32)] = match assignment.operator.text() {
        "=" if code.parent()?.kind() != "expression_statement" => {
            &[("==", 16)][..usize::from(code.statement()?.condition() == Some(code))]
        }
        "=" => &[("+=", 19)],
        "+=" => &[("-=", 17), ("=", 21)],
        "-=" => &[("+=", 17)],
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
            (Fault::Operator, 23),
        );
    }
    Some(())
}

fn constant<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if matches!(code.kind(), "true" | "false") {
        let opposite = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
        out.replace(code, opposite.iter().find(|(own, _)| *own == code.text())?.1, (Fault::Constant, 15));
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
                    if other < 0 { 16 } else { 13 },
                ),
            );
        }
    }
    for other in [-value, 0, 2, 3]
        .into_iter()
        .filter(|&other| (other - value).abs() > 1 && (other >= 0 || !is_after_minus))
    {
        let cost = if other == -value && parent.items().is_some() {
            16
        } else if is_tuple_index {
            20
        } else {
            29
        };
        out.replace(code, other.to_string(), (Fault::Constant, cost));
    }
    let is_initial = code.is_field("value") || parent.assignment().is_some();
    if is_initial {
        out.replace(code, "1000", (Fault::Constant, 22));
    }
    if is_initial || parent.binary().is_some() || parent.kind() == "argument_list" {
        // `for (j = 0; ...)` for `j = i + 1`, or a size written as a number.
        let is_start = code.statement().is_some_and(|statement| {
            statement.is_loop() || statement.is_field("init") || statement.is_field("initializer")
        });
        let usable = out.scope().usable(code, code.start());
        for (rank, other) in usable.iter().filter(|other| other.kind == INT).enumerate() {
            if out.scope().sizes.contains(&other.name)
                || (rank < 3 && (is_start || parent.kind() == "argument_list"))
            {
                out.replace(
                    code,
                    other.name,
                    (
                        Fault::Variable,
                        if value > 3 {
                            18
                        } else if is_start {
                            26
                        } else {
                            33
                        },
                    ),
                );
            }
            if is_start && rank < 2 && value == 0 {
                out.replace(code, out.spell().binary(other.name, "+", 1), (Fault::Variable, 27));
            }
        }
    }
    Some(())
}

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
        "dimensions_expr" => 15,
        _ if operator == "*" && parent.text().starts_with('[') => {
            out.replace(code, format!("({})", out.spell().binary(code, "+", 1)), (Fault::ArraySize, 16));
            return None;
        }
        _ if matches!(operator, "==" | "!=") => 17,
        _ if matches!(operator, "<" | "<=" | ">" | ">=") || parent.kind() == "comparison_operator" => 20,
        "argument_list" if is_range() => 14,
        "variable_declarator" | "init_declarator" | "assignment" | "assignment_expression" => 16,
        "argument_list" | "return_statement" | "subscript_argument_list" | "slice" => 18,
        _ if parent.subscript().is_some() => 18,
        _ if parent.items().is_some() && !parent.kind().contains("pattern") => 18,
        _ => return None,
    };
    for sign in ["+", "-"] {
        out.replace(code, out.spell().binary(code, sign, 1), (Fault::OffByOne, cost));
    }
    Some(())
}
