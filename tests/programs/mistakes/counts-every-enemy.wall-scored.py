# Enemies that reach the wall are scored too.
# diagnosis: counts-every-enemy
from itertools import combinations

n, m, d = map(int, input().split())
enemy = []
for i in range(n):
    for j, x in enumerate(input().split()):
        if x == '1':
            enemy.append([i, j])

ans = 0
for case in combinations(range(m), 3):
    now = enemy
    out = 0  # 제외된 적의 수
    while now:
        shot = []
        for a in case:
            dist, j, i = min((n - i + abs(j - a), j, i) for i, j in now)
            if dist <= d:
                shot.append([i, j])
        rest = [[i + 1, j] for i, j in now if [i, j] not in shot and i + 1 < n]
        out += len(now) - len(rest)
        now = rest
    ans = max(ans, out)
print(ans)
