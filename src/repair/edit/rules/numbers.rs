//! Numbers that outgrow their type, and starting values that real ones can beat.

use super::{Rule, Site};
use crate::repair::edit::change::Change;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::values::{counted, values_of};
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::pattern;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::INT;
use crate::source::variables::{Role, Variable};

const MOST_SEEDS: usize = 3;
/// A constant at least this large stands for infinity or for a modulus.
const LEAST_HUGE: i64 = 9_999;

/// `int sum` → `long long sum`, with whatever takes its value, and their `printf` formats.
///
/// Each needs a build, so the one that widens every sum and product costs least.
pub const WIDER_INTEGER: Rule = Rule::new("wider-integer", 15, Site::Program(wider_integer));

fn wider_integer<'a>(out: &mut Proposals<'_, 'a>) -> Option<()> {
    let is_growing = |value: Code<'a>| {
        let operators = value.descendants().filter(|part| !is_in_index(*part)).filter_map(Code::binary);
        operators.into_iter().any(|binary| {
            binary.operator.text() == "*"
                || (binary.operator.text() == "+" && binary.right.number().is_none())
        })
    };
    let mut seeds = Vec::new();
    for (name, value) in flows(out) {
        let is_summed = value
            .parent()
            .and_then(Code::assignment)
            .is_some_and(|own| matches!(own.operator.text(), "+=" | "*="));
        seeds.extend(((is_summed || is_growing(value)) && !seeds.contains(&name)).then_some(name));
    }
    let mut choices = vec![(seeds.clone(), 0)];
    choices.extend(seeds.iter().take(MOST_SEEDS).map(|&seed| (vec![seed], 2)));
    if !out.is(Grammar::Java) {
        let all = out.scope().variables.iter().filter(|variable| {
            variable.declared.routine().function().is_none_or(|(name, _)| name.text() != "main")
                || variable.role != Role::Parameter
        });
        choices.push((
            all.filter(|variable| variable.role != Role::Counter).map(|variable| variable.name).collect(),
            1,
        ));
    }
    for (names, cost) in choices.into_iter().filter(|_| !out.is(Grammar::Python)).collect::<Vec<_>>() {
        widen(out, names, cost);
    }
    Some(())
}

fn is_in_index(code: Code<'_>) -> bool {
    code.ancestors().filter_map(Code::subscript).any(|(_, index)| index.holds(code))
}

/// Each variable, parameter or function, by its name, with a value that it takes or returns.
fn flows<'a>(out: &Proposals<'_, 'a>) -> Vec<(&'a str, Code<'a>)> {
    let mut all: Vec<_> = out
        .scope()
        .variables
        .iter()
        .filter_map(|variable| Some((variable.name, variable.initial?)))
        .collect();
    for &code in &out.context.nodes {
        if let Some(assignment) = code.assignment() {
            all.push((
                assignment.left.cell().map_or(assignment.left, |(array, _)| array).text(),
                assignment.right,
            ));
        } else if code.kind() == "return_statement" {
            all.extend(code.routine().function().map(|(name, _)| name.text()).zip(code.first_child()));
        } else if let Some((call, function)) = code
            .call()
            .and_then(|call| out.scope().function(call.name.text()).map(|function| (call, function)))
        {
            all.extend(out.scope().parameters(function).map(|parameter| parameter.name).zip(call.arguments));
        }
    }
    // Coordinates and other indices stay small.
    let indices: Vec<_> =
        out.context.nodes.iter().filter_map(|code| code.subscript()).map(|(_, index)| index).collect();
    all.retain(|(name, _)| *name != "main" && !indices.iter().any(|index| index.mentions(name)));
    all
}

