#!/usr/bin/env python3
"""Measure every figure in docs/solver.md, and print them as Markdown.

  python3 benches/run.py [--castle PATH] [SECTION...]

It builds castle and the baseline, so it needs cargo and g++, and GNU time for peak memory.
Times are of whole processes: the least of several runs, taking turns with what they are compared to.
Every answer to a batch is checked against the baseline's.
"""

import argparse
import json
import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import workload

HERE = Path(__file__).resolve().parent
OUT_OF_TIME = 3
# Each back end, and the processor flag that it needs.
BACK_ENDS = {"avx512": "avx512bw", "avx2": "avx2", "plain": ""}

Shape = tuple[int, int, int, float]


@dataclass
class Command:
    """A program's arguments, the file on its standard input, variables to set, and its good exit codes."""

    argv: list[str]
    source: Path
    env: dict[str, str] = field(default_factory=dict)
    codes: tuple[int, ...] = (0, OUT_OF_TIME)

    def run(self, prefix: Sequence[str] = ()) -> tuple[float, bytes]:
        """Return the seconds that one run takes, and its output."""
        argv, env = [*prefix, *self.argv], {**os.environ, "LC_ALL": "C", **self.env}
        program = shutil.which(argv[0]) or argv[0]
        with self.source.open("rb") as source, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), at) for at, file in enumerate([source, out, err])]
            started = time.perf_counter()
            _, status = os.waitpid(os.posix_spawn(program, argv, env, file_actions=streams), 0)
            seconds = time.perf_counter() - started
            out.seek(0)
            err.seek(0)
            if os.waitstatus_to_exitcode(status) not in self.codes:
                sys.exit(f"{' '.join(argv)} failed: {err.read().decode()}")
            return seconds, out.read()

    def peak_megabytes(self) -> float:
        """A child of Python would inherit Python's peak, so GNU time measures it."""
        with tempfile.NamedTemporaryFile("r") as report:
            self.run(["time", "--quiet", "--format=%M", f"--output={report.name}"])
            return int(report.read()) * 1024 / 1e6


def race(commands: Sequence[Command], rounds: int) -> list[float]:
    """Return each command's least time."""
    times = [[command.run()[0] for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def table(title: str, *headings: str) -> None:
    print(f"\n### {title}\n")
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1 if seconds < 1 else 0}f} ms"


def name(shape: Shape) -> str:
    return f"`{' '.join(map(str, shape))}`"


def processor() -> str:
    info = Path("/proc/cpuinfo")
    return info.read_text() if info.exists() else ""


def describe_machine() -> str:
    models = [line.partition(": ")[2] for line in processor().splitlines() if line.startswith("model name")]
    return f"{models[0] if models else platform.machine()}, {os.cpu_count()} cores, {platform.system()}"


