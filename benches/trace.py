#!/usr/bin/env python3
"""Measure how many programs' own games castle recovers, and print the figures as Markdown.

  python3 benches/trace.py CASTLE --right FOLDER [--boards N]
  python3 benches/trace.py CASTLE --faulty FOLDER [--labels FILE]

Right programs are traced on random boards, and each game is checked against this script's own.
Faulty programs are judged with no search for a fix. The labels are tab-separated, with the columns
`path` and `lines` (such as `19,44-49`); a program is matched to its row by its file's name.
The exit code is 1 if a right program is shown a game that is not the true one.
"""

from __future__ import annotations

import argparse
import csv
import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

LANGUAGES = {".java": "Java", ".py": "Python", ".c": "C", ".cpp": "C++", ".cc": "C++"}
# From the worst. A program is counted by its worst board.
RECOVERIES = ["false game", "nothing", "scores only", "victims", "own board"]

Grid = list[list[int]]
Victim = tuple[int, int, int]


def true_victims(grid: Grid, reach: int, archers: list[int]) -> list[Victim]:
    """Each as its turn, row and column, from 1."""
    alive = {
        (row, column)
        for row, cells in enumerate(grid, 1)
        for column, cell in enumerate(cells, 1)
        if cell
    }
    victims: list[Victim] = []
    for turn, wall in enumerate(range(len(grid) + 1, 1, -1), 1):
        shot = set()
        for archer in archers:
            near = [
                (wall - row + abs(column - archer), column, row)
                for row, column in alive
                if row < wall
            ]
            if near and min(near)[0] <= reach:
                _, column, row = min(near)
                shot.add((row, column))
        alive -= shot
        victims += [(turn, row, column) for row, column in shot]
    return sorted(victims)


def run(castle: str, *arguments: str, board: str = "") -> Any:
    output = subprocess.run(
        [castle, *arguments, "--json"],
        input=board,
        capture_output=True,
        encoding="utf-8",
        check=False,
    ).stdout
    return json.loads(output) if output else None


def recovery(castle: str, program: Path, dice: random.Random) -> str:
    rows, columns, reach = dice.randint(3, 8), dice.randint(3, 8), dice.randint(1, 4)
    density = dice.uniform(0.15, 0.8)
    grid = [[int(dice.random() < density) for _ in range(columns)] for _ in range(rows)]
    board = "".join(
        " ".join(map(str, line)) + "\n" for line in [[rows, columns, reach], *grid]
    )
    traced = run(castle, "trace", str(program), board=board)
    if traced is None:
        return "nothing"
    for game in traced["placements"]:
        truth = true_victims(grid, reach, game["archers"])
        own = (
            truth
            if game["victims"] is None
            else [(v["turn"], v["row"], v["column"]) for v in game["victims"]]
        )
        if game["kills"] != len(truth) or sorted(own) != truth:
            print(
                f"{program}: differs at {game['archers']} on\n{board}", file=sys.stderr
            )
            return "false game"
    if traced["placements"][0]["victims"] is None:
        return "scores only"
    return "victims" if traced.get("variable") is None else "own board"


def print_table(columns: list[str], counts: dict[str, Counter[str]]) -> None:
    counts = {**dict(sorted(counts.items())), "All": sum(counts.values(), Counter())}
    lines = [["Language", *columns], ["---"] * (len(columns) + 1)]
    lines += [
        [language, *(str(count[column]) for column in columns)]
        for language, count in counts.items()
    ]
    print("".join(f"| {' | '.join(line)} |\n" for line in lines))


def programs_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in LANGUAGES)


def measure_right(castle: str, folder: Path, boards: int) -> bool:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for program in programs_in(folder):
        dice = random.Random(program.name)
        worst = min(
            (recovery(castle, program, dice) for _ in range(boards)),
            key=RECOVERIES.index,
        )
        counts[LANGUAGES[program.suffix]].update(["programs", worst])
        print(f"{program}: {worst}", file=sys.stderr)
    print_table(["programs", *reversed(RECOVERIES)], counts)
    return not any(count["false game"] for count in counts.values())


def labelled_lines(labels: Path) -> dict[str, set[int]]:
    lines: dict[str, set[int]] = defaultdict(set)
    with labels.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            for span in (row["lines"] or "").split(","):
                ends = [int(end) for end in span.split("-") if end.isdigit()]
                lines[Path(row["path"]).name].update(
                    range(ends[0], ends[-1] + 1) if ends else []
                )
    return lines


def measure_faulty(castle: str, folder: Path, labels: dict[str, set[int]]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for program in programs_in(folder):
        report = (
            run(castle, "judge", str(program), "--reveal=line", "--fix-seconds=0") or {}
        )
        game, places = report.get("game"), report.get("locations", [])
        wanted = labels.get(program.name, set())
        hits = [
            not wanted.isdisjoint(range(place["line"], place["end_line"] + 1))
            for place in places
        ]
        facts = {
            "programs": True,
            "wrong answers": (report.get("logic") or report.get("verdict"))
            == "wrong-answer",
            "game or scores": game is not None,
            "broken rule": game is not None and game["broken"] is not None,
            "own board": game is not None and game.get("board") is not None,
            "labelled line": any(hits),
            "as the first": any(hits[:1]),
        }
        found = [fact for fact, holds in facts.items() if holds]
        counts[LANGUAGES[program.suffix]].update(found)
        print(f"{program}: {', '.join(found[1:])}", file=sys.stderr)
    columns = ["programs", "wrong answers", "game or scores", "broken rule", "own board"]
    print_table(columns + (["labelled line", "as the first"] if labels else []), counts)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("castle", help="the binary to measure")
    parser.add_argument(
        "--right", type=Path, help="a folder of programs whose logic is right"
    )
    parser.add_argument(
        "--boards", type=int, default=2, help="boards for each right program"
    )
    parser.add_argument("--faulty", type=Path, help="a folder of faulty programs")
    parser.add_argument("--labels", type=Path, help="the faulty programs' faulty lines")
    arguments = parser.parse_args()
    if not arguments.right and not arguments.faulty:
        parser.error("give --right, --faulty or both")
    if arguments.faulty:
        measure_faulty(
            arguments.castle,
            arguments.faulty,
            labelled_lines(arguments.labels) if arguments.labels else {},
        )
    return int(
        bool(arguments.right)
        and not measure_right(arguments.castle, arguments.right, arguments.boards)
    )


if __name__ == "__main__":
    sys.exit(main())
