#!/usr/bin/env python3
"""Measure `castle judge --problem` on other problems, and print the figures as Markdown.

  python3 benches/problems.py faults TABLE --library PATH    verdicts, inputs, lines and fixes
  python3 benches/problems.py speed TABLE --library PATH     right Java and Python programs, against a plain loop
  python3 benches/problems.py folders --library PATH         random folders, judging their own programs

TABLE is tab-separated, and its paths start from its folder. It needs the columns `problem` (an id or a path) and
`before_path` (the program). It may have `after_path` (a later, right version), `state` (`faulty`, or `unproven` if the
problem's own inputs pass it), `lines` (those that were changed, such as 12,30-34), `size` (their number) and
`held_out` (`yes` for rows to report apart). The library is a folder, such as a clone of testcase.ac.
"""

from __future__ import annotations

import argparse
import csv
import functools
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from run import build_castle, describe_machine, row, table

FRESH_INPUTS = 500
FRESH_SEED = "--seed=900001"
QUICK = "--reveal=input"
LOOP_INPUTS = 40


class Castle:
    def __init__(self, binary: str, library: Path | None, scratch: Path) -> None:
        self.binary, self.scratch = binary, scratch
        libraries = str(library.resolve()) if library else ""
        self.environment = {**os.environ, "CASTLE_PROBLEMS": libraries, "CASTLE_DATA": str(scratch / "data")}
        self.environment["CASTLE_LOCALE"] = "en"

    def run(self, *words: str) -> tuple[list[Any], str, float]:
        """The objects that it printed, its messages, and its seconds."""
        start = time.monotonic()
        ended = subprocess.run([self.binary, *words, "--json"], capture_output=True, env=self.environment, check=False)
        seconds = time.monotonic() - start
        return list(map(json.loads, ended.stdout.splitlines())), ended.stderr.decode(errors="replace"), seconds

    def judge(self, source: Path, problem: str, *flags: str) -> Any:
        """The report, with `seconds` added."""
        reports, messages, seconds = self.run("judge", str(source), f"--problem={problem}", *flags)
        return {**(reports[0] if reports else {"verdict": None, "error": messages}), "seconds": seconds}

    @functools.cached_property
    def listing(self) -> list[Any]:
        return self.run("problems")[0]

    def folder_of(self, problem: str) -> Path:
        if Path(problem).is_absolute():
            return Path(problem)
        return next(Path(entry["path"]) for entry in self.listing if f"/{entry['id']}".endswith(f"/{problem}"))

    def command(self, source: Path | None) -> list[str] | None:
        """How to start a program without castle. None if it is in another language, or does not build."""
        if source is None or source.suffix not in (".py", ".java", ".c", ".cpp"):
            return None
        if source.suffix == ".py":
            return [sys.executable, str(source)]
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        if source.suffix == ".java":
            text = re.sub(r"^\s*package .*", "", source.read_text(errors="replace"), flags=re.MULTILINE)
            main = re.search(r"public\s+class\s+(\w+)", text)
            name = main[1] if main else "Main"
            (folder / f"{name}.java").write_text(text)
            build, start = ["javac", f"{name}.java"], ["java", "-cp", str(folder), name]
        else:
            compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-std=gnu++2b"]
            includes = [f"-I{above}/third_party/testlib" for above in source.resolve().parents]
            # Unoptimised, a validator builds in a fifth of the time, and it is run only once.
            level = "-O0" if source.stem == "validator" else "-O2"
            build, start = [*compiler, level, *includes, str(source.resolve()), "-o", "a", "-lm"], [str(folder / "a")]
        return start if subprocess.run(build, cwd=folder, capture_output=True, check=False).returncode == 0 else None

    def is_legal(self, problem: str, text: str) -> bool | None:
        """What the validator says, when it is built and run without castle. None if there is none."""
        validator = self.command(first(self.folder_of(problem), "validator.*"))
        return subprocess.run(validator, input=text.encode(), capture_output=True, check=False).returncode == 0 if validator else None


