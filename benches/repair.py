#!/usr/bin/env python3
"""Measure how often `castle judge` finds and mends a fault, and print the figures as Markdown.

  python3 benches/repair.py --programs FOLDER [--slips N] [--seed S] [OPTIONS]
  python3 benches/repair.py --faults TABLE [OPTIONS]

The first form plants one slip at a time in the right programs of FOLDER, taking them in turn until N
slips have made a program fail. The second judges the faulty programs in a tab-separated TABLE, with the
columns `path` (from the table's folder), `lines` (such as 12,30-34) and `fix` (token, line or another size).

Each fix is then judged on boards from `castle gen` that the search never saw; one that fails is false.
With --against, each program is also judged by another build, right after this one. With --busy, each is judged
again beside busy loops, and must get the same fix and lines.
"""

from __future__ import annotations

import argparse
import csv
import itertools
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from repair_slips import plant
from run import build_castle, describe_machine, row, table

LANGUAGES = {".c": "C", ".cc": "C++", ".cpp": "C++", ".java": "Java", ".py": "Python"}
# One board in 40 is of any size. The rest are small, or Python would need minutes for each fix.
SMALL_BOARDS = ["--rows=3-10", "--cols=3-7"]
MOST_ROUNDS_A_SLIP = 20


@dataclass(frozen=True)
class Case:
    id: str
    name: str
    kind: str
    source: bytes
    lines: list[tuple[int, int]]
    # The program before the slip, if it was planted.
    original: Path | None = None


@dataclass(frozen=True)
class Result:
    id: str
    language: str
    kind: str
    # A slip that changes nothing, or does not compile, is not counted.
    is_faulty: bool
    is_mended: bool
    is_false: bool
    is_first: bool
    is_located: bool
    # Of the whole `castle judge`, from its start to its last word.
    seconds: float
    diff: str
    # `edit`, `rewrite` or `workaround`; or else why the search ended.
    ending: str
    # The time of the other build, if it found a fix.
    other_seconds: float | None
    is_repeatable: bool | None


class Bench:
    def __init__(self, castle: str, folder: Path, options: argparse.Namespace) -> None:
        self.castle, self.folder, self.options, boards = castle, folder, options, options.boards
        self.checked: dict[Path, bool] = {}
        self.boards = folder / "boards"
        self.boards.mkdir()
        large = boards // 40
        drawn = self.generate(boards - large, "--seed=900001", *SMALL_BOARDS) + self.generate(large, "--seed=900002")
        for number, board in enumerate(drawn):
            (self.boards / f"{number}.in").write_text(board)

    def generate(self, count: int, *flags: str) -> list[str]:
        if count == 0:
            return []
        lines = iter(subprocess.check_output([self.castle, "gen", f"--count={count}", *flags], text=True).splitlines())
        return ["\n".join([head, *itertools.islice(lines, int(head.split()[0])), ""]) for head in lines if head]

    def judge(self, source: Path, *flags: str, castle: str | None = None) -> Any:
        command = [castle or self.castle, "judge", "--json", str(source), *flags]
        report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        if report["verdict"] is None:
            raise SystemExit(f"{source} was not judged: {report['error']}")
        return report

    def is_right(self, source: Path) -> bool:
        if not any(self.boards.iterdir()):
            return True
        return logic(self.judge(source, "--reveal=board", "--runs=0", f"--cases={self.boards}")) == "accepted"

    def is_true_fix(self, mended: Path, original: Path | None) -> bool:
        """A fix that restores the original, but for white space, shares one check with it."""
        if original is None or tokens(mended) != tokens(original):
            return self.is_right(mended)
        if original not in self.checked:
            self.checked[original] = self.is_right(original)
        return self.checked[original]

    def timed(self, source: Path, *flags: str, castle: str | None = None) -> tuple[Any, float]:
        start = time.monotonic()
        report = self.judge(source, f"--fix-seconds={self.options.fix_seconds}", *flags, castle=castle)
        return report, round(time.monotonic() - start, 2)

    def measure(self, case: Case) -> Result:
        with tempfile.TemporaryDirectory(dir=self.folder) as faulty, tempfile.TemporaryDirectory(dir=self.folder) as saved:
            source, mended = Path(faulty, case.name), Path(saved, case.name)
            source.write_bytes(case.source)
            report, seconds = self.timed(source, f"--save-fix={mended}")
            other, other_seconds = self.timed(source, castle=self.options.against) if self.options.against else (None, 0)
            with busy_loops(self.options.busy):
                again = self.timed(source)[0] if self.options.busy else None
            is_false = bool(report["fix"]) and not self.is_true_fix(mended, case.original)
        hits = [any(at["line"] <= last and first <= at["end_line"] for first, last in case.lines) for at in report["locations"]]
        return Result(
            id=case.id,
            language=LANGUAGES[Path(case.name).suffix],
            kind=case.kind,
            is_faulty=case.original is None or logic(report) not in ("accepted", "compile-error"),
            is_mended=bool(report["fix"]),
            is_false=is_false,
            is_first=any(hits[:1]),
            is_located=any(hits),
            seconds=seconds,
            diff=report["fix"]["diff"] if report["fix"] else "",
            ending=report["fix"].get("kind", "edit") if report["fix"] else str(report.get("search")),
            other_seconds=other_seconds if other and other["fix"] else None,
            is_repeatable=again and all(again[key] == report[key] for key in ("fix", "steps", "locations", "search")),
        )


