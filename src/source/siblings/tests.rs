use std::fs;
use std::path::Path;

use super::MOST_SEARCHED;
use crate::source::{Language, Source, SourceFile};

/// The program that starts in the first of `files`, which must be the same on disk and in memory.
fn program(files: &[(&str, &str)]) -> Source {
    let language = Language::of_file(Path::new(files[0].0)).unwrap();
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let on_disk = Source::read(&root.path().join(files[0].0), language).unwrap();
    let files: Vec<_> = files.iter().map(|(name, text)| SourceFile::new(*name, text.as_bytes())).collect();
    assert_eq!(names(&on_disk), names(&Source::from_files(language, &files[0], &files)));
    on_disk
}

fn names(source: &Source) -> Vec<&str> {
    let mut names: Vec<&str> = source.siblings.iter().map(|file| &*file.name).collect();
    names.sort_unstable();
    names
}

#[test]
fn java_classes_are_followed_through_packages() {
    let source = program(&[
        (
            "src/game/Main.java",
            "package game; import util.*; import static io.In.next; class Main { Enemy e = Grid.first(); }",
        ),
        ("src/game/Enemy.java", "package game; class Enemy { geometry.Cell cell; Main back; }"),
        ("src/game/Unused.java", "package game; class Unused { broken"),
        ("src/util/Grid.java", "package util; import game.Main; public class Grid {}"),
        ("src/util/Enemy.java", "package util; public class Enemy {}"),
        ("src/io/In.java", "package io; public class In {}"),
        ("src/geometry/Cell.java", "package geometry; public class Cell {}"),
    ]);
    assert_eq!(names(&source), ["../geometry/Cell.java", "../io/In.java", "../util/Grid.java", "Enemy.java"]);
}

#[test]
fn a_neighbour_does_not_replace_a_class_of_the_program_or_the_jdk() {
    let source = program(&[
        (
            "A.java",
            "import java.util.*; import java.awt.Point; class A { class Code {} Code n; Point p; Stack s; int N = 1; }",
        ),
        ("Code.java", "class Code {}"),
        ("Point.java", "class Point {}"),
        ("Stack.java", "public class Stack { public static void main(String[] a) {} }"),
    ]);
    assert_eq!(names(&source), [""; 0]);
}

#[test]
fn a_class_inside_another_solution_is_found_in_a_small_folder() {
    let mut files = vec![
        ("Main.java", "class Main { Pair pair; }"),
        ("A.java", "class A { int } class Pair {}"),
        ("B.java", "class Main {} class Pair {}"),
        ("C.java", "class C {} class Pair {}"),
        ("D.java", "class D {} class Pair {}"),
    ];
    assert_eq!(names(&program(&files)), ["C.java"]);
    let others: Vec<String> = (0..MOST_SEARCHED).map(|number| format!("{number}.txt")).collect();
    files.extend(others.iter().map(|name| (&**name, "")));
    assert_eq!(names(&program(&files)), [""; 0]);
}

#[test]
fn headers_bring_their_sources_and_are_flattened() {
    let source = program(&[
        ("src/풀이.cpp", "#include \"game.h\"\n#include \"stdio.h\"\n// #include \"old.h\"\nint main() {}"),
        ("src/game.h", "#include \"../lib/판.h\"\nint play(); int aim();"),
        ("src/game.cpp", "#include \"game.h\"\nint play() {}"),
        ("src/game_old.cpp", "#include \"game.h\"\nint play() {}"),
        ("src/rest.cpp", "#include \"game.h\"\nint aim() {}"),
        ("src/other.cpp", "#include \"game.h\"\nint aim() {} int main() {}"),
        ("src/old.h", ""),
        ("lib/판.h", "struct Board {};"),
    ]);
    assert_eq!(names(&source), ["../lib/판.h", "game.cpp", "game.h", "rest.cpp"]);
    let copy = source.build_copy();
    assert_eq!(Vec::from_iter(copy.compiled_names()), ["main.cpp", "part2.cpp", "part3.cpp"]);
    assert!(copy.text.starts_with("#include \"part0.h\"\n#include \"stdio.h\"\n"));
    assert_eq!(
        copy.restore_names("part1.h:1: domain.cpp main.cpp:2".into()),
        "../lib/판.h:1: domain.cpp 풀이.cpp:2"
    );
}

#[test]
fn python_modules_are_followed_but_standard_ones_are_not_hidden() {
    let source = program(&[
        ("solve.py", "import heapq, main as m\nfrom game import rules\n# import old"),
        ("heapq.py", ""),
        ("old.py", ""),
        ("main.py", ""),
        ("game/__init__.py", ""),
        ("game/rules.py", "from .board import *"),
        ("game/board.py", ""),
    ]);
    assert_eq!(names(&source), ["game/__init__.py", "game/board.py", "game/rules.py", "main.py"]);
    assert_ne!(source.build_copy().file_name, "main.py");
}
