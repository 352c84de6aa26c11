# The search has no visited set, so it takes exponential time on a sparse board with a long range.
from collections import deque
from itertools import combinations

def bfs(g, y, x):
    q = deque([(y, x, 1)])
    while q:
        y, x, k = q.popleft()
        if g[y][x]:
            return y, x
        if k < d:
            for ny, nx in (y, x - 1), (y - 1, x), (y, x + 1):
                if ny >= 0 and 0 <= nx < m:
                    q.append((ny, nx, k + 1))

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
ans = 0
for xs in combinations(range(m), 3):
    g = [r[:] for r in board]
    cnt = 0
    for y in range(n - 1, -1, -1):
        for r, c in {bfs(g, y, x) for x in xs} - {None}:
            g[r][c] = 0
            cnt += 1
    ans = max(ans, cnt)
print(ans)
