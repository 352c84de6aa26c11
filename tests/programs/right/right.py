# Right: walks each ring of distance from the left, with the enemies moving down.
import sys
from itertools import combinations
input = sys.stdin.readline

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]

def aim(g, a):
    for dist in range(1, d + 1):
        for c in range(max(0, a - dist + 1), min(m, a + dist)):
            r = n - (dist - abs(c - a))
            if r >= 0 and g[r][c]:
                return r, c

answer = 0
for archers in combinations(range(m), 3):
    g = [row[:] for row in board]
    kill = 0
    for _ in range(n):
        for r, c in {aim(g, a) for a in archers} - {None}:
            g[r][c] = 0
            kill += 1
        g = [[0] * m] + g[:-1]  # 한 칸 전진
    answer = max(answer, kill)
print(answer)
