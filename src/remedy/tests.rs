use super::*;
use crate::source::testing::source;

fn lints(advice: &[Advice]) -> Vec<(Lint, usize)> {
    advice
        .iter()
        .map(|advice| (advice.lint, advice.location.as_ref().map_or(0, |location| location.line)))
        .collect()
}

fn text(source: Option<Source>) -> String {
    source.expect("a remedied source").main.text
}

#[test]
fn windows_habits_are_named_unless_they_are_guarded() {
    let windows = "#include <conio.h>\nvoid main() {\nscanf_s(\"%d\", &n);\nif (n) system(\"PAUSE\");\n_getch(); return; }";
    let source_of = |text: &str| source("a.cpp", text);
    assert_eq!(
        lints(&advise(&source_of(windows))),
        [(Lint::WindowsOnly, 1), (Lint::VoidMain, 2), (Lint::SystemPause, 4)]
    );
    assert_eq!(
        text(remedy_run(&source_of(windows)).source),
        "\nint main() {\nscanf(\"%d\", &n);\nif (n) {}\n return 0; }"
    );
    assert_eq!(advise(&source_of("#ifdef _WIN32\n#include <windows.h>\n#endif\nint main() {}")), []);
}

#[test]
fn a_foreign_import_goes_only_if_it_is_unused() {
    let unused = remedy_run(&source("a.py", "import sys, heapq\nimport numpy as np\nprint(1)"));
    assert_eq!(lints(&unused.advice), [(Lint::UnavailableImport, 2)]);
    assert_eq!(text(unused.source), "import sys, heapq\n\nprint(1)");
    let used = remedy_run(&source("a.py", "from numpy import zeros\nzeros(3)"));
    assert_eq!((&*used.advice[0].name, used.source.is_none()), ("numpy", true));
}

#[test]
fn a_board_in_the_source_gives_way_to_standard_input() {
    let board = "N, M, D = 3, 3, 1\nb = [[0, 0, 1],\n[0, 1, 0], [1, 1, 1]]\nplay()";
    let pasted = remedy_run(&source("a.py", board));
    assert_eq!(lints(&pasted.advice), [(Lint::PastedBoard, 2)]);
    assert!(text(pasted.source).ends_with("in range(N)]\n)\nplay()"));

    let overwritten = remedy_run(&source("a.py", &format!("N, M, D, b = input()\n{board}")));
    assert_eq!(lints(&overwritten.advice), [(Lint::OverwrittenBoard, 3)]);
    assert_eq!(text(overwritten.source), "N, M, D, b = input()\n\n\n\nplay()");

    let java =
        "class Main { String s = \"3 3 1\\n0 0 1\\n0 1 0\\n1 1 1\";\nvoid main() { in = new Scanner(s); } }";
    assert!(text(remedy_run(&source("A.java", java)).source).contains("Scanner(System.in)"));
}

#[test]
fn a_helper_that_nothing_calls_reads_nothing() {
    let board = "n, m = 3, 4\nb = [[0, 0, 7, 0], [0, 1, 0, 0], [1, 1, 1, 0]]\n";
    let helpers = "read = lambda: sys.stdin.readline()\ndef ints(): return read().split()\n";
    assert_eq!(
        lints(&remedy_run(&source("a.py", &format!("{helpers}{board}"))).advice),
        [(Lint::PastedBoard, 4)]
    );
    assert_eq!(remedy_run(&source("a.py", &format!("{helpers}k = ints()\n{board}"))).advice, []);
}

#[test]
fn an_input_in_a_string_gives_way_unless_the_program_also_reads() {
    let script = "// fs.readFileSync(0)\nconst lines = `3 3 1\n0 0 1\n0 1 0`.split('\\n');\nplay();";
    let pasted = remedy_run(&source("a.js", script));
    assert_eq!(lints(&pasted.advice), [(Lint::PastedBoard, 2)]);
    assert!(text(pasted.source).ends_with(".trim()\n\n).split('\\n');\nplay();"));
    assert_eq!(remedy_run(&source("a.js", &script[3..])).advice, []);
}

#[test]
fn an_absolute_path_is_named_even_through_a_variable() {
    let source = source("a.py", "path = r'C:\\Users\\me\\in.txt'\nsys.stdin = open(path)\n");
    assert_eq!(lints(&advise(&source)), [(Lint::AbsolutePath, 2)]);
    assert!(!text(remedy_run(&source).source).contains("open"));
}