def first(folder: Path, pattern: str) -> Path | None:
    return min((path for path in folder.glob(pattern) if path.suffix != ".out"), default=None)


def is_rejected(report: Any) -> bool:
    return report["verdict"] not in (None, "accepted")


def is_right(report: Any) -> bool:
    """Whether it passed, leaving aside a habit such as reading a file."""
    return "accepted" in (report["verdict"], report.get("logic"))


@dataclass
class Result:
    """What is None does not apply, or was not measured."""

    path: str
    state: str
    is_held_out: bool
    size: int | None
    error: str | None = None
    is_rejected: bool = False
    later_passes: bool | None = None
    is_legal: bool | None = None
    input_bytes: int | None = None
    seconds_to_input: float | None = None
    has_lines: bool | None = None
    is_located: bool | None = None
    is_mended: bool | None = None
    # How many inputs of another seed the mended program passed, and whether it failed one.
    fresh_inputs: int | None = None
    is_false: bool | None = None


def read_table(arguments: argparse.Namespace) -> list[dict[str, str]]:
    with arguments.table.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for entry in rows:
        for column in ("problem", "before_path", "after_path"):
            path = arguments.table.parent / entry.get(column, "")
            if entry.get(column) and path.exists():
                entry[column] = str(path.resolve())
    rows = [entry for entry in rows if re.search(arguments.only, entry["before_path"])]
    return [entry for entry in rows if not (arguments.without_held_out and entry.get("held_out") == "yes")]


def measure(castle: Castle, entry: dict[str, str], fix_seconds: float) -> Result:
    source, problem = Path(entry["before_path"]), entry["problem"]
    size = int(entry["size"]) if entry.get("size") else None
    result = Result(str(source), entry.get("state", "faulty"), entry.get("held_out") == "yes", size)
    # Whichever program is judged first also builds the helpers.
    later = castle.judge(Path(entry.get("after_path") or source), problem, QUICK)
    if entry.get("after_path") and later["verdict"]:
        result.later_passes = is_right(later)
    report = castle.judge(source, problem, QUICK)
    result.error, result.is_rejected = report["error"], is_rejected(report)
    if not result.is_rejected:
        return result
    if report["counterexample"]:
        text = report["counterexample"]["input"]
        result.is_legal, result.input_bytes = castle.is_legal(problem, text), len(text.encode())
        result.seconds_to_input = report["seconds"]

    mended = Path(tempfile.mkdtemp(dir=castle.scratch), source.name)
    flags = [f"--fix-seconds={fix_seconds}", *([f"--save-fix={mended}"] if fix_seconds else [])]
    report = castle.judge(source, problem, *flags)
    locations, result.error = report.get("locations", []), report["error"]
    result.has_lines, result.is_mended = bool(locations), bool(report.get("fix"))
    if entry.get("lines"):
        spans = [[int(end) for end in span.split("-")] for span in entry["lines"].split(",")]
        result.is_located = any(at["line"] <= span[-1] and span[0] <= at["end_line"] for at in locations for span in spans)
    if result.is_mended:
        # `--runs` counts the fixed tests too, and leaves out the grown inputs, which the second pass has.
        fixed = castle.judge(mended, problem, QUICK, FRESH_SEED)
        tests = sum(path.name.startswith("testcase") or ".in" in path.name for path in castle.folder_of(problem).rglob("*"))
        fresh = castle.judge(mended, problem, QUICK, FRESH_SEED, f"--runs={FRESH_INPUTS + tests}")
        result.is_false = not (is_right(fixed) and is_right(fresh))
        result.fresh_inputs = max(0, fresh.get("passed", 0) - tests)
    return result


def share(values: Sequence[bool | None]) -> str:
    known = [value for value in values if value is not None]
    return f"{sum(known)} of {len(known)} ({sum(known) / len(known):.0%})" if known else "-"


