# The search tests only the cells it steps into, never the one straight ahead where it starts.
# diagnosis: skips-front-cell
from collections import deque
from itertools import combinations
dy, dx = [0, -1, 0], [-1, 0, 1]

def bfs(sy, sx):
    visited = {(sy, sx): 1}
    queue = deque([(sy, sx)])
    while queue:
        y, x = queue.popleft()
        if visited[y, x] == D:
            return
        for i in range(3):
            ny, nx = y + dy[i], x + dx[i]
            if ny >= 0 and 0 <= nx < M and (ny, nx) not in visited:
                if board[ny][nx] and (ny, nx) not in dead:
                    return ny, nx
                visited[ny, nx] = visited[y, x] + 1
                queue.append((ny, nx))

N, M, D = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
ans = 0
for combi in combinations(range(M), 3):
    dead = set()
    for y in range(N - 1, -1, -1):
        dead |= {bfs(y, x) for x in combi} - {None}
    ans = max(ans, len(dead))
print(ans)
