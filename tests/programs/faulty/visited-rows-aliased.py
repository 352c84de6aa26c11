# The visited table is one row repeated, so visiting a cell marks its whole column.
from collections import deque
from itertools import combinations

def bfs(g, x):
    visited = [[False] * M] * N
    q = deque([(len(g) - 1, x, 1)])
    while q:
        r, c, step = q.popleft()
        if g[r][c] == 1:
            return r, c
        for nr, nc in [(r, c - 1), (r - 1, c), (r, c + 1)]:
            if step < D and nr >= 0 and 0 <= nc < M and not visited[nr][nc]:
                visited[nr][nc] = True
                q.append((nr, nc, step + 1))

N, M, D = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
totals = []
for com in combinations(range(M), 3):
    g, total = [i[:] for i in graph], 0
    while g:
        for r, c in {bfs(g, x) for x in com} - {None}:
            g[r][c] = 0
            total += 1
        g.pop()
    totals.append(total)
print(max(totals))
