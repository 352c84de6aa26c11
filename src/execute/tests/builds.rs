use std::path::PathBuf;

use super::{LIMITS, built, executor, installed, run, source};
use crate::execute::build::Project;
use crate::execute::headers::precompiled;
use crate::program::{Ending, Executor, Profile, Start};
use crate::source::{Lint, Source, SourceFile};

#[test]
#[ignore = "needs g++"]
fn a_sanitized_build_names_the_users_line() {
    let text =
        "#include <cstdio>\nint main() {\n int* cells = new int[3];\n return cells[getchar() - '0']; }";
    let executor = executor(None);
    let program = built(&executor, &source("cpp", text), Profile::Sanitized);
    let run = run(&*program, "3", Start::Cold);
    assert!(run.ending != Ending::SUCCESS && run.error_text.contains(" mine.cpp:4"), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_precompiled_header_hides_no_missing_include_and_adds_no_name() {
    let executor = executor(None);
    let with = |body: &str| source("cpp", &format!("#include <utility>\nusing namespace std;\n{body}"));
    let fits = "#include <cstdio>\nint map[3];\nint main() { printf(\"%d\", map[0]); }";
    for _ in 0..4 {
        assert_eq!(run(&*built(&executor, &with(fits), Profile::Judged), "", Start::Cold).output, "0");
    }
    for body in ["vector<int> cells;", "pair<void, void> cell;"] {
        let build = executor
            .build(&with(&format!("#include <cstdio>\n{body} int main() {{}}")), Profile::Judged)
            .unwrap();
        assert!(
            build.program.is_none() && build.compiler_text.contains("mine.cpp:4"),
            "{}",
            build.compiler_text
        );
        assert!(!build.compiler_text.contains("castle"), "{}", build.compiler_text);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_compiler_accepts_the_precompiled_header() {
    let (executor, source) = (executor(None), source("cpp", "#include <cstdlib>\nint main() {}"));
    let (host, recipe) = (&executor.host, &source.language.build);
    let toolchain = executor.find(source.language, None, None).unwrap();
    let project = Project::new(host, &executor.servers, toolchain.clone(), &source).unwrap();
    let values = project.values().with("{exe}", "a").with("{flags}", "-O2");
    let how = recipe.precompile.as_ref().unwrap();
    let header =
        (0..3).find_map(|_| precompiled(host, &toolchain, how, &values, &source.main.text, &[]).unwrap());
    let words = [values.fill(&[&["{tool}", "-H"]]), values.fill(recipe.arguments), header.unwrap().arguments];
    let command = toolchain.command(&words.concat(), project.folder.path());
    let (has_built, said) = host.machine.run_tool(command, LIMITS).unwrap();
    // With -H, GCC marks a precompiled header that it uses with "!".
    assert!(has_built && said.starts_with("! "), "{said}");
}

#[test]
#[ignore = "needs Clang, and GCC 15 from .ci/install"]
fn newer_compilers_take_what_the_original_judges_did() {
    let c = "#include <stdio.h>\nvoid f(int* p) {}\nint g() { return; }\nmain() { f(\"\"); printf(\"%d\", abs(-7)); }";
    let cpp = "#include <cstdio>\n#include <vector>\nstruct E { int size, at; };
        int main() { std::vector<int> v(7); register int i = 0; E e = {v.size(), i}; printf(\"%d\", e.size); }";
    let gcc = installed("gcc15");
    for (language, text, tool) in
        [("c", c, "clang".into()), ("cpp", cpp, "clang++".into()), ("c", c, gcc.clone()), ("cpp", cpp, gcc)]
    {
        let executor = executor(Some::<PathBuf>(tool));
        assert_eq!(
            run(&*built(&executor, &source(language, text), Profile::Judged), "", Start::Cold).output,
            "7"
        );
    }
}

#[test]
#[ignore = "needs JDK 16 or later"]
fn java_that_the_original_judge_lacks_builds_with_a_note_and_no_build_sees_another() {
    let executor = executor(None);
    let build = |text: &str| executor.build(&source("java", text), Profile::Judged).unwrap();
    let newer = build("class Main { java.util.List<Enemy> all; } record Enemy(int row) {}");
    assert!(newer.program.is_some() && newer.lints == [Lint::NewerJava]);
    assert_eq!(build("class Main {}").lints, []);
    let broken = build("class Main {\n Enemy first; }");
    assert!(
        broken.program.is_none() && broken.compiler_text.starts_with("mine.java:2"),
        "{}",
        broken.compiler_text
    );
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn siblings_are_built_too() {
    let java = "class Main { public static void main(String[] a) { System.out.print(Helper.seven()); } }";
    let cpp = "#include <cstdio>\n#include \"lib/a.h\"\nint main() { printf(\"%d\", seven()); }";
    let executor = executor(None);
    for (language, text, siblings) in [
        ("java", java, &[("Helper.java", "class Helper { static int seven() { return 7; } }")][..]),
        ("cpp", cpp, &[("lib/a.h", "int seven();"), ("lib/a.cpp", "int seven() { return 7; }")]),
    ] {
        let siblings = siblings.iter().map(|(name, text)| SourceFile::new(*name, text.as_bytes())).collect();
        let program = built(&executor, &Source { siblings, ..source(language, text) }, Profile::Quick);
        assert_eq!(run(&*program, "", Start::Warm).output, "7");
    }
}

#[test]
#[ignore = "needs Node 12, from .ci/install"]
fn an_old_node_runs_with_the_shim() {
    let executor = executor(Some(installed("node12")));
    let text = "console.log(+require('fs').readFileSync('/dev/stdin')); process.exit();";
    assert_eq!(run(&*built(&executor, &source("js", text), Profile::Judged), "7", Start::Cold).output, "7\n");
}
