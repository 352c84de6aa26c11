//! Code that never runs, as in a forgotten `printBoard`.

use crate::source::code::Code;

/// Whether `code` is in a function that is named only by functions like it, or by none.
pub fn is_unreachable(code: Code<'_>) -> bool {
    let root = code.root();
    let (mut callers, mut done) = (Vec::from_iter(holder(code)), 0);
    while let Some(&name) = callers.get(done) {
        let is_use = |other: &Code<'_>| {
            *other != name && other.kind().ends_with("identifier") && other.text() == name.text()
        };
        for user in root.descendants().filter(is_use) {
            let Some(caller) = holder(user) else { return false };
            callers.extend((!callers.contains(&caller)).then_some(caller));
        }
        done += 1;
    }
    done > 0
}

/// The name of the function or the named lambda that holds `code`, unless the runtime calls it.
fn holder(code: Code<'_>) -> Option<Code<'_>> {
    let name = code.ancestors().find_map(|outer| match outer.assignment() {
        Some(assignment) if assignment.right.is_lambda() => {
            Some(assignment.left).filter(|name| name.kind() == "identifier")
        }
        _ => outer.function().map(|(name, _)| name),
    })?;
    let is_called = matches!(name.text(), "main" | "_tmain" | "run") || name.text().starts_with("__");
    (!is_called).then_some(name)
}
