//! A value that is shared where it should be copied, and a list that should be a set.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::as_operand;
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};

/// The ways to copy `value`, whose type is `kind`: the shallowest first.
pub fn copies_of(out: &Proposals<'_, '_>, value: &str, kind: &str, offset: usize) -> Vec<String> {
    let file = out.context.root.file;
    let row = ["row", "line", "each"]
        .into_iter()
        .find(|name| out.scope().named(name, offset).is_none())
        .unwrap_or("row");
    if out.is(Grammar::Python) {
        let deep = match (file.contains("import copy"), file.contains("deepcopy")) {
            (true, _) => format!("copy.deepcopy({value})"),
            (false, true) => format!("deepcopy({value})"),
            (false, false) => format!("[{row}[:] for {row} in {value}]"),
        };
        return if kind.ends_with("[][]") {
            vec![deep, format!("{value}[:]")]
        } else {
            vec![format!("{value}[:]"), format!("list({value})"), deep]
        };
    }
    let util = |class| out.java_util(class);
    match types::template(kind) {
        _ if !out.is(Grammar::Java) => Vec::new(),
        _ if kind.ends_with("[][]") && !kind.contains('<') => {
            vec![format!(
                "{}.stream({value}).map({}::clone).toArray({kind}::new)",
                util("Arrays"),
                &kind[..kind.len() - 2]
            )]
        }
        _ if types::is_array(kind) => vec![format!("{value}.clone()")],
        "List" | "ArrayList" => vec![format!("new {}<>({value})", util("ArrayList"))],
        "Queue" | "LinkedList" => vec![format!("new {}<>({value})", util("LinkedList"))],
        "Point" if out.scope().members_of(kind).next().is_none() => vec![format!("new Point({value})")],
        _ => constructed_copies(out, value, kind),
    }
}

/// A call of each constructor of the program's class `kind` that can be fed from `value`.
fn constructed_copies<'a>(out: &Proposals<'_, 'a>, value: &str, kind: &str) -> Vec<String> {
    let members = Vec::from_iter(out.scope().members_of(kind).map(|member| member.name));
    let call = |&function: &Code<'a>| {
        function.function().filter(|(name, _)| name.text() == kind)?;
        let parameters = Vec::from_iter(out.scope().parameters(function));
        let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name));
        let fields = match parameters[..] {
            [] => return None,
            [only] if only.kind == kind => return Some(format!("new {kind}({value})")),
            _ if names.iter().all(|name| members.contains(name)) => &names,
            _ if names.len() == members.len() => &members,
            _ => return None,
        };
        let arguments = Vec::from_iter(fields.iter().map(|field| format!("{value}.{field}")));
        Some(format!("new {kind}({})", arguments.join(", ")))
    };
    out.scope().functions.iter().filter_map(call).collect()
}

/// `work = grid` → `work = [row[:] for row in grid]`.
///
/// It costs a little more than deepening a copy, where the author's intent is plain.
pub const COPY: Rule = Rule::new("copy", 16, Site::Nodes(shared));

fn shared<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let is_fetched = code.subscript().is_some() || code.call().is_some_and(|call| call.name.text() == "get");
    let parent = code.parent().filter(|_| is_fetched || out.scope().variable(code).is_some())?;
    let is_kept =
        |name: &str| matches!(name, "add" | "append" | "offer") || out.scope().function(name).is_some();
    let cost = match parent.kind() {
        "variable_declarator" | "assignment" | "assignment_expression" if parent.written() != Some(code) => 0,
        "list_comprehension" => 0,
        "argument_list" if is_kept(parent.parent()?.call()?.name.text()) => 3,
        _ => return None,
    };
    let kind = out.scope().type_of(code);
    // What is taken from a collection that starts empty is meant to be empty.
    let fresh = out.scope().variable(code).and_then(|variable| variable.initial);
    if let Some(fresh) = fresh.filter(|fresh| {
        fresh.text().ends_with("()")
            && parent.assignment().is_some()
            && !types::is_scalar(&kind)
            && !reads_input(*fresh)
            && out.can_place(*fresh, Gap::before(code))
    }) {
        out.replace(code, fresh.text(), (Fault::NotCopied, cost));
    }
    // A row of a grid that is only ever used whole looks like a number.
    if kind == INT
        && out.is(Grammar::Python)
        && (parent.kind() == "list_comprehension"
            || code.cell().is_some_and(|(_, indices)| indices.len() == 1))
    {
        out.replace(code, format!("{code}[:]"), (Fault::NotCopied, cost));
    } else if !types::is_scalar(&kind) {
        for (rank, copy) in (0..).zip(copies_of(out, code.text(), &kind, code.start())) {
            out.replace(code, copy, (Fault::NotCopied, cost + rank));
        }
    }
    Some(())
}

