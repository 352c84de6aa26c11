use super::*;

fn copy(grammar: Grammar, text: &str) -> String {
    Instrumented::new(grammar, text).unwrap().copy("log", |_| true)
}

#[track_caller]
fn assert_has(copy: &str, parts: &[&str]) {
    for part in parts {
        assert!(copy.contains(part), "{part:?} is not in:\n{copy}");
    }
}

#[test]
fn java_keeps_its_lines_and_saves_the_log_however_it_ends() {
    let text = "class A { static final int K = 1;\n\
        public static void main(String[] s) { int i = 0, n = Integer.MAX_VALUE;\n\
        if (g[i][n - 1] > 0) c++; else System.exit(i);\n\
        switch (i) { case K -> f(); }}}";
    let copy = copy(Grammar::Java, text).replace("CastleLog.", "");
    let lines: Vec<&str> = copy.lines().collect();
    assert_eq!(lines[0], "class A { static final int K = 1;");
    assert_eq!(
        lines[1],
        "public static void main(String[] s) {try {tick(0);  int i = 0, n = Integer.MAX_VALUE;"
    );
    assert_eq!(
        lines[2],
        "if (value(1, g[value(2, i)][value(3, value(4, n) - 1)]) > 0) { tick(5); tick(6); c++; } \
         else { tick(7); System.exit(saving(value(8, i))); }"
    );
    assert_eq!(lines[3], "switch (i) { case K -> f(); }} finally { save(); }}}");
}

#[test]
fn python_ticks_take_no_line_of_their_own() {
    let copy = copy(Grammar::Python, "def f(a):\n    for b in a, a:\n        if(b): return(b).x\n");
    assert_has(
        &copy.replace("_castle_", ""),
        &[
            r"def f(a):\n    for b in tick(0) and (a, a):\n",
            r"if tick(1) and ((value(2, b))): tick(3); return value(4, (value(5, b)).x)\n",
        ],
    );
}

#[test]
fn cpp_constants_macros_and_void_calls_are_left_alone() {
    let text = "#include <cstdio>\n#define rep(i, n) for (int i = 0; i < n; i++)\nint N, x, y; void g();\n\
        void f() { const int A = N + 1; int b[A]; rep(x, y) N++; return f(); }\n\
        int h() { return x < N && y > -1; }";
    let copy = copy(Grammar::Cpp, text);
    assert!(copy.starts_with("#include <cstdio>\n"));
    assert_has(
        &copy,
        &["#line 1\n\n#define rep", "const int A = N + 1; int b[A]; rep(x, y) ", "return f(); }"],
    );
    assert!(!copy.lines().last().unwrap().contains("CASTLE_VALUE"));
}

#[test]
fn a_copy_has_only_the_wanted_sites() {
    let sites = Instrumented::new(Grammar::C, "int f(int a) { return a + a; }").unwrap();
    assert_eq!((0..4).map(|site| sites.text_of(site)).collect::<Vec<_>>(), ["", "a + a", "a", "a"]);
    assert!(
        sites
            .copy("log", |site| site == 2)
            .ends_with("#line 1\nint f(int a) { return CASTLE_OBJECT(2, a) + a; }")
    );
}

#[test]
fn a_text_that_is_too_deep_too_long_or_no_program_has_no_copy() {
    let deep = format!("x = {}y{}", "(".repeat(20_000), ")".repeat(20_000));
    for text in [deep, "x = y\n".repeat(5_000), "# nothing".to_owned()] {
        assert!(Instrumented::new(Grammar::Python, &text).is_none());
    }
}
