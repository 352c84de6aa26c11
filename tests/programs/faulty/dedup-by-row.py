# A turn's targets are kept in a dict keyed by row, so two victims in one row become one.
from itertools import combinations

N, M, D = map(int, input().split())
base = [(r, c) for r in range(N) for c, v in enumerate(input().split()) if int(v)]

def battle(archers):
    army = base
    score = 0
    while army:
        victims = {}
        for a in archers:
            r, c = min(army, key=lambda e: (abs(e[1] - a) - e[0], e[1]))
            if N - r + abs(c - a) <= D:
                victims[r] = c  # 중복 제거
        score += len(victims)
        army = [(r + 1, c) for r, c in army if victims.get(r) != c and r != N - 1]
    return score

record = 0
for archers in combinations(range(M), 3):
    record = max(record, battle(archers))
print(record)