/// `grid[:]` → `[row[:] for row in grid]`.
///
/// The author meant a copy, so it costs little.
pub const DEEP_COPY: Rule = Rule::new("deep-copy", 14, Site::Nodes(shallow));

fn shallow<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let value = match code.call() {
        Some(call) if matches!(call.name.text(), "clone" | "copy" | "list" | "copyOf") => {
            call.arguments.first().copied().or(call.receiver)?
        }
        _ => {
            code.first_child().filter(|_| code.field("subscript").is_some_and(|slice| slice.text() == ":"))?
        }
    };
    let kind = if out.is(Grammar::Python) { "int[][]".to_owned() } else { out.scope().type_of(value) };
    let deep = copies_of(out, value.text(), &kind, code.start())
        .into_iter()
        .next()
        .filter(|_| kind.ends_with("[][]"))?;
    out.replace_about(value.text(), &[(code, &deep)], (Fault::NotCopied, 0));
    Some(())
}

/// `[[0] * m] * n` → `[[0] * m for _ in range(n)]`.
///
/// One row held n times is hardly ever meant, so it costs very little.
pub const SEPARATE_ROWS: Rule = Rule::new("separate-rows", 12, Site::Nodes(repeated_row));

fn repeated_row<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let binary =
        code.binary().filter(|binary| binary.operator.text() == "*" && binary.left.kind() == "list")?;
    let row = binary.left.first_child().filter(|row| row.text().starts_with('['))?;
    let text = format!("[{row} for _ in range({})]", binary.right.unparenthesized());
    out.replace_about(row.text(), &[(code, &text)], (Fault::NotCopied, 0));
    Some(())
}

/// `len(found)` → `len(set(found))`.
///
/// It costs about as much as any missing piece.
pub const DISTINCT: Rule = Rule::new("distinct", 19, Site::Nodes(duplicates));

fn duplicates<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    out.scope().variable(code).filter(|variable| out.is(Grammar::Python) && variable.kind == "list")?;
    let parent = code.parent()?;
    let is_counted = parent.parent()?.call().is_some_and(|call| call.name.text() == "len");
    if is_counted || (parent.is_loop() && code.is_field("right")) {
        out.replace(code, format!("set({})", as_operand(code)), (Fault::Duplicates, 0));
    }
    Some(())
}

/// `new ArrayList<>(all)` → a new list of copies of the items, in Java.
///
/// The author meant a copy, so it costs what deepening any other does.
pub const COPY_ITEMS: Rule = Rule::new("copy-items", 14, Site::Nodes(copy_items));

fn copy_items<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let call = code.call().filter(|_| out.is(Grammar::Java))?;
    let [source] = call.arguments[..] else { return None };
    let element = types::element(&out.scope().type_of(source));
    let item = out.fresh_name(&[code], &["e", "item", "each"]);
    let copy = copies_of(out, &item, &element, code.start()).into_iter().next()?;
    let statement = code.statement()?;
    let refill = |list: Code<'a>| format!("for ({element} {item} : {source}) {list}.add({copy});");
    let changes = match call.receiver {
        Some(list) if call.name.text() == "addAll" => {
            vec![Change::replace(statement, &refill(list), out.scope())]
        }
        None if code.kind() == "object_creation_expression" && types::is_collection(call.name.text()) => {
            let owner = code.parent()?;
            let list = owner.written().or_else(|| owner.field("name"))?;
            let empty = format!("new {}()", call.name);
            vec![
                Change::replace(code, &empty, out.scope()),
                Change::insert(Gap::after(statement), &refill(list)),
            ]
        }
        _ => return None,
    };
    out.add(changes, Action::Restructure, (Fault::NotCopied, 0), source.text());
    Some(())
}
