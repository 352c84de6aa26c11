# The logic is right, but it reads input.txt instead of standard input.
# diagnosis: reads-file
import sys
from itertools import combinations
sys.stdin = open('input.txt', 'r')

N, M, D = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
delta = [(abs(s) - k, s) for k in range(1, D + 1) for s in range(1 - k, k)]

max_v = 0
for subset in combinations(range(M), 3):
    new = [row[:] for row in arr]
    v = 0
    for i in range(N, 0, -1):
        stack = []
        for j in subset:
            for di, dj in delta:
                if i + di >= 0 and 0 <= j + dj < M and new[i + di][j + dj]:
                    stack.append((i + di, j + dj))
                    break
        for r, c in stack:
            v += new[r][c]
            new[r][c] = 0
    max_v = max(max_v, v)
print(max_v)
