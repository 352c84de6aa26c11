"""Enemies are objects, the best score is kept on every turn, and built-in names are reused."""
from __future__ import annotations

import sys
from dataclasses import dataclass
from itertools import combinations

input = sys.stdin.readline


@dataclass
class Enemy:
    column: int
    steps: int
    alive: bool = True

    def distance(self, archer: int) -> int:
        return self.steps + abs(self.column - archer)


class Game:
    best = 0

    def __init__(self, grid, reach):
        self.reach = reach
        self.kills = 0
        self.enemies = [
            Enemy(column, len(grid) - row)
            for row, cells in enumerate(grid)
            for column, cell in enumerate(cells)
            if cell == "1"
        ]

    def aim(self, archer):
        list = [enemy for enemy in self.enemies if enemy.distance(archer) <= self.reach]
        return min(list, key=lambda enemy: (enemy.distance(archer), enemy.column), default=None)

    def play(self, archers):
        while self.enemies:
            for target in [*map(self.aim, archers)]:
                if(target)and target.alive: target.alive = False; self.kills += 1
            Game.best = max(Game.best, self.kills)
            for enemy in self.enemies:
                enemy.steps -= 1
            self.enemies = [enemy for enemy in self.enemies if enemy.alive and enemy.steps]


def main():
    rows, columns, reach = map(int, input().split())
    type = [input().split() for _ in range(rows)]
    for archers in combinations(range(columns), 3):
        Game(type, reach).play(archers)
    print(f"{Game.best}")
    sys.exit()


if __name__ == "__main__":
    main()
