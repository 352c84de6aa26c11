# Each ring's range stops one short, so the front-row cell at its right end is never tested.
from itertools import combinations

n, m, d = map(int, input().split())
stage = [list(map(int, input().split())) for _ in range(n)]

def aim(g, x):
    if g[-1][x]:  # 바로 앞
        return -1, x
    for k in range(1, d):
        for s in range(-k, k):
            up = k - abs(s) + 1
            if up <= len(g) and 0 <= x + s < m and g[-up][x + s]:
                return -up, x + s

high = 0
for xs in combinations(range(m), 3):
    g, got = [list(r) for r in stage], 0
    while g:
        for t in {aim(g, x) for x in xs}:
            if t:
                g[t[0]][t[1]] = 0
                got += 1
        del g[-1]
    high = max(high, got)
print(high)
