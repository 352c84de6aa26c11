# The search expands upward before leftward, so ties go to the highest row, then the leftmost.
# diagnosis: tie-highest-row
from collections import deque
from itertools import combinations

def bfs(x, y):
    q = deque([(x, y, 1)])
    seen = {(x, y)}
    while q:
        x, y, dist = q.popleft()
        if maps[x][y] and (x, y) not in killed:
            return [(x, y)]
        if dist < D:
            for nx, ny in (x - 1, y), (x, y - 1), (x, y + 1):  # 상 좌 우
                if nx >= 0 and 0 <= ny < M and (nx, ny) not in seen:
                    seen.add((nx, ny))
                    q.append((nx, ny, dist + 1))
    return []

N, M, D = map(int, input().split())
maps = [list(map(int, input().split())) for _ in range(N)]
answer = 0
for a, b, c in combinations(range(M), 3):
    killed = set()
    for x in reversed(range(N)):
        killed.update(bfs(x, a) + bfs(x, b) + bfs(x, c))
    answer = max(answer, len(killed))
print(answer)
