//! JavaScript, Rust and Go, which are judged by their outputs alone.

use super::c::C;
use super::{Allowance, Language, Print, Recipe, Tool};
use crate::source::adapt;

/// node.exe is linked with 8 MB, and may fail to start if it is promised more.
const NODE_STACK: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65536" };

pub const JAVASCRIPT: Language = Language {
    names: &["javascript", "js", "node"],
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    signs: &[
        r"\bconsole\.log\s*\(",
        r"\brequire\s*\(|\breadFileSync\b|\bprocess\.stdin\b",
        r"^\s*(const|let)\s.*=>|\bfunction\b.*\(",
    ],
    tool: Tool {
        commands: &["node", "nodejs"],
        probe: &["-p", "[process.version, process.execPath].join(require('os').EOL)"],
        places: &["$ProgramFiles/nodejs", "~/.nvm/versions/node/*/bin", "~/.volta/bin"],
        install: ["Node.js", "OpenJS.NodeJS.LTS", "nodejs"],
        ..Tool::PLAIN
    },
    file_name: "main.cjs",
    adapt: adapt::detect_js_module,
    grammar: None,
    faster: None,
    support: &[("as-on-linux.cjs", include_str!("support/as-on-linux.cjs"))],
    build: Recipe::plain(&[&["--check", "{source}"]]),
    run: &[&["{tool}", NODE_STACK, "--require", "{build}/as-on-linux.cjs", "{source}"]],
    worker: None,
    allowance: Allowance::SCRIPT,
    cold_runs: 80,
    hello: "console.log(42)",
    print: Print { statement: r#"console.log("{format}", {values});"#, integer: "%d" },
};

pub const RUST: Language = Language {
    names: &["rust", "rs"],
    title: "Rust",
    extensions: &["rs"],
    signs: &[r"\bfn\s+main\s*\(", r"\blet\s+mut\b", r"\bprintln!|^\s*use\s+std::"],
    tool: Tool {
        commands: &["rustc"],
        probe: &["--print", "sysroot"],
        places: &["$CARGO_HOME/bin", "~/.cargo/bin"],
        // MSVC's linkers share one mspdbsrv.exe, which would be killed with the build that started it.
        environment: &[("_MSPDBSRV_ENDPOINT_", "{unique}")],
        install: ["Rust (rustup)", "Rustlang.Rustup", "rustc"],
        ..Tool::PLAIN
    },
    file_name: "main.rs",
    grammar: None,
    build: Recipe::plain(&[&["--edition", "2021", "-O", "-Awarnings", "{source}", "-o", "{exe}"]]),
    allowance: Allowance { extra_megabytes: 16, ..Allowance::NONE },
    hello: "fn main() { println!(\"42\"); }",
    print: Print { statement: r#"println!("{format}", {values});"#, integer: "{}" },
    ..C
};

pub const GO: Language = Language {
    names: &["go", "golang"],
    title: "Go",
    extensions: &["go"],
    signs: &[r"^package\s+main\s*$", r"\bfunc\s+main\s*\(", r"\bfmt\.\w+\("],
    tool: Tool {
        commands: &["go"],
        probe: &["env", "GOVERSION", "GOROOT"],
        places: &["$GOROOT/bin", "$ProgramFiles/Go/bin", "/usr/local/go/bin", "~/sdk/go*/bin"],
        cache_variable: Some("GOCACHE"),
        install: ["Go", "GoLang.Go", "golang-go"],
        ..Tool::PLAIN
    },
    file_name: "main.go",
    grammar: None,
    build: Recipe::plain(&[&["build", "-o", "{exe}", "{sources}"]]),
    allowance: Allowance { extra_seconds: 2, extra_megabytes: 512, ..Allowance::NONE },
    hello: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(42) }",
    print: Print { statement: r#"fmt.Printf("{format}\n", {values})"#, integer: "%d" },
    ..C
};
