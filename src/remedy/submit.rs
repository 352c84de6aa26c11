//! The text to paste into an online judge. It is only a guess until that very text is accepted.

use super::portable;
use crate::locate::habits::{CaseCount, Print, failing_exit, prints, prompts, redirects};
use crate::locate::{Cause, SuspectLine};
use crate::program::IoStyle;
use crate::source::code::Code;
use crate::source::in_place::{remove, replace};
use crate::source::java::Outline;
use crate::source::syntax::{Grammar, Splice, apply};
use crate::source::{Lint, Source};

const MOST_SUBMISSIONS: usize = 3;

#[derive(Clone, Debug)]
pub struct Submission {
    pub source: Source,
    /// Empty if the program is ready as it is.
    pub adjustments: Vec<Adjustment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    RenamedClass,
    RemovedPackage,
    ReadsStandardInput,
    RemovedCaseCount,
    PrintsOnlyAnswer,
    ExitsWithZero,
    /// A pause, an unused import or something of Windows went.
    MadePortable,
}

/// What `source` may become for an online judge, the likeliest first. They differ in what they take
/// for the answer. There is none for a program of several files.
pub fn submissions(source: &Source, style: &IoStyle, suspects: &[SuspectLine]) -> Vec<Submission> {
    if !source.siblings.is_empty() {
        return Vec::new();
    }
    let (advice, remedied) = portable(source);
    let adjustment_for = |lint| match lint {
        Lint::AbsolutePath | Lint::PastedBoard | Lint::OverwrittenBoard => Adjustment::ReadsStandardInput,
        _ => Adjustment::MadePortable,
    };
    let mut draft =
        Submission { source: remedied.unwrap_or_else(|| source.clone()), adjustments: Vec::new() };
    for advice in advice {
        draft.note(adjustment_for(advice.lint));
    }
    draft.edit(Adjustment::RenamedClass, rename_class);
    draft.edit(Adjustment::RemovedPackage, |root| {
        Vec::from_iter(Outline::of(root).package_line.map(|line| replace(line, "")))
    });
    if !style.files.is_empty() {
        draft.edit(Adjustment::ReadsStandardInput, |root| {
            redirects(root).into_iter().flat_map(|redirect| redirect.undoing).collect()
        });
    }
    if style.case_count {
        draft.edit(Adjustment::RemovedCaseCount, |root| {
            Vec::from_iter(CaseCount::find(root).map(|count| count.undoing))
        });
    }
    if style.any_exit_code {
        draft.edit(Adjustment::ExitsWithZero, exit_with_zero);
    }
    let answers = draft
        .source
        .parse_main()
        .filter(|_| style.extra_output)
        .map(|parsed| ways_to_print(parsed.root(), suspects))
        .unwrap_or_default();
    let mut submissions: Vec<_> = answers
        .into_iter()
        .map(|splices| {
            let mut submission = draft.clone();
            submission.edit(Adjustment::PrintsOnlyAnswer, |_| splices);
            submission
        })
        .collect();
    if submissions.is_empty() {
        submissions.push(draft);
    }
    for submission in &mut submissions {
        submission.source.main.text = without_emptied_lines(&source.main.text, &submission.source.main.text);
    }
    submissions
}

impl Submission {
    fn edit(&mut self, adjustment: Adjustment, splices: impl FnOnce(Code<'_>) -> Vec<Splice>) {
        let edited =
            self.source.parse_main().map(|parsed| apply(&self.source.main.text, splices(parsed.root())));
        if let Some(text) = edited.filter(|text| *text != self.source.main.text) {
            self.source.main.text = text;
            self.note(adjustment);
        }
    }

    fn note(&mut self, adjustment: Adjustment) {
        if !self.adjustments.contains(&adjustment) {
            self.adjustments.push(adjustment);
        }
    }
}

/// Calls the class that has `main` by that name, and leaves no other class public.
fn rename_class(root: Code<'_>) -> Vec<Splice> {
    let Outline { main_class, public_type, types, .. } = Outline::of(root);
    let (Grammar::Java, &[class]) = (root.grammar, &main_class[..]) else { return Vec::new() };
    let rename = |old: &str, new: &str| Vec::from_iter(root.occurrences(old).map(|name| replace(name, new)));
    let mut splices = Vec::new();
    if class != "Main" {
        splices.extend(rename(class, "Main"));
        splices.extend(types.contains(&"Main").then(|| rename("Main", "FormerMain")).into_iter().flatten());
    }
    let is_other = |&declaration: &Code<'_>| {
        public_type.is_some_and(|name| name != class && name == declaration.field_text("name"))
    };
    for modifiers in
        root.children().into_iter().filter(is_other).filter_map(|declaration| declaration.first_child())
    {
        splices.push(Splice::replace(modifiers.range(), modifiers.text().replace("public", "")));
    }
    splices
}

/// A code that comes from a call is left, since the call may be the whole program.
fn exit_with_zero(root: Code<'_>) -> Vec<Splice> {
    let exit = failing_exit(root, None).filter(|&exit| !exit.text().contains('('));
    Vec::from_iter(exit.map(|exit| replace(exit, "0")))
}

