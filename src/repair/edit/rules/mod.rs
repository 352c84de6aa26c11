//! The rules that propose edits, and what they share.
//!
//! | Cost | For example |
//! | --- | --- |
//! | about 10 | `N` for `M`, `<` for `<=`, a stray `- 1` |
//! | about 20 | a missing reset, copy or tie-break; a statement in the wrong loop |
//! | about 30 | any variable for another; any statement anywhere |

mod checks;
mod conditions;
mod copies;
mod declarations;
mod expressions;
mod loops;
mod missing;
mod names;
mod order;
mod place;
mod resets;
mod spelling;
mod statements;
mod ties;
mod unfilled;
mod updates;
mod visited;

use std::ops::Range;

use super::change::{Change, Gap, Switch, dedented};
use super::protected::Protected;
use super::{Action, Edit, Fault, Summary};
use crate::source::code::Code;
use crate::source::scope::Scope;
use crate::source::syntax::{self, Grammar, Splice};
use spelling::Spelling;

/// An expression this long is still quoted whole around a changed token.
const MOST_QUOTED_BYTES: usize = 48;

/// What the rules know about a program.
struct Context<'a> {
    root: Code<'a>,
    scope: Scope<'a>,
    protected: Protected<'a>,
    spell: Spelling,
    /// Every place for a new statement.
    gaps: Vec<Gap<'a>>,
}

/// Collects the edits of one rule. A rule gives `None` as soon as it does not apply.
struct Proposals<'c, 'a> {
    context: &'c Context<'a>,
    edits: Vec<Edit>,
}

pub fn propose(root: Code<'_>) -> Vec<Edit> {
    let scope = Scope::new(root);
    let protected = Protected::find(root, &scope);
    let context = Context { root, scope, protected, spell: Spelling::of(root), gaps: gaps(root) };
    let mut out = Proposals { context: &context, edits: Vec::new() };
    for code in editable(root) {
        expressions::propose(&mut out, code);
        names::propose(&mut out, code);
        conditions::propose(&mut out, code);
        ties::propose(&mut out, code);
        order::propose(&mut out, code);
        copies::propose(&mut out, code);
        loops::propose(&mut out, code);
        statements::propose(&mut out, code);
        visited::propose(&mut out, code);
    }
    order::directions(&mut out);
    declarations::propose(&mut out);
    resets::propose(&mut out);
    missing::propose(&mut out);
    out.edits
}

/// The nodes under `code`, but for those that have no part in the game.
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
    fn scope(&self) -> &'c Scope<'a> {
        &self.context.scope
    }

    fn spell(&self) -> &'c Spelling {
        &self.context.spell
    }

    fn is(&self, grammar: Grammar) -> bool {
        self.context.root.grammar == grammar
    }

    fn add(&mut self, changes: Vec<Change>, action: Action, (fault, cost): (Fault, u32), subject: &str) {
        let places = changes.iter().map(|change| change.lines).collect();
        self.edits.push(Edit {
            changes,
            cost,
            summary: Summary { fault, subject: subject.to_owned(), action, places },
        });
    }

    fn replace(&mut self, code: Code<'a>, text: impl AsRef<str>, label: (Fault, u32)) {
        self.replace_about(code.text(), &[(code, text.as_ref())], label);
    }

    /// Makes all of `pairs` in one edit, whose fault is about `subject`.
    fn replace_about(&mut self, subject: &str, pairs: &[(Code<'a>, &str)], label: (Fault, u32)) {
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
    fn replace_verbatim(&mut self, code: Code<'a>, text: &str, label: (Fault, u32)) {
        self.replace_start(code, code.end(), text, label);
    }

    /// Replaces `code` up to the offset `end`, with text that is already laid out.
    fn replace_start(&mut self, code: Code<'a>, end: usize, text: &str, label: (Fault, u32)) {
        let lines = (code.lines().0, code.lines().0 + code.file[code.start()..end].matches('\n').count());
        let change = Change {
            splice: Splice::replace(code.start()..end, text),
            lines,
            ..Change::replace(code, "", self.scope())
        };
        self.add_replacement(code, change, label);
    }

    /// Puts `text` in place of several statements in a row. Only Python can try that cheaply.
    fn replace_run(&mut self, run: &[Code<'a>], text: &str, label: (Fault, u32)) {
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else { return };
        let mut change = Change::unswitched(first, text);
        (change.splice.range.end, change.lines.1) = (last.end(), last.lines().1);
        if !run.iter().any(|&statement| self.context.protected.touches(statement)) {
            self.add_replacement(first, change, label);
        }
    }

    /// Changes the words that start `code`, and with them the meaning of the `statements`.
    fn replace_keyword(
        &mut self,
        statements: Range<usize>,
        code: Code<'a>,
        old: &str,
        new: &str,
        label: (Fault, u32),
    ) {
        let (splice, line) = (Splice::replace(code.start()..code.start() + old.len(), new), code.lines().0);
        let change = Change { splice, switch: Some(Switch::Statement(statements)), lines: (line, line) };
        self.add_replacement(code, change, label);
    }

    fn add_replacement(&mut self, code: Code<'a>, change: Change, label: (Fault, u32)) {
        if !self.context.protected.touches(code) {
            let action = Action::Replace {
                old: code.file[change.splice.range.clone()].to_owned(),
                new: change.splice.text.clone(),
            };
            self.add(vec![change], action, label, "");
        }
    }

    fn insert(&mut self, gap: Gap<'a>, code: &str, label: (Fault, u32), subject: &str) {
        self.add(vec![Change::insert(gap, code)], Action::Add(code.to_owned()), label, subject);
    }

    /// The library's function for the larger of two numbers, if the program has it at `offset`.
    fn max_function(&self, offset: usize) -> Option<&'static str> {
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
    fn can_place(&self, code: Code<'a>, gap: Gap<'a>) -> bool {
        let leaves_loop = |jump: Code<'a>| {
            jump.is_jump()
                && jump.kind() != "return_statement"
                && jump.loops().next().is_none_or(|own| !code.holds(own))
        };
        !self.context.protected.touches(code)
            && self.scope().fits_at(code, gap.scope_offset())
            && (gap.anchor.loops().next().is_some() || !code.descendants().any(leaves_loop))
    }

    fn copy(&mut self, statement: Code<'a>, gap: Gap<'a>, label: (Fault, u32)) {
        if self.can_place(statement, gap) {
            self.insert(gap, &dedented(statement), label, "");
        }
    }
}
