//! The hazards of Python, which come from its modules and from a few built-in functions.

use super::{MARK, Use, arguments, is_among, is_reading_mode};
use crate::source::Source;
use crate::source::code::Code;

const HARMLESS_MODULES: &str = "__future__ __pypy__ abc array atexit bisect calendar cmath collections copy \
    dataclasses datetime decimal enum fractions functools gc graphlib hashlib heapq itertools json math numbers \
    operator pprint pypyjit queue random re statistics string struct sys textwrap threading time timeit types \
    typing unicodedata";
/// What they bind gets a stand-in that does nothing.
const IDLED_MODULES: &str = "os shutil subprocess";
const HARMLESS_IN_OS: &str =
    "path read write fstat fdopen getcwd listdir environ getenv linesep sep name _exit";
/// Modules that are harmless, but for these names.
const PARTLY_HARMLESS: [(&str, &str); 5] = [
    ("io", "open FileIO"),
    ("numpy", "save savez savez_compressed savetxt tofile dump memmap"),
    (
        "pathlib",
        "open write_text write_bytes touch mkdir unlink rmdir rename replace chmod move copy_into symlink_to",
    ),
    ("sys", "modules"),
    ("timeit", "timeit Timer repeat"),
];
const UNCERTAIN_BUILT_INS: &str = "eval exec __import__ __builtins__";

/// A name that an import binds, or the `*` that binds any.
struct Binding<'a> {
    module: &'a str,
    /// What is taken from the module, unless it is imported whole.
    member: Option<&'a str>,
    name: Code<'a>,
}

pub fn uses(root: Code<'_>, source: &Source) -> Vec<Use> {
    let is_import = |code: Code<'_>| matches!(code.kind(), "import_statement" | "import_from_statement");
    let bindings: Vec<_> = root.descendants().filter(|&code| is_import(code)).flat_map(bindings).collect();
    let (variables, members): (Vec<_>, Vec<_>) = (root.names())
        .filter(|name| !name.ancestors().take(3).any(is_import))
        .partition(|&name| !name.is_field("attribute") && !is_keyword(name));
    let named = |word: &str| Vec::from_iter(variables.iter().copied().filter(|name| name.text() == word));
    let marked = |name: &Code<'_>| Use::marked(name.range(), root.file);

    let mut uses = Vec::new();
    for &Binding { module, member, name } in &bindings {
        let (is_wildcard, mut mentions) = (name.text() == "*", named(name.text()));
        let is_own = source.siblings.iter().any(|file| file.name.split(['/', '.']).next() == Some(module));
        if let Some((_, hazards)) = PARTLY_HARMLESS.iter().find(|(known, _)| *known == module) {
            let reached = members.iter().chain(variables.iter().filter(|_| is_wildcard));
            let reached = reached.filter(|found| is_among(found.text(), hazards));
            let taken = mentions.iter().filter(|_| member.is_some_and(|member| is_among(member, hazards)));
            uses.extend(reached.chain(taken).map(|found| Use::uncertain(found.range())));
        } else if is_among(module, IDLED_MODULES) && !is_wildcard {
            mentions.retain(|mention| {
                let called = mention.parent().and_then(Code::member).map(|(_, called)| called.text());
                module != "os" || !member.or(called).is_some_and(|used| is_among(used, HARMLESS_IN_OS))
            });
            uses.extend(mentions.iter().map(marked));
        } else if !is_own && !is_among(module, HARMLESS_MODULES) {
            // An IDE leaves imports behind that nothing uses.
            let first = mentions.first().or(is_wildcard.then_some(&name));
            uses.extend(first.map(|found| Use::uncertain(found.range())));
        }
    }
    let opens = named("open");
    if !opens.iter().all(|&open| only_reads(open)) {
        uses.extend(opens.iter().map(marked));
    }
    let is_defined = |word: &str| named(word).iter().any(|name| name.is_field("name"));
    let evaluators = variables.iter().filter(|name| is_among(name.text(), UNCERTAIN_BUILT_INS));
    uses.extend(evaluators.filter(|name| !is_defined(name.text())).map(|name| Use::uncertain(name.range())));
    uses
}

fn is_keyword(name: Code<'_>) -> bool {
    name.is_field("name") && name.parent().is_some_and(|parent| parent.kind() == "keyword_argument")
}

fn bindings<'a>(import: Code<'a>) -> Vec<Binding<'a>> {
    let package = |path: Code<'a>| path.text().trim_start_matches('.').split('.').next().unwrap_or_default();
    let from = import.field("module_name").map(package);
    let wildcards = import.children().into_iter().filter(|code| code.kind() == "wildcard_import");
    let binding = |item: Code<'a>| {
        let path = item.field("name").unwrap_or(item);
        let name = item.field("alias").or_else(|| path.first_child()).unwrap_or(item);
        Binding { module: from.unwrap_or_else(|| package(path)), member: from.map(|_| path.text()), name }
    };
    import.fields("name").into_iter().chain(wildcards).map(binding).collect()
}

fn only_reads(open: Code<'_>) -> bool {
    let reads = |(at, argument): (usize, &Code<'_>)| match argument.field("name").zip(argument.field("value"))
    {
        Some((keyword, value)) => keyword.text() != "mode" || is_reading_mode(value),
        None => !argument.kind().ends_with("splat") && (at != 1 || is_reading_mode(*argument)),
    };
    arguments(open).is_some_and(|given| given.iter().enumerate().all(reads))
}

/// They follow any import from `__future__`, which must come first.
pub fn with_stand_ins(text: &str, names: &[&str]) -> String {
    let future = text.rfind("from __future__").and_then(|at| Some(at + text[at..].find('\n')? + 1));
    let (head, rest) = text.split_at(future.unwrap_or(0));
    let idled = names.iter().filter(|&&name| name != "open");
    let idled: String = idled.map(|name| format!("{MARK}{name} = CastleIdle()\n")).collect();
    format!("{head}{}{idled}{rest}", include_str!("stand_ins.py"))
}
