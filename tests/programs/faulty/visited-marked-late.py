# Cells are marked visited when popped rather than when pushed, so the queue grows exponentially.
from itertools import combinations
from queue import Queue

N, M, D = map(int, input().split())
field = [input().split() for _ in range(N)]

def find(row, col, dead):
    visit = [[False] * M for _ in range(N)]
    queue = Queue()
    queue.put((row, col))
    while not queue.empty():
        r, c = queue.get()
        visit[r][c] = True
        if field[r][c] == '1' and (r, c) not in dead:
            return {(r, c)}
        for dr, dc in [(0, -1), (-1, 0), (0, 1)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr and 0 <= nc < M and not visit[nr][nc] and row - nr + abs(nc - col) < D:
                queue.put((nr, nc))
    return set()

result = 0
for a, b, c in combinations(range(M), 3):
    dead = set()
    for row in reversed(range(N)):
        dead |= find(row, a, dead) | find(row, b, dead) | find(row, c, dead)
    result = max(result, len(dead))
print(result)