/// What removes the prints that are known to be needless. Then, for each value that may be the answer,
/// what prints it alone and removes every other print.
fn ways_to_print(root: Code<'_>, suspects: &[SuspectLine]) -> Vec<Vec<Splice>> {
    let (prints, prompts) = (prints(root), prompts(root));
    let without_prompts = || prompts.iter().map(|&prompt| replace(prompt, "''"));
    // The first value of `#1 14` is the number of the case.
    let answers =
        prints.iter().flat_map(|print| print.values.iter().rev().take(2).map(move |&value| (print, value)));
    let way = |(answer, value): (&Print<'_>, Code<'_>)| {
        let others =
            prints.iter().map(|print| print.statement).filter(|&statement| statement != answer.statement);
        let mut splices = remove(&with_emptied_loops(others.collect()));
        splices.extend(without_prompts());
        let ((before, after), value) = (&answer.frame, value.text());
        let value = match root.grammar {
            _ if answer.is_decorated => value.to_owned(),
            _ if prints.len() + prompts.len() > 1 => return splices,
            // Nothing else is printed, so the number itself is at fault, as `7.0` is.
            Grammar::Python => format!("int({value})"),
            _ => format!("(int) ({value})"),
        };
        splices.push(replace(answer.statement, &format!("{before}{value}{after}")));
        splices
    };
    let is_stray = |statement: &Code<'_>| {
        let is_here = |suspect: &SuspectLine| {
            matches!(suspect.cause, Cause::Stray { .. }) && suspect.location.line == statement.lines().0
        };
        suspects.iter().any(is_here)
    };
    let strays: Vec<_> = prints.iter().map(|print| print.statement).filter(is_stray).collect();
    let known: Vec<_> = remove(&with_emptied_loops(strays)).into_iter().chain(without_prompts()).collect();
    Some(known)
        .filter(|known| !known.is_empty())
        .into_iter()
        .chain(answers.map(way))
        .take(MOST_SUBMISSIONS)
        .collect()
}

/// A `for` loop that only prints goes with its prints.
fn with_emptied_loops(mut statements: Vec<Code<'_>>) -> Vec<Code<'_>> {
    let mut next = 0;
    while let Some(&statement) = statements.get(next) {
        let block = statement.parent().filter(|&parent| parent.loop_body().is_none());
        let outer = block
            .unwrap_or(statement)
            .parent()
            .filter(|outer| outer.kind().contains("for_") && outer.loop_body().is_some());
        let is_emptied = block.is_none_or(|block| {
            block.is_block() && block.children().iter().all(|other| statements.contains(other))
        });
        statements.extend(outer.filter(|outer| is_emptied && !statements.contains(outer)));
        next += 1;
    }
    statements
}

/// Every edit keeps the lines in place, so the two texts can be compared line by line.
fn without_emptied_lines(original: &str, edited: &str) -> String {
    let was_blank = original.lines().map(|line| line.trim().is_empty()).chain(std::iter::repeat(true));
    let kept = edited
        .split_inclusive('\n')
        .zip(was_blank)
        .filter(|(line, was_blank)| *was_blank || !line.trim().is_empty());
    kept.map(|(line, _)| line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::testing::source;

    fn submitted(name: &str, text: &str) -> String {
        let style = IoStyle {
            files: vec!["in.txt".into()],
            case_count: true,
            extra_output: true,
            ..IoStyle::default()
        };
        submissions(&source(name, text), &style, &[]).swap_remove(0).source.main.text
    }

    #[test]
    fn python_loses_its_habits() {
        let text = "import sys\nsys.stdin = open('in.txt')\nfor t in range(int(input())):\n  b = input()\n  for r in b:\n    print(r)\n  if b:\n    print(b)\n  print('#{} {}'.format(t, best))\n";
        assert_eq!(
            submitted("a.py", text),
            "import sys\nfor t in range(1):\n  b = input()\n  if b:\n    pass\n  print(best)\n"
        );
    }

    #[test]
    fn cpp_loses_its_habits() {
        let text = "int main() {\nifstream in(\"in.txt\");\nin >> t;\nif (t) puts(\"go\");\ncout << '#' << t << ' ' << best << endl;\nsystem(\"pause\");\nin.close();\n}";
        assert_eq!(
            submitted("a.cpp", text),
            "int main() {\nstd::istream& in = std::cin;\nt = 1;\nif (t) {}\ncout << best << '\\n';\n}"
        );
    }

    #[test]
    fn java_loses_its_habits_and_its_names() {
        let text = "package a.b;\npublic class 풀이 { 풀이() {} public static void main(String[] a) {\nSystem.setIn(new FileInputStream(f));\nint t = Integer.parseInt(br.readLine().trim()); StringBuilder sb;\nsb.append(\"#\").append(t).append(\" \" + best);\nSystem.out.print(sb); } }";
        let ready = "public class Main { Main() {} public static void main(String[] a) {\nint t = 1; StringBuilder sb;\nsb.append(best);\nSystem.out.print(sb); } }";
        assert_eq!(submitted("풀이.java", text), ready);
    }

    #[test]
    fn a_program_that_is_ready_is_left_alone() {
        let text = "n = input()\n\nprint(n)\n";
        let [only] = &submissions(&source("a.py", text), &IoStyle::default(), &[])[..] else {
            panic!("one submission")
        };
        assert_eq!((&*only.source.main.text, &*only.adjustments), (text, &[][..]));
    }
}
