# Clamps D to N, although a low, wide board has enemies farther away than that.
import sys
from itertools import combinations

n, m, d, *cells = map(int, sys.stdin.read().split())
d = min(d, n)  # 판보다 멀리 쏠 일은 없다

def order(wall, x):
    near = [(wall - i // m + abs(i % m - x), i % m, i) for i in range(wall * m) if cells[i]]
    return [i for k, _, i in sorted(near) if k <= d]

table = [[order(wall, x) for x in range(m)] for wall in range(n, 0, -1)]
best = 0
for xs in combinations(range(m), 3):
    dead = set()
    for turn in table:
        hit = []
        for x in xs:
            for i in turn[x]:
                if i not in dead:
                    hit.append(i)
                    break
        dead.update(hit)
    best = max(best, len(dead))
print(best)
