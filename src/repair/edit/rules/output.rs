//! Output that is not asked for, is spelled otherwise, or is missing in some case.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap, dedented};
use crate::repair::edit::place::Place;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::pattern;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;

/// With more different words than this, the answers are data and not fixed phrases.
const MOST_WORDS: usize = 4;

fn prints(statement: Code<'_>) -> bool {
    statement.expression().is_some_and(|expression| {
        let names = ["print", "println", "printf", "puts", "putchar", "write", "newLine"];
        let stream = std::iter::successors(Some(expression), |code| Some(code.binary()?.left)).last();
        expression.call().is_some_and(|call| names.contains(&call.name.text()))
            || stream.is_some_and(|stream| stream != expression && stream.text().ends_with("cout"))
    })
}

/// Whether `statement` prints, or is a loop or an `if` that does nothing else.
fn only_prints(statement: Code<'_>) -> bool {
    let bodies = ["body", "consequence", "alternative"].map(|name| statement.field(name));
    let inner: Vec<_> = match statement.kind() {
        "else_clause" => statement.children().into_iter().flat_map(Code::statements).collect(),
        _ if statement.is_statement() => bodies.into_iter().flatten().flat_map(Code::statements).collect(),
        _ => Vec::new(),
    };
    prints(statement) || (!inner.is_empty() && inner.into_iter().all(only_prints))
}

fn is_prompt(statement: Code<'_>) -> bool {
    let mut later = statement
        .parent()
        .into_iter()
        .flat_map(Code::children)
        .filter(|other| other.start() > statement.start());
    prints(statement)
        && statement.names().all(|name| {
            ["print", "printf", "puts", "println", "System", "out", "cout", "endl"].contains(&name.text())
        })
        && later.find(|&other| !prints(other)).is_some_and(reads_input)
}

/// `print(table); print(answer)` → `print(answer)`: one print, those in a row, those alike, or all but the last.
///
/// A line left in from debugging is the commonest fault that only changes the output, so it costs very little.
pub const EXTRA_OUTPUT: Rule = Rule::new("extra-output", 9, Site::Program(extra_output));

fn extra_output<'a>(out: &mut Proposals<'_, 'a>) -> Option<()> {
    let is_removable = |code: &Code<'a>| {
        only_prints(*code)
            && code.parent().is_some_and(Code::is_block)
            && !out.context.protected.touches(*code)
    };
    let all: Vec<_> = out.context.nodes.iter().copied().filter(is_removable).collect();
    let outermost: Vec<_> = all
        .iter()
        .copied()
        .filter(|&code| !all.iter().any(|&other| other != code && other.holds(code)))
        .collect();
    let mut groups: Vec<_> = all.iter().map(|&code| vec![code]).collect();
    let are_adjacent = |a: &Code<'a>, b: &Code<'a>| {
        a.parent().is_some_and(|block| block.children().windows(2).any(|pair| pair == [*a, *b]))
    };
    for run in outermost.chunk_by(are_adjacent) {
        groups.extend((2..=run.len()).flat_map(|length| run.windows(length)).take(6).map(<[_]>::to_vec));
    }
    let kept_from = |keep: &dyn Fn(Code<'a>) -> bool| {
        outermost.iter().copied().filter(|&code| !keep(code)).collect::<Vec<_>>()
    };
    groups.extend(outermost.iter().map(|one| kept_from(&|code| code.text() != one.text())));
    groups.extend(outermost.iter().rev().take(3).map(|&one| kept_from(&|code| code == one)));
    groups.extend([kept_from(&|code| !is_prompt(code)), kept_from(&Code::is_in_main)]);
    for group in groups.into_iter().filter(|group| !group.is_empty() && all.len() > 1) {
        let action =
            if let [only] = group[..] { Action::Remove(dedented(only)) } else { Action::Restructure };
        let changes = group.iter().map(|&code| Change::delete(code)).collect();
        out.add(changes, action, (Fault::ExtraOutput, (group.len() as u32 - 1).min(3)), "");
    }
    Some(())
}

/// `"Yes"` → `"YES"`; `"%d"` → `"%02d"` or `"%d\n"`; `"Sum: %d"` → `"%d"`: in one string, or in all.
///
/// The right output shows the words and the separators, so it costs little.
pub const OUTPUT_SPELLING: Rule = Rule::new("output-spelling", 12, Site::Program(output_spelling));

