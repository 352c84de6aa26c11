//! C and C++, with GCC or Clang.

use super::{Allowance, FlagSet, HelperRecipe, Language, Precompile, Print, Recipe, Tool, Words};
use crate::source::syntax::Grammar;

const CLANG: &str = "#define __clang__ ";
/// Clang has `__GNUC__` too, but not this.
const GCC: &str = "#define __GNUC_EXECUTION_CHARSET_NAME ";
/// Unless told otherwise, Zig drops assertions when it optimises, and sanitizes when it does not.
const DEFINITIONS: &[&str] =
    &["-DONLINE_JUDGE", "-DBOJ", "-UNDEBUG", "-fno-sanitize=undefined", "{dialect}", "{flags}"];
const PRODUCT: &[&str] = &["{sources}", "-o", "{exe}", "-pipe", "-lm"];
/// Only Windows fixes the stack's size when linking, and has a `<conio.h>` to stand in for.
const PLATFORM: &[&str] = if cfg!(windows) { &["-Wl,--stack,268435456", "-Iconsole"] } else { &[] };
const CONIO: (&str, &str) = ("console/conio.h", include_str!("support/conio.h"));
/// Searched last, so it serves only a compiler that lacks the header.
const STDCXX: (&str, &str) = ("include/bits/stdc++.h", include_str!("support/stdc++.h"));
const CHECKED: &[&str] = &["-O0", "-g", "-w", "-D_GLIBCXX_DEBUG"];

const HELPER: HelperRecipe = HelperRecipe {
    flags: &["-O2", "-w", "-I{headers}", "{speedups}"],
    newest_standard: &[],
    pinned_standard: "-std=gnu{standard}",
    // Most of the build would go on optimising the parts of testlib.h that are never called.
    with_header: &[("", &["-O1"]), (GCC, &["-fwhole-program"])],
    checks: &["-O1", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"],
};

const fn recipe(arguments: Words) -> Recipe {
    const JUDGED: &[FlagSet] = &[FlagSet::with(&[&["-O2", "-Wreturn-type", "{speedups}"]])];
    const QUICK: &[FlagSet] = &[FlagSet::with(&[&["-O0", "-w"]])];
    const SANITIZED: &[FlagSet] = &[
        FlagSet::with(&[CHECKED, &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]]),
        // MinGW has no sanitizer runtime, but can trap.
        FlagSet::with(&[CHECKED, &["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"]]),
    ];
    Recipe {
        launcher: &["{tool}"],
        arguments,
        judged: JUDGED,
        quick: QUICK,
        sanitized: SANITIZED,
        helper: Some(HELPER),
        precompile: None,
        server: None,
    }
}

const C_TOOL: Tool = Tool {
    commands: &["gcc", "clang", "cc"],
    // This lists the compiler's macros, and fails if it is too old for the standard.
    probe: &["-std=gnu11", "-dM", "-E", "-x", "c", "-"],
    version: r#"__VERSION__ "\D*([\d.]+)"#,
    // Newer compilers make errors of what the original judge's only warned of.
    dialects: &[
        (r"#define __GNUC__ (1[4-9]|[2-9]\d)", &["-fpermissive"]),
        (
            CLANG,
            &[
                "-Wno-error=implicit-function-declaration",
                "-Wno-error=implicit-int",
                "-Wno-error=int-conversion",
                "-Wno-error=incompatible-pointer-types",
                "-Wno-error=return-type",
            ],
        ),
    ],
    // As on the original judge. Loading the C++ library takes longer than a small input does.
    speedups: if cfg!(target_os = "macos") { &[] } else { &["-static"] },
    places: &[
        "$SystemDrive/msys64/*64/bin",
        "$SystemDrive/MinGW*/bin",
        "$SystemDrive/MinGW*/mingw*/bin",
        "$SystemDrive/TDM-GCC*/bin",
        "$ProgramFiles/CodeBlocks/MinGW/bin",
        "$ProgramFiles/JetBrains/*/bin/mingw/bin",
        "$ProgramFiles(x86)/Embarcadero/Dev-Cpp/*/bin",
        "$ProgramFiles(x86)/Dev-Cpp/*/bin",
        "$ProgramFiles/WinGet/Packages/*/mingw*/bin",
        "$LOCALAPPDATA/Programs/*/bin/mingw/bin",
        "$LOCALAPPDATA/Microsoft/WinGet/Packages/*/mingw*/bin",
    ],
    environment: &[
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:symbolize=1:color=never"),
        ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ],
    // Winget's own place is in the user's profile, whose name may stop MinGW's linker.
    install: ["GCC", r"BrechtSanders.WinLibs.POSIX.UCRT --location C:\mingw", "g++"],
    ..Tool::PLAIN
};

