//! One change to the text, laid out like the lines around it.

use std::ops::Range;

use crate::source::code::Code;
use crate::source::scope::Scope;
use crate::source::syntax::{Grammar, Splice};
use crate::source::types;

#[derive(Clone, Debug)]
pub struct Change {
    pub splice: Splice,
    /// `None` if only a build of its own can try it, as with an array's size.
    pub switch: Option<Switch>,
    pub lines: (usize, usize),
}

/// How one build can hold a change beside the original, to choose between them as it runs.
#[derive(Clone, Debug)]
pub enum Switch {
    /// Between two forms of the expression in this range.
    Expression(Range<usize>),
    /// Between two forms of the statement in this range.
    Statement(Range<usize>),
    /// Whether to run `code` at an offset between statements.
    Insertion { at: usize, code: String },
}

impl Switch {
    pub fn range(&self) -> Range<usize> {
        match self {
            Self::Expression(range) | Self::Statement(range) => range.clone(),
            Self::Insertion { at, .. } => *at..*at,
        }
    }
}

/// A place for a new statement: before or after one that is there, or inside an empty block.
#[derive(Clone, Copy, PartialEq)]
pub struct Gap<'a> {
    pub anchor: Code<'a>,
    pub is_after: bool,
}

impl<'a> Gap<'a> {
    pub fn before(anchor: Code<'a>) -> Self {
        Self { anchor, is_after: false }
    }

    pub fn after(anchor: Code<'a>) -> Self {
        Self { anchor, is_after: true }
    }

    pub fn offset(self) -> usize {
        if self.is_after {
            self.anchor.end() - usize::from(self.anchor.is_block())
        } else {
            self.anchor.start()
        }
    }

    /// An offset with the same variables in scope. Those of a loop reach to its very end, and so to
    /// the gap after it, but may not be used there.
    pub fn scope_offset(self) -> usize {
        let has_own_scope = self.anchor.is_statement() && self.anchor.grammar != Grammar::Python;
        if has_own_scope { self.anchor.start() } else { self.offset() }
    }
}

