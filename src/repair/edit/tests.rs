use super::*;

/// Every text that one edit makes of `text`, the cheapest first.
fn edited(grammar: Grammar, text: &str) -> Vec<(Fault, String)> {
    testing::edited(grammar, text, None, &[])
        .into_iter()
        .map(|(edit, text)| (edit.summary.fault, text))
        .collect()
}

/// Each slip is the right text with one part replaced, and an edit of its kind must undo it exactly.
#[track_caller]
fn assert_undone(grammar: Grammar, right: &str, slips: &[(Fault, &str, &str)]) {
    for &(fault, part, slip) in slips {
        assert!(right.contains(part), "{part}");
        let found = edited(grammar, &right.replace(part, slip)).into_iter().find(|(_, text)| text == right);
        assert_eq!(found.map(|(fault, _)| fault), Some(fault), "{part:?} as {slip:?}");
    }
}

#[test]
fn each_rule_mends_its_fixtures_within_its_rank() {
    testing::check_fixtures(include_str!("rules/fixtures.txt"), rules::ALL.iter().map(|rule| rule.id), None);
}

/// The kind and the rank of the edit that makes `text` hold `part`, or with `has` false makes it lack it.
fn first_where(grammar: Grammar, text: &str, part: &str, has: bool) -> Option<(Kind, usize)> {
    let all = testing::edited(grammar, text, None, &[]);
    let rank = all.iter().position(|(_, edited)| edited.contains(part) == has)?;
    Some((all[rank].0.summary.kind, rank))
}

#[test]
fn a_counter_is_reset_rather_than_its_test_disabled() {
    let text = "\
def f(rows):
    misses = 0
    for row in rows:
        for cell in row:
            misses += cell
            if misses == 3:
                break
";
    let reset = first_where(Grammar::Python, text, "in rows:\n        misses = 0", true).unwrap();
    let changed_test = first_where(Grammar::Python, text, "misses == 3", false).unwrap();
    assert!(reset.0 == Kind::Edit && reset.1 < changed_test.1);
    assert_eq!(first_where(Grammar::Python, text, "3:\n                continue", true), None);
    let all = testing::edited(Grammar::Python, text, None, &[]);
    let mut removals =
        all.iter().filter(|(_, edited)| edited.contains("misses += cell") && !edited.contains("if "));
    assert_eq!(removals.next().map(|(edit, _)| edit.summary.kind), Some(Kind::Workaround));
}

#[test]
fn nothing_is_subtracted_from_itself() {
    let text = "int f(int N, int D, int a[]) { for (int i = N-D; i < N; i++) a[i] = 0; }";
    assert_eq!(first_where(Grammar::C, text, "D-D", true), None);
    assert!(first_where(Grammar::C, text, "i = 0;", true).is_some());
}

#[test]
fn a_large_value_for_no_index_is_a_workaround() {
    let text =
        "int f(int a[]) { int at = -1; for (int i = 0; i < 9; i++) if (i < at) at = i; return a[at]; }";
    let [large, tested] =
        ["at = 1000", "at == -1 ||"].map(|part| first_where(Grammar::C, text, part, true).unwrap());
    assert_eq!((large.0, tested.0), (Kind::Workaround, Kind::Edit));
    assert!(tested.1 < large.1);
}

