# One arrow kills every enemy at the nearest distance.
# diagnosis: multi-kill
from itertools import combinations

N, M, D = map(int, input().split())
first = set()
for r in range(N):
    for c, v in enumerate(map(int, input().split())):
        if v:
            first.add((r, c))

def nearest(alive, wall, a):
    for k in range(1, D + 1):
        ring = {(wall - k + abs(s), a + s) for s in range(1 - k, k)} & alive
        if ring:
            return ring
    return set()

answer = 0
for a, b, c in combinations(range(M), 3):
    alive = first.copy()
    for w in range(N, 0, -1):
        alive -= nearest(alive, w, a) | nearest(alive, w, b) | nearest(alive, w, c)
    answer = max(answer, len(first - alive))
print(answer)
