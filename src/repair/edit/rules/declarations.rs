//! Declarations: an array's size, a constant, a reference, a return type, a starting value, `global`.

use super::Proposals;
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};
use crate::source::variables::{Role, Variable};

/// Enough for any board, with a border and the archers' row.
const ROOMY_SIDE: i64 = 17;

pub fn propose(out: &mut Proposals<'_, '_>) {
    let scope = out.scope();
    if out.is(Grammar::Python) {
        for &function in &scope.functions {
            missing_global(out, function);
        }
    } else if !out.is(Grammar::Java) {
        for &function in &scope.functions {
            missing_return(out, function);
        }
        for variable in &scope.variables {
            for rule in [named_constant, starting_value, reference] {
                rule(out, variable);
            }
        }
    }
    array_sizes(out);
}

fn array_sizes(out: &mut Proposals<'_, '_>) {
    let sizes_of = |code: Code<'_>| matches!(code.kind(), "array_declarator" | "dimensions_expr");
    let root = out.context.root;
    let sizes = root.descendants().filter(|&code| sizes_of(code)).filter_map(|code| {
        code.field("size").or(code.first_child().filter(|_| code.kind() == "dimensions_expr"))
    });
    let mut sizes: Vec<_> = sizes.filter_map(|size| Some((size, size.number()?))).collect();
    sizes.sort_by_key(|(size, _)| size.start());

    let sides: Vec<_> = sizes.iter().filter(|(_, length)| (5..ROOMY_SIDE).contains(length)).collect();
    let roomy = ROOMY_SIDE.to_string();
    for line in sides.chunk_by(|(a, _), (b, _)| a.lines() == b.lines()).chain([&sides[..]]) {
        let pairs: Vec<_> = line.iter().map(|(size, _)| (*size, roomy.as_str())).collect();
        out.replace_about("", &pairs, (Fault::ArraySize, if line.len() < sides.len() { 18 } else { 20 }));
    }
    for &(size, length) in
        sizes.iter().filter(|(_, length)| *length < 4 || (ROOMY_SIDE + 4..460).contains(length))
    {
        let larger = if length < 4 { length + 1 } else { 1000 };
        out.replace(size, larger.to_string(), (Fault::ArraySize, if length == 2 { 16 } else { 20 }));
    }
}

/// A `#define` or a `const`, which may be an array's size.
fn named_constant<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<()> {
    let definition =
        variable.declared.parent().filter(|_| variable.role == Role::Constant && variable.kind == INT)?;
    let value = definition.field("value")?;
    let digits = value.text().split_whitespace().next()?;
    let number: i64 = digits.parse().ok().filter(|number| *number < ROOMY_SIDE)?;
    let is_size = value.file.contains(&format!("[{}]", variable.name)) && number > 4;
    let others = if is_size {
        vec![(ROOMY_SIDE, Fault::ArraySize)]
    } else {
        vec![(number + 1, Fault::OffByOne), (number - 1, Fault::OffByOne)]
    };
    for (other, fault) in others {
        out.replace(value, value.text().replacen(digits, &other.to_string(), 1), (fault, 17));
    }
    Some(())
}

/// A local that is counted up or marked, but never set.
fn starting_value<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<()> {
    let (rank, _) =
        types::grid(&variable.kind).filter(|(rank, _)| *rank == 0 || types::is_array(&variable.kind))?;
    if variable.role != Role::Local
        || variable.initial.is_some()
        || out.scope().sizes.contains(&variable.name)
    {
        return None;
    }
    let declaration = variable.declared.statement()?;
    let declarator = declaration
        .fields("declarator")
        .into_iter()
        .find(|declarator| declarator.holds(variable.declared))?;
    let first_use = declaration
        .parent()?
        .names()
        .find(|name| name.text() == variable.name && name.start() > declaration.end())?;
    let is_set = first_use
        .ancestors()
        .take(rank + 1)
        .filter_map(Code::assignment)
        .any(|assignment| assignment.operator.text() == "=" && assignment.left.holds(first_use));
    let is_read_in = crate::source::scope::reads_input(first_use.statement()?);
    let change =
        Change::unswitched(declarator, &format!("{declarator} = {}", if rank == 0 { "0" } else { "{0}" }));
    if (!is_set || rank > 0) && !is_read_in && !declarator.kind().starts_with("structured") {
        let action = Action::Replace { old: declarator.to_string(), new: change.splice.text.clone() };
        out.add(vec![change], action, (Fault::NotInitialized, if is_set { 20 } else { 15 }), variable.name);
    }
    Some(())
}

