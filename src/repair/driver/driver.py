"""Tries edited copies of a program on boards. The module beside this file describes the job."""

from __future__ import annotations

import functools
import io
import itertools
import re
import sys
from types import CodeType
from typing import Any

NUMBER = re.compile(r"-?\d+")


@functools.lru_cache(maxsize=256)
def compiled(part: str) -> CodeType:
    """A copy comes in parts, so that only the edited function is compiled anew."""
    return compile(part, "main.py", "exec", dont_inherit=True)


def open_or_stdin(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    if file in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return open(file, mode, *rest, **named)


def play(parts: list[str], board: str, answer: str, budget: int) -> str:
    # Every loop draws on this, and ends once it is empty.
    fuel = iter(range(budget, 0, -1))
    names = {
        "__name__": "__main__",
        "__file__": "main.py",
        "open": open_or_stdin,
        "_castle_fuel": fuel,
        "_castle_next": next,
        "_castle_while_fuel": itertools.compress,
    }
    sys.stdin = io.TextIOWrapper(io.BytesIO(board.encode()), "ascii")
    sys.stdout = output = io.StringIO()
    try:
        for code in [compiled(part) for part in parts]:
            exec(code, names)  # noqa: S102
        has_crashed = output.closed
    except SystemExit:
        has_crashed = output.closed
    except Exception:  # noqa: BLE001
        has_crashed = True
    left = next(fuel, 0)
    if left == 0:
        return "~"
    if has_crashed:
        return "!"
    is_right = NUMBER.findall(output.getvalue()[-200:])[-1:] == [answer]
    return f"{'+' if is_right else '-'}{budget - left}"


def supply(files: list[str], board: str) -> None:
    for name in files:
        try:
            with open(name, "w", encoding="ascii") as file:
                file.write(board)
        except OSError:
            pass  # The names are guesses, and some cannot be files.


def main() -> None:
    with open("castle.job", encoding="utf-8", newline="") as job:
        allowed, files, boards, *tasks = job.read().split("\x1e")
    tests = [test.split(" ", 2) for test in boards.split("\x1f")]
    # An endless recursion must end in an exception, and soon.
    vars(sys).update(setrecursionlimit=lambda limit: None, stderr=io.StringIO())
    supplied = None
    with open("castle.log", "w", encoding="ascii", buffering=1) as log:
        for task in tasks:
            first, end, text = task.split(" ", 2)
            parts, marks, misses = text.split("\x1d"), [], 0
            for answer, budget, board in tests[int(first) : int(end)]:
                if board != supplied:
                    supply(files.splitlines(), board)
                    supplied = board
                marks.append(play(parts, board, answer, int(budget)))
                misses += {"+": 0, "~": 3}.get(marks[-1][0], 1)
                if misses > int(allowed):
                    break
            print(*marks, file=log)


main()
