# Right, although it sorts the candidates once per turn and column and shares them between placements.
from itertools import combinations

N, M, D = map(int, input().split())
enemies = [(r, c) for r in range(N) for c, v in enumerate(input().split()) if v == '1']

# order[성의 행, 궁수 열] = 쏠 순서
order = {}
for wall in range(1, N + 1):
    for a in range(M):
        cand = sorted((wall - r + abs(c - a), c, r) for r, c in enemies if r < wall)
        order[wall, a] = [(r, c) for dist, c, r in cand if dist <= D]

best = 0
for case in combinations(range(M), 3):
    dead = set()
    for wall in range(N, 0, -1):
        now = []
        for a in case:
            for e in order[wall, a]:
                if e not in dead:
                    now.append(e)
                    break
        dead.update(now)
    best = max(best, len(dead))
print(best)
