#!/usr/bin/env python3
"""Measure how long `castle judge` takes, and print the figures as Markdown.

  python3 benches/judge.py [--castle PATH] [--rounds N]
  python3 benches/judge.py --programs FOLDER [--against PATH] [--castle PATH] [--rounds N]

The second form judges each program in FOLDER, and compares the times and verdicts with another binary's.

It builds castle, so it needs cargo; and gcc, g++, a JDK, Python and Node for the programs that it judges.
Times are of whole processes: the least of several runs, taking turns with what they are compared to.
"""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from run import HERE, Command, build_castle, describe_machine, race, row, table

PROGRAMS = HERE.parent / "tests" / "programs"
BOARDS = 1000
REJECTED = 1
NOT_JUDGED = 2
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


@dataclass(order=True)
class Judgement:
    seconds: float
    cpu_seconds: float
    verdict: str

    @classmethod
    def of(cls, castle: str, program: Path) -> "Judgement":
        def cpu_so_far() -> float:
            usage = resource.getrusage(resource.RUSAGE_CHILDREN)
            return usage.ru_utime + usage.ru_stime

        before = cpu_so_far()
        seconds, line = judge(castle, str(program), codes=(0, REJECTED, NOT_JUDGED)).run()
        return cls(seconds, cpu_so_far() - before, json.loads(line)["verdict"] if line else "none")


def folder_of_programs(castles: list[str], folder: Path, rounds: int) -> None:
    """The first of `castles` is measured, and compared with the second if there is one."""
    groups: dict[tuple[str, str], list[list[Judgement]]] = {}
    for program in sorted(file for file in folder.rglob("*") if file.suffix in CLASS_LANGUAGES):
        turns = [[Judgement.of(castle, program) for castle in castles] for _ in range(rounds)]
        best = [min(column) for column in zip(*turns, strict=True)]
        groups.setdefault((program.suffix, best[0].verdict), []).append(best)
        if best[0].verdict != best[-1].verdict:
            print(f"{program}: {best[0].verdict}, against {best[-1].verdict}")
    if not groups:
        sys.exit(f"there is no program in {folder}")

    compared = ["Other's time", "Speed-up", "Least speed-up", "Speed-up in CPU"] if len(castles) > 1 else []
    table(f"Medians for the programs in {folder.name}", "Language", "Verdict", "Programs", "Time", "CPU", *compared)
    for (suffix, verdict), group in sorted(groups.items()):
        cells = [
            f"{statistics.median(each[0].seconds for each in group):.2f} s",
            f"{statistics.median(each[0].cpu_seconds for each in group):.2f} s",
        ]
        if compared:
            speed_ups = [other.seconds / ours.seconds for ours, other in group]
            cells += [
                f"{statistics.median(other.seconds for _, other in group):.2f} s",
                f"{statistics.median(speed_ups):.1f}",
                f"{min(speed_ups):.1f}",
                f"{statistics.median(other.cpu_seconds / ours.cpu_seconds for ours, other in group):.1f}",
            ]
        row(suffix, verdict, len(group), *cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--castle", metavar="PATH", help="measure this binary instead of building one")
    parser.add_argument("--rounds", metavar="N", type=int, default=3, help="runs of each command (default: 3)")
    parser.add_argument("--programs", metavar="FOLDER", type=Path, help="judge each program in this folder")
    parser.add_argument("--against", metavar="PATH", help="with --programs, another binary to compare with")
    arguments = parser.parse_args()
    if arguments.against and not arguments.programs:
        parser.error("--against needs --programs")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    castle = os.path.abspath(arguments.castle or build_castle())
    if arguments.programs:
        print(describe_machine())
        others = [os.path.abspath(arguments.against)] if arguments.against else []
        folder_of_programs([castle, *others], arguments.programs, arguments.rounds)
        return

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(describe_machine())
        overhead(castle, arguments.rounds)
        languages(castle, arguments.rounds)
        classroom(castle)


if __name__ == "__main__":
    main()