impl Change {
    pub fn overlaps(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|change| &change.splice.range);
        ours == theirs || (ours.start < theirs.end && theirs.start < ours.end)
    }

    pub fn replace<'a>(code: Code<'a>, text: &str, scope: &Scope<'a>) -> Self {
        Self { switch: switch_around(code, scope), ..Self::unswitched(code, text) }
    }

    pub fn unswitched(code: Code<'_>, text: &str) -> Self {
        Self {
            splice: Splice::replace(code.range(), indented(text, code)),
            switch: None,
            lines: code.lines(),
        }
    }

    /// Puts `text`, which may be several statements, in place of some statements in a row.
    pub fn replace_run(run: &[Code<'_>], text: &str) -> Vec<Self> {
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else { return Vec::new() };
        let is_bare = first.parent().is_some_and(|owner| owner.is_branch() || owner.is_loop());
        if is_bare && text.contains('\n') && own_lines(first).is_none() {
            let step = indent_step(first.root());
            let body: String = text.lines().map(|line| format!("{step}{line}\n")).collect();
            let change = Self::unswitched(first, &format!("{{\n{body}}}"));
            return vec![Self { switch: Some(Switch::Statement(first.range())), ..change }];
        }
        // A loop's label goes with it.
        let first = first.parent().filter(|parent| parent.kind() == "labeled_statement").unwrap_or(first);
        let mut change = Self::unswitched(first, text);
        (change.splice.range.end, change.lines.1) = (last.end(), last.lines().1);
        Self::surround(run, "", vec![change], "")
    }

    /// Puts `text` in place of the first of some `statements` of one block, and deletes the others.
    pub fn replace_all(statements: &[Code<'_>], text: &str) -> Vec<Self> {
        let Some((&first, others)) = statements.split_first() else { return Vec::new() };
        let mut changes = Self::replace_run(&[first], text);
        changes.extend(others.iter().map(|&other| Self::delete(other)));
        changes
    }

    /// Puts statements `before` and `after` some in a `run`, in which it makes the `inner` changes. All
    /// of that shares one switch, so the inner changes can use what is declared before.
    pub fn surround(run: &[Code<'_>], before: &str, inner: Vec<Self>, after: &str) -> Vec<Self> {
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else { return inner };
        let label = first.parent().filter(|parent| parent.kind() == "labeled_statement");
        let (first, last) = label.map_or((first, last), |label| (label, label));
        let at =
            |offset, text| Self { splice: Splice::insert(offset, text), switch: None, lines: first.lines() };
        let (mut opening, mut closing) = (Vec::new(), Vec::new());
        let block = first.parent().filter(|parent| parent.is_block());
        if block.is_some() {
            opening.extend((!before.is_empty()).then(|| Self::insert(Gap::before(first), before)));
            closing.extend((!after.is_empty()).then(|| Self::insert(Gap::after(last), after)));
        } else if !before.is_empty()
            || !after.is_empty()
            || inner.iter().any(|change| change.splice.text.contains('\n'))
        {
            let (owner, line) =
                (first.parent().unwrap_or(first), format!("{}{}", newline(first), indent(first)));
            let header = std::iter::successors(first.previous_piece(), |piece| piece.previous_piece())
                .find(|piece| !piece.is_comment());
            opening.push(at(header.map_or(first.start(), Code::end), " {".to_owned()));
            opening.extend(
                (!before.is_empty()).then(|| at(first.start(), format!("{}{line}", indented(before, first)))),
            );
            closing.extend(
                (!after.is_empty()).then(|| at(last.end(), format!("{line}{}", indented(after, first)))),
            );
            closing.push(at(last.end(), format!("{}{}}}", newline(first), indent(owner))));
        }
        // Switches must nest, so one covers either a single statement or all that a block holds.
        let is_whole = block.is_some_and(|block| block.children() == run);
        let switch = (is_whole || (first == last && !first.is_declaration()))
            .then(|| Switch::Statement(first.start()..last.end()));
        let all = opening.into_iter().chain(inner).chain(closing);
        all.map(|change| Self { switch: switch.clone(), ..change }).collect()
    }

    /// Puts the definition `text` before a `function` and the comments above it.
    pub fn define_before(function: Code<'_>, text: &str) -> Self {
        let above = std::iter::successors(function.previous_piece(), |piece| piece.previous_piece());
        let first = above
            .take_while(|piece| piece.is_comment() && own_lines(*piece).is_some())
            .last()
            .unwrap_or(function);
        let newline = newline(function);
        let text = format!("{}{newline}{newline}{}", indented(text, first), indent(first));
        Self {
            splice: Splice::insert(first.start(), text),
            switch: None,
            lines: (function.lines().0, function.lines().0),
        }
    }

    pub fn delete(statement: Code<'_>) -> Self {
        let is_alone = statement.parent().is_some_and(|block| block.children().len() == 1);
        let is_bare_body = statement.parent().is_some_and(|owner| owner.is_loop() || owner.is_branch());
        let splice = match own_lines(statement) {
            _ if is_bare_body => Splice::replace(statement.range(), "{}"),
            _ if is_alone && statement.grammar == Grammar::Python => {
                Splice::replace(statement.range(), "pass")
            }
            Some(lines) => Splice::replace(lines, ""),
            None => {
                let rest = statement.file[statement.end()..].trim_start_matches([' ', ';']);
                Splice::replace(statement.start()..statement.file.len() - rest.len(), "")
            }
        };
        Self { splice, switch: Some(Switch::Statement(statement.range())), lines: statement.lines() }
    }

    pub fn insert(gap: Gap<'_>, code: &str) -> Self {
        let anchor = gap.anchor;
        let (first, last) = anchor.lines();
        if anchor.is_block() {
            let switch = Some(Switch::Insertion { at: gap.offset(), code: code.to_owned() });
            return Self { splice: into_empty_block(anchor, code), switch, lines: (first, last) };
        }
        let lines = if gap.is_after {
            (last, last + usize::from(own_lines(anchor).is_some_and(|own| own.end < anchor.file.len())))
        } else {
            (first.max(2) - 1, first)
        };
        if !anchor.parent().is_some_and(Code::is_block) {
            return Self {
                splice: with_braces(gap, code),
                switch: Some(Switch::Statement(anchor.range())),
                lines,
            };
        }
        let (indent, newline, text) = (indent(anchor), newline(anchor), indented(code, anchor));
        let separator = if anchor.grammar == Grammar::Python { "; " } else { " " };
        let splice = match (own_lines(anchor), gap.is_after) {
            (Some(own), true) if !anchor.file[..own.end].ends_with('\n') => {
                Splice::insert(own.end, format!("{newline}{indent}{text}"))
            }
            (Some(own), _) => Splice::insert(
                if gap.is_after { own.end } else { own.start },
                format!("{indent}{text}{newline}"),
            ),
            (None, true) => Splice::insert(anchor.end(), format!("{separator}{text}")),
            (None, false) => Splice::insert(anchor.start(), format!("{text}{separator}")),
        };
        Self { splice, switch: Some(Switch::Insertion { at: gap.offset(), code: code.to_owned() }), lines }
    }
}

fn into_empty_block(block: Code<'_>, code: &str) -> Splice {
    let before_brace = block.file[..block.end() - 1].trim_end_matches([' ', '\t']);
    if !before_brace.ends_with('\n') {
        return Splice::insert(block.end() - 1, code);
    }
    let step = indent_step(block.ancestors().last().unwrap_or(block));
    let indent = &block.file[before_brace.len()..block.end() - 1];
    let lines: String = code.lines().map(|line| format!("{indent}{step}{line}{}", newline(block))).collect();
    Splice::insert(before_brace.len(), lines)
}

/// Adds a statement to a body that has no braces yet.
fn with_braces(Gap { anchor, is_after }: Gap<'_>, code: &str) -> Splice {
    let code = indented(code, anchor);
    let (first, second) =
        if is_after { (anchor.text(), code.as_str()) } else { (code.as_str(), anchor.text()) };
    let header = anchor.previous_piece();
    match (own_lines(anchor), header, anchor.parent()) {
        (Some(_), Some(header), Some(owner)) => {
            let (lead, newline) = (&anchor.file[header.end()..anchor.start()], newline(anchor));
            let text =
                format!(" {{{lead}{first}{newline}{}{second}{newline}{}}}", indent(anchor), indent(owner));
            Splice::replace(header.end()..anchor.end(), text)
        }
        _ => Splice::replace(anchor.range(), format!("{{ {first} {second} }}")),
    }
}

fn line_start(code: Code<'_>) -> usize {
    code.file[..code.start()].rfind('\n').map_or(0, |at| at + 1)
}

/// The white space that starts the first line of `code`.
pub fn indent(code: Code<'_>) -> &str {
    let line = &code.file[line_start(code)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// What the author of the program under `root` indents a loop's body by.
pub fn indent_step(root: Code<'_>) -> String {
    let step_of = |code: Code<'_>| {
        let first = *code.loop_body()?.statements().first()?;
        indent(first).strip_prefix(indent(code)).filter(|step| !step.is_empty()).map(str::to_owned)
    };
    root.descendants().find_map(step_of).unwrap_or_else(|| "    ".to_owned())
}

fn newline(code: Code<'_>) -> &'static str {
    if code.file.contains("\r\n") { "\r\n" } else { "\n" }
}

/// The whole lines of `code`, if they hold nothing else but a comment.
fn own_lines(code: Code<'_>) -> Option<Range<usize>> {
    let rest = code.file[code.end()..].split_inclusive('\n').next().unwrap_or_default();
    let is_last =
        rest.trim().is_empty() || ["//", "#"].iter().any(|mark| rest.trim_start().starts_with(mark));
    let start = line_start(code);
    (is_last && start + indent(code).len() == code.start()).then_some(start..code.end() + rest.len())
}

/// `text`, whose later lines are indented from its first, to stand where `code` does.
fn indented(text: &str, code: Code<'_>) -> String {
    if !text.contains('\n') {
        return text.to_owned();
    }
    text.lines().collect::<Vec<_>>().join(&format!("{}{}", newline(code), indent(code)))
}

/// The text of `code`, with its later lines indented from its first.
pub fn dedented(code: Code<'_>) -> String {
    let indent = indent(code);
    code.text().lines().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// The smallest expression or statement around `code` that can be chosen while running.
fn switch_around<'a>(code: Code<'a>, scope: &Scope<'a>) -> Option<Switch> {
    if code.grammar == Grammar::Python {
        return None;
    }
    let outward: Vec<_> = std::iter::once(code).chain(code.ancestors()).collect();
    if outward.iter().any(|&outer| is_fixed_when_built(outer)) {
        return None;
    }
    outward.windows(2).take_while(|pair| !pair[0].is_block()).find_map(|pair| {
        let (inner, parent) = (pair[0], pair[1]);
        if inner.is_statement() && parent.kind() != "labeled_statement" {
            Some(Switch::Statement(inner.range()))
        } else {
            is_plain_value(inner, parent, scope).then(|| Switch::Expression(inner.range()))
        }
    })
}

fn is_fixed_when_built(code: Code<'_>) -> bool {
    let is_global = || code.parent().is_some_and(|parent| parent.kind() == "translation_unit");
    match code.kind() {
        "array_declarator" | "template_argument_list" | "switch_label" | "preproc_def" | "enumerator" => true,
        "declaration" => {
            let is_size = code.has_modifier("const") && !code.text().contains('{');
            code.has_modifier("constexpr")
                || (is_global() && is_size)
                || (code.grammar == Grammar::C && (is_global() || code.has_modifier("static")))
        }
        _ => false,
    }
}

/// Whether `a ? code : other` could stand in its place.
fn is_plain_value<'a>(code: Code<'a>, parent: Code<'a>, scope: &Scope<'a>) -> bool {
    // `Code::is_field` would look for the parent each time, which is slow.
    let is_field = |name: &str| parent.fields(name).contains(&code);
    let is_statement = parent.kind() == "expression_statement"
        || ["init", "initializer", "update"].iter().any(|name| is_field(name));
    let is_place = parent.written() == Some(code)
        || matches!(parent.kind(), "pointer_expression" | "sizeof_expression")
        || parent.binary().is_some_and(|binary| binary.operator.text() == ">>")
        || is_passed_by_reference(code, parent, scope);
    let is_name = ["field", "name", "declarator", "function"].iter().any(|name| is_field(name));
    let is_syntax = !code.is_named()
        || code.kind() == "condition_clause"
        || (is_field("condition") && code.kind() == "parenthesized_expression");
    let is_whole_value = (is_field("value") || parent.kind() == "lambda_expression")
        && code.items().is_none()
        && !matches!(code.kind(), "argument_list" | "lambda_expression");
    !(is_statement || is_place || is_name || is_syntax)
        && (is_whole_value || is_field("condition") || types::is_scalar(&scope.type_of(code)))
}

fn is_passed_by_reference<'a>(code: Code<'a>, list: Code<'a>, scope: &Scope<'a>) -> bool {
    let Some(call) = list.parent().and_then(Code::call).filter(|_| code.grammar == Grammar::Cpp) else {
        return false;
    };
    let position = call.arguments.iter().position(|&argument| argument == code);
    let parameter = scope
        .function(call.name.text())
        .zip(position)
        .and_then(|(function, at)| scope.parameters(function).nth(at));
    let is_reference = parameter
        .and_then(|parameter| parameter.declared.parent())
        .is_some_and(|declarator| declarator.kind() == "reference_declarator");
    is_reference || (position.is_some() && matches!(call.name.text(), "swap" | "tie"))
}
