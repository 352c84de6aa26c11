//! The lines behind the mistakes around the rules: how a program reads, prints and exits. Its runs
//! show that it has the habit, and its text shows where.

mod case_count;
mod exit;
mod input;
mod output;
mod pasted;
mod unused;

pub use case_count::CaseCount;
pub use exit::{exit_line, failing_exit};
pub use input::{prompts, redirects};
pub use output::{Print, prints};
pub use pasted::{PastedArray, pasted_string};

use super::suspect::{Cause, SuspectLine};
use crate::program::IoStyle;
use crate::source::{Parsed, Source, pattern};

/// A line for each way in which `style` is not an online judge's, and then further prints. Those
/// are guessed only if the answer `is_one_number`, since other answers take several prints.
pub fn io_lines(source: &Source, style: &IoStyle, is_one_number: bool) -> Vec<SuspectLine> {
    let mut suspects = Vec::from_iter((!style.files.is_empty()).then(|| opening_line(source)).flatten());
    suspects.extend(style.any_exit_code.then(|| exit_line(source, None)).flatten());
    let Some(parsed) = source.parse_main() else { return suspects };
    let root = parsed.root();
    if style.case_count {
        suspects
            .extend(CaseCount::find(root).map(|count| SuspectLine::at(count.read, Cause::ReadsCaseCount)));
    }
    if style.extra_output {
        let (prints, prompts) = (prints(root), prompts(root));
        suspects.extend(prompts.iter().take(2).map(|&prompt| SuspectLine::at(prompt, Cause::Prompts)));
        let Some((answer, others)) = prints.split_first().filter(|_| is_one_number) else { return suspects };
        let mut others = Vec::from_iter(others.iter().filter(|print| !print.is_switched));
        others.sort_by_key(|print| print.statement.start());
        if answer.is_decorated || prints.len() == 1 && prompts.is_empty() {
            suspects.push(SuspectLine::at(answer.statement, Cause::PrintsAnswer));
        }
        suspects
            .extend(others.iter().take(2).map(|print| SuspectLine::at(print.statement, Cause::PrintsMore)));
    }
    suspects
}

fn opening_line(source: &Source) -> Option<SuspectLine> {
    let in_tree = |parsed: Parsed<'_>| {
        let opens = redirects(parsed.root())
            .into_iter()
            .filter(|redirect| redirect.is_file)
            .min_by_key(|redirect| redirect.is_guarded);
        opens.map(|redirect| SuspectLine::at(redirect.node, Cause::OpensFile))
    };
    let opens =
        r#"\b(readFileSync|createReadStream|File::open|fs::read\w*|os\.Open|ReadFile|File\w*)\s*\(\s*[^\s0]"#;
    let in_text = || {
        let is_open = pattern(opens);
        let line = only_line(source, |line| is_open.is_match(line) && !line.contains("dev/stdin"))?;
        Some(SuspectLine::new(&source.main.name, (line, line), Cause::OpensFile))
    };
    source.parse_all().find_map(in_tree).or_else(in_text)
}

/// The number of the one line that is `wanted`, comments apart. It needs no grammar.
fn only_line(source: &Source, wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut lines = (1..)
        .zip(source.main.text.lines())
        .filter(|(_, line)| !line.trim_start().starts_with(['/', '#', '*']) && wanted(line));
    lines.next().filter(|_| lines.next().is_none()).map(|(number, _)| number)
}

/// The line that seems to print the answer, if nothing else prints.
pub fn answer_line(source: &Source) -> Option<SuspectLine> {
    let parsed = source.parse_main()?;
    let root = parsed.root();
    let [only] = &prints(root)[..] else { return None };
    Some(SuspectLine::at(only.statement, Cause::PrintsAnswer))
}