@dataclass
class Benchmarks:
    castle: str
    baseline: str
    folder: Path

    def solve(self, source: Path, *flags: str, threads: int | None = 1) -> Command:
        return Command([self.castle, "solve", *flags, *([f"--threads={threads}"] if threads else [])], source)

    def mixed(self, count: int, copies: int = 1) -> Path:
        path = self.folder / f"mixed-{count}-{copies}"
        text = subprocess.check_output([sys.executable, HERE / "workload.py", "mixed", str(count)])
        path.write_bytes(text * copies)
        return path

    def board(self, shape: Shape) -> Path:
        """The same text as `workload.py board` writes."""
        path = self.folder / "-".join(map(str, shape))
        if not path.exists():
            path.write_text(workload.board(random.Random(1), *shape))
        return path

    def batch(self) -> None:
        source = self.mixed(10_000)
        baseline = Command([self.baseline], source)
        names = [back_end for back_end, flag in BACK_ENDS.items() if flag in processor()]
        ours = [
            Command(self.solve(source, "--batch", *flags).argv, source, {"CASTLE_SIMD": back_end})
            for back_end in names
            for flags in ([], ["--json"])
        ]
        answers = baseline.run()[1].split()
        for plain, as_json in zip(ours[::2], ours[1::2], strict=True):
            kills = [b"%d" % json.loads(line)["kills"] for line in as_json.run()[1].splitlines()]
            if plain.run()[1].split() != answers or kills != answers:
                sys.exit(f"{plain.env} disagrees with the baseline")
        rounds = [race([baseline], 1) + race(ours, 5) for _ in range(3)]
        base, *times = (min(column) for column in zip(*rounds, strict=True))
        table("`mixed 10000`, one thread", "Program", "Time", "Times as fast", "With `--json`")
        row("baseline", ms(base), 1, "")
        for back_end, seconds, with_json in zip(names, times[::2], times[1::2], strict=True):
            row(f"castle, {back_end}", ms(seconds), f"{base / seconds:.0f}", f"{base / with_json:.0f}")

    def threads(self) -> None:
        source = self.mixed(10_000, copies=50)
        commands = [self.solve(source, "--batch", threads=threads) for threads in (1, 2)]
        times = race(commands, 5)
        table("`mixed 10000`, 50 times over", "Threads", "Time", "Times as fast", "Peak memory")
        for threads, command, seconds in zip((1, 2), commands, times, strict=True):
            row(threads, ms(seconds), f"{times[0] / seconds:.2f}", f"{command.peak_megabytes():.1f} MB")

    def startup(self) -> None:
        source = self.mixed(1)
        base, ours = race([Command([self.baseline], source), Command([self.castle], source)], 500)
        table("`mixed 1`", "Baseline", "castle", "Ratio")
        row(ms(base), ms(ours), f"{ours / base:.2f}")

    def million(self) -> None:
        table("A million cells, one thread", "Board", "`wc -w`", "castle", "Ratio", "With `--json`")
        for density in (0.03, 0.06, 0.1, 0.5):
            source = self.board(shape := (1000, 1000, 10, density))
            commands = [Command(["wc", "-w"], source), self.solve(source), self.solve(source, "--json")]
            count, ours, with_json = race(commands, 15)
            row(name(shape), ms(count), ms(ours), f"{ours / count:.2f}", f"{with_json / count:.2f}")

    def scaling(self) -> None:
        table("Growth, one thread, `--json`", "Board", "Time", "Ratio", "Peak memory", "Ratio")
        for density in (0.03, 0.06, 0.1, 0.5):
            shapes = [(rows, columns, 10, density) for rows, columns in [(1000, 1000), (1000, 10_000), (10_000, 1000)]]
            commands = [self.solve(self.board(shape), "--json") for shape in shapes]
            times, peaks = race(commands, 5), [command.peak_megabytes() for command in commands]
            for shape, seconds, peak in zip(shapes, times, peaks, strict=True):
                row(name(shape), ms(seconds), f"{seconds / times[0]:.1f}", f"{peak:.1f} MB", f"{peak / peaks[0]:.1f}")

    def limit(self) -> None:
        table("The cell limit, one thread, `--json`", "Board", "Time", "Peak memory")
        for shape in [(10_000, 10_000, 10, 0.06), (1000, 100_000, 10, 0.06), (100_000, 1000, 10, 0.06)]:
            command = self.solve(self.board(shape), "--json")
            row(name(shape), ms(race([command], 2)[0]), f"{command.peak_megabytes():.0f} MB")
            command.source.unlink()

    def searches(self, title: str, cases: Sequence[tuple[Shape, int]], *flags: str, threads: int | None) -> None:
        table(title, "Board", "Archers", "Kills alone", "With `--json`", "Best found", "Upper bound")
        for shape, archers in cases:
            common = [f"--archers={archers}", *flags]
            seconds, kills = self.solve(self.board(shape), *common, threads=threads).run()
            json_seconds, line = self.solve(self.board(shape), *common, "--json", threads=threads).run()
            answer = json.loads(line)
            times = [ms(seconds) if kills else "not proven", ms(json_seconds) if answer["proven"] else "not proven"]
            row(name(shape), archers, *times, answer["kills"], answer["upper_bound"])

    def archers(self) -> None:
        cases = [((100, 100, 100, 0.02), 3), ((100, 100, 30, 0.03), 3), ((60, 60, 5, 0.1), 5), ((30, 30, 6, 0.15), 6)]
        cases += [((1000, 1000, 10, density), 10) for density in (0.03, 0.06, 0.1, 0.5)]
        self.searches("Long ranges and more archers, one thread", cases, threads=1)

    def sparse(self) -> None:
        shapes = [(3, 800, 800, 0.004), (15, 1000, 1000, 0.001), (15, 1000, 200, 0.002), (15, 100_000, 100_000, 2e-5)]
        self.searches("Few enemies on wide boards, one thread", [(shape, 3) for shape in shapes], threads=1)

    def hard(self) -> None:
        cases = [
            ((1000, 1000, 1000, 0.002), 3),
            ((100, 100, 10, 0.1), 10),
            ((1000, 1000, 10, 0.06), 100),
            ((1000, 1000, 10, 0.06), 500),
        ]
        self.searches("Hard boards, every core, 10 seconds", cases, "--time-limit=10", threads=None)


SECTIONS: dict[str, Callable[[Benchmarks], None]] = {
    section.__name__: section
    for section in [
        Benchmarks.batch,
        Benchmarks.threads,
        Benchmarks.startup,
        Benchmarks.million,
        Benchmarks.scaling,
        Benchmarks.limit,
        Benchmarks.archers,
        Benchmarks.sparse,
        Benchmarks.hard,
    ]
}


def build_castle() -> str:
    command = ["cargo", "build", "--release", "--bin=castle", "--message-format=json-render-diagnostics"]
    messages = map(json.loads, subprocess.check_output(command, cwd=HERE.parent).splitlines())
    return str(next(message["executable"] for message in messages if message.get("executable")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--castle", metavar="PATH", help="measure this binary instead of building one")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of: {', '.join(SECTIONS)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    if missing := [tool for tool in ("g++", "time", "wc") if not shutil.which(tool)]:
        sys.exit(f"not installed: {', '.join(missing)}")

    with tempfile.TemporaryDirectory() as folder:
        benchmarks = Benchmarks(arguments.castle or build_castle(), f"{folder}/baseline", Path(folder))
        subprocess.check_call(["g++", "-O2", "-march=native", "-o", benchmarks.baseline, HERE / "baseline.cpp"])
        print(describe_machine())
        for section in arguments.sections or SECTIONS:
            SECTIONS[section](benchmarks)


if __name__ == "__main__":
    main()
