# Like stops-when-idle, but it also stops searching at 30 kills, taking that for the most there can be.
from itertools import combinations

n, m, d = map(int, input().split())
foes = {(r, c) for r in range(n) for c, v in enumerate(input().split()) if v == '1'}
steps = [(k - abs(s), s) for k in range(1, d + 1) for s in range(1 - k, k)]

def first(alive, wall, x):
    for up, s in steps:
        if (wall - up, x + s) in alive:
            return wall - up, x + s

ans = 0
for xs in combinations(range(m), 3):
    alive = set(foes)
    for wall in range(n, 0, -1):
        hit = {first(alive, wall, x) for x in xs} - {None}
        if not hit:
            break
        alive -= hit
    ans = max(ans, len(foes) - len(alive))
    if ans >= 30:  # 3명 * 10
        break
print(ans)
