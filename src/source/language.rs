//! The languages. Another one is one more entry in [`LANGUAGES`].

use std::path::Path;

use super::adapt;
use super::copy::BuildCopy;
use super::syntax::Grammar;

/// In `build` and `run`, these words stand for what only the judge knows:
///
/// | Word | Stands for |
/// | --- | --- |
/// | `{tool}`, `{java}` | The compiler or interpreter, and the JVM that goes with it |
/// | `{source}` | The copy of the source, in the current folder |
/// | `{exe}` | The executable that `build` makes |
/// | `{build}` | The folder in which it was built |
/// | `{main}` | The class with the `main` method |
/// | `{heap}` | A heap size in MB so far above the memory limit that the limit is met first |
#[derive(Debug)]
pub struct Language {
    /// What `--language` takes. The first is its name in JSON.
    pub names: &'static [&'static str],
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    pub tool: Tool,
    /// The name of the source's copy, unless `adapt` gives another.
    pub file_name: &'static str,
    pub adapt: fn(&mut BuildCopy),
    /// Without one, a program is judged by its outputs alone.
    pub grammar: Option<Grammar>,
    /// The name of a faster implementation, to suggest to a program that is too slow.
    pub faster: Option<&'static str>,
    /// Files that are put in the build folder.
    pub support: &'static [(&'static str, &'static str)],
    pub build: &'static [&'static [&'static str]],
    pub run: &'static [&'static [&'static str]],
    pub seconds: u64,
    pub megabytes: u64,
    /// About two seconds' worth.
    pub random_boards: usize,
    /// Prints 42. If even this fails, the toolchain is at fault and not the user's program.
    pub hello: &'static str,
}

#[derive(Debug)]
pub struct Tool {
    pub commands: &'static [&'static str],
    /// Arguments with which a working one succeeds. If it prints a path, that is the real tool,
    /// behind a launcher or a shim.
    pub probe: &'static [&'static str],
    /// Folders to search after the PATH. Each may start with `~` or a `$VARIABLE`, and hold
    /// wildcards. One that starts with `^` is looked for beside and above the source.
    pub places: &'static [&'static str],
    /// What to install: its name, its package for winget, and its package for apt.
    pub install: [&'static str; 3],
}

const GCC_PLACES: &[&str] = &[
    "$SystemDrive/msys64/*64/bin",
    "$SystemDrive/MinGW*/bin",
    "$SystemDrive/TDM-GCC*/bin",
    "$ProgramFiles/CodeBlocks/MinGW/bin",
    "$ProgramFiles/JetBrains/*/bin/mingw/bin",
    "$ProgramFiles(x86)/Dev-Cpp/*/bin",
    "$ProgramFiles(x86)/Embarcadero/Dev-Cpp/*/bin",
];
const GCC_INSTALL: [&str; 3] = ["GCC", "BrechtSanders.WinLibs.POSIX.UCRT", "g++"];
const GCC_FLAGS: &[&str] =
    &["{source}", "-o", "{exe}", "-O2", "-DONLINE_JUDGE", "-DBOJ", "-Wreturn-type", "-lm"];
/// Only Windows fixes the stack's size when linking.
const GCC_STACK: &[&str] = if cfg!(windows) { &["-Wl,--stack,268435456"] } else { &[] };
/// node.exe is linked with 8 MB, and may fail to start if it is promised more.
const NODE_STACK: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65536" };

pub const JDK: Tool = Tool {
    commands: &["javac"],
    probe: &["-J-XX:-UsePerfData", "-version"],
    places: &[
        "$JAVA_HOME/bin",
        "~/.jdks/*/bin",
        "~/.sdkman/candidates/java/*/bin",
        "~/.p2/pool/plugins/*justj*/jre/bin",
        "$ProgramFiles/*/*jdk*/bin",
        "$ProgramFiles/Zulu/*/bin",
        "$ProgramFiles/JetBrains/*/jbr/bin",
        "~/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
        "/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
        "/usr/lib/jvm/*/bin",
    ],
    install: ["JDK", "EclipseAdoptium.Temurin.21.JDK", "default-jdk"],
};
const JVM: &[&str] = &[
    "{java}",
    "-Dfile.encoding=UTF-8",
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    // The default heap grows with the machine, and the counters would leave a file behind.
    "-Xms64m",
    "-Xmx{heap}m",
    "-XX:-UsePerfData",
];

