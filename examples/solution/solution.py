from __future__ import annotations

from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def aim(grid: list[list[int]], wall: int, archer: int) -> tuple[int, int] | None:
    # Nearest first, then from the left, so the first enemy met is the target.
    for distance in range(1, d + 1):
        for column in range(max(0, archer - distance + 1), min(m, archer + distance)):
            row = wall - distance + abs(column - archer)
            if row >= 0 and grid[row][column] == 1:
                return row, column
    return None


def play(archers: tuple[int, ...]) -> int:
    grid = [row[:] for row in board]
    kills = 0
    # The wall moves up, which is the same as the enemies moving down.
    for wall in range(n, 0, -1):
        # All three aim before anyone dies. A set holds a shared target once.
        targets = {aim(grid, wall, archer) for archer in archers}
        for target in targets:
            if target is not None:
                row, column = target
                grid[row][column] = 0
                kills += 1
    return kills


print(max(play(archers) for archers in combinations(range(m), 3)))
