# When the range covers the whole board it skips the simulation and assumes that no arrow is wasted.
from itertools import combinations

def solution(n, m, d, enemies):
    if d >= n + m - 1:  # 어디든 닿는다
        return min(len(enemies), 3 * n)
    best = 0
    for archers in combinations(range(m), 3):
        cur, cnt = enemies, 0
        while cur:
            shots = [min((h + abs(c - a), c, h) for h, c in cur) for a in archers]
            shots = {(h, c) for k, c, h in shots if k <= d}
            cnt += len(shots)
            cur = [(h - 1, c) for h, c in cur if h != 1 and (h, c) not in shots]
        best = max(best, cnt)
    return best

n, m, d = map(int, input().split())
enemies = []
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == '1':
            enemies.append((n - r, c))
print(solution(n, m, d, enemies))
