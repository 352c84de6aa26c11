# The search returns nothing when it runs out of board before it runs out of range.
from collections import deque
from itertools import combinations

def bfs(col):
    q, seen = deque([(N - 1, col, 1)]), {(N - 1, col)}
    while q:
        r, c, dist = q.popleft()
        if dist > D:
            return -1, -1
        if tmp[r][c]:
            return r, c
        for p in (r, c - 1), (r - 1, c), (r, c + 1):
            if p[0] >= 0 and 0 <= p[1] < M and p not in seen:
                seen.add(p)
                q.append((*p, dist + 1))

N, M, D = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
ans = 0
for cols in combinations(range(M), 3):
    tmp, cnt = [a[:] for a in arr], 0
    for _ in range(N):
        for r, c in set(map(bfs, cols)):
            if r != -1:
                tmp[r][c] = 0
                cnt += 1
        tmp = [[0] * M] + tmp[:-1]
    ans = max(ans, cnt)
print(ans)