fn widen<'a>(out: &mut Proposals<'_, 'a>, mut names: Vec<&'a str>, cost: u32) -> Option<()> {
    let (flows, subject) = (flows(out), *names.first()?);
    let carries = |value: Code<'a>, names: &[&str]| {
        value.names().any(|name| names.contains(&name.text()) && !is_in_index(name))
    };
    while let Some(&(name, _)) =
        flows.iter().find(|&&(name, value)| !names.contains(&name) && carries(value, &names))
    {
        names.push(name);
    }

    let wide = if out.is(Grammar::Java) { "long" } else { "long long" };
    let mut changes: Vec<Change> = Vec::new();
    let widen_type = |kind: Code<'a>| {
        let number = kind.descendants().find(|part| part.text() == INT && part.children().is_empty());
        number
            .filter(|number| number.parent().is_none_or(|parent| parent.kind() != "sized_type_specifier"))
            .map(|number| Change::unswitched(number, wide))
    };
    let is_named = |name: Code<'a>| names.contains(&name.text());
    let variables = out.scope().variables.iter().map(|variable| variable.declared);
    let functions = out
        .context
        .root
        .descendants()
        .filter(|code| code.kind().ends_with("function_declarator") || code.function().is_some());
    let mut widened = names.clone();
    for name in variables.chain(functions.filter_map(Code::declared_name)).filter(|&name| is_named(name)) {
        let Some(declaration) = name.ancestors().find(|outer| outer.field("type").is_some()) else {
            continue;
        };
        let declarators = declaration.fields("declarator");
        let others: Vec<_> =
            declarators.iter().filter(|other| !other.declared_name().is_some_and(is_named)).collect();
        if out.is(Grammar::Java) && !others.is_empty() {
            changes.extend(split(declaration, &others, wide));
        } else {
            changes.extend(declaration.field("type").and_then(widen_type));
            widened.extend(others.iter().filter_map(|other| other.declared_name()).map(Code::text));
        }
    }
    for (_, value) in flows
        .iter()
        .filter(|(name, value)| names.contains(name) && value.kind() == "array_creation_expression")
    {
        changes.extend(value.field("type").and_then(widen_type));
    }
    changes.extend(
        out.context
            .root
            .calls()
            .filter_map(|call| widen_formats(&call.arguments, |argument| carries(argument, &widened))),
    );

    changes.sort_by_key(|change| change.splice.range.start);
    changes.dedup_by(|later, earlier| later.overlaps(earlier));
    changes.first()?;
    out.add(
        changes,
        Action::Replace { old: INT.to_owned(), new: wide.to_owned() },
        (Fault::Overflow, cost),
        subject,
    );
    Some(())
}

/// `int n, sum;` → `int n; long sum;`, since Java takes no `long` for an index or a length.
fn split(declaration: Code<'_>, narrow: &[&Code<'_>], wide: &str) -> Option<Change> {
    let declarators = declaration.fields("declarator");
    let start = &declaration.file[declaration.start()..declarators.first()?.start()];
    let one = |declarator: &Code<'_>| match narrow.iter().any(|other| other.range() == declarator.range()) {
        true => format!("{start}{declarator};"),
        false => format!("{start}{declarator};")
            .replace("int ", &format!("{wide} "))
            .replace("int[", &format!("{wide}[")),
    };
    Some(Change::unswitched(declaration, &declarators.iter().map(one).collect::<Vec<_>>().join("\n")))
}

/// `%d` → `%lld` in C, for each of the `arguments` after a format that `is_wide`.
fn widen_formats<'a>(arguments: &[Code<'a>], is_wide: impl Fn(Code<'a>) -> bool) -> Option<Change> {
    let (format, values) = arguments
        .split_first()
        .filter(|(format, _)| format.is_string() && format.grammar != Grammar::Java)?;
    let mut values = values.iter();
    let text =
        pattern(r"(%[-0-9.]*)(l*[a-zA-Z])").replace_all(format.text(), |found: &regex_lite::Captures<'_>| {
            let widens = values.next().is_some_and(|&value| is_wide(value)) && &found[2] == "d";
            format!("{}{}", &found[1], if widens { "lld" } else { &found[2] })
        });
    (text != format.text()).then(|| Change::unswitched(*format, &text))
}

/// `long area = w * h;` → `long area = (long) w * h;`.
///
/// It changes less than a wider variable does, but mends only a product whose result is already wide.
pub const WIDE_PRODUCT: Rule = Rule::new("wide-product", 16, Site::Nodes(wide_product));

fn wide_product<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let product =
        code.binary().filter(|product| product.operator.text() == "*" && !out.is(Grammar::Python))?;
    let is_of_variables =
        [product.left, product.right].iter().all(|side| side.number().is_none() && side.binary().is_none());
    if is_of_variables && !is_in_index(code) && out.scope().type_of(code) == INT {
        let text = format!("({}) {code}", if out.is(Grammar::Java) { "long" } else { "long long" });
        let action = Action::Replace { old: code.to_string(), new: text.clone() };
        out.add(vec![Change::unswitched(code, &text)], action, (Fault::Overflow, 0), code.text());
    }
    Some(())
}

