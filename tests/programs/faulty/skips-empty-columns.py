# Puts archers only under columns that hold an enemy, whenever there are three such columns.
from itertools import combinations

N, M, D = map(int, input().split())
B = [list(map(int, input().split())) for _ in range(N)]
units = [(N - r, c) for r in range(N) for c in range(M) if B[r][c]]

# 적이 없는 열은 볼 필요 없음
useful = sorted({c for _, c in units})
if len(useful) < 3:
    useful = range(M)

def score(xs):
    dead = set()
    for t in range(N):
        live = [u for u in units if u[0] > t and u not in dead]
        for x in xs:
            cand = [(h - t + abs(c - x), c, h) for h, c in live if h - t + abs(c - x) <= D]
            if cand:
                _, c, h = min(cand)
                dead.add((h, c))
    return len(dead)

print(max(score(xs) for xs in combinations(useful, 3)))