def median(values: Sequence[float | None], digits: int = 0) -> str:
    known = [value for value in values if value is not None]
    return f"{statistics.median(known):,.{digits}f}" if known else "-"


def summarize(results: list[Result]) -> None:
    def faulty(group: list[Result]) -> list[Result]:
        return [result for result in group if result.state == "faulty"]

    figures: dict[str, Callable[[list[Result]], str]] = {
        "Faulty programs rejected": lambda group: share([it.is_rejected for it in faulty(group)]),
        "Later versions accepted": lambda group: share([it.later_passes for it in group]),
        "Unproven programs caught, where the later version passes": lambda group: share(
            [it.is_rejected and bool(it.later_passes) for it in group if it.state == "unproven"]
        ),
        "Inputs shown that are legal": lambda group: share([it.is_legal for it in group]),
        "Median input, in bytes": lambda group: median([it.input_bytes for it in faulty(group)]),
        "Median seconds to the input": lambda group: median([it.seconds_to_input for it in faulty(group)], 1),
        "Some line is named": lambda group: share([it.has_lines for it in faulty(group)]),
        "A changed line is among the three": lambda group: share([it.is_located for it in faulty(group)]),
        "Mended": lambda group: share([bool(it.is_mended) for it in faulty(group)]),
        "Mended, of one or two changed lines": lambda group: share(
            [bool(it.is_mended) for it in faulty(group) if it.size in (1, 2)]
        ),
        "Fixes that fail on fresh inputs": lambda group: share([it.is_false for it in group]),
        "Median fresh inputs for a fix": lambda group: median([it.fresh_inputs for it in group]),
    }
    groups = {"In view": [it for it in results if not it.is_held_out], "Held out": [it for it in results if it.is_held_out]}
    groups = {name: group for name, group in groups.items() if group}
    table("Faults", "", *groups)
    for name, figure in figures.items():
        row(name, *map(figure, groups.values()))
    print()
    for result in results:
        remarks = {
            f"was not judged: {result.error}": bool(result.error),
            "is faulty, but was accepted": result.state == "faulty" and not result.is_rejected and not result.error,
            "has a later version that was rejected": result.later_passes is False,
            "was shown an illegal input": result.is_legal is False,
            "got a false fix": bool(result.is_false),
        }
        for remark in (remark for remark, applies in remarks.items() if applies):
            print(f"- {result.path} {remark}")


def faults(castle: Castle, arguments: argparse.Namespace) -> None:
    log: Path = arguments.results or castle.scratch / "results.jsonl"
    earlier = [Result(**json.loads(line)) for line in log.read_text().splitlines()] if log.exists() else []
    known, results = {result.path: result for result in earlier}, []
    for entry in read_table(arguments):
        if entry["before_path"] not in known:
            known[entry["before_path"]] = measure(castle, entry, arguments.fix_seconds)
            with log.open("a") as file:
                print(json.dumps(asdict(known[entry["before_path"]])), file=file)
        results.append(known[entry["before_path"]])
    summarize(results)


def loop_seconds(generator: list[str], reference: list[str], program: list[str]) -> float:
    """What one input takes in a loop that starts all three for it."""
    start = time.monotonic()
    for seed in range(LOOP_INPUTS):
        text = subprocess.run([*generator, str(seed)], capture_output=True, check=False).stdout
        for command in (reference, program):
            subprocess.run(command, input=text, capture_output=True, check=False)
    return (time.monotonic() - start) / LOOP_INPUTS