#[test]
fn headers_are_added_with_the_functions_on_their_lines() {
    let errors = "a.cpp:4:1: error: 'memset' was not declared in this scope\na.cpp:4:9: error: use of undeclared identifier 'sort'";
    for start in [
        "#include <iostream>\n\nint n;",
        "#include <iostream>\nint m;\nint n;",
        "int l; // l\r\n#define A 1\r\n",
    ] {
        let (advice, remedied) =
            next_attempt(&source("a.cpp", &format!("{start}\nint main() {{\n\n}}\n")), errors);
        assert_eq!(Vec::from_iter(advice.iter().map(|advice| &*advice.name)), ["cstring", "algorithm"]);
        let text = text(remedied);
        assert!(text.contains("#include <cstring>\n") && text.contains("#include <algorithm>\n"), "{text}");
        assert_eq!(text.lines().count(), 6, "{text}");
    }
}

#[test]
fn a_forgotten_variable_or_prototype_calls_for_no_header() {
    let errors =
        ["count", "copy"].map(|name| format!("a.cpp:1:1: error: '{name}' was not declared\n")).concat();
    assert_eq!(
        next_attempt(&source("a.cpp", "int main() { count += 1; copy(); }\nvoid copy() {}"), &errors).0,
        []
    );
}

#[test]
fn a_clashing_global_is_renamed_unless_a_member_shares_its_name() {
    let error = "a.cpp:2:1: error: reference to 'size' is ambiguous";
    let program = "int n, size[3];\nint f() { return size[0] + v.size() + std::size(v); }\n";
    let (advice, remedied) = next_attempt(&source("a.cpp", program), error);
    assert_eq!(lints(&advice), [(Lint::NameClash, 1)]);
    assert_eq!(text(remedied), program.replace("size[", "my_size["));
    assert!(
        next_attempt(&source("a.cpp", &format!("{program}struct A {{ int size; }};")), error).1.is_none()
    );
}

#[test]
fn a_tree_too_deep_to_study_gets_no_advice() {
    let nested =
        |depth| source("a.py", &format!("import numpy\nx = {}1{}", "(".repeat(depth), ")".repeat(depth)));
    assert_eq!([10, 5000].map(|depth| advise(&nested(depth)).len()), [1, 0]);
}

#[test]
fn an_invisible_character_in_code_is_named_before_one_in_a_comment() {
    let pasted = source("a.py", "# a\u{200B}\nif n:\n\u{A0}\u{A0}print(\u{FEFF}n)\n");
    let (advice, cleaned) = saved::made_visible(&pasted).unwrap();
    assert_eq!((&*advice.name, &*cleaned.main.text), ("U+00A0 (no-break space)", "# a\nif n:\n  print(n)\n"));
    assert_eq!(lints(&[advice]), [(Lint::InvisibleCharacters, 3)]);
}

#[test]
fn a_file_is_all_comments_only_if_nothing_in_it_runs() {
    for (name, text, is_all) in [
        ("a.py", "import sys\n# n = 1\n\'\'\'\nprint(n)\n\'\'\'", true),
        ("a.py", "import sys; print(1) # n", false),
        ("A.java", "package a;\n//class A {\n/* } */", true),
        ("a.c", "/* a */ int main() {} /* b */", false),
        ("a.js", "// a\nfromInput()", false),
        ("a.c", "", false),
    ] {
        assert_eq!(lints(&advise(&source(name, text))).contains(&(Lint::AllComments, 0)), is_all, "{text}");
    }
}

#[test]
fn a_notebook_keeps_the_code_of_its_cells_on_their_lines() {
    let cell =
        |kind| format!("{{\"cell_type\": \"{kind}\", \"source\": [\n \"%time\\n\",\n \"{kind}()\"\n]}}");
    let notebook = source("a.py", &format!("{{\"cells\": [{}, {}]}}", cell("code"), cell("markdown")));
    assert_eq!(lints(&advise(&notebook)), [(Lint::Notebook, 0)]);
    assert_eq!(text(remedy_run(&notebook).source), "\n\ncode()\n\n\n\n\n");
}

#[test]
fn a_main_that_java_11_cannot_start_gets_the_usual_heading() {
    let remedied = |body: &str| remedy_run(&source("A.java", &format!("class Main {{ {body} }}"))).source;
    assert_eq!(
        text(remedied("static void main() {}")),
        "class Main { public static void main(String[] args) {} }"
    );
    assert_eq!(
        text(remedied("public void main(String[] a) {}")),
        "class Main { public static void main(String[] a) {} }"
    );
    assert!(
        text(remedied("int n; void main() {}")).ends_with("{ new Main().runMain(); } void runMain() {} }")
    );
    assert!(remedied("void main(int n) {} static public void main(String... a) {}").is_none());
}
