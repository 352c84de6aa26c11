# The empty row pushed in at the top has N cells instead of M, which crashes on a wide board.
from collections import deque
from itertools import combinations

n, m, d = map(int, input().split())
lines = [list(map(int, input().split())) for _ in range(n)]

def scan(q, x):
    for k in range(1, d + 1):
        for c in range(m):
            r = n - k + abs(c - x)
            if 0 <= r < n and q[r][c]:
                return r, c

out = 0
for xs in combinations(range(m), 3):
    q = deque(l[:] for l in lines)
    hit = 0
    for _ in range(n):
        for r, c in filter(None, {scan(q, x) for x in xs}):
            q[r][c] = 0
            hit += 1
        q.pop()
        q.appendleft([0] * n)
    out = max(out, hit)
print(out)