#[test]
fn java_slips_are_undone_in_the_authors_style() {
    let right = "class Main {\r
\tstatic int N, M, D;\r
\tstatic void aim(int[][] map, List<Integer> dead) {\r
\t\tint best=99, column=-1;\r
\t\tfor(int i=0; i<N; i++) {\r
\t\t\tdead.clear();\r
\t\t\tfor(int j=0; j<M; j++) {\r
\t\t\t\tint d=N-i+Math.abs(j-D);\r
\t\t\t\tif(map[i][j]==0) continue;\r
\t\t\t\tif(d<best || (d==best && j<column)) {\r
\t\t\t\t\tbest = d;\r
\t\t\t\t\tcolumn = j;\r
\t\t\t\t\tdead.add(map[i][j]);\r
\t\t\t\t}\r
\t\t\t}\r
\t\t}\r
\t}\r
}";
    assert_undone(
        Grammar::Java,
        right,
        &[
            (Fault::NotCleared, "\t\t\tdead.clear();\r\n", ""),
            (Fault::Operator, "Math.abs(j-D)", "(j-D)"),
            (Fault::Jump, "continue", "break"),
            (Fault::Guard, "\t\t\t\tif(map[i][j]==0) continue;\r\n", ""),
            (
                Fault::MissingStatement,
                "\t\t\t\t\tbest = d;\r\n\t\t\t\t\tcolumn = j;\r\n\t\t\t\t\tdead",
                "\t\t\t\t\tcolumn = j;\r\n\t\t\t\t\tdead",
            ),
            (Fault::Order, "map[i][j]", "map[j][i]"),
        ],
    );
}

#[test]
fn a_statement_that_binds_names_is_moved_into_its_loop() {
    let right = "def f(q):\n    while q:\n        x, y = q.pop()\n        g(x, y)\nx = 'a'\n";
    let slip = ("    while q:\n        x, y = q.pop()\n", "    x, y = q.pop()\n    while q:\n");
    assert_undone(Grammar::Python, right, &[(Fault::MisplacedStatement, slip.0, slip.1)]);
}

#[test]
fn a_comparison_with_the_best_so_far_is_added() {
    let right = "int f(int D) {\n  int best = 99;\n  for (int d = 0; d < 9; d++)\n    if (d <= D && d < best) best = d;\n}\n";
    assert_undone(Grammar::C, right, &[(Fault::Guard, " && d < best", "")]);
}

#[test]
fn a_body_without_braces_gets_them() {
    let text = "void f(int n) {\n  while (n)\n    if (n > 1) // big\n      n--;\n}\n";
    let braced =
        "void f(int n) {\n  while (n)\n    if (n > 1) { // big\n      n--;\n      break;\n    }\n}\n";
    assert!(edited(Grammar::C, text).iter().any(|(_, text)| text == braced));
}

#[test]
fn no_edit_touches_a_call_that_names_a_file_or_a_process() {
    for (grammar, text, kept) in [
        (
            Grammar::Python,
            "n = 1\nname = 'a' * 2\ndef wipe():\n    os.remove(name)\nfor i in range(n):\n    if n > 5:\n        open(name, 'w', n + 1)\n    n += i\n",
            &["name = 'a' * 2", "os.remove(name)", "if n > 5:\n", "open(name, 'w', n + 1)", "wipe("][..],
        ),
        (
            Grammar::C,
            "int main() { int n = 1, m = 2; while (n < m) { if (n == 7) system(\"x\" + n); n++; } }",
            &["if (n == 7)", "system(\"x\" + n);"],
        ),
        (
            Grammar::Java,
            "class A { void f(int n, int m) { for (;;) { new File(\"a\" + n).delete(); n = m; } } }",
            &["new File(\"a\" + n).delete();"],
        ),
    ] {
        let all = edited(grammar, text);
        assert!(all.len() > 10);
        for ((_, edited), part) in all.iter().flat_map(|edited| kept.iter().map(move |part| (edited, part))) {
            assert_eq!(edited.matches(part).count(), 1, "{part} in:\n{edited}");
        }
    }
}

#[test]
fn text_that_is_cut_short_or_nested_too_deeply_does_no_harm() {
    let text =
        "int a[3] = {0, -1, 0}; int f(int 적) { for (int i = 0; i < 적; i++) if (a[i] > 0) return i - 1; }";
    for grammar in [Grammar::C, Grammar::Cpp, Grammar::Java, Grammar::Python] {
        for (end, _) in text.char_indices().step_by(5) {
            assert!(edited(grammar, &text[..end]).iter().all(|(_, edited)| *edited != text[..end]));
        }
    }
    assert!(edited(Grammar::Python, &format!("x = {}1{}", "(".repeat(2000), ")".repeat(2000))).is_empty());
}