/// A parameter, or a loop's item, that is written to: with `&` it is shared, and without it is not.
fn reference<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<()> {
    let is_object =
        !types::is_scalar(&variable.kind) && !types::is_array(&variable.kind) && !variable.kind.contains('*');
    let declarator = variable.declared.parent().filter(|_| out.is(Grammar::Cpp) && is_object)?;
    let region = out.context.root.descendants().filter(|code| variable.visible.contains(&code.start()));
    let is_changed = |code: Code<'a>| {
        let place = code.written().or_else(|| {
            code.call()
                .filter(|call| {
                    ["push", "pop", "erase", "insert", "clear"]
                        .iter()
                        .any(|verb| call.name.text().starts_with(verb))
                })?
                .receiver
        });
        place.and_then(|place| place.names().next()).is_some_and(|name| name.text() == variable.name)
    };
    let is_passed_on = |code: Code<'a>| {
        code.call().is_some_and(|call| {
            out.scope().function(call.name.text()).is_some()
                && call.arguments.iter().any(|argument| argument.text() == variable.name)
        })
    };
    region.into_iter().find(|&code| is_changed(code) || is_passed_on(code))?;
    let (code, text, fault) = match variable.role {
        _ if declarator.kind() == "reference_declarator" => {
            let space = if declarator.file[..declarator.start()].ends_with(' ') { "" } else { " " };
            (declarator, format!("{space}{}", variable.name), Fault::NotCopied)
        }
        Role::Parameter | Role::Counter => {
            (variable.declared, format!("&{}", variable.name), Fault::NotShared)
        }
        _ => return None,
    };
    let changes = vec![Change::unswitched(code, &text)];
    let quoted =
        code.parent().and_then(|parent| parent.field("type")).map_or(code.start(), Code::start)..code.end();
    let action = super::replacement(code.file, quoted, &changes);
    out.add(changes, action, (fault, 18), variable.name);
    Some(())
}

/// A function that promises a value and returns none crashes once it is optimised.
fn missing_return<'a>(out: &mut Proposals<'_, 'a>, function: Code<'a>) -> Option<()> {
    let ((name, body), kind) = (function.function()?, function.field("type")?);
    let last = *body.children().last()?;
    if name.text() == "main"
        || kind.text() == "void"
        || last.kind() == "return_statement"
        || !types::is_scalar(kind.text())
    {
        return None;
    }
    if body.descendants().any(|code| code.kind() == "return_statement") {
        // Both branches of a closing `if` and `else` are taken to return.
        for value in ["0", "1", "-1"].into_iter().filter(|_| last.field("alternative").is_none()) {
            let statement = format!("return {value};");
            let change = Change { switch: None, ..Change::insert(Gap::after(last), &statement) };
            out.add(vec![change], Action::Add(statement), (Fault::ReturnType, 14), name.text());
        }
    } else {
        let prototypes = out.context.root.children().into_iter().filter(|code| {
            code.is_declaration() && code.declared_name().is_some_and(|other| other.text() == name.text())
        });
        let changes = prototypes
            .filter_map(|prototype| prototype.field("type"))
            .chain([kind])
            .map(|kind| Change::unswitched(kind, "void"))
            .collect();
        let action = Action::Replace { old: format!("{kind} {name}"), new: format!("void {name}") };
        out.add(changes, action, (Fault::ReturnType, 10), name.text());
    }
    Some(())
}

/// A function that assigns to what it takes for the module's variable.
fn missing_global<'a>(out: &mut Proposals<'_, 'a>, function: Code<'a>) -> Option<()> {
    let body = function.function()?.1;
    let is_shared = |name: &&str| {
        out.scope().variables.iter().any(|other| {
            other.name == *name && other.role != Role::Counter && other.declared.routine().kind() == "module"
        })
    };
    let is_unbound = |name: &&str| {
        out.scope().named(name, body.start()).is_none_or(|found| !function.holds(found.declared))
    };
    let mut names: Vec<_> = body
        .descendants()
        .filter_map(Code::written)
        .map(Code::text)
        .filter(is_shared)
        .filter(is_unbound)
        .collect();
    names.sort_unstable();
    names.dedup();
    let all = (names.len() > 1).then(|| names.join(", "));
    for list in names.iter().copied().chain(all.as_deref()) {
        out.insert(
            Gap::before(body.first_child()?),
            &format!("global {list}"),
            (Fault::MissingStatement, 16),
            list,
        );
    }
    Some(())
}