fn output_spelling<'a>(out: &mut Proposals<'_, 'a>) -> Option<()> {
    let is_written = |code: &Code<'a>| {
        let is_whole =
            code.parent().is_none_or(|parent| !parent.is_string() && parent.kind() != "expression_statement");
        let is_text = code.is_string() || matches!(code.kind(), "char_literal" | "character_literal");
        is_text && is_whole && code.statement().is_some_and(|statement| !reads_input(statement))
    };
    let texts: Vec<_> = out.context.root.descendants().filter(is_written).collect();
    let prompts: Vec<_> = out
        .context
        .nodes
        .iter()
        .copied()
        .filter(|&code| is_prompt(code) && code.parent().is_some_and(Code::is_block))
        .collect();
    for (from, to) in respellings(out.context.answers, &texts) {
        let from = regex_lite::Regex::new(&from).ok()?;
        let respell = |&code: &Code<'a>| {
            let inner = code
                .text()
                .get(1..code.text().len().checked_sub(1)?)
                .filter(|_| code.text().starts_with(['"', '\'']))?;
            let new = from.replace_all(inner, to.as_str());
            let is_one_letter = code.is_string() || new.trim_start_matches('\\').len() == 1;
            (new != inner && is_one_letter)
                .then(|| (code, code.text().replacen(inner, &new, 1)))
                .filter(|_| !inner.is_empty())
        };
        let changed: Vec<_> = texts
            .iter()
            .filter(|text| !prompts.iter().any(|prompt| prompt.holds(**text)))
            .filter_map(respell)
            .collect();
        let pairs: Vec<_> = changed.iter().map(|(code, text)| (*code, text.as_str())).collect();
        for group in pairs.chunks(1).take(8).chain([&pairs[..]]) {
            let known = out.edits.len();
            out.replace_about("", group, (Fault::OutputFormat, u32::from(group.len() > 1)));
            // Whoever labels the answer also prompts for the input.
            if let Some(edit) = out.edits.get_mut(known).filter(|_| !prompts.is_empty()) {
                edit.changes.extend(prompts.iter().map(|&prompt| Change::delete(prompt)));
                edit.summary.places.extend(prompts.iter().map(|prompt| prompt.lines()));
                edit.summary.action = Action::Restructure;
            }
        }
    }
    Some(())
}

/// Patterns for the inside of a string, each with its replacement.
fn respellings(answers: &[&str], texts: &[Code<'_>]) -> Vec<(String, String)> {
    let fixed = [
        (r"^(.*[^n ]|.*[^\\]n|n) *$", r"$1\n"),
        (r"\\n$", " "),
        (r"\\n$", ""),
        (r"^(.*[^ ]) +$", "$1"),
        (r"^(.*[^ ])$", "$1 "),
        (r"^ $", r"\n"),
        (r"^  $", " "),
        (r"^ $", "  "),
        (r"%\d*d", "%02d"),
        (r"%\d*d", "%d"),
        (r"%d", "%lld"),
        (r"%\d*\.0f", "%02.0f"),
        (r"^[^%]*(%[\d.]*l*[a-z])[^%\\]*(\\n)?$", "$1$2"),
    ];
    let mut all: Vec<_> = fixed.iter().map(|&(from, to)| (from.to_owned(), to.to_owned())).collect();
    let answer = answers.first().and_then(|answer| answer.lines().next()).unwrap_or_default();
    if let Some(found) = pattern(r"\d\.(\d+)").captures(answer) {
        all.push((r"%[\d.]*(l?f)".to_owned(), format!("%.{}${{1}}", found[1].len())));
    }
    if let Some(found) = pattern(r"\d([^\d\w$\\\x22]{1,3})\d").captures(answer) {
        all.push((r"([df])[^%\\]+%".to_owned(), format!("${{1}}{}%", &found[1])));
    }
    let own = words(texts.iter().map(|text| text.text()));
    for right in
        Some(words(answers.iter().copied())).filter(|words| words.len() <= MOST_WORDS).unwrap_or_default()
    {
        let nearest = own
            .iter()
            .filter(|word| **word != right)
            .min_by_key(|word| strsim::levenshtein(&word.to_lowercase(), &right.to_lowercase()));
        all.extend(nearest.map(|word| (format!(r"\b{word}\b"), right.to_owned())));
    }
    all
}

/// The different words of two letters or more in `texts`.
fn words<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let word = pattern(r"(\\.|%[\d.]*l*[a-z])|([A-Za-z]{2,})");
    let mut all: Vec<_> = texts
        .flat_map(|text| {
            word.captures_iter(text).filter_map(|found| Some(found.get(2)?.as_str())).collect::<Vec<_>>()
        })
        .collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// `cout << x;` → `cout << x << '\n';`, and `print(x)` → `println(x)`: in one statement, or in all.
///
/// It costs as much as any other spelling.
pub const END_LINE: Rule = Rule::new("end-line", 12, Site::Program(end_line));

fn end_line<'a>(out: &mut Proposals<'_, 'a>) -> Option<()> {
    let ended = |statement: &Code<'a>| {
        let expression = statement.expression().filter(|_| prints(*statement))?;
        match (expression.binary(), expression.call()) {
            (Some(stream), _)
                if !stream.right.text().ends_with("endl") && !stream.right.text().contains("\\n") =>
            {
                Some((expression, format!("{expression} << '\\n'")))
            }
            (_, Some(call)) if call.name.text() == "print" && out.is(Grammar::Java) => {
                Some((call.name, "println".to_owned()))
            }
            _ => None,
        }
    };
    let changed: Vec<_> = out.context.nodes.iter().filter_map(ended).collect();
    let pairs: Vec<_> = changed.iter().map(|(code, text)| (*code, text.as_str())).collect();
    for group in (1..=pairs.len().min(3)).flat_map(|length| pairs.windows(length)).chain([&pairs[..]]) {
        out.replace_about("", group, (Fault::OutputFormat, u32::from(group.len() > 1)));
    }
    Some(())
}

