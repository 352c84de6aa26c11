//! What the rules know about a program, and how they hand in their edits.

use std::ops::Range;

use super::change::{Change, Gap, Switch, dedented};
use super::header::Header;
use super::place::Place;
use super::protected::Protected;
use super::spelling::{self, Spelling};
use super::{Action, Edit, Fault, Kind, ProblemRules, Summary};
use crate::source::code::{Binary, Code};
use crate::source::pattern;
use crate::source::scope::Scope;
use crate::source::syntax::{self, Grammar, Splice};
use crate::source::types::INT;
use crate::source::variables::{Role, Variable};

/// An expression this long is still quoted whole around a changed token.
const MOST_QUOTED_BYTES: usize = 48;

/// Each place that `code` assigns to, with its value.
pub fn assigned(code: Code<'_>) -> Vec<(Code<'_>, Code<'_>)> {
    let assignments = code.descendants().filter_map(Code::assignment);
    let pairs = |Binary { left, right, .. }| match (Code::items(left), Code::items(right)) {
        (Some(places), Some(values)) => places.into_iter().zip(values).collect(),
        _ => vec![(left, right)],
    };
    assignments.filter(|assignment| assignment.operator.text() == "=").flat_map(pairs).collect()
}

pub struct Context<'a> {
    pub root: Code<'a>,
    pub scope: Scope<'a>,
    pub protected: Protected<'a>,
    pub header: Header<'a>,
    spell: Spelling,
    /// The nodes that a rule may change.
    pub nodes: Vec<Code<'a>>,
    /// Each place that is assigned to, with its value.
    pub assignments: Vec<(Code<'a>, Code<'a>)>,
    /// Every place for a new statement.
    pub gaps: Vec<Gap<'a>>,
    pub own_rules: Option<&'a dyn ProblemRules>,
    /// The right outputs of some tests that the program fails.
    pub answers: &'a [&'a str],
}

impl<'a> Context<'a> {
    pub fn new(root: Code<'a>, own_rules: Option<&'a dyn ProblemRules>, answers: &'a [&'a str]) -> Self {
        let mut scope = Scope::new(root);
        // To the rules, a wide integer is a number like any other.
        let wide = pattern(r"^(unsigned)?(longlong(int)?|long|ll|int64_t|short)\b");
        for variable in &mut scope.variables {
            variable.kind = wide.replace(&variable.kind, INT).into_owned();
        }
        let header = Header::find(root, &scope);
        if root.grammar == Grammar::Python {
            complete_python(&mut scope, root, &header);
        }
        Self {
            root,
            protected: Protected::find(root, &scope),
            header,
            scope,
            spell: Spelling::of(root),
            nodes: editable(root),
            assignments: assigned(root),
            gaps: gaps(root),
            own_rules,
            answers,
        }
    }
}

/// Adds what the whole program shows about its variables: the header's are numbers, and one that a
/// function uses without binding it is a global, wherever it is first set.
fn complete_python<'a>(scope: &mut Scope<'a>, root: Code<'a>, header: &Header<'a>) {
    let unbound: Vec<_> =
        root.names().filter(|name| scope.named(name.text(), name.start()).is_none()).collect();
    for variable in scope.variables.iter_mut().filter(|variable| variable.role != Role::Counter) {
        if header.holds(variable.name) && !variable.kind.ends_with(']') {
            variable.kind = INT.to_owned();
        }
        let is_of_module = variable.role == Role::Global || variable.declared.routine() == root;
        if is_of_module
            && unbound.iter().any(|name| name.text() == variable.name && name.routine().function().is_some())
        {
            (variable.role, variable.visible) = (Role::Global, 0..root.file.len() + 1);
        }
    }
}

/// The fault that an edit mends, and what it costs over its rule's own cost.
pub type Label = (Fault, u32);

