from __future__ import annotations

from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def aim(grid: list[list[int]], archer: int) -> tuple[int, int] | None:
    target = None
    nearest = d + 1
    for column in range(m):
        for row in range(n):
            distance = n - row + abs(column - archer)
            if grid[row][column] == 1 and distance < nearest:
                nearest = distance
                target = (row, column)
    return target


def play(archers: tuple[int, ...]) -> int:
    grid = [row[:] for row in board]
    kills = 0
    for _ in range(n - 1):
        targets = {aim(grid, archer) for archer in archers}
        for target in targets:
            if target is not None:
                grid[target[0]][target[1]] = 0
                kills += 1
        grid = [[0] * m] + grid[:-1]
    return kills


print(max(play(archers) for archers in combinations(range(m), 3)))
