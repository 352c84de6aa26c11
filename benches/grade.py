#!/usr/bin/env python3
"""Measure how `castle grade` grows with the class, and print the figures as Markdown.

  python3 benches/grade.py [--castle PATH] [--runs N] [--students N...]

It builds castle, so it needs cargo; and Python for the students, and GNU time. Each hand-in is a short
Python program, right for four students in five. Cheap programs and few boards are the hard case, since
the grader's own work is then the largest share. CPU time includes every process that castle starts.
"""

import argparse
import json
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from run import HERE, Command, build_castle, describe_machine, row, table

PROGRAMS = HERE.parent / "tests" / "programs"
RIGHT = PROGRAMS / "right" / "right.py"
WRONG = PROGRAMS / "mistakes" / "immediate-removal.py"


@dataclass
class Cost:
    cpu_seconds: float
    seconds: float
    megabytes: float


def grade(castle: str, folder: Path, runs: int, is_again: bool) -> Cost:
    flags = ["--out", str(folder / "out"), f"--runs={runs}", "--reveal=board", "--json"]
    command = Command([castle, "grade", str(folder / "class"), *flags], Path(os.devnull), codes=(0,))
    report = folder / "time"
    before = os.times()
    seconds, lines = command.run(["time", "--format=%M", f"--output={report}"])
    after = os.times()
    rows = [json.loads(line) for line in lines.splitlines()]
    if any(each["verdict"] is None or each["reused"] != is_again for each in rows):
        sys.exit("a student has no verdict, or was judged when the earlier result should stand")
    cpu_seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(cpu_seconds, seconds, int(report.read_text()) * 1024 / 1e6)


def measure(castle: str, students: int, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "class").mkdir()
        for student in range(students):
            text = (RIGHT if student % 5 else WRONG).read_bytes()
            (folder / "class" / f"student-{student}.py").write_bytes(text + b"# %d\n" % student)
        first, second = (grade(castle, folder, runs, is_again) for is_again in (False, True))
    row(
        students,
        f"{first.seconds:.1f} s",
        f"{first.cpu_seconds:.1f} s",
        f"{first.cpu_seconds / students * 1000:.0f} ms",
        f"{first.megabytes:.0f} MB",
        f"{second.cpu_seconds:.2f} s ({second.cpu_seconds / first.cpu_seconds:.1%})",
        f"{second.megabytes:.0f} MB",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--castle", metavar="PATH", help="measure this binary instead of building one")
    parser.add_argument("--runs", metavar="N", type=int, default=10, help="boards for each student (default: 10)")
    parser.add_argument("--students", metavar="N", type=int, nargs="+", default=[30, 100, 300], help="class sizes")
    arguments = parser.parse_args()
    if min(arguments.runs, *arguments.students) < 1:
        parser.error("--runs and --students must be at least 1")
    castle = os.path.abspath(arguments.castle or build_castle())

    print(describe_machine())
    headings = ["Students", "First run", "Its CPU", "CPU a student", "Memory", "Second run's CPU", "Its memory"]
    table(f"A class, on {arguments.runs} boards", *headings)
    for students in arguments.students:
        measure(castle, students, arguments.runs)


if __name__ == "__main__":
    main()
