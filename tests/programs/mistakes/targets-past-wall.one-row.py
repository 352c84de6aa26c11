# The scan includes the wall's own row, so enemies that have just left the game can still be shot.
# diagnosis: targets-past-wall
from itertools import combinations

def dist(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

n, m, d = map(int, input().split())
troops = [(i, j) for i in range(n) for j, v in enumerate(input().split()) if v != '0']

ret = 0
for seats in combinations(range(m), 3):
    alive = troops
    cnt = 0
    for wall in range(n, 0, -1):
        alive = [t for t in alive if t[0] <= wall]
        picked = set()
        for s in seats:
            near = sorted(alive, key=lambda t: (dist(t, (wall, s)), t[1]))
            if near and dist(near[0], (wall, s)) <= d:
                picked.add(near[0])
        cnt += len(picked)
        alive = [t for t in alive if t not in picked]
    ret = max(ret, cnt)
print(ret)
