//! Finds a program's steps, and puts a tick where each body begins.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::expressions::Use;
use super::names::{Names, changed, mentioned};
use super::walk::Walk;
use super::{Place, Site, Step, StepKind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;

pub fn find(root: Code<'_>) -> (Vec<Step>, Vec<Site>) {
    let (grammar, names, may_log) = (root.grammar, Names::of(root), root.grammar == Grammar::Python);
    let (steps, sites) = (Vec::new(), Vec::new());
    let mut walk = Walk { grammar, names, steps, sites, current: None, function: None, may_log };
    walk.statement(root);
    (walk.steps, walk.sites)
}

fn is_simple(node: Code<'_>) -> bool {
    node.is_jump()
        || node.is_declaration()
        || matches!(node.kind(), "expression_statement" | "delete_statement")
}

impl<'a> Walk<'a> {
    pub fn statement(&mut self, node: Code<'a>) {
        if let Some(function) = node.function() {
            return self.function(node, function);
        }
        if let Some(body) = node.loop_body() {
            return self.repeat(node, body);
        }
        match node.kind() {
            "if_statement" | "elif_clause" => self.branch(node),
            // What follows Java's `case 1 ->` must stay one statement.
            "switch_rule" => node
                .children()
                .into_iter()
                .filter(|&child| child.is_block())
                .for_each(|block| self.statement(block)),
            _ if is_simple(node) && !node.field("type").is_some_and(defines_type) => self.simple(node),
            _ => {
                let may_log = self.may_log;
                self.may_log = node.is_block() || may_log && !defines_type(node);
                node.children().into_iter().for_each(|child| self.statement(child));
                self.may_log = may_log;
            }
        }
    }

    /// Adds a step for `node`, whose own text is `head`, and runs `inside` within it.
    fn step(
        &mut self,
        kind: StepKind,
        node: Code<'a>,
        head: &[Code<'_>],
        writes: Vec<String>,
        inside: impl FnOnce(&mut Self),
    ) {
        let (first, end_line) = node.lines();
        let lines = (
            head.first().map_or(first, |&part| part.lines().0),
            head.last().map_or(first, |&part| part.lines().1),
        );
        let mut shape = DefaultHasher::new();
        head.iter()
            .flat_map(|part| part.descendants().chain(part.tokens()))
            .for_each(|part| part.kind().hash(&mut shape));
        let guarded = node.field("consequence");
        let last =
            guarded.map(|body| if body.is_block() { body.children().pop().unwrap_or(body) } else { body });
        self.steps.push(Step {
            kind,
            text: head.iter().map(|&part| part.text()).collect::<Vec<_>>().join(" "),
            lines,
            end_line,
            parent: self.current,
            leaves: last.unwrap_or(node).is_jump(),
            declares: node.kind().ends_with("declaration"),
            reads: mentioned(head.iter().copied()),
            writes,
            shape: shape.finish(),
        });
        let parent = self.current.replace(self.steps.len() - 1);
        inside(self);
        self.current = parent;
    }

    fn function(&mut self, node: Code<'a>, (name, body): (Code<'a>, Code<'a>)) {
        if node.text().split('(').next().is_some_and(|head| head.contains("constexpr")) {
            return;
        }
        let list = node
            .descendants()
            .find(|part| part.kind().ends_with("parameters") || part.kind() == "parameter_list");
        let outer = (self.function.replace(name.text()), self.may_log);
        self.may_log = true;
        let parameters = mentioned(list);
        self.step(StepKind::Function, node, &[name], parameters, |walk| walk.body(body));
        (self.function, self.may_log) = outer;
    }

    pub fn lambda(&mut self, node: Code<'a>, body: Code<'a>) {
        self.step(StepKind::Function, node, &[], Vec::new(), |walk| walk.body(body));
    }

    fn repeat(&mut self, node: Code<'a>, body: Code<'a>) {
        let otherwise = node.field("alternative");
        let mut head = node.children();
        head.retain(|&part| part != body && Some(part) != otherwise);
        let variable = ["left", "name", "declarator"].iter().find_map(|field| node.field(field));
        let mut writes = mentioned(variable);
        writes.extend(head.iter().flat_map(|&part| changed(part)));
        self.step(StepKind::Loop, node, &head, writes, |walk| walk.body(body));
        otherwise.into_iter().for_each(|clause| self.statement(clause));
    }

    fn branch(&mut self, node: Code<'a>) {
        let Some(condition) = node.field("condition") else { return };
        self.step(StepKind::Condition, node, &[condition], changed(condition), |walk| {
            walk.expression(condition, Use::Read);
            node.field("consequence").into_iter().for_each(|body| walk.body(body));
            for clause in node.fields("alternative") {
                let is_clause = clause.kind() == "else_clause";
                match if is_clause { clause.children().pop() } else { Some(clause) } {
                    Some(next) if matches!(next.kind(), "if_statement" | "elif_clause") => walk.branch(next),
                    Some(body) => walk.body(body),
                    None => {}
                }
            }
        });
    }

    fn body(&mut self, body: Code<'a>) {
        let place = match body.kind() {
            _ if self.grammar == Grammar::Python => body.children().into_iter().find_map(python_tick),
            _ if body.is_block() => Some(Place::Before(body.inside())),
            "constructor_body" | "try_statement" => None,
            // With an error, which a loop written as a macro makes, its true end is unknown.
            _ => (!body.has_error()).then(|| Place::Braced(body.range())),
        };
        place.into_iter().for_each(|place| self.add_site(place));
        self.statement(body);
    }

    fn simple(&mut self, node: Code<'a>) {
        let mut writes = changed(node);
        writes.extend(self.function.filter(|_| node.kind() == "return_statement").map(String::from));
        self.step(StepKind::Simple, node, &[node], writes, |walk| {
            if node.has_error() {
                // The error may be inside a lambda, whose other statements are sound.
                return node.children().into_iter().for_each(|part| walk.statement(part));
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
            node.children().into_iter().for_each(|part| walk.expression(part, usage));
            let names = mentioned([node]);
            let has_macro = names.iter().any(|name| walk.names.macros.contains(name.as_str()));
            if is_expression && walk.sites.len() == sites && !names.is_empty() && !has_macro {
                walk.add_site(match walk.grammar {
                    // It may be the whole body of a loop that is written as a macro.
                    Grammar::C | Grammar::Cpp => Place::Joined(node.range()),
                    Grammar::Java | Grammar::Python => Place::Before(node.range()),
                });
            }
        });
    }

    /// Whether it declares something in C or C++ that the compiler may have to work out.
    fn may_be_constant(&self, node: Code<'a>) -> bool {
        let is_qualifier =
            |part: &Code<'_>| matches!(part.kind(), "type_qualifier" | "storage_class_specifier");
        let has_no_variable = || {
            let values = node.children().into_iter().filter_map(|part| part.field("value"));
            mentioned(values).iter().all(|name| !name.contains(char::is_lowercase))
        };
        node.kind() == "declaration" && node.children().iter().any(is_qualifier) && has_no_variable()
    }
}

fn defines_type(node: Code<'_>) -> bool {
    matches!(node.kind(), "class_body" | "field_declaration_list")
        || node.kind().ends_with("_specifier") && node.field("body").is_some()
}

/// A tick that runs once as `statement` begins, and takes no line of its own.
fn python_tick(statement: Code<'_>) -> Option<Place> {
    let joined = |field| statement.field(field).map(|part| Place::Joined(part.range()));
    match statement.kind() {
        "if_statement" => joined("condition"),
        "for_statement" => joined("right"),
        _ => is_simple(statement).then(|| Place::Before(statement.range())),
    }
}