const PYTHON: Language = Language {
    names: &["python", "python3", "py"],
    title: "Python",
    extensions: &["py"],
    tool: Tool {
        commands: &["python3", "python", "py"],
        probe: &["-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"],
        places: &[
            "^.venv/bin",
            "^.venv/Scripts",
            "^venv/bin",
            "^venv/Scripts",
            "$SystemRoot",
            "$LOCALAPPDATA/Programs/Python/*",
            "$ProgramFiles/Python*",
            "~/*conda3",
            "~/*conda3/bin",
        ],
        install: ["Python 3", "Python.Python.3.13", "python3"],
    },
    file_name: "main.py",
    adapt: adapt::drop_coding_line,
    grammar: Some(Grammar::Python),
    faster: Some("pypy"),
    support: &[],
    build: &[&["{tool}", "-W", "ignore", "-m", "py_compile", "{source}"]],
    run: &[&["{tool}", "-W", "ignore", "{source}"]],
    seconds: 5,
    megabytes: 1056,
    random_boards: 80,
    hello: "print(42)",
};

const C: Language = Language {
    names: &["c"],
    title: "C",
    extensions: &["c"],
    tool: Tool {
        commands: &["gcc", "clang", "cc"],
        probe: &["--version"],
        places: GCC_PLACES,
        install: GCC_INSTALL,
    },
    file_name: "main.c",
    grammar: Some(Grammar::C),
    faster: None,
    adapt: |_| {},
    support: &[],
    build: &[&["{tool}", "-std=gnu11"], GCC_FLAGS, GCC_STACK],
    run: &[&["{exe}"]],
    seconds: 1,
    megabytes: 512,
    random_boards: 1000,
    hello: "#include <stdio.h>\nint main(void) { puts(\"42\"); return 0; }",
};

