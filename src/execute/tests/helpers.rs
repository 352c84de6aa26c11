use std::time::{SystemTime, UNIX_EPOCH};

use super::{LIMITS, built, executor, run, source};
use crate::program::{Ending, Executor, Helper, Input, Limit, Profile, Start};
use crate::source::SourceFile;

/// Each copies its input, prints its arguments and the file that the first names, and exits with 2.
const ECHOES: [(&str, &str); 2] = [
    (
        "python",
        "import sys\nsys.stdout.write(sys.stdin.read() + '|'.join(sys.argv[1:]))\n\
         if sys.argv[1:]: sys.stdout.write(open(sys.argv[1]).read())\nsys.exit(2)",
    ),
    (
        "java",
        r#"public class Main { public static void main(String[] a) throws Exception {
            System.out.print(new String(System.in.readAllBytes()) + String.join("|", a));
            if (a.length > 0) System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of(a[0])));
            System.exit(2); } }"#,
    ),
];

#[test]
#[ignore = "needs Python and a JDK"]
fn a_run_takes_arguments_files_and_megabytes_cold_or_warm() {
    let executor = executor(None);
    let stdin: String = (0..400_000).map(|line| format!("{line}\n")).collect();
    let (arguments, files) = (["answer", "", "a b"].map(String::from), vec![("answer".into(), "7".into())]);
    let large = Input { stdin, arguments: arguments.into(), files, ..Input::default() };
    let expected = format!("{}answer||a b7", large.stdin);
    for (language, text) in ECHOES {
        let program = built(&executor, &source(language, text), Profile::Judged);
        for start in [Start::Cold, Start::Warm] {
            let whole = program.run_one(large.clone().expecting(&expected), LIMITS, start).unwrap();
            assert_eq!((whole.ending, whole.is_warm), (Ending::Exited(2), start == Start::Warm));
            assert!(whole.output == expected, "{language} {start:?}");
            assert_eq!(run(&*program, "5", start).output, "5");
            let cut = program.run_one(large.clone(), LIMITS, start).unwrap();
            assert_eq!(cut.ending, Ending::Exceeded(Limit::Output));
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_helper_has_its_header_and_standard_and_is_built_once() {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_nanos();
    let text =
        format!("// {now}\n#include \"given.h\"\nint main() {{ printf(\"%d %ld\", N, __cplusplus / 100); }}");
    let text = format!("{text}\n#pragma message \"compiling\"");
    let build = |number: u8, standard| {
        let header = format!("#include <cstdio>\n#define N {number}\n");
        let headers = [SourceFile::new("given.h", header.as_bytes())];
        // It stands for the learner's interpreter, which is no compiler for the helper.
        let executor = executor(Some("python3".into()));
        let build = executor
            .build_helper(&source("cpp", &text), &Helper { headers: &headers, standard, is_checked: false })
            .unwrap();
        let program = build.program.unwrap_or_else(|| panic!("{}", build.compiler_text));
        (run(&*program, "", Start::Cold).output, build.compiler_text.contains("compiling"))
    };
    assert_eq!(build(1, Some(14)), ("1 2014".into(), true));
    assert_eq!(build(1, Some(14)), ("1 2014".into(), false));
    assert_eq!(build(2, Some(14)), ("2 2014".into(), true));
    assert!(build(2, None).0.as_str() > "2 2020");
}

#[test]
#[ignore = "needs gcc"]
fn a_checked_helper_crashes_on_an_overflow() {
    let text = r#"int main() { int n; __builtin_scanf("%d", &n); __builtin_printf("%d", n * n); }"#;
    let executor = executor(None);
    for is_checked in [false, true] {
        let build = executor.build_helper(&source("c", text), &Helper { is_checked, ..Helper::default() });
        let program = build.unwrap().program.unwrap();
        assert_eq!(run(&*program, "3", Start::Cold).output, "9");
        assert_eq!(run(&*program, "100000", Start::Cold).ending != Ending::SUCCESS, is_checked);
    }
}

#[test]
fn what_one_executor_remembers_another_recalls() {
    let (first, second) = (executor(None), executor(None));
    for text in ["1\n", "2\n"] {
        first.remember("a test of the cache", text);
        assert_eq!(second.recall("a test of the cache").as_deref(), Some(text));
    }
    assert_eq!(second.recall("never remembered"), None);
}
