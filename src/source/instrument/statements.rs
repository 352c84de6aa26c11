//! Finds a program's steps, and puts a tick where each body begins.

use std::hash::{DefaultHasher, Hash, Hasher};

use tree_sitter::Node;

use super::expressions::Use;
use super::names::{Names, changed, mentioned};
use super::walk::Walk;
use super::{Place, Site, Step, StepKind};
use crate::source::syntax::{
    Function, Grammar, children, descendants, is_deeper_than, lines_of, loop_body, text_of,
};

/// The walk recurses, and no solution is nested half as deeply.
const MOST_DEPTH: u32 = 200;

pub fn find(grammar: Grammar, text: &str, root: Node<'_>) -> Option<(Vec<Step>, Vec<Site>)> {
    if is_deeper_than(root, MOST_DEPTH) {
        return None;
    }
    let (names, may_log) = (Names::of(root, text), grammar == Grammar::Python);
    let (steps, sites) = (Vec::new(), Vec::new());
    let mut walk = Walk { grammar, text, names, steps, sites, current: None, function: None, may_log };
    walk.statement(root);
    Some((walk.steps, walk.sites))
}

fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "block" | "compound_statement")
}

fn is_jump(node: Node<'_>) -> bool {
    matches!(node.kind(), "break_statement" | "continue_statement" | "return_statement" | "goto_statement")
}

fn is_simple(node: Node<'_>) -> bool {
    is_jump(node)
        || matches!(
            node.kind(),
            "expression_statement"
                | "delete_statement"
                | "declaration"
                | "local_variable_declaration"
                | "field_declaration"
        )
}

impl<'a> Walk<'a> {
    pub fn statement(&mut self, node: Node<'_>) {
        if let Some(function) = Function::of(node) {
            return self.function(node, function);
        }
        if let Some(body) = loop_body(node) {
            return self.repeat(node, body);
        }
        match node.kind() {
            "if_statement" | "elif_clause" => self.branch(node),
            // What follows Java's `case 1 ->` must stay one statement.
            "switch_rule" => children(node)
                .into_iter()
                .filter(|&child| is_block(child))
                .for_each(|block| self.statement(block)),
            _ if is_simple(node) && !node.child_by_field_name("type").is_some_and(defines_type) => {
                self.simple(node)
            }
            _ => {
                let may_log = self.may_log;
                self.may_log = is_block(node) || may_log && !defines_type(node);
                children(node).into_iter().for_each(|child| self.statement(child));
                self.may_log = may_log;
            }
        }
    }