def speed(castle: Castle, arguments: argparse.Namespace) -> None:
    table("Against a plain loop over as many inputs", "Problem", "Language", "Inputs", "castle, s", "Loop, s", "Ratio")
    ratios: dict[str, list[float]] = {".java": [], ".py": []}
    for entry in read_table(arguments):
        source, problem = Path(entry.get("after_path", "")), entry["problem"]
        if source.suffix not in ratios or len(ratios[source.suffix]) == arguments.count:
            continue
        helpers = [first(castle.folder_of(problem), pattern) for pattern in ("generator*", "correct*")]
        generator, reference, program = map(castle.command, [*helpers, source])
        if not (generator and reference and program) or castle.judge(source, problem)["verdict"] != "accepted":
            continue
        report = castle.judge(source, problem)
        loop = report["passed"] * loop_seconds(generator, reference, program)
        ratios[source.suffix].append(loop / report["seconds"])
        row(problem, report["language"], report["passed"], f"{report['seconds']:.2f}", f"{loop:.1f}", f"{loop / report['seconds']:.1f}")
    print(f"\nThe median ratio is {median(ratios['.java'], 1)} for Java and {median(ratios['.py'], 1)} for Python.")


def folders(castle: Castle, arguments: argparse.Namespace) -> None:
    seconds = min(castle.run("problems")[2] for _ in range(3))
    print(f"\nListing {len(castle.listing):,} problems takes {seconds:.2f} s.")
    draws = [
        ("With a generator, accepting their reference", "generator*", "correct*", arguments.count),
        ("With a checker, accepting their reference", "checker.*", "correct*", arguments.checkers),
        ("Rejecting a `rejected*` program", "rejected*", "rejected*", arguments.rejected),
    ]
    chance, remarks = random.Random(arguments.seed), []
    table("Random folders", "Folders", "As they should", "Median seconds, the first time")
    for title, needs, program, count in draws:
        paths = [Path(entry["path"]) for entry in castle.listing]
        sources = [first(path, program) for path in paths if first(path, needs) and first(path, "correct*")]
        outcomes, times = [], []
        for source in chance.sample([source for source in sources if source], min(count, len(sources))):
            # A copy, so that it is judged as a learner's program, apart from its neighbours.
            copy = Path(shutil.copy(source, tempfile.mkdtemp(dir=castle.scratch)))
            report = castle.judge(copy, str(source.parent), QUICK)
            outcomes.append(is_rejected(report) if program == "rejected*" else report["verdict"] == "accepted")
            times.append(report["seconds"])
            if not outcomes[-1]:
                remarks.append(f"- {source}: {report['verdict'] or report['error'].splitlines()[0]}")
        row(title, share(outcomes), median(times, 1))
    print("", *remarks, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    parsers = {}
    for measurement in (faults, speed, folders):
        parsers[measurement] = command = commands.add_parser(measurement.__name__)
        command.set_defaults(measurement=measurement)
        command.add_argument("--library", type=Path, required=measurement is folders, help="where ids are looked up")
        command.add_argument("--castle", help="the binary to measure (default: build one)")
        if measurement is not folders:
            command.add_argument("table", type=Path)
            command.add_argument("--only", default="", metavar="REGEX", help="only the programs whose paths match")
            command.add_argument("--without-held-out", action="store_true", help="leave those rows unrun")
    parsers[faults].add_argument("--fix-seconds", type=float, default=30, help="the search's budget (default: 30)")
    parsers[faults].add_argument("--results", type=Path, help="a file to keep each result in, and to resume from")
    parsers[speed].add_argument("--count", type=int, default=8, help="programs in each language (default: 8)")
    parsers[folders].add_argument("--count", type=int, default=60, help="folders with a generator (default: 60)")
    parsers[folders].add_argument("--checkers", type=int, default=10, help="folders with a checker (default: 10)")
    parsers[folders].add_argument("--rejected", type=int, default=10, help="`rejected*` programs (default: 10)")
    parsers[folders].add_argument("--seed", type=int, default=0, help="which folders")
    arguments = parser.parse_args()

    print(f"{describe_machine()}.")
    with tempfile.TemporaryDirectory() as scratch:
        arguments.measurement(Castle(arguments.castle or build_castle(), arguments.library, Path(scratch)), arguments)


if __name__ == "__main__":
    main()
