//! What a right method can still die of: Python's limit on recursion, slow input and output, and
//! reading on past the end.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::syntax::Grammar;

/// Puts `statement`, which uses `sys`, after the imports that open a Python program.
fn set_up_python(out: &mut Proposals<'_, '_>, statement: &str, fault: Fault, cost: u32) -> Option<()> {
    let statements = out.context.root.children();
    let imports = statements.iter().take_while(|statement| statement.kind().contains("import")).count();
    let has_sys = statements[..imports].iter().any(|import| import.text() == "import sys");
    let text = if has_sys { statement.to_owned() } else { format!("import sys\n{statement}") };
    let change = Change::insert(Gap::before(*statements.get(imports)?), &text);
    out.add(vec![change], Action::Add(statement.to_owned()), (fault, cost), "");
    Some(())
}

/// A recursive Python program → the same after `sys.setrecursionlimit(10**6)`.
///
/// It changes nothing else, so it costs very little.
pub const RECURSION_LIMIT: Rule = Rule::new("recursion-limit", 10, Site::Program(recursion_limit));

fn recursion_limit(out: &mut Proposals<'_, '_>) -> Option<()> {
    let root = Some(out.context.root).filter(|_| out.is(Grammar::Python))?;
    root.functions().find(|(name, body)| body.calls().any(|call| call.name.text() == name.text()))?;
    match root.calls().find(|call| call.name.text() == "setrecursionlimit") {
        Some(call) => out.replace(*call.arguments.first()?, "10**6", (Fault::RecursionLimit, 0)),
        None => set_up_python(out, "sys.setrecursionlimit(10**6)", Fault::RecursionLimit, 0)?,
    }
    Some(())
}

/// `input()` → `sys.stdin.readline()`; `cin` and `endl` → untied streams and `'\n'`; Java's `Scanner` →
/// a `StreamTokenizer`.
///
/// It changes no answer, so it costs little, and only a slow program is mended by it.
pub const FAST_STREAMS: Rule = Rule::new("fast-streams", 14, Site::Program(fast_streams));

fn fast_streams(out: &mut Proposals<'_, '_>) -> Option<()> {
    let root = out.context.root;
    match root.grammar {
        Grammar::Python if root.mentions("input") && !root.mentions("stdin") => {
            set_up_python(out, "input = sys.stdin.readline", Fault::SlowInput, 0);
            set_up_python(out, "input = lambda: sys.stdin.readline().rstrip()", Fault::SlowInput, 1)
        }
        Grammar::Cpp => untie_streams(out),
        Grammar::Java => replace_scanner(out),
        _ => None,
    }
}

fn untie_streams(out: &mut Proposals<'_, '_>) -> Option<()> {
    let root = out.context.root;
    let flushes = root.names().filter(|name| name.text() == "endl");
    let whole =
        |name| Code::parent(name).filter(|parent| parent.kind() == "qualified_identifier").unwrap_or(name);
    let mut changes: Vec<_> = flushes.map(|name| Change::unswitched(whole(name), "'\\n'")).collect();
    // Beside C's own streams, that would mix up the order of what is read or printed.
    let uses_stdio = ["scanf", "printf", "puts", "getchar", "putchar"].iter().any(|name| root.mentions(name));
    if root.mentions("cin") && !root.mentions("sync_with_stdio") && !uses_stdio {
        let first = out.scope().function("main")?.field("body")?.first_child()?;
        let prefix = if root.file.contains("namespace std") { "" } else { "std::" };
        let set_up = format!("{prefix}ios::sync_with_stdio(false);\n{prefix}cin.tie(nullptr);");
        changes.insert(0, Change { switch: None, ..Change::insert(Gap::before(first), &set_up) });
    }
    changes.first()?;
    out.add(changes, Action::Restructure, (Fault::SlowInput, 0), "");
    Some(())
}

fn replace_scanner(out: &mut Proposals<'_, '_>) -> Option<()> {
    let scanner = out.scope().variables.iter().find(|variable| variable.kind == "Scanner")?;
    let main = out.scope().function("main")?;
    let mut changes = vec![Change { switch: None, ..Change::delete(scanner.declared.statement()?) }];
    for call in
        out.context.root.calls().filter(|call| call.receiver.is_some_and(|own| own.text() == scanner.name))
    {
        changes.push(match call.name.text() {
            "nextInt" => Change::unswitched(call.whole, "readInt()"),
            "close" => Change::delete(call.whole.statement()?),
            _ => return None,
        });
    }
    let (spell, io) =
        (out.spell(), if out.context.root.file.contains("java.io.*") { "" } else { "java.io." });
    let read = format!(
        "try {{ tokens.nextToken(); }} catch ({io}IOException e) {{ throw new RuntimeException(e); }}"
    );
    let reader = format!(
        "static {io}StreamTokenizer tokens = new {io}StreamTokenizer(new {io}BufferedReader(new {io}InputStreamReader(System.in)));\n{}",
        spell.block("static int readInt()", &[read.as_str(), "return (int) tokens.nval;"])
    );
    changes.push(Change::define_before(main, &reader));
    out.add(changes, Action::Restructure, (Fault::SlowInput, 0), "");
    Some(())
}

/// `while (true) { cin >> a >> b; …` → `while (true) { if (!(cin >> a >> b)) break; …`.
///
/// An endless loop that reads has few other ways out, so it costs little.
pub const STOP_AT_END: Rule = Rule::new("stop-at-end", 14, Site::Statements(stop_at_end));

fn stop_at_end<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let is_endless = code.condition().is_none_or(|test| matches!(test.text(), "1" | "true"));
    let statements = code.loop_body().filter(|_| is_endless)?.statements();
    let first = statements.into_iter().find(|statement| !statement.is_declaration())?;
    let read = first.expression()?;
    let has_ended = match read.call() {
        Some(call) if call.name.text() == "scanf" => out.spell().binary(read, "==", "EOF"),
        None if read.binary().is_some() && read.mentions("cin") => format!("!({read})"),
        _ => return None,
    };
    out.replace(first, out.spell().when(&has_ended, &["break;"]), (Fault::EndOfInput, 0));
    Some(())
}