@contextmanager
def busy_loops(count: int) -> Iterator[None]:
    loops = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def logic(report: Any) -> str:
    """The verdict, leaving aside a habit such as reading a file."""
    return "compile-error" if report["verdict"] == "compile-error" else str(report["logic"] or report["verdict"])


def tokens(path: Path) -> bytes:
    spaces = rb"(?<=\S)[ \t]+" if path.suffix == ".py" else rb"\s+"
    return re.sub(spaces, b"", path.read_bytes())


def planted(folder: Path, seed: int, rounds: int) -> Iterator[Case]:
    programs = sorted(path for path in folder.rglob("*") if path.suffix in LANGUAGES)
    random.Random(seed).shuffle(programs)
    seen = set()
    for number, path in itertools.product(range(rounds), programs):
        name = f"{path.relative_to(folder)}:{seed}:{number}"
        # Latin-1 keeps every byte, whatever the program's own encoding.
        found = plant(path.read_bytes().decode("latin-1"), path.suffix == ".py", name)
        if found and found[1].text not in seen:
            kind, slip = found
            seen.add(slip.text)
            yield Case(name, path.name, kind, slip.text.encode("latin-1"), [slip.lines], path)


def labelled(path: Path) -> Iterator[Case]:
    with path.open(newline="", encoding="utf-8") as file:
        for entry in csv.DictReader(file, delimiter="\t"):
            spans = [(int(first), int(last or first)) for first, last in re.findall(r"(\d+)(?:-(\d+))?", entry["lines"])]
            source = path.parent / entry["path"]
            if spans and source.suffix in LANGUAGES:
                yield Case(entry["path"], source.name, entry["fix"], source.read_bytes(), spans)


def collect(bench: Bench, cases: Iterator[Case], wanted: int | None, log: Path) -> list[Result]:
    """Measures the cases that are not in `log` yet, and adds each as soon as it is done."""
    lines = log.read_text().splitlines() if log.exists() else []
    known = {result.id: result for result in (Result(**json.loads(line)) for line in lines)}

    def results() -> Iterator[Result]:
        for case in cases:
            if case.id not in known:
                known[case.id] = bench.measure(case)
                with log.open("a") as file:
                    print(json.dumps(asdict(known[case.id])), file=file)
            yield known[case.id]

    return list(itertools.islice((result for result in results() if result.is_faulty), wanted))


def summarize(title: str, results: list[Result], group: Callable[[Result], str]) -> None:
    table(f"By {title.lower()}", title, "Faults", "Mended", "Line first", "Line among three", "Median fix", "False fixes")
    groups = {name: [result for result in results if group(result) == name] for name in sorted(set(map(group, results)))}
    for name, some in {**groups, "All": results}.items():
        counts = map(sum, zip(*((result.is_mended, result.is_first, result.is_located) for result in some), strict=True))
        times = [result.seconds for result in some if result.is_mended]
        median = f"{statistics.median(times):.1f} s" if times else ""
        shares = (f"{count} ({count / len(some):.0%})" for count in counts)
        row(name, len(some), *shares, median, sum(result.is_false for result in some))


def compare(results: list[Result]) -> None:
    pairs = [(result.seconds, result.other_seconds) for result in results if result.is_mended and result.other_seconds]
    if pairs:
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        print(f"\nOf the {len(pairs)} that both builds mend, the median takes {ours:.1f} s, and {theirs:.1f} s in the other.")
    for result in results:
        if result.other_seconds and not result.is_mended:
            print(f"\nOnly the other build mends {result.id}.")
    repeats = {result.id: result.is_repeatable for result in results if result.is_repeatable is not None}
    if repeats:
        differing = [name for name, is_same in repeats.items() if not is_same]
        print(f"\nBeside busy loops, {len(differing)} of {len(repeats)} got another fix or other lines.", *differing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--programs", type=Path, metavar="FOLDER", help="right programs to plant slips in")
    what.add_argument("--faults", type=Path, metavar="TABLE", help="faulty programs, with their labelled lines")
    parser.add_argument("--slips", type=int, default=200, help="how many slips to count (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="which slips")
    parser.add_argument("--castle", help="the binary to measure (default: build one)")
    parser.add_argument("--against", metavar="CASTLE", help="another binary, to compare fixes and times with")
    parser.add_argument("--busy", type=int, default=0, metavar="N", help="judge each again beside N busy loops")
    parser.add_argument("--first", type=int, metavar="N", help="only the first N rows of the table")
    parser.add_argument("--fix-seconds", type=float, default=30, help="the search's budget (default: 30)")
    parser.add_argument("--boards", type=int, default=2000, help="boards to check each fix on (default: 2000)")
    parser.add_argument("--results", type=Path, help="a file to keep each result in, and to resume from")
    arguments = parser.parse_args()

    castle = arguments.castle or build_castle()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(castle, Path(folder), arguments)
        log = arguments.results or Path(folder, "results.jsonl")
        if arguments.faults:
            results = collect(bench, labelled(arguments.faults), arguments.first, log)
        else:
            cases = planted(arguments.programs, arguments.seed, MOST_ROUNDS_A_SLIP * arguments.slips)
            results = collect(bench, cases, arguments.slips, log)
    if not results:
        raise SystemExit("there was no faulty program to measure")
    print(f"{describe_machine()}. Each fix was checked on {arguments.boards} new boards.")
    summarize("Language", results, lambda result: result.language)
    summarize("Kind", results, lambda result: result.kind)
    summarize("Ending", results, lambda result: result.ending)
    compare(results)
    for result in results:
        if result.is_false:
            print(f"\nA false fix, of {result.id}:\n\n```diff\n{result.diff}```")


if __name__ == "__main__":
    main()
