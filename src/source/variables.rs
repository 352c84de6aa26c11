//! Finds a program's variables: from declarations, or in Python from assignments and use.

use std::ops::Range;

use super::code::Code;
use super::types::{self, BOOL, INT};
use crate::source::syntax::Grammar;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Local,
    Parameter,
    /// What a `for` steps through.
    Counter,
    Global,
    Constant,
    /// Of an object.
    Member,
}

pub struct Variable<'a> {
    /// Its name, where it is declared.
    pub declared: Code<'a>,
    pub name: &'a str,
    pub kind: String,
    pub role: Role,
    pub visible: Range<usize>,
    pub initial: Option<Code<'a>>,
}

impl<'a> Variable<'a> {
    fn new(declared: Code<'a>, kind: String, role: Role, visible: Range<usize>) -> Self {
        Self { declared, name: declared.text(), kind, role, visible, initial: None }
    }

    pub fn is_assignable(&self) -> bool {
        matches!(self.role, Role::Local | Role::Global | Role::Parameter)
    }
}

/// In the order of the text.
pub fn find(root: Code<'_>) -> Vec<Variable<'_>> {
    if root.grammar == Grammar::Python {
        bound_in_python(root)
    } else {
        root.descendants().filter_map(declared_by).flatten().collect()
    }
}

fn declared_by(code: Code<'_>) -> Option<Vec<Variable<'_>>> {
    let (role, visible) = match code.kind() {
        "preproc_def" => {
            let kind =
                code.field("value")?.text().split_whitespace().next()?.parse::<i32>().ok().map(|_| INT)?;
            let visible = code.end()..code.file.len();
            return Some(vec![Variable::new(code.field("name")?, kind.to_owned(), Role::Constant, visible)]);
        }
        "inferred_parameters" => {
            let visible = code.parent()?.range();
            let parameter = |name| Variable::new(name, String::new(), Role::Parameter, visible.clone());
            return Some(code.children().into_iter().map(parameter).collect());
        }
        "formal_parameter" | "parameter_declaration" | "optional_parameter_declaration" => {
            let owner =
                code.ancestors().find(|owner| owner.field("body").is_some() || owner.is_declaration())?;
            (Role::Parameter, owner.field("body")?.range())
        }
        "resource" => (Role::Local, code.end()..code.parent()?.parent()?.end()),
        "enhanced_for_statement" | "for_range_loop" => (Role::Counter, code.loop_body()?.range()),
        _ if code.is_declaration() => role_of_declaration(code)?,
        _ => return None,
    };
    let base = types::normalized(code.field("type")?.text());
    let declarators = if code.field("name").is_some() { vec![code] } else { code.fields("declarator") };
    Some(
        declarators
            .into_iter()
            .flat_map(|declarator| of_declarator(declarator, &base, role, &visible))
            .collect(),
    )
}

fn role_of_declaration(declaration: Code<'_>) -> Option<(Role, Range<usize>)> {
    let parent = declaration.parent()?;
    let is_field = declaration.kind() == "field_declaration";
    let role = match parent.kind() {
        _ if is_field && !declaration.has_modifier("static") => Role::Member,
        _ if ["final", "const", "constexpr"].iter().any(|word| declaration.has_modifier(word)) => {
            Role::Constant
        }
        "for_statement" => Role::Counter,
        "translation_unit" | "class_body" => Role::Global,
        _ => Role::Local,
    };
    Some((role, if is_field { parent.range() } else { declaration.end()..parent.end() }))
}

fn of_declarator<'a>(
    declarator: Code<'a>,
    base: &str,
    role: Role,
    visible: &Range<usize>,
) -> Vec<Variable<'a>> {
    let inward = |outer: &Code<'a>| match outer.kind() {
        "reference_declarator" => outer.first_child(),
        _ => outer.field("declarator"),
    };
    let layers: Vec<_> = std::iter::successors(Some(declarator), inward).collect();
    if let Some(binding) = layers.iter().find(|layer| layer.kind() == "structured_binding_declarator") {
        return binding
            .names()
            .map(|name| Variable::new(name, INT.to_owned(), role, visible.clone()))
            .collect();
    }
    // In a function, `vector<int> row(M)` parses as a prototype.
    let is_prototype =
        role != Role::Local && layers.iter().any(|layer| layer.kind() == "function_declarator");
    let Some(name) = declarator.declared_name().filter(|_| !is_prototype) else { return Vec::new() };
    let suffix = |layer: &Code<'_>| match layer.kind() {
        "array_declarator" => format!("[{}]", layer.field("size").map_or("", Code::text)),
        "pointer_declarator" => "*".to_owned(),
        _ => layer.field("dimensions").map_or("", Code::text).to_owned(),
    };
    let suffixes: String = layers.iter().rev().map(suffix).collect();
    let kind = types::normalized(&format!("{base}{suffixes}"));
    // A constant array or collection can still be written to.
    let role = if role == Role::Constant && name.grammar == Grammar::Java && !types::is_scalar(&kind) {
        Role::Global
    } else {
        role
    };
    let initial = declarator.field("value").filter(|_| !declarator.is_loop());
    vec![Variable { initial, ..Variable::new(name, kind, role, visible.clone()) }]
}