/// Of two languages with the same extension, the first is the default.
pub static LANGUAGES: [Language; 9] = [
    C,
    Language {
        names: &["cpp", "c++", "cxx"],
        title: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tool: Tool { commands: &["g++", "clang++", "c++"], ..C.tool },
        file_name: "main.cpp",
        grammar: Some(Grammar::Cpp),
        // Searched last, so it serves only a compiler that lacks the header.
        support: &[("include/bits/stdc++.h", include_str!("support/stdc++.h"))],
        build: &[&["{tool}", "-std=gnu++17", "-idirafter", "include"], GCC_FLAGS, GCC_STACK],
        hello: "#include <iostream>\nint main() { std::cout << 42; }",
        ..C
    },
    Language {
        names: &["java"],
        title: "Java",
        extensions: &["java"],
        tool: JDK,
        file_name: "Main.java",
        grammar: Some(Grammar::Java),
        faster: None,
        adapt: adapt::adapt_java,
        support: &[],
        build: &[
            &[
                "{tool}",
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-J-Dfile.encoding=UTF-8",
            ],
            &["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", "{source}"],
        ],
        run: &[JVM, &["-cp", "{build}", "{main}"]],
        seconds: 3,
        megabytes: 1040,
        random_boards: 40,
        hello: "class Main { public static void main(String[] args) { System.out.println(42); } }",
    },
    Language {
        names: &["kotlin", "kt"],
        title: "Kotlin",
        extensions: &["kt"],
        tool: Tool {
            commands: &["kotlinc"],
            probe: JDK.probe,
            places: &[
                "$KOTLIN_HOME/bin",
                "~/.sdkman/candidates/kotlin/*/bin",
                "$ProgramFiles/JetBrains/*/plugins/Kotlin/kotlinc/bin",
                "$LOCALAPPDATA/Programs/*/plugins/Kotlin/kotlinc/bin",
                "/Applications/IntelliJ*/Contents/plugins/Kotlin/kotlinc/bin",
            ],
            install: ["Kotlin (kotlinc), JDK", "JetBrains.IntelliJIDEA.Community", "kotlin"],
        },
        file_name: "Main.kt",
        grammar: None,
        faster: None,
        adapt: |_| {},
        support: &[],
        build: &[&[
            "{tool}",
            "-J-XX:-UsePerfData",
            "-nowarn",
            "{source}",
            "-include-runtime",
            "-d",
            "main.jar",
        ]],
        run: &[JVM, &["-jar", "{build}/main.jar"]],
        seconds: 3,
        megabytes: 1040,
        random_boards: 30,
        hello: "fun main() { println(42) }",
    },
    PYTHON,
    Language {
        names: &["pypy", "pypy3"],
        title: "PyPy",
        tool: Tool {
            commands: &["pypy3", "pypy"],
            places: &["$SystemDrive/pypy*", "~/pypy*/bin"],
            install: ["PyPy 3", "", "pypy3"],
            ..PYTHON.tool
        },
        faster: None,
        megabytes: 1152,
        random_boards: 40,
        ..PYTHON
    },
    Language {
        names: &["javascript", "js", "node"],
        title: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tool: Tool {
            commands: &["node", "nodejs"],
            probe: &["-p", "process.execPath"],
            places: &["$ProgramFiles/nodejs", "~/.nvm/versions/node/*/bin", "~/.volta/bin"],
            install: ["Node.js", "OpenJS.NodeJS.LTS", "nodejs"],
        },
        file_name: "main.cjs",
        grammar: None,
        faster: None,
        adapt: adapt::detect_js_module,
        support: &[("as-on-linux.cjs", include_str!("support/as-on-linux.cjs"))],
        build: &[&["{tool}", "--check", "{source}"]],
        run: &[&["{tool}", NODE_STACK, "--require", "{build}/as-on-linux.cjs", "{source}"]],
        seconds: 5,
        megabytes: 1024,
        random_boards: 80,
        hello: "console.log(42)",
    },
    Language {
        names: &["rust", "rs"],
        title: "Rust",
        extensions: &["rs"],
        tool: Tool {
            commands: &["rustc"],
            probe: &["--version"],
            places: &["$CARGO_HOME/bin", "~/.cargo/bin"],
            install: ["Rust (rustup)", "Rustlang.Rustup", "rustc"],
        },
        file_name: "main.rs",
        grammar: None,
        build: &[&["{tool}", "--edition", "2021", "-O", "-Awarnings", "{source}", "-o", "{exe}"]],
        megabytes: 528,
        hello: "fn main() { println!(\"42\"); }",
        ..C
    },
    Language {
        names: &["go", "golang"],
        title: "Go",
        extensions: &["go"],
        tool: Tool {
            commands: &["go"],
            probe: &["version"],
            places: &["$GOROOT/bin", "$ProgramFiles/Go/bin", "/usr/local/go/bin", "~/sdk/go*/bin"],
            install: ["Go", "GoLang.Go", "golang-go"],
        },
        file_name: "main.go",
        grammar: None,
        build: &[&["{tool}", "build", "-o", "{exe}", "{source}"]],
        seconds: 3,
        megabytes: 1024,
        hello: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(42) }",
        ..C
    },
];

impl Language {
    /// The limits for `--cmd`, which are the problem's own.
    pub const BASE: &'static Self = &C;

    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.owns(path))
    }

    pub fn owns(&self, path: &Path) -> bool {
        path.extension().is_some_and(|extension| {
            self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    /// Whether its `run` command has `word`.
    pub fn runs_with(&self, word: &str) -> bool {
        self.run.iter().any(|words| words.contains(&word))
    }
}