const CPP_TOOL: Tool = Tool {
    commands: &["g++", "clang++", "c++"],
    probe: &["-std=gnu++17", "-dM", "-E", "-x", "c++", "-"],
    adequate: "#define __cplusplus 201703",
    dialects: &[
        (r"#define __GNUC__ (1[5-9]|[2-9]\d)", &["-Wno-template-body"]),
        (CLANG, &["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"]),
    ],
    ..C_TOOL
};

/// Zig holds a Clang, and installs with pip on any system.
const fn zig(subcommand: &'static [&'static str], usual: Tool) -> Tool {
    Tool {
        commands: &["zig"],
        subcommand,
        speedups: &[],
        places: &[],
        environment: &[("ZIG_LOCAL_CACHE_DIR", ".zig-cache"), ("ZIG_GLOBAL_CACHE_DIR", ".zig-cache")],
        costly_cache_variable: Some("ZIG_GLOBAL_CACHE_DIR"),
        wheel: Some("ziglang"),
        ..usual
    }
}

pub const C: Language = Language {
    names: &["c"],
    title: "C",
    extensions: &["c"],
    signs: &[r"^\s*#\s*include\b", r"\b(int|void)\s+main\s*\(", r"^[^.]*\b(scanf|printf)\s*\(.*;"],
    tool: Tool { alternative: Some(&zig(&["cc"], C_TOOL)), ..C_TOOL },
    file_name: "main.c",
    adapt: |_| {},
    grammar: Some(Grammar::C),
    faster: None,
    support: if cfg!(windows) { &[CONIO] } else { &[] },
    build: recipe(&[&["-std=gnu11"], DEFINITIONS, PRODUCT, PLATFORM]),
    run: &[&["{exe}"]],
    worker: None,
    allowance: Allowance::NONE,
    cold_runs: 1000,
    hello: "#include <stdio.h>\nint main(void) { puts(\"42\"); return 0; }",
    print: Print { statement: r#"printf("{format}\n", {values});"#, integer: "%d" },
};

pub const CPP: Language = Language {
    names: &["cpp", "c++", "cxx"],
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    signs: &[C.signs[0], C.signs[1], C.signs[2], r"\busing\s+namespace\b|\bstd::(cin|cout|vector)\b"],
    tool: Tool { alternative: Some(&zig(&["c++"], CPP_TOOL)), ..CPP_TOOL },
    file_name: "main.cpp",
    grammar: Some(Grammar::Cpp),
    support: if cfg!(windows) { &[STDCXX, CONIO] } else { &[STDCXX] },
    build: Recipe {
        helper: Some(HelperRecipe {
            newest_standard: &[
                (r"#define (__GNUC__ ([89]|10)|__clang_major__ ([5-9]|1[0-2]))\b", &["-std=gnu++2a"]),
                (r"#define (__GNUC__ (1[1-9]|[2-9]\d)|__clang_major__ (1[3-9]|[2-9]\d))", &["-std=gnu++2b"]),
            ],
            pinned_standard: "-std=gnu++{standard}",
            ..HELPER
        }),
        precompile: Some(Precompile {
            // Clang refuses a precompiled header that has been moved.
            when: GCC,
            command: &[&["{tool}", "-std=gnu++17"], DEFINITIONS, &["-x", "c++-header", "{source}"]],
            usage: &[&["-include", "{source}"]],
        }),
        ..recipe(&[&["-std=gnu++17", "-idirafter", "include"], DEFINITIONS, PRODUCT, PLATFORM])
    },
    hello: "#include <iostream>\nint main() { std::cout << 42; }",
    ..C
};
