# The BFS has the usual four directions, with left and right before up.
# diagnosis: bfs-sides-first
from collections import deque
from itertools import combinations

dx = [0, 0, -1, 1]
dy = [-1, 1, 0, 0]

def bfs(area, y):
    seen = {(N - 1, y)}
    q = deque([(N - 1, y, 1)])
    while q:
        x, y, d = q.popleft()
        if area[x][y]:
            return x, y
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if d < D and 0 <= nx < N and 0 <= ny < M and (nx, ny) not in seen:
                seen.add((nx, ny))
                q.append((nx, ny, d + 1))

N, M, D = map(int, input().split())
origin = [list(map(int, input().split())) for _ in range(N)]
best = 0
for case in combinations(range(M), 3):
    area = [row[:] for row in origin]
    score = 0
    for _ in range(N):
        for x, y in {bfs(area, y) for y in case} - {None}:
            area[x][y] = 0
            score += 1
        area = [[0] * M] + area[:-1]
    best = max(best, score)
print(best)
