#!/usr/bin/env python3
"""Measure how well `castle grade` notices copies, and print the figures as Markdown.

  python3 benches/grade_copies.py FOLDER [--castle PATH] [--copies N] [--seed S]

FOLDER holds programs for one problem, at any depth, each named AUTHOR-ANYTHING. They become a class,
along with disguised copies of some. A copy has other names, comments and layout, and its functions in
another order; a reworked one also has other spellings of some operations, and added lines. The class
is graded without a toolchain, so nothing runs and the time is that of reading, comparing and writing.
"""

import argparse
import builtins
import itertools
import json
import keyword
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from run import build_castle, describe_machine, row, table

EXTENSIONS = {".py", ".java", ".c", ".cc", ".cpp"}
C_AND_JAVA_WORDS = """auto boolean case catch char const default define do double extends false final implements
include long main namespace new null package private public short signed sizeof static std struct switch this throws
true typedef unsigned using void cin cout endl printf scanf memset memcpy vector queue pair sort deque"""
KEPT = {*keyword.kwlist, *dir(builtins), *C_AND_JAVA_WORDS.split()}
STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
LARGE_CLASS = 300


def without_comments(text: str, is_python: bool) -> str:
    comment = (
        r'#.*|"""[\s\S]*?"""|' + r"'''[\s\S]*?'''"
        if is_python
        else r"//.*|/\*[\s\S]*?\*/"
    )
    return re.sub(f"(?:{comment})|({STRING})", lambda found: found[1] or "", text)


def renamed(text: str, dice: random.Random) -> str:
    """Every name that does not only follow a dot, as a library's methods do, and is not the language's."""
    code = re.sub(STRING, "", text)
    own = set(re.findall(r"(?<![\w.])[^\W\d]\w*", code)) - KEPT
    names = {name: f"v{dice.randrange(10**6)}" for name in sorted(own)}
    return re.sub(rf"{STRING}|\w+", lambda found: names.get(found[0], found[0]), text)


def reordered(text: str, extension: str, dice: random.Random) -> str:
    """The functions and inner classes, shuffled among the places where they stood."""
    spans = []
    if extension == ".py":
        spans = [
            found.span()
            for found in re.finditer(r"^def .*\n(?:[ \t].*\n|\n)*", text, re.MULTILINE)
        ]
    else:
        level, depth, start = int(extension == ".java"), 0, 0
        for found in re.finditer(rf"{STRING}|^#.*|\}};?|[{{;]", text, re.MULTILINE):
            depth += (found[0] == "{") - found[0].startswith("}")
            if depth == level and found[0][0] not in "\"'":
                spans += [(start, found.end())] * (found[0] == "}")
                start = found.end()
    bodies = [text[start:end] for start, end in spans]
    dice.shuffle(bodies)
    for (start, end), body in zip(reversed(spans), bodies, strict=True):
        text = text[:start] + body + text[end:]
    return text


def reworked(text: str, is_python: bool, dice: random.Random) -> str:
    text = re.sub(r"\b(\w+)\+\+", r"\1 += 1", text)
    if is_python:
        text = re.sub(r"\b(\w+) \+= ", r"\1 = \1 + ", text)
    lines = []
    for line in text.splitlines():
        lines.append(line)
        if re.match(r"\s+[\w\[\]]+ ?= ?[^=]*[\w;)\]]$", line) and dice.random() < 0.3:
            indent = line[: len(line) - len(line.lstrip())]
            lines.append(
                f"{indent}spare = 0"
                if is_python
                else f"{indent}int spare{len(lines)} = 0;"
            )
    return "\n".join(lines) + "\n"


def laid_out(text: str, is_python: bool, dice: random.Random) -> str:
    if not is_python:
        text = re.sub(r"\)\s*\{", ")\n{", text)
    lines = []
    for line in filter(str.strip, text.expandtabs(4).splitlines()):
        lines.append(
            re.sub(r"^ +", lambda found: found[0] * 2, line)
            .replace(", ", ",")
            .replace(" = ", "=")
        )
        if dice.random() < 0.15:
            lines.append(f"{'#' if is_python else '//'} step {dice.randrange(100)}\n")
    return "\n".join(lines) + "\n"


def disguised(program: Path, is_reworked: bool, dice: random.Random) -> str:
    is_python = program.suffix == ".py"
    text = without_comments(
        program.read_text(encoding="utf-8-sig", errors="replace") + "\n", is_python
    )
    text = reordered(
        reworked(text, is_python, dice) if is_reworked else text, program.suffix, dice
    )
    return laid_out(renamed(text, dice), is_python, dice)


def compare(
    castle: str, programs: list[Path], copies: list[tuple[Path, str]]
) -> tuple[set[tuple[str, str]], float]:
    """The pairs of students that are shown, and the seconds that grading again takes."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "class")
        folder.mkdir()
        for at, program in enumerate(programs):
            (folder / f"s{at}{program.suffix}").write_bytes(program.read_bytes())
        for at, (program, text) in enumerate(copies):
            (folder / f"copy{at}{program.suffix}").write_text(text, encoding="utf-8")
        command = [
            castle,
            "grade",
            str(folder),
            "--out",
            f"{name}/out",
            "--toolchain",
            f"{name}/none",
            "--json",
        ]
        subprocess.run(command, capture_output=True, check=True)
        started = time.perf_counter()
        lines = subprocess.run(
            command, capture_output=True, check=True
        ).stdout.splitlines()
        seconds = time.perf_counter() - started
    rows = [json.loads(line) for line in lines]
    return {
        (each["student"], other["student"])
        for each in rows
        for other in each["similar"]
    }, seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument(
        "--castle", metavar="PATH", help="measure this binary instead of building one"
    )
    parser.add_argument(
        "--copies",
        metavar="N",
        type=int,
        default=40,
        help="how many to disguise (default: 40)",
    )
    parser.add_argument("--seed", metavar="S", type=int, default=0)
    arguments = parser.parse_args()
    programs = sorted(
        path for path in arguments.folder.rglob("*") if path.suffix in EXTENSIONS
    )
    if not 1 <= arguments.copies <= len(programs):
        sys.exit(f"--copies must be from 1 to {len(programs)}, the number of programs")
    castle, dice = (
        os.path.abspath(arguments.castle or build_castle()),
        random.Random(arguments.seed),
    )
    authors = [program.stem.rpartition("-")[0] for program in programs]
    strangers = [
        (a, b)
        for a, b in itertools.combinations(range(len(programs)), 2)
        if authors[a] != authors[b]
    ]

    print(describe_machine())
    table(
        "Copies",
        "Disguise",
        "Students",
        "Copies found",
        "Pairs of different authors shown",
        "Time",
    )
    many = max(LARGE_CLASS - len(programs), 1)
    for is_reworked, count in [
        (False, arguments.copies),
        (True, arguments.copies),
        (False, many),
    ]:
        chosen = dice.sample(
            list(range(len(programs))) * (count // len(programs) + 1), count
        )
        copies = [
            (programs[at], disguised(programs[at], is_reworked, dice)) for at in chosen
        ]
        shown, seconds = compare(castle, programs, copies)
        found = sum(
            (f"copy{at}", f"s{original}") in shown for at, original in enumerate(chosen)
        )
        false = sum((f"s{a}", f"s{b}") in shown for a, b in strangers)
        label = "Reworked" if is_reworked else "Plain"
        row(
            label,
            len(programs) + count,
            f"{found} of {count}",
            f"{false} of {len(strangers)}",
            f"{seconds:.1f} s",
        )


if __name__ == "__main__":
    main()