fn bound_in_python(root: Code<'_>) -> Vec<Variable<'_>> {
    let mut variables: Vec<Variable<'_>> = Vec::new();
    for code in root.descendants() {
        for (name, initial, role, visible) in python_bindings(code).unwrap_or_default() {
            let is_known = |known: &Variable<'_>| {
                known.name == name.text()
                    && known.role != Role::Counter
                    && known.declared.routine() == name.routine()
            };
            if role == Role::Counter || !variables.iter().any(is_known) {
                let kind = python_type(name, initial, role, root);
                variables.push(Variable { initial, ..Variable::new(name, kind, role, visible) });
            }
        }
    }
    variables
}

type Binding<'a> = (Code<'a>, Option<Code<'a>>, Role, Range<usize>);

fn python_bindings<'a>(code: Code<'a>) -> Option<Vec<Binding<'a>>> {
    let all = |names: Code<'a>, role, visible: Range<usize>| {
        Some(names.names().map(|name| (name, None, role, visible.clone())).collect())
    };
    match code.kind() {
        "parameters" | "lambda_parameters" => {
            all(code, Role::Parameter, code.parent()?.field("body")?.range())
        }
        "global_statement" | "nonlocal_statement" => all(code, Role::Global, code.routine().range()),
        "for_statement" => all(code.field("left")?, Role::Counter, code.loop_body()?.range()),
        "for_in_clause" => all(code.field("left")?, Role::Counter, code.parent()?.range()),
        "assignment" => {
            let assignment = code.assignment()?;
            let (role, visible) = if code.parent()?.parent()?.kind() == "module" {
                (Role::Global, 0..code.file.len() + 1)
            } else {
                (Role::Local, code.end()..code.routine().end())
            };
            let value =
                std::iter::successors(Some(assignment.right), |value| Some(value.assignment()?.right)).last();
            let pairs = match assignment.left.items() {
                None => vec![(assignment.left, value)],
                Some(names) => {
                    let values = value?.items().unwrap_or_default();
                    names.into_iter().enumerate().map(|(at, name)| (name, values.get(at).copied())).collect()
                }
            };
            let names = pairs.into_iter().filter(|(name, _)| name.kind() == "identifier");
            Some(names.map(|(name, value)| (name, value, role, visible.clone())).collect())
        }
        _ => None,
    }
}

fn python_type(name: Code<'_>, initial: Option<Code<'_>>, role: Role, root: Code<'_>) -> String {
    let region = if role == Role::Global { root } else { name.routine() };
    let word = regex_lite::escape(name.text());
    let is_used =
        |pattern: String| regex_lite::Regex::new(&pattern).is_ok_and(|found| found.is_match(region.text()));
    let after = |rest: &str| is_used(format!(r"(^|[^\w.]){word}\s*{rest}"));
    let text = initial.map_or("", Code::text);
    let scalar = if text.contains("False") || text.contains("True") { BOOL } else { INT };
    let kind = match initial.map_or("", Code::kind) {
        _ if text.starts_with("set(") || after(r"\.add\(") => "set",
        _ if after(r"\.(popleft|appendleft)\(") => "deque",
        _ if text == "[]" && !after(r"\[[^\]]*\]\[\D") => "list",
        _ if after(r"\[([^\[\]]|\[[^\]]*\])*\]\[")
            || text.contains("deepcopy")
            || text.starts_with("[[")
            || text.starts_with("[list(") =>
        {
            return format!("{scalar}[][]");
        }
        _ if after(r"\.(append|pop|sort)\(") => "list",
        "list" | "list_comprehension" => return format!("{scalar}[]"),
        _ if after(r"\[") || text.starts_with('[') => return format!("{scalar}[]"),
        "true" | "false" => BOOL,
        "string" | "lambda" | "attribute" | "dictionary" => "other",
        "none" | "tuple" | "expression_list" => "",
        _ if after(r"[.(]") || is_used(format!(r"(\bin\s+|len\(|[^<>=!]= ?\*?){word}\s*[:)]")) => "",
        _ => INT,
    };
    kind.to_owned()
}
