//! Declarations: a constant, a reference, a return type, a starting value, `global`.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::proposals::replacement;
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};
use crate::source::variables::{Role, Variable};

/// A larger constant is a limit or a modulus, which is not wrong by one.
const MOST_SMALL_CONSTANT: i64 = 20;

/// `#define COUNT 2` → `#define COUNT 3`.
///
/// It needs a build of its own, so it costs more than the same change to a literal.
pub const NAMED_CONSTANT: Rule = Rule::new("named-constant", 17, Site::Variables(named_constant));

fn named_constant<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<()> {
    let definition =
        variable.declared.parent().filter(|_| variable.role == Role::Constant && variable.kind == INT)?;
    let value = definition.field("value")?;
    let digits = value.text().split_whitespace().next()?;
    let number: i64 = digits.parse().ok().filter(|number| *number < MOST_SMALL_CONSTANT)?;
    for other in [number + 1, number - 1] {
        out.replace(value, value.text().replacen(digits, &other.to_string(), 1), (Fault::OffByOne, 0));
    }
    Some(())
}

/// `int count;` → `int count = 0;`, in C and C++.
///
/// Reading it unset is never meant, so it costs little, unless its first use sets it.
pub const INITIALIZE: Rule = Rule::new("initialize", 15, Site::Variables(starting_value));

fn starting_value<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<()> {
    let (rank, _) =
        types::grid(&variable.kind).filter(|(rank, _)| *rank == 0 || types::is_array(&variable.kind))?;
    if variable.role != Role::Local || variable.initial.is_some() || out.header().holds(variable.name) {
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
        out.add(vec![change], action, (Fault::NotInitialized, if is_set { 5 } else { 0 }), variable.name);
    }
    Some(())
}

/// `void move(vector<int> rows)` → `void move(vector<int> &rows)`, and back, where it is written to.
///
/// It costs about as much as any missing piece.
pub const REFERENCE: Rule = Rule::new("reference", 18, Site::Variables(reference));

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
    let action = replacement(code.file, quoted, &changes);
    out.add(changes, action, (fault, 0), variable.name);
    Some(())
}

/// `int move() { … }` → `void move() { … }`, or a last `return`.
///
/// It always crashes once it is optimised, so it costs very little.
pub const MISSING_RETURN: Rule = Rule::new("missing-return", 10, Site::Functions(missing_return));

fn missing_return<'a>(out: &mut Proposals<'_, 'a>, function: Code<'a>) -> Option<()> {
    let ((name, body), kind) = (function.function()?, function.field("type")?);
    let last = *body.children().last()?;
    if out.is(Grammar::Java)
        || name.text() == "main"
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
            out.add(vec![change], Action::Add(statement), (Fault::ReturnType, 4), name.text());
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
        out.add(changes, action, (Fault::ReturnType, 0), name.text());
    }
    Some(())
}

/// `def play(): best = …` → `def play(): global best; best = …`.
///
/// The module has a variable of that name, so it costs less than most missing statements.
pub const GLOBAL: Rule = Rule::new("global", 16, Site::Functions(missing_global));

fn missing_global<'a>(out: &mut Proposals<'_, 'a>, function: Code<'a>) -> Option<()> {
    let body = function.function().filter(|_| out.is(Grammar::Python))?.1;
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
            (Fault::MissingStatement, 0),
            list,
        );
    }
    Some(())
}
