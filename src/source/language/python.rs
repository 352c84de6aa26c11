//! Python, with CPython or PyPy.

use super::{Allowance, Kit, Language, Print, Recipe, Tool, WorkerCode, WorkerRecipe};
use crate::source::adapt;
use crate::source::syntax::Grammar;

pub const PYTHON: Language = Language {
    names: &["python", "python3", "py"],
    title: "Python",
    extensions: &["py"],
    signs: &[
        r"^\s*def\s+\w+\(.*:",
        r"^\s*for\s.+\sin\s.+:",
        r"\binput\(\)|\bsys\.stdin\b",
        r"^\s*print\(.*\)\s*$",
        r"^from\s+[\w.]+\s+import\s|^import\s+\w+\s*$",
    ],
    tool: Tool {
        commands: &["python3", "python", "py"],
        // Python 2 fails on this.
        probe: &[
            "-c",
            "import site, sys; print(sys.version, sys.executable, sys.base_prefix, site.USER_SITE, sep=chr(10))",
        ],
        adequate: r"(?m)^3\.\d\d",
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
        environment: &[
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            // An online judge buffers the output, and an empty value counts as unset.
            ("PYTHONUNBUFFERED", ""),
            // So that the order of a set of strings, and with it the report, is the same on every run.
            ("PYTHONHASHSEED", "0"),
        ],
        install: ["Python 3", "Python.Python.3.13", "python3"],
        ..Tool::PLAIN
    },
    file_name: "main.py",
    adapt: adapt::drop_coding_line,
    grammar: Some(Grammar::Python),
    faster: Some("pypy"),
    support: &[],
    build: Recipe::plain(&[&["-W", "ignore", "-m", "py_compile", "{sources}"]]),
    run: &[&["{tool}", "-W", "ignore", "{source}"]],
    worker: Some(WorkerRecipe {
        kit: Kit { code: WorkerCode::Python, builds: &[] },
        start: &[&["{tool}", "-W", "ignore", "{kit}/worker.py", "{streams}", "{source}"]],
    }),
    allowance: Allowance { extra_megabytes: 32, ..Allowance::SCRIPT },
    cold_runs: 80,
    hello: "print(42)",
    print: Print { statement: r#"print("{format}" % ({values}))"#, integer: "%d" },
};

pub const PYPY: Language = Language {
    names: &["pypy", "pypy3"],
    title: "PyPy",
    signs: &[r"\b(__pypy__|pypyjit)\b", r"^\s*(import|from)\s+(__pypy__|pypyjit)\b"],
    tool: Tool {
        commands: &["pypy3", "pypy"],
        places: &["$SystemDrive/pypy*", "~/pypy*/bin"],
        install: ["PyPy 3", "", "pypy3"],
        ..PYTHON.tool
    },
    faster: None,
    allowance: Allowance { extra_megabytes: 128, ..Allowance::SCRIPT },
    cold_runs: 40,
    ..PYTHON
};
