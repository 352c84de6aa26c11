use std::fs;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::execute::{LocalExecutor, Settings};
use crate::problem::Problem;
use crate::problem::largest::Largest;
use crate::program::{Executor, Input, Profile, Start};
use crate::source::Language;

fn source(language: &str, text: &str) -> Source {
    let language = Language::named(language).unwrap();
    Source::new(language, SourceFile::new(language.file_name, text.as_bytes()))
}

/// `text` with `@` for each mark, or the name that is refused.
fn disarmed(language: &str, text: &str) -> Result<String, String> {
    let source = source(language, text);
    let disarmed = Disarmed::new(&source, source.language.grammar.unwrap()).map_err(|hazard| hazard.name)?;
    assert_eq!(disarmed.restored(&disarmed.text), text);
    Ok(disarmed.text.replace(MARK, "@"))
}

fn in_java(imports: &str, statements: &str) -> String {
    format!("{imports} class Main {{ void f() {{ {statements} }} }}")
}

#[test]
fn what_writes_or_deletes_is_marked_and_nothing_else() {
    let java = |statements| in_java("import java.io.*; import javax.swing.Box;", statements);
    for (language, marked) in [
        ("python", "import os\nif DEBUG: @os.remove(path)\nos.read(0, os.fstat(0).st_size)\nq.remove(1)"),
        (
            "python",
            "from shutil import rmtree as wipe\nimport subprocess\nrun = @wipe\nf'{@subprocess.run(a)}'",
        ),
        ("python", "def dump(a):\n    @open(path, mode).write(a)\n@open('in.txt')"),
        ("python", "@open(path, mode='a')"),
        (
            "python",
            "from turtle import distance\nimport sys\nsys.stdin = open('in.txt', 'r', encoding='utf-8')",
        ),
        (
            "c",
            "#define WIPE @remove(\"remove\")\nint main() { return 0; @fopen(p, \"w\"); fopen(p, \"r\"); }",
        ),
        ("c", "#include <unistd.h>\nint main() { int (*f)(const char *) = @unlink; @system(\"pause\"); }"),
        ("cpp", "int link[9]; void remove(int a) {} int main() { int a; remove(a); v.remove(link[0]); }"),
        ("cpp", "void @remove(int a) {} int main() { const char *path = \"a\"; @remove(path); }"),
        ("cpp", "int main() { std::@ofstream log(p); std::@remove(p); std::remove(a, b, 0); }"),
        ("java", &java("new @FileWriter(p); new @PrintWriter(p); new PrintWriter(System.out);")),
        ("java", &java("new PrintStream(new @FileOutputStream(p)); @Files.delete(p); Files.lines(p);")),
        ("java", &java("heap.delete(); exec();")),
    ] {
        assert_eq!(disarmed(language, &marked.replace('@', "")).as_deref(), Ok(marked));
    }
    assert_eq!(
        disarmed("java", &java("new File(p).delete(); text.delete(0, 1);")),
        Ok(java("new File(p).exists/*@delete*/(); text.delete(0, 1);"))
    );
}

#[test]
fn what_has_no_stand_in_is_refused() {
    for (language, text, name) in [
        ("python", "exec(text)", "exec"),
        ("python", "from os import *", "*"),
        ("python", "import sqlite3 as db\ndb.connect(path)", "db"),
        ("python", "from pathlib import Path\nPath(p).unlink()", "unlink"),
        ("python", "from io import FileIO as F\nF(p, 'w')", "F"),
        ("c", "int main() { popen(c, \"r\"); }", "popen"),
        ("c", "#include <spawn.h>\n", "<spawn.h>"),
        ("cpp", "#include <Windows.h>\nint main() { Sleep(1); DeleteFileA(p); }", "DeleteFileA"),
        ("cpp", "namespace fs = std::filesystem;", "filesystem"),
        ("java", &in_java("", "Runtime.getRuntime().exec(c);"), "exec"),
        ("java", &in_java("", "new java.util.logging.FileHandler(p);"), "java"),
        ("java", &in_java("import java.util.zip.*;", ""), "java.util.zip"),
        ("java", &in_java("import static java.nio.file.Files.*;", ""), "java.nio.file.Files"),
        ("java", "class Log extends FileWriter {}", "FileWriter"),
    ] {
        assert_eq!(disarmed(language, text), Err(name.to_owned()), "{text}");
    }
}

#[test]
fn a_hazard_in_another_file_is_refused() {
    let mut source = source("python", "import log\nlog.dump(1)");
    source.siblings.push(SourceFile::new("log.py", b"def dump(a):\n    print(a)\n"));
    assert!(Disarmed::new(&source, Grammar::Python).is_ok());
    source.siblings[0].text += "    open('log', 'w')\n";
    let hazard = Disarmed::new(&source, Grammar::Python).err().unwrap();
    assert_eq!((&*hazard.file, hazard.line), ("log.py", 3));
}

/// The runs are not confined, as on systems that cannot be.
#[test]
#[ignore = "needs Python, a JDK, gcc and g++"]
fn the_stand_ins_build_and_harm_nothing() {
    let java = "import java.io.*; import java.nio.file.*; class Main { public static void main(String[] a) throws Exception {
        new FileWriter(PATH).close(); PrintWriter log = new PrintWriter(new File(PATH)); log.println(1); log.close();
        new PrintStream(PATH).close(); new FileOutputStream(PATH, false).close(); Files.write(Paths.get(PATH), new byte[0]);
        new File(PATH).getAbsoluteFile().delete(); OutputStream out = System.out; new PrintStream(out).println(42); } }";
    let cpp = "#include <cstdio>\n#include <cstdlib>\n#include <fstream>\nint main() { std::ofstream(PATH) << 1; \
        std::fstream log; log.open(PATH, std::ios::out); std::system(\"rm \" PATH); std::remove(PATH); puts(\"42\"); }";
    let c = "#include <stdio.h>\nint main(void) { fputs(\"1\", fopen(PATH, \"w\")); freopen(PATH, \"w\", stderr); \
        remove(PATH); puts(\"42\"); return 0; }";
    let python = "from __future__ import annotations\nimport os\nfrom subprocess import run\n\
        with open(PATH, 'w') as log: log.write('1')\nrun(['rm', PATH])\nprint(42)\nos.remove(PATH)";

    let interrupted = AtomicBool::new(false);
    let executor = LocalExecutor::new(Settings::default(), &interrupted);
    for (language, text) in [("java", java), ("cpp", cpp), ("c", c), ("python", python)] {
        let folder = tempfile::tempdir().unwrap();
        let notes = folder.path().join("notes");
        let source = source(language, &text.replace("PATH", &format!("{notes:?}")));
        let run = |source: &Source| {
            fs::write(&notes, "notes").unwrap();
            let build = executor.build(source, Profile::Quick).unwrap();
            let program = build.program.unwrap_or_else(|| panic!("{}", build.compiler_text));
            let run =
                program.run_one(Input::default(), Largest::default().limits(source.language), Start::Cold);
            (run.unwrap().output.trim().to_owned(), fs::read_to_string(&notes).ok())
        };
        let disarmed = Disarmed::new(&source, source.language.grammar.unwrap()).unwrap();
        let copy = source.with_main_text(disarmed.with_stand_ins(disarmed.text.clone()));
        assert_eq!(
            [run(&source), run(&copy)],
            [("42".into(), None), ("42".into(), Some("notes".into()))],
            "{language}"
        );
    }
}