/// Collects edits. A rule gives `None` as soon as it does not apply.
pub struct Proposals<'c, 'a> {
    pub context: &'c Context<'a>,
    pub places: &'c [Place<'c, 'a>],
    pub edits: Vec<Edit>,
    /// The id and the cost of the rule that is running.
    pub rule: (&'static str, u32),
}

/// The nodes under `code`, but for those that have no part in the logic.
fn editable(code: Code<'_>) -> Vec<Code<'_>> {
    let kind = code.kind();
    let is_set_up = code.call().is_some_and(|call| {
        matches!(call.name.text(), "sync_with_stdio" | "setrecursionlimit")
            || (call.name.text() == "tie" && call.receiver.is_some())
    });
    let skipped = [
        "import",
        "package",
        "preproc_def",
        "preproc_func",
        "string",
        "array_declarator",
        "template_arg",
        "switch_label",
        "global",
        "sizeof",
        "ERROR",
    ];
    if is_set_up || skipped.iter().any(|prefix| kind.starts_with(prefix)) {
        return Vec::new();
    }
    std::iter::once(code).chain(code.children().into_iter().flat_map(editable)).collect()
}

fn gaps(root: Code<'_>) -> Vec<Gap<'_>> {
    let is_body = |code: &Code<'_>| {
        let is_bare = || {
            ["body", "consequence"].iter().any(|name| code.is_field(name))
                && code.parent().is_some_and(|owner| owner.is_loop() || owner.is_branch())
        };
        let is_bare_else = || {
            code.kind() != "if_statement"
                && (code.is_field("alternative")
                    || code.parent().is_some_and(|owner| owner.kind() == "else_clause"))
        };
        code.is_block() || (code.is_statement() && (is_bare() || is_bare_else()))
    };
    let mut gaps = Vec::new();
    for body in root
        .descendants()
        .filter(is_body)
        .filter(|body| !body.routine().is_lambda() && body.routine().kind() != "constructor_declaration")
    {
        let statements: Vec<_> = body
            .statements()
            .into_iter()
            .filter(|code| code.is_statement() || code.is_declaration())
            .collect();
        let is_owned = || body.parent().is_some_and(|owner| owner.is_loop() || owner.is_branch());
        gaps.extend(
            (body.statements().is_empty() && body.text().ends_with('}') && is_owned())
                .then(|| Gap::after(body)),
        );
        gaps.extend(statements.iter().copied().map(Gap::before));
        gaps.extend(statements.last().copied().filter(|last| !last.is_jump()).map(Gap::after));
    }
    gaps
}

fn whole_lines(file: &str, range: Range<usize>) -> Range<usize> {
    let start = file[..range.start].rfind('\n').map_or(0, |at| at + 1);
    start..file[range.end..].find('\n').map_or(file.len(), |at| range.end + at)
}

/// The text in `range`, without and with `changes`.
pub fn replacement(file: &str, range: Range<usize>, changes: &[Change]) -> Action {
    let shifted = changes.iter().map(|Change { splice, .. }| {
        Splice::replace(splice.range.start - range.start..splice.range.end - range.start, &splice.text)
    });
    let old = &file[range.clone()];
    Action::Replace { old: old.to_owned(), new: syntax::apply(old, shifted) }
}

impl<'c, 'a> Proposals<'c, 'a> {
    pub fn scope(&self) -> &'c Scope<'a> {
        &self.context.scope
    }

    pub fn spell(&self) -> &'c Spelling {
        &self.context.spell
    }

    pub fn header(&self) -> &'c Header<'a> {
        &self.context.header
    }

    /// The names that the numbers of rows and columns have at `offset`, where they have one.
    pub fn sides_at(&self, offset: usize) -> [Option<&'a str>; 2] {
        [0, 1].map(|position| self.header().name_at(position, self.scope(), offset))
    }

    pub fn is(&self, grammar: Grammar) -> bool {
        self.context.root.grammar == grammar
    }

    pub fn add(&mut self, changes: Vec<Change>, action: Action, (fault, extra): Label, subject: &str) {
        let places = changes.iter().map(|change| change.lines).collect();
        let ((rule, cost), subject) = (self.rule, subject.to_owned());
        let summary = Summary { rule, kind: Kind::Edit, fault, why: None, subject, action, places };
        self.edits.push(Edit { changes, tidying: Vec::new(), cost: cost + extra, summary });
    }

    pub fn replace(&mut self, code: Code<'a>, text: impl AsRef<str>, label: Label) {
        self.replace_about(code.text(), &[(code, text.as_ref())], label);
    }

    /// Makes all of `pairs` in one edit, whose fault is about `subject`.
    pub fn replace_about(&mut self, subject: &str, pairs: &[(Code<'a>, &str)], label: Label) {
        if pairs.iter().any(|&(code, _)| self.context.protected.touches(code)) {
            return;
        }
        let pairs: Vec<_> = pairs.iter().filter(|(code, text)| code.text() != *text).collect();
        let (Some((first, _)), Some((last, _))) = (pairs.first(), pairs.last()) else { return };
        let changes: Vec<_> =
            pairs.iter().map(|&&(code, text)| Change::replace(code, text, self.scope())).collect();
        let is_quotable = |outer: &Code<'a>| {
            outer.holds(*last)
                && outer.text().len() <= MOST_QUOTED_BYTES
                && !outer.is_block()
                && !outer.text().contains('\n')
        };
        let is_token = first.children().is_empty() || pairs.len() > 1;
        let around = first
            .ancestors()
            .filter(|outer| outer.field("body").is_none() && !outer.kind().ends_with("argument_list"))
            .take(2)
            .find(is_quotable);
        let quoted = match around.filter(|_| is_token) {
            Some(around) => around.range(),
            None if pairs.len() > 1 => whole_lines(first.file, first.start()..last.end()),
            None => first.range(),
        };
        let action = replacement(first.file, quoted, &changes);
        self.add(changes, action, label, subject);
    }

    /// As `replace`, for text that is already laid out for its place.
    pub fn replace_verbatim(&mut self, code: Code<'a>, text: &str, label: Label) {
        self.replace_start(code, code.end(), text, label);
    }

    /// Replaces `code` up to the offset `end`, with text that is already laid out.
    pub fn replace_start(&mut self, code: Code<'a>, end: usize, text: &str, label: Label) {
        let lines = (code.lines().0, code.lines().0 + code.file[code.start()..end].matches('\n').count());
        let change = Change {
            splice: Splice::replace(code.start()..end, text),
            lines,
            ..Change::replace(code, "", self.scope())
        };
        self.add_replacement(code, change, label);
    }

    /// Puts `text` in place of several statements in a row.
    pub fn replace_run(&mut self, run: &[Code<'a>], text: &str, label: Label) {
        let (Some(&first), Some(change)) = (run.first(), Change::replace_run(run, text).pop()) else {
            return;
        };
        if !run.iter().any(|&statement| self.context.protected.touches(statement)) {
            self.add_replacement(first, change, label);
        }
    }

    /// Changes the words that start `code`, and with them the meaning of the `statements`.
    pub fn replace_keyword(
        &mut self,
        statements: Range<usize>,
        code: Code<'a>,
        old: &str,
        new: &str,
        label: Label,
    ) {
        let (splice, line) = (Splice::replace(code.start()..code.start() + old.len(), new), code.lines().0);
        let change = Change { splice, switch: Some(Switch::Statement(statements)), lines: (line, line) };
        self.add_replacement(code, change, label);
    }

    fn add_replacement(&mut self, code: Code<'a>, change: Change, label: Label) {
        if !self.context.protected.touches(code) {
            let action = Action::Replace {
                old: code.file[change.splice.range.clone()].to_owned(),
                new: change.splice.text.clone(),
            };
            self.add(vec![change], action, label, "");
        }
    }

    pub fn insert(&mut self, gap: Gap<'a>, code: &str, label: Label, subject: &str) {
        self.add(vec![Change::insert(gap, code)], Action::Add(code.to_owned()), label, subject);
    }

    /// Adds an edit of several lines, whose fault lies `at` some code and in what it replaces right after.
    pub fn restructure(&mut self, changes: Vec<Change>, at: Code<'a>, label: Label) -> Option<&mut Edit> {
        let (first, mut last) = at.lines();
        for change in changes.iter().filter(|change| !change.splice.range.is_empty()) {
            if change.lines.0 == last + 1 {
                last = change.lines.1;
            }
        }
        self.add(changes, Action::Restructure, label, "");
        let edit = self.edits.last_mut()?;
        edit.summary.places = vec![(first, last)];
        Some(edit)
    }

    /// The first of `names` that new code beside each of `near` can declare without hiding or repeating one.
    pub fn fresh_name(&self, near: &[Code<'a>], names: &[&str]) -> String {
        self.fresh_name_despite(near, names, |_| false)
    }

    /// As `fresh_name`, where the edit takes away each variable that `is_gone`.
    pub fn fresh_name_despite(
        &self,
        near: &[Code<'a>],
        names: &[&str],
        is_gone: impl Fn(&Variable<'a>) -> bool,
    ) -> String {
        let clashes = |known: &Variable<'a>, near: Code<'a>| {
            let is_later = known.role != Role::Counter && known.declared.routine() == near.routine();
            known.visible.contains(&near.start()) || near.holds(known.declared) || is_later
        };
        let is_free = |name: &String| {
            let mut namesakes =
                self.scope().variables.iter().filter(|known| known.name == name && !is_gone(known));
            !namesakes.any(|known| near.iter().any(|&near| clashes(known, near)))
                && self.scope().function(name).is_none()
        };
        let numbered = (2..).map(|number| format!("{}{number}", names[0]));
        let all = names.iter().map(|&name| name.to_owned()).chain(numbered);
        all.map(|name| self.spell().name(&name)).find(is_free).unwrap_or_default()
    }

    /// How the program can name a class of `java.util`.
    pub fn java_util(&self, class: &str) -> String {
        let imports =
            self.context.root.children().into_iter().filter(|code| code.kind() == "import_declaration");
        let is_imported = imports.map(Code::text).any(|import| {
            import.ends_with("java.util.*;") || import.ends_with(&format!("java.util.{class};"))
        });
        if is_imported { class.to_owned() } else { format!("java.util.{class}") }
    }

    pub fn has_abs(&self) -> bool {
        let root = self.context.root;
        matches!(root.grammar, Grammar::Java | Grammar::Python)
            || root.mentions("abs")
            || spelling::has_header(root, &["iostream", "cstdlib", "stdlib", "algorithm"])
    }

    /// The library's function for the larger of two numbers, if the program has it at `offset`.
    pub fn max_function(&self, offset: usize) -> Option<&'static str> {
        let root = self.context.root;
        let is_hidden = self.scope().named("max", offset).is_some();
        match root.grammar {
            Grammar::Java => Some("Math.max"),
            Grammar::Python => (!is_hidden).then_some("max"),
            Grammar::Cpp => {
                let has_it = spelling::has_header(root, &["algorithm", "iostream", "vector"])
                    && root.file.contains("namespace std");
                (has_it && !is_hidden).then_some("max")
            }
            Grammar::C => None,
        }
    }

    /// Whether `code` may be copied or moved to `gap`.
    pub fn can_place(&self, code: Code<'a>, gap: Gap<'a>) -> bool {
        let leaves_loop = |jump: Code<'a>| {
            jump.is_jump()
                && jump.kind() != "return_statement"
                && jump.loops().next().is_none_or(|own| !code.holds(own))
        };
        !self.context.protected.touches(code)
            && self.scope().fits_at(code, gap.scope_offset())
            && (gap.anchor.loops().next().is_some() || !code.descendants().any(leaves_loop))
    }

    pub fn copy(&mut self, statement: Code<'a>, gap: Gap<'a>, label: Label) {
        if self.can_place(statement, gap) {
            self.insert(gap, &dedented(statement), label, "");
        }
    }
}