/// `a[i] = x * y;` → `a[i] = (x * y) % MOD;`, where the program takes that remainder elsewhere.
///
/// It costs about as much as any missing piece.
pub const MISSING_MODULUS: Rule = Rule::new("missing-modulus", 19, Site::Program(missing_modulus));

fn missing_modulus<'a>(out: &mut Proposals<'_, 'a>) -> Option<()> {
    let nodes = &out.context.nodes;
    let remainders = nodes.iter().filter_map(|code| code.binary().or_else(|| code.assignment()));
    let mut moduli =
        remainders.filter(|binary| binary.operator.text().starts_with('%')).map(|binary| binary.right);
    let modulus = moduli.find(|modulus| modulus.number().is_none_or(|value| value >= LEAST_HUGE))?;
    for &code in nodes {
        let value = code
            .assignment()
            .map(|assignment| assignment.right)
            .or_else(|| code.first_child().filter(|_| code.is_jump()));
        let Some(value) = value.filter(|_| out.scope().fits_at(modulus, code.start()) && !reads_input(code))
        else {
            continue;
        };
        if let Some(place) = counted(code)
            .or(code.written())
            .filter(|_| code.assignment().is_some_and(|own| matches!(own.operator.text(), "+=" | "*=")))
        {
            let sum = out.spell().binary(place, &code.assignment()?.operator.text()[..1], value);
            out.replace_about(
                place.text(),
                &[(code, &format!("{place} = ({sum}) % {modulus}"))],
                (Fault::Modulus, 0),
            );
        } else if value.binary().is_some_and(|binary| matches!(binary.operator.text(), "+" | "*")) {
            out.replace(value, format!("({value}) % {modulus}"), (Fault::Modulus, 0));
        }
    }
    Some(())
}

/// `best = 0` → `best = -2000000000`, for a running maximum; `INF = 9999` → `INF = 1000000001`.
///
/// It goes unseen on small samples, so it costs no more than another constant.
pub const EXTREME_START: Rule = Rule::new("extreme-start", 16, Site::Variables(extreme_start));

fn extreme_start<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<()> {
    let defined = variable.declared.parent()?.field("value").filter(|_| variable.role == Role::Constant);
    let values: Vec<_> = defined.into_iter().chain(values_of(out, variable)).collect();
    let is_maximum = |value: &Code<'a>| {
        let is_larger = |test: Code<'a>| {
            test.binary().is_some_and(|test| match test.operator.text() {
                "<" | "<=" => test.left.text() == variable.name,
                ">" | ">=" => test.right.text() == variable.name,
                _ => false,
            })
        };
        value.call().is_some_and(|call| call.name.text() == "max")
            || value
                .ancestors()
                .find(|outer| outer.is_branch())
                .and_then(Code::condition)
                .is_some_and(is_larger)
    };
    let is_maximum = values.iter().any(is_maximum);
    let lowest = if out.is(Grammar::Python) { "float('-inf')" } else { "-2000000000" };
    if is_maximum && variable.initial.is_none() && variable.role == Role::Global && !out.is(Grammar::Python) {
        let text = format!("{} = {lowest}", variable.name);
        let action = Action::Replace { old: variable.name.to_owned(), new: text.clone() };
        out.add(
            vec![Change::unswitched(variable.declared, &text)],
            action,
            (Fault::StartingValue, 0),
            variable.name,
        );
    }
    for value in values {
        let Some(digits) = value.text().split_whitespace().next() else { continue };
        let others: &[&str] = match digits.parse::<f64>().map(|number| number as i64) {
            Ok(..=0) if is_maximum => &[lowest],
            Ok(LEAST_HUGE..=1_000_000_000) if out.is(Grammar::Python) => &["10**18"],
            Ok(LEAST_HUGE..=1_000_000_000) if !value.file.contains(&format!("[{}", variable.name)) => {
                &["1000000001", "2000000000"]
            }
            _ => &[],
        };
        for (cost, other) in (0..).zip(others) {
            out.replace_about(
                variable.name,
                &[(value, &value.text().replacen(digits, other, 1))],
                (Fault::StartingValue, cost),
            );
        }
    }
    Some(())
}