    /// Adds a step for `node`, whose own text is `head`, and runs `inside` within it.
    fn step(
        &mut self,
        kind: StepKind,
        node: Node<'_>,
        head: &[Node<'_>],
        writes: Vec<String>,
        inside: impl FnOnce(&mut Self),
    ) {
        let (first, end_line) = lines_of(node);
        let lines = (
            head.first().map_or(first, |&part| lines_of(part).0),
            head.last().map_or(first, |&part| lines_of(part).1),
        );
        let mut shape = DefaultHasher::new();
        head.iter().flat_map(|&part| descendants(part)).for_each(|part| part.kind_id().hash(&mut shape));
        let guarded = node.child_by_field_name("consequence");
        let last =
            guarded.map(|body| if is_block(body) { children(body).pop().unwrap_or(body) } else { body });
        self.steps.push(Step {
            kind,
            text: head.iter().map(|&part| text_of(part, self.text)).collect::<Vec<_>>().join(" "),
            lines,
            end_line,
            parent: self.current,
            leaves: is_jump(last.unwrap_or(node)),
            declares: node.kind().ends_with("declaration"),
            reads: mentioned(head.iter().copied(), self.text),
            writes,
            shape: shape.finish(),
        });
        let parent = self.current.replace(self.steps.len() - 1);
        inside(self);
        self.current = parent;
    }

    fn function(&mut self, node: Node<'_>, function: Function<'_>) {
        if text_of(node, self.text).split('(').next().is_some_and(|head| head.contains("constexpr")) {
            return;
        }
        let list = descendants(node)
            .find(|part| part.kind().ends_with("parameters") || part.kind() == "parameter_list");
        let outer = (self.function.replace(text_of(function.name, self.text)), self.may_log);
        self.may_log = true;
        let parameters = mentioned(list, self.text);
        self.step(StepKind::Function, node, &[function.name], parameters, |walk| walk.body(function.body));
        (self.function, self.may_log) = outer;
    }

    pub fn lambda(&mut self, node: Node<'_>, body: Node<'_>) {
        self.step(StepKind::Function, node, &[], Vec::new(), |walk| walk.body(body));
    }

    fn repeat(&mut self, node: Node<'_>, body: Node<'_>) {
        let otherwise = node.child_by_field_name("alternative");
        let mut head = children(node);
        head.retain(|&part| part != body && Some(part) != otherwise);
        let variable =
            ["left", "name", "declarator"].iter().find_map(|field| node.child_by_field_name(field));
        let mut writes = mentioned(variable, self.text);
        writes.extend(head.iter().flat_map(|&part| changed(part, self.text)));
        self.step(StepKind::Loop, node, &head, writes, |walk| walk.body(body));
        otherwise.into_iter().for_each(|clause| self.statement(clause));
    }

    fn branch(&mut self, node: Node<'_>) {
        let Some(condition) = node.child_by_field_name("condition") else { return };
        self.step(StepKind::Condition, node, &[condition], changed(condition, self.text), |walk| {
            walk.expression(condition, Use::Read);
            node.child_by_field_name("consequence").into_iter().for_each(|body| walk.body(body));
            for clause in node.children_by_field_name("alternative", &mut node.walk()) {
                let is_clause = clause.kind() == "else_clause";
                match if is_clause { children(clause).pop() } else { Some(clause) } {
                    Some(next) if matches!(next.kind(), "if_statement" | "elif_clause") => walk.branch(next),
                    Some(body) => walk.body(body),
                    None => {}
                }
            }
        });
    }

    fn body(&mut self, body: Node<'_>) {
        let place = match body.kind() {
            _ if self.grammar == Grammar::Python => children(body).into_iter().find_map(python_tick),
            _ if is_block(body) => Some(Place::Before(body.start_byte() + 1)),
            "constructor_body" | "try_statement" => None,
            // With an error, which a loop written as a macro makes, its true end is unknown.
            _ => (!body.has_error()).then(|| Place::Braced(body.byte_range())),
        };
        place.into_iter().for_each(|place| self.add_site(place));
        self.statement(body);
    }

    fn simple(&mut self, node: Node<'_>) {
        let mut writes = changed(node, self.text);
        writes.extend(self.function.filter(|_| node.kind() == "return_statement").map(String::from));
        self.step(StepKind::Simple, node, &[node], writes, |walk| {
            if node.has_error() {
                // The error may be inside a lambda, whose other statements are sound.
                return children(node).into_iter().for_each(|part| walk.statement(part));
            }
            if walk.may_be_constant(node) {
                return;
            }
            let (sites, is_expression) = (walk.sites.len(), node.kind() == "expression_statement");
            let usage = match node.kind() {
                "return_statement" => Use::Read,
                "delete_statement" => Use::Write,
                _ => Use::Discard,
            };
            children(node).into_iter().for_each(|part| walk.expression(part, usage));
            let names = mentioned([node], walk.text);
            let has_macro = names.iter().any(|name| walk.names.macros.contains(name.as_str()));
            if is_expression && walk.sites.len() == sites && !names.is_empty() && !has_macro {
                walk.add_site(match walk.grammar {
                    // It may be the whole body of a loop that is written as a macro.
                    Grammar::C | Grammar::Cpp => Place::Joined(node.byte_range()),
                    Grammar::Java | Grammar::Python => Place::Before(node.start_byte()),
                });
            }
        });
    }

    /// Whether it declares something in C or C++ that the compiler may have to work out.
    fn may_be_constant(&self, node: Node<'_>) -> bool {
        let is_qualifier =
            |part: &Node<'_>| matches!(part.kind(), "type_qualifier" | "storage_class_specifier");
        let has_no_variable = || {
            let values = children(node).into_iter().filter_map(|part| part.child_by_field_name("value"));
            mentioned(values, self.text).iter().all(|name| !name.contains(char::is_lowercase))
        };
        node.kind() == "declaration" && children(node).iter().any(is_qualifier) && has_no_variable()
    }
}

fn defines_type(node: Node<'_>) -> bool {
    matches!(node.kind(), "class_body" | "field_declaration_list")
        || node.kind().ends_with("_specifier") && node.child_by_field_name("body").is_some()
}

/// A tick that runs once as `statement` begins, and takes no line of its own.
fn python_tick(statement: Node<'_>) -> Option<Place> {
    let joined = |field| statement.child_by_field_name(field).map(|part| Place::Joined(part.byte_range()));
    match statement.kind() {
        "if_statement" => joined("condition"),
        "for_statement" => joined("right"),
        _ => is_simple(statement).then(|| Place::Before(statement.start_byte())),
    }
}