/// The line that writes to a buffer which a Java program never flushes.
pub fn unflushed_line(source: &Source) -> Option<SuspectLine> {
    let parsed = source.parse_main()?;
    let root = parsed.root();
    let print = prints(root).into_iter().find(|print| print.buffer.is_some())?;
    let is_flushed = root.calls().any(|call| {
        matches!(call.name.text(), "flush" | "close")
            && call
                .receiver
                .is_some_and(|receiver| receiver.text().starts_with(print.buffer.unwrap_or_default()))
    });
    let closes_itself =
        root.of_kinds(&["resource"]).any(|resource| Some(resource.field_text("name")) == print.buffer);
    (!is_flushed && !closes_itself).then(|| SuspectLine::at(print.statement, Cause::NeverFlushed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::testing::source;

    fn lines(suspects: impl IntoIterator<Item = SuspectLine>) -> Vec<(usize, Cause)> {
        suspects.into_iter().map(|suspect| (suspect.location.line, suspect.cause)).collect()
    }

    #[test]
    fn each_habit_has_its_line() {
        let style = IoStyle {
            files: vec!["in.txt".into()],
            case_count: true,
            extra_output: true,
            ..IoStyle::default()
        };
        let python = "def show(b): print(b)\nsys.stdin = open('in.txt')\nfor t in range(int(input())):\n  n, m = map(int, input().split())\n  for a in b: print(a)\n  print(f'#{t} {best}')";
        let java = "class A { void show() { System.out.println(b); } void main() {\nSystem.setIn(new FileInputStream(\"in.txt\"));\nint t = in.nextInt();\nwhile (t-- > 0) { n = in.nextInt();\nfor (;;) System.out.print(a);\nSystem.out.println(\"#\" + t + \" \" + best); } } }";
        let cpp = "void show() { puts(b); } int main() {\nfreopen(\"in.txt\", \"r\", stdin);\nint t; cin >> t;\nwhile (t--) { cin >> n >> m;\nfor (;;) cout << a;\nprintf(\"#%d %d\\n\", t, best); } }";
        for (name, text) in [("a.py", python), ("A.java", java), ("a.cpp", cpp)] {
            let expected = [
                (2, Cause::OpensFile),
                (3, Cause::ReadsCaseCount),
                (6, Cause::PrintsAnswer),
                (5, Cause::PrintsMore),
            ];
            assert_eq!(lines(io_lines(&source(name, text), &style, true)), expected, "{name}");
        }
        let js = source("a.js", "// readFileSync('old')\nfs.readFileSync('in.txt')");
        assert_eq!(lines(io_lines(&js, &style, true)), [(2, Cause::OpensFile)]);
    }

    #[test]
    fn prompts_are_quoted_and_the_right_print_is_not() {
        let style = IoStyle { extra_output: true, ..IoStyle::default() };
        let source = source("a.py", "n = input('N: ')\nm = input('')\nrow = input(f'{n}: ')\nprint(best)");
        assert_eq!(lines(io_lines(&source, &style, true)), [(1, Cause::Prompts), (3, Cause::Prompts)]);
    }

    #[test]
    fn a_writer_must_be_flushed() {
        let java = |end: &str| {
            source(
                "A.java",
                &format!(
                    "class A {{ void main() {{ BufferedWriter bw = w();\nbw.write(best + \"\"); {end} }} }}"
                ),
            )
        };
        assert_eq!(lines(unflushed_line(&java("br.close();"))), [(2, Cause::NeverFlushed)]);
        assert_eq!(unflushed_line(&java("bw.close();")), None);
    }

    #[test]
    fn an_exit_code_is_traced_to_its_line() {
        for (name, text) in [
            ("a.c", "int f() { return 1; }\nint main() { if (n) return 0;\nreturn 1; }"),
            ("a.c", "int f() { return 1; }\n\nvoid main() {}"),
            ("a.py", "if n: exit(0)\nprint(best)\nsys.exit(best)"),
            ("A.java", "class A { void main() {\nSystem.exit(2);\nSystem.exit(1); } }"),
            ("a.rs", "fn main() {\n\nstd::process::exit(1); }"),
        ] {
            assert_eq!(lines(exit_line(&source(name, text), Some(1))), [(3, Cause::ExitCode)], "{text}");
        }
    }
}
