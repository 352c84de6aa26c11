//! Crashes, undefined behaviour and exit codes.

use crate::program::Program;

#[test]
fn a_panic_is_quoted_at_its_line() {
    let slip = "let none: Vec<usize> = Vec::new(); ans = none[ans as usize] as _;";
    Program::right("right.rs", &[("ans = ans.max(kills);", slip)])
        .assert_says(slip, "It crashed here. An index was out of range.");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_stack_trace_gives_the_innermost_line() {
    Program::right("right.py", &[("and g[r][c]", "and g[r + 1][c]")]).assert_blames("g[r + 1][c]", "crash");
    Program::new("programs/right/Main.java", "내 답.java", &[("new int[3];", "new int[2];")])
        .assert_blames("archer[cnt] = i", "crash");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn undefined_behaviour_that_only_changes_the_answer_is_found() {
    let slip = ("dead[r][c] = false", "dead[r][c] = false, seen[r + 13][c] = true");
    Program::new("locate/programs/search.cpp", "a.cpp", &[slip, ("cout << best", "cout << best + 100")])
        .assert_blames("seen[r + 13]", "sanitizer");
}

#[test]
#[ignore = "needs g++"]
fn an_unset_variable_is_told_from_those_that_are_set_in_time() {
    let edits = [("int kills = 0;", "int kills;"), ("cout << best", "cout << best + 100")];
    Program::new("locate/programs/search.cpp", "a.cpp", &edits)
        .assert_says("int kills;", "A variable declared here is read before it is set");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_compiler_that_can_only_trap_gives_the_line_too() {
    use std::os::unix::fs::PermissionsExt;

    let slip = "best += *(int *)(long)play(archers)";
    let program =
        Program::new("locate/programs/search.cpp", "a.cpp", &[("best = max(best, play(archers))", slip)])
            .with_file("compiler", "#!/bin/sh\ncase \"$*\" in *=address*) exit 1;; esac\nexec g++ \"$@\"")
            .with_flags("--toolchain ./compiler");
    std::fs::set_permissions(program.folder.path().join("compiler"), PermissionsExt::from_mode(0o755))
        .unwrap();
    program.assert_blames(slip, "crash");
}

#[test]
#[ignore = "needs Python"]
fn an_exit_code_and_an_answer_in_the_wrong_form_have_their_lines() {
    Program::right("right.py", &[("print(answer)", "print(answer)\nsys.exit(1)")])
        .assert_blames("sys.exit(1)", "io");
    Program::right("right.py", &[("print(answer)", "print(answer / 1)")]).assert_blames("answer / 1", "io");
}
