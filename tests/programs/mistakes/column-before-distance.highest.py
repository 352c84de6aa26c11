# Sorts by (column, row), so it takes the highest enemy in range in the leftmost column.
# diagnosis: column-before-distance
import sys
from itertools import combinations

def solve():
    n, m, d = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().split() for _ in range(n)]
    # 왼쪽 적이 먼저
    monsters = sorted((x, y) for y in range(n) for x in range(m) if grid[y][x] == '1')
    best = 0
    for team in combinations(range(m), 3):
        now, kills = monsters, 0
        while now:
            hit = set()
            for a in team:
                for x, y in now:
                    if n - y + abs(x - a) <= d:
                        hit.add((x, y))
                        break
            kills += len(hit)
            now = [(x, y + 1) for x, y in now if y < n - 1 and (x, y) not in hit]
        best = max(best, kills)
    return best

print(solve())
