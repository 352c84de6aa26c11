# The row loop stops at 1, so enemies that start in the top row are never seen.
# diagnosis: skips-top-row
import sys
from itertools import combinations
read = sys.stdin.readline

def choose(state, wall, x):
    pick = (D + 1, 0, 0)
    for r in range(wall - 1, 0, -1):
        for c in range(M):
            if state[r][c] == 1:
                pick = min(pick, (wall - r + abs(c - x), c, r))
    return pick

N, M, D = map(int, read().split())
origin = [list(map(int, read().split())) for _ in range(N)]
ans = 0
for xs in combinations(range(M), 3):
    state = [o[:] for o in origin]
    num = 0
    for wall in range(N, 0, -1):
        for dist, c, r in [choose(state, wall, x) for x in xs]:
            if dist <= D and state[r][c]:
                state[r][c] = 0
                num += 1
    ans = max(ans, num)
print(ans)
