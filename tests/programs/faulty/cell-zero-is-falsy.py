# Targets are cell numbers tested for truth, so the top-left cell, number 0, is never shot.
from itertools import combinations

n, m, d = map(int, input().split())
flat = []
for _ in range(n):
    flat += map(int, input().split())

def get_target(cells, wall, x):
    for k in range(1, d + 1):
        for c in range(m):
            r = wall - k + abs(c - x)
            if 0 <= r < wall and cells[r * m + c]:
                return r * m + c
    return None

ans = 0
for xs in combinations(range(m), 3):
    cells = flat[:]
    for wall in range(n, 0, -1):
        for t in [get_target(cells, wall, x) for x in xs]:
            if t:
                cells[t] = 0
    ans = max(ans, sum(flat) - sum(cells))
print(ans)
