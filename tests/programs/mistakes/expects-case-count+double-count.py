# Reads a number of test cases first, and scores a point per arrow.
# diagnosis: expects-case-count+double-count
from itertools import combinations

def find(g, w, a):
    for k in range(1, D + 1):
        for c in range(M):
            r = w - k + abs(a - c)
            if 0 <= r < w and g[r][c] == 1:
                return [(r, c)]
    return []

T = int(input())
for _ in range(T):
    N, M, D = map(int, input().split())
    src = [list(map(int, input().split())) for _ in range(N)]
    ans = 0
    for a, b, c in combinations(range(M), 3):
        g = [s[:] for s in src]
        cnt = 0
        for w in range(N, 0, -1):
            for y, x in find(g, w, a) + find(g, w, b) + find(g, w, c):
                g[y][x] = 0
                cnt += 1
        ans = max(ans, cnt)
    print(ans)
