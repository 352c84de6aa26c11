//! The functions and variables that only the replaced code used.

use crate::puzzle::rules::parts::is_within;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::resets::is_own_call;
use crate::repair::edit::spelling::has_word;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::variables::Role;

/// The definitions that nothing needs once the text `new` stands in place of the `old` statements.
pub fn after_removing<'a>(out: &Proposals<'_, 'a>, old: &[Code<'a>], new: &str) -> Vec<Code<'a>> {
    let functions =
        out.scope().functions.iter().filter(|function| function.kind() != "constructor_declaration");
    let mut definitions: Vec<_> =
        functions.filter_map(|&function| Some((function, vec![function.function()?.0.text()]))).collect();
    for variable in
        out.scope().variables.iter().filter(|variable| matches!(variable.role, Role::Local | Role::Global))
    {
        let Some(statement) = variable.declared.statement() else { continue };
        let is_plain = statement.field("body").is_none()
            && statement.parent().is_some_and(|block| block.children().len() > 1);
        let has_effect = reads_input(statement) || statement.descendants().any(|code| is_own_call(out, code));
        let declared = out
            .scope()
            .variables
            .iter()
            .filter(|other| statement.holds(other.declared) && other.role != Role::Counter);
        if is_plain && !has_effect {
            definitions.push((statement, declared.map(|other| other.name).collect()));
        }
    }

    let names: Vec<_> = out.context.root.names().collect();
    let mut gone = old.to_vec();
    loop {
        let is_unused = |(definition, own): &&(Code<'a>, Vec<&str>)| {
            let mut uses = names
                .iter()
                .filter(|name| own.contains(&name.text()) && !definition.holds(**name))
                .peekable();
            !is_within(&gone, *definition)
                && !gone.iter().any(|&part| definition.holds(part))
                && !own.iter().any(|name| has_word(new, name))
                && uses.peek().is_some()
                && uses.all(|&name| is_within(&gone, name))
        };
        let Some(&(definition, _)) = definitions.iter().find(is_unused) else { break };
        gone.push(definition);
    }
    gone.split_off(old.len())
}
