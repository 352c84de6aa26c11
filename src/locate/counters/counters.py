# Counts rounds and calls, or logs blocks. The words in capitals are filled in.
import builtins as castle_builtins
import os as castle_os
import sys as castle_sys
from collections.abc import Callable as CastleCallable


class CastleCounters:
    def __init__(self, sites: int, budget: int) -> None:
        self.entries = [0] * sites
        self.rounds = [0] * sites
        self.passes = [0] * sites
        self.longest = [0] * sites
        self.budget = budget
        self.steps = 0
        self.next_snapshot = 1000

    def cover(self, site: int) -> None:
        if not self.entries[site]:
            self.entries[site] = 1
            with castle_builtins.open("CASTLE_LOG", "a") as log:
                log.write(f"{site} ")

    def enter(self, site: int) -> None:
        self.entries[site] += 1
        self.passes[site] = 0

    def round(self, site: int) -> None:
        self.rounds[site] += 1
        self.passes[site] += 1
        if self.passes[site] > self.longest[site]:
            self.longest[site] += 1
        self.steps += 1
        if self.steps == self.next_snapshot:
            self.snapshot()

    def calls(
        self, site: int
    ) -> "CastleCallable[[CastleCallable[..., object]], object]":
        depth = 0

        def decorate(function: "CastleCallable[..., object]") -> object:
            def counted(*arguments: object, **named: object) -> object:
                nonlocal depth
                if depth == 0:
                    self.enter(site)
                self.round(site)
                depth += 1
                try:
                    return function(*arguments, **named)
                finally:
                    depth -= 1

            return counted

        return decorate

    # A program may have an `open` or a `zip` of its own.
    def snapshot(self) -> None:
        sites = castle_builtins.zip(self.entries, self.rounds, self.longest)
        with castle_builtins.open("CASTLE_LOG", "a") as log:
            log.writelines(
                f"{entries} {rounds} {longest} " for entries, rounds, longest in sites
            )
            log.write("\n")
        if self.steps >= self.budget:
            castle_os._exit(0)
        self.next_snapshot += self.next_snapshot // 4


castle_counters = CastleCounters(int("CASTLE_SITES"), int("CASTLE_STEPS"))
castle_write = castle_sys.stdout.write
castle_cover = castle_counters.cover
castle_enter = castle_counters.enter
castle_round = castle_counters.round
castle_calls = castle_counters.calls
