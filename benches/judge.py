#!/usr/bin/env python3
"""Measure how long `castle judge` takes, and print the figures as Markdown.

  python3 benches/judge.py [--castle PATH] [--rounds N]

It builds castle, so it needs cargo; and gcc, g++, a JDK, Python and Node for the programs that it judges.
Times are of whole processes: the least of several runs, taking turns with what they are compared to.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from run import HERE, Command, build_castle, describe_machine, race, row, table

PROGRAMS = HERE.parent / "tests" / "programs"
BOARDS = 1000
REJECTED = 1
# A class of 30: how many programs come from each folder of PROGRAMS.
CLASS = {"right": 10, "mistakes": 14, "faulty": 6}
CLASS_LANGUAGES = {".c", ".cpp", ".java", ".js", ".py"}


def judge(castle: str, *arguments: str, codes: tuple[int, ...] = (0,)) -> Command:
    return Command([castle, "judge", "--json", *arguments], Path(os.devnull), codes=codes)


def overhead(castle: str, rounds: int) -> None:
    subprocess.check_call(["gcc", "-O2", "-w", "-o", "right", PROGRAMS / "right" / "right.c"])
    Path("boards").mkdir()
    judge(castle, "--cmd", 'tee "$(mktemp boards/XXXXXXXX)" | ./right', f"--runs={BOARDS}").run()
    if (captured := len(os.listdir("boards"))) != BOARDS:
        sys.exit(f"captured {captured} boards, not {BOARDS}")
    loop = Command(["sh", "-c", 'for board in boards/*; do ./right <"$board"; done'], Path(os.devnull))
    theirs, ours = race([loop, judge(castle, "--cmd", "./right", f"--runs={BOARDS}")], rounds)
    table(f"A prebuilt right program on {BOARDS} boards", "Serial shell loop", "`castle judge --cmd`", "Ratio")
    row(f"{theirs:.2f} s", f"{ours:.2f} s", f"{ours / theirs:.2f}")


def languages(castle: str, rounds: int) -> None:
    table("A right program, build included", "Language", "Boards", "Time")
    for file in ("right.py", "Main.java", "right.cpp"):
        seconds, line = min(judge(castle, str(PROGRAMS / "right" / file)).run() for _ in range(rounds))
        report = json.loads(line)
        row(report["language"], report["passed"], f"{seconds:.1f} s")


def classroom(castle: str) -> None:
    Path("class").mkdir()
    for folder, count in CLASS.items():
        files = sorted(file for file in (PROGRAMS / folder).iterdir() if file.suffix in CLASS_LANGUAGES)
        for at in range(count):
            file = files[at * len(files) // count]
            shutil.copy(file, f"class/{folder}-{at}{file.suffix}")
    seconds, lines = judge(castle, "class", codes=(REJECTED,)).run()
    reports = [json.loads(line) for line in lines.splitlines()]

    def tally(key: str) -> str:
        return ", ".join(f"{count} {name}" for name, count in Counter(each[key] for each in reports).most_common())

    table(f"A folder of {len(reports)} submissions, judged once", "Languages", "Verdicts", "Time")
    row(tally("language"), tally("verdict"), f"{seconds:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--castle", metavar="PATH", help="measure this binary instead of building one")
    parser.add_argument("--rounds", metavar="N", type=int, default=3, help="runs of each command (default: 3)")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    castle = os.path.abspath(arguments.castle or build_castle())

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(describe_machine())
        overhead(castle, arguments.rounds)
        languages(castle, arguments.rounds)
        classroom(castle)


if __name__ == "__main__":
    main()
