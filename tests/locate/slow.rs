//! Slow and endless programs.

use crate::program::Program;

#[test]
#[ignore = "needs g++"]
fn a_search_without_marks_is_not_called_endless() {
    Program::new("locate/programs/search.cpp", "a.cpp", &[("seen[nr][nc] = true;", "")])
        .with_file("board.txt", &format!("9 9 9\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(9)))
        .with_flags("--time-limit 0.3")
        .assert_says("while (!cells.empty())", "One search ran this loop at least");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn the_loop_that_never_ends_is_blamed_and_not_the_busier_ones_inside_it() {
    let python = [
        ("for _ in range(n):\n        for r", "while any(map(any, g)):\n        for r"),
        ("g[:-1]", "g[1:]"),
    ];
    let java = [(
        "for (int wall = N; wall > 0; wall--) {",
        "turns: for (int wall = N; wall > 0; ) { if (N < 0) continue turns;",
    )];
    for (name, edits, part) in [("right.py", &python[..], "while any("), ("Main.java", &java, "turns: for")] {
        Program::right(name, edits)
            .with_flags("--time-limit 1")
            .assert_says(part, "This loop seems never to end.");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_that_tries_every_path_is_counted_from_its_outer_call() {
    let walk =
        "def walk(steps):\n    return steps and walk(steps - 1) + walk(steps - 1)\n\nanswer = walk(40)";
    let program = Program::right("right.py", &[("answer = 0", walk)]).with_flags("--time-limit 0.5");
    program.assert_says("def walk(steps):", "One call of this function led to at least");
}
