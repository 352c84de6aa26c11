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
fn python_slips_are_undone() {
    let right = "\
N, M, D = map(int, input().split())
dr = [0, -1, 0]
dc = [-1, 0, 1]
def shoot(board, c):
    found = []
    for k in range(3):
        nr, nc = N + dr[k], c + dc[k]
        if nc >= 0 and board[nr][nc] == 1:
            found.append((k, nr, nc))
            break
    found.sort(key=lambda e: (e[0], e[2]))
    return found
for c in range(M):
    board = [row[:] for row in grid]
    shoot(board, c)
";
    assert_undone(
        Grammar::Python,
        right,
        &[
            (Fault::RowsForColumns, "range(M)", "range(N)"),
            (Fault::OffByOne, "N + dr", "N - 1 + dr"),
            (Fault::Order, "[0, -1, 0]\ndc = [-1, 0, 1]", "[-1, 0, 0]\ndc = [0, -1, 1]"),
            (Fault::Guard, "nc >= 0 and ", ""),
            (Fault::MissingJump, "            break\n", ""),
            (Fault::TieBreak, "(e[0], e[2])", "e[0]"),
            (Fault::NotCopied, "row[:]", "row"),
        ],
    );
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
            (Fault::TieBreak, "d<best || (d==best && j<column)", "d<=best"),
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
fn cpp_slips_are_undone() {
    let right = "\
#include <bits/stdc++.h>
int N, M, D, map[17][17];
queue<int> q;
void fall(vector<int> &rows) {
    int count = 0;
    while (!q.empty()) q.pop();
    for (int i = N - 1; i >= 0; i--) {
        count++;
        rows[i] = q.front();
    }
}
";
    assert_undone(
        Grammar::Cpp,
        right,
        &[
            (Fault::ArraySize, "[17][17]", "[15][15]"),
            (Fault::ReturnType, "void fall", "int fall"),
            (Fault::NotShared, "&rows", "rows"),
            (Fault::NotInitialized, "count = 0", "count"),
            (Fault::LoopDirection, "i = N - 1; i >= 0; i--", "i = 0; i < N; i++"),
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
    let right = "\
for enemy in enemies:
    d = enemy[0] + enemy[1]
    if d < reach or (d == reach and enemy[1] < closest[1]):
        reach = d
        closest = enemy
";
    let slip = (Fault::TieBreak, " or (d == reach and enemy[1] < closest[1])", "");
    assert_undone(Grammar::Python, &format!("reach = 99\nclosest = 0\n{right}"), &[slip]);
}

#[test]
fn what_belongs_in_a_loop_or_after_it_is_put_there() {
    let right = "\
class Main {
  void f(Queue<int[]> q, int[] row, BufferedReader in, StringTokenizer st) {
    while (!q.isEmpty()) {
      int x = q.peek()[0];
      if (x == 3) {
        if (row[0] > 0) g(row);
        return;
      }
      q.poll();
    }
    if (row[0] > 0) g(row);
    for (int i = 0; i < 3; i++) {
      st = new StringTokenizer(in.readLine());
      g(st);
    }
    for (int i = 0; i < 3; i++) {
      row[i] = 1;
    }
  }
}
";
    let hoisted = |header: &str, statement: &str| {
        [format!("    {header}\n      {statement}\n"), format!("    {statement}\n    {header}\n")]
    };
    let declaration = hoisted("while (!q.isEmpty()) {", "int x = q.peek()[0];");
    let reading = hoisted("for (int i = 0; i < 3; i++) {", "st = new StringTokenizer(in.readLine());");
    assert_undone(
        Grammar::Java,
        right,
        &[
            (Fault::NotReset, &declaration[0], &declaration[1]),
            (Fault::NotReset, &reading[0], &reading[1]),
            (Fault::MissingStatement, "    }\n    if (row[0] > 0) g(row);\n", "    }\n"),
            (Fault::MissingStatement, "      row[i] = 1;\n", ""),
        ],
    );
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
