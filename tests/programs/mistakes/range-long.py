# The search counts the cell straight ahead as distance 0, so it reaches D + 1.
# diagnosis: range-long
from itertools import combinations

n, m, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

def search(g, y, x):
    level = [(y, x)]
    for dist in range(d + 1):
        for r, c in level:
            if g[r][c]:
                return r, c
        wider = [(y - dist - 1 + abs(s), x + s) for s in range(-dist - 1, dist + 2)]
        level = [(r, c) for r, c in wider if r >= 0 and 0 <= c < m]

scores = []
for xs in combinations(range(m), 3):
    g = [r[:] for r in grid]
    scores.append(0)
    for y in range(n - 1, -1, -1):
        for found in {search(g, y, x) for x in xs}:
            if found is not None:
                g[found[0]][found[1]] = 0
                scores[-1] += 1
print(max(scores))
