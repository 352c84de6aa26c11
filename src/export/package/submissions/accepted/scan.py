"""Each archer scans all enemies. The wall moves up, so that they keep their cells."""

from itertools import combinations

n, m, d = map(int, input().split())
board = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}


def aim(enemies: set[tuple[int, int]], wall: int, archer: int) -> set[tuple[int, int]]:
    """The archer's target, or nothing."""
    seen = [(wall - r + abs(c - archer), c, r) for r, c in enemies if r < wall]
    distance, c, r = min(seen, default=(d + 1, 0, 0))
    return {(r, c)} if distance <= d else set()


def play(archers: tuple[int, ...]) -> int:
    enemies = set(board)
    kills = 0
    for wall in range(n, 0, -1):
        targets = {target for archer in archers for target in aim(enemies, wall, archer)}
        enemies -= targets
        kills += len(targets)
    return kills


print(max(play(archers) for archers in combinations(range(m), 3)))
