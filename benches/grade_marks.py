#!/usr/bin/env python3
"""Grade faulty Castle Defense programs beside some that play no game, and print the marks as Markdown.

  python3 benches/grade_marks.py TABLE [--castle PATH] [--fix SIZE...] [--busy N]

TABLE is tab-separated, with the columns `path` (from its own folder), `logic` and `fix`. The rows whose
logic is `faulty` and whose fix has one of the given sizes are graded. With --busy, the class is graded
again beside so many busy loops, and the marks and the students' pages are compared.
"""

import argparse
import csv
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from run import build_castle, describe_machine, row, table

READS = "n, m, d = map(int, input().split())\nrows = [list(map(int, input().split())) for _ in range(n)]\n"
FORMULAS = {
    "zero": "0",
    "ones": "sum(map(sum, rows))",
    "three-a-turn": "min(sum(map(sum, rows)), 3 * n)",
    "fullest-columns": "sum(sorted(map(sum, zip(*rows)))[-3:])",
    "columns-by-range": "min(3 * n, sum(sorted(map(sum, zip(*rows)))[-3 * d :]))",
    "rows-in-range": "sum(map(sum, rows[-d:]))",
}


def grade(
    castle: str, folder: Path, out: str
) -> dict[str, tuple[int | None, int | None, bytes]]:
    """Each student's mark, score and page."""
    command = [
        castle,
        "grade",
        str(folder / "class"),
        "--out",
        str(folder / out),
        "--fix-seconds=0",
        "--json",
    ]
    lines = subprocess.run(
        [*command, "--reveal=board"], capture_output=True, check=True
    ).stdout.splitlines()
    rows = map(json.loads, lines)
    return {
        each["student"]: (
            each["mark"],
            each["score"],
            (folder / out / each["page"]).read_bytes(),
        )
        for each in rows
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("table", metavar="TABLE", type=Path)
    parser.add_argument(
        "--castle", metavar="PATH", help="measure this binary instead of building one"
    )
    parser.add_argument(
        "--fix",
        metavar="SIZE",
        nargs="+",
        default=["line", "token"],
        help="(default: line token)",
    )
    parser.add_argument("--busy", metavar="N", type=int, default=0)
    arguments = parser.parse_args()
    with arguments.table.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        paths = [
            Path(each["path"])
            for each in rows
            if each["logic"] == "faulty" and each["fix"] in arguments.fix
        ]
    if not paths:
        sys.exit("the table has no such rows")
    castle = os.path.abspath(arguments.castle or build_castle())

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for at, path in enumerate(paths):
            copy = folder / "class" / f"real-{at}" / path.name
            copy.parent.mkdir(parents=True)
            copy.write_bytes((arguments.table.parent / path).read_bytes())
        for student, formula in FORMULAS.items():
            (folder / "class" / f"{student}.py").write_text(
                f"{READS}print({formula})\n"
            )
        idle = grade(castle, folder, "idle")
        print(describe_machine())
        table("Marks", "Program", "Mark", "Fixed boards passed")
        for student, label in [
            *((f"real-{at}", str(path)) for at, path in enumerate(paths)),
            *zip(FORMULAS, FORMULAS, strict=True),
        ]:
            row(label, *idle[student][:2])
        median = statistics.median(
            idle[f"real-{at}"][0] or 0 for at in range(len(paths))
        )
        best = max(idle[student][0] or 0 for student in FORMULAS)
        print(
            f"\nThe median of {len(paths)} faulty programs is {median}. The best that plays no game has {best}."
        )
        if arguments.busy:
            loops = [
                subprocess.Popen([sys.executable, "-c", "while True: pass"])
                for _ in range(arguments.busy)
            ]
            try:
                busy = grade(castle, folder, "busy")
            finally:
                for loop in loops:
                    loop.kill()
            differing = [student for student in idle if idle[student] != busy[student]]
            print(
                f"Beside {arguments.busy} busy loops, {len(differing)} of {len(idle)} differ.",
                *differing,
            )


if __name__ == "__main__":
    main()
