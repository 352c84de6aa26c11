"""Runs edited copies of a program on tests. job.rs describes the job and the log."""

from __future__ import annotations

import functools
import io
import itertools
import sys
from types import CodeType
from typing import Any, NamedTuple

SET_RECURSION_LIMIT, USUAL_DEPTH = sys.setrecursionlimit, sys.getrecursionlimit()
# Before 3.11 a deep recursion overflows the interpreter's own stack.
MOST_DEPTH = 10**8 if sys.version_info >= (3, 11) else 2500


class Test(NamedTuple):
    most_steps: int
    room: int
    input: bytes
    answer: bytes


class Output(io.BytesIO):
    def close(self) -> None:
        """It is read after the program has ended."""


@functools.lru_cache(maxsize=256)
def compiled(part: bytes) -> CodeType:
    """A copy comes in parts, so that only the edited function is compiled anew."""
    return compile(part.decode(), "main.py", "exec", dont_inherit=True)


def open_or_standard(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    if file in (0, 1, "/dev/stdin"):
        stream = sys.stdout if file == 1 else sys.stdin
        return stream.buffer if "b" in mode else stream
    return open(file, mode, *rest, **named)


def join_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if not thread.daemon and thread.name != "MainThread":
            thread.join()


def run(parts: list[bytes], test: Test, branches: int) -> tuple[bytes, bytes]:
    """Gives the mark, and the field for the log."""
    # Every loop and call draws on this, and ends once it is empty.
    fuel = iter(range(test.most_steps, 0, -1))
    coverage, output = bytearray(b"0" * branches), Output()

    def branch(number: int, value: object) -> bool:
        coverage[number] |= 1 if value else 2
        return bool(value)

    names = {
        "__name__": "__main__",
        "__file__": "main.py",
        "open": open_or_standard,
        "_castle_branch": branch,
        "_castle_fuel": fuel,
        "_castle_next": next,
        "_castle_while_fuel": itertools.compress,
    }
    sys.stdin = io.TextIOWrapper(io.BytesIO(test.input), "utf-8")
    sys.stdout = io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True)
    SET_RECURSION_LIMIT(USUAL_DEPTH)
    mark = b"-"
    try:
        for code in [compiled(part) for part in parts]:
            exec(code, names)  # noqa: S102
        join_threads()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001
        mark = b"!"
    left, printed = next(fuel, 0), output.getvalue()
    if left == 0:
        mark = b"~"
    elif mark == b"-" and b"\n".join(line.rstrip() for line in printed.rstrip().split(b"\n")) == test.answer:
        mark = b"+"
    if len(printed) > 2 * test.room:
        printed = printed[: test.room] + b"\n...\n" + printed[-test.room :]
    shown = printed.replace(b"\0", b"?") if mark == b"-" else b""
    return mark, b"%d %s;%s %s\0" % (test.most_steps - left, coverage, mark, shown)


def supply(files: list[str], text: bytes) -> None:
    for name in files:
        try:
            with open(name, "wb") as file:
                file.write(text)
        except OSError:
            pass  # The names are guesses, and some cannot be files.


def main() -> None:
    with open("castle.job", "rb") as job:
        fields = iter(job.read().split(b"\0"))
    allowed, branches, files = int(next(fields)), int(next(fields)), next(fields).decode().splitlines()
    tests = [Test(int(next(fields)), int(next(fields)), next(fields), next(fields)) for _ in range(int(next(fields)))]
    vars(sys).update(setrecursionlimit=lambda limit: SET_RECURSION_LIMIT(min(limit, MOST_DEPTH)), stderr=io.StringIO())
    supplied = None
    with open("castle.log", "wb", buffering=0) as log:
        for first in iter(fields.__next__, b""):
            end, parts, misses = int(next(fields)), next(fields).split(b"\x1d"), 0
            for test in tests[int(first) : end]:
                if test is not supplied:
                    supply(files, test.input)
                    supplied = test
                mark, field = run(parts, test, branches)
                log.write(field)
                misses += {b"+": 0, b"~": 3}.get(mark, 1)
                if misses > allowed:
                    break
            log.write(b"\0")


main()