/// The statements that print each answer which a program could have as a constant: -1, 0, 1 or a word.
fn constant_prints(out: &Proposals<'_, '_>) -> Vec<String> {
    let is_constant = |answer: &&str| pattern(r"^(-1|0|1|[A-Za-z]+)$").is_match(answer);
    let print = |answer: &str| {
        let value = if answer.parse::<i8>().is_ok() { answer.to_owned() } else { format!("\"{answer}\"") };
        match out.context.root.grammar {
            Grammar::Python => format!("print({value})"),
            Grammar::Java => format!("System.out.println({value});"),
            Grammar::Cpp if out.context.root.mentions("cout") => format!("cout << {value} << '\\n';"),
            Grammar::C | Grammar::Cpp => format!("printf(\"{answer}\\n\");"),
        }
    };
    let mut all: Vec<_> =
        out.context.answers.iter().map(|answer| answer.trim()).filter(is_constant).map(print).collect();
    all.dedup();
    all
}

/// `while (…) { if (found) { print(d); return; } }` → the same, and then `print(-1)`.
///
/// It costs about as much as any missing piece.
pub const PRINT_WHEN_NONE: Rule = Rule::new("print-when-none", 18, Site::Places(print_when_none));

fn print_when_none<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    place.previous.filter(|previous| previous.is_loop() && previous.descendants().any(prints))?;
    for statement in constant_prints(out) {
        out.insert(place.gap, &statement, (Fault::SpecialCase, 0), "");
    }
    Some(())
}

/// `read n` → `read n; if (n == 1) { print(0); return; }`.
///
/// It passes its one test by construction, so it costs more than any edit that mends the method.
pub const SMALLEST_CASE: Rule = Rule::new("smallest-case", 38, Site::Places(smallest_case));

fn smallest_case<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let size = out.sides_at(place.gap.scope_offset())[0]?;
    let read = place.previous.filter(|read| {
        reads_input(*read) && read.mentions(size) && !read.is_loop() && read.loops().next().is_none()
    })?;
    let leave = match read.grammar {
        Grammar::Python => "raise SystemExit",
        _ if !read.is_in_main() => return None,
        Grammar::Java => "return;",
        Grammar::C | Grammar::Cpp => "return 0;",
    };
    for (print, smallest) in constant_prints(out).iter().flat_map(|print| [(print, 1), (print, 0)]) {
        let case = out.spell().when(&out.spell().binary(size, "==", smallest), &[print, leave]);
        out.insert(Gap::after(read), &case, (Fault::SpecialCase, 0), "");
    }
    Some(())
}
