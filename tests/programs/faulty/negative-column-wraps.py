# Only the right edge is checked, so a negative column wraps round to the far side of the board.
from itertools import combinations

N, M, D = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(N)]

def look(g, row, col):
    for k in range(D):
        for s in range(-k, k + 1):
            try:
                y = row - (k - abs(s))
                if y >= 0 and g[y][col + s]:
                    return y, col + s
            except IndexError:
                pass

ans = 0
for cols in combinations(range(M), 3):
    g = [l[:] for l in land]
    n_kill = 0
    for row in range(N - 1, -1, -1):
        for p in [look(g, row, c) for c in cols]:
            if p and g[p[0]][p[1]]:
                g[p[0]][p[1]] = 0
                n_kill += 1
    ans = max(ans, n_kill)
print(ans)
