# Measures in a straight line, for both range and choice.
# diagnosis: euclidean-distance
from itertools import combinations
from math import sqrt

def distance(r1, c1, r2, c2):
    return sqrt((r1 - r2) ** 2 + (c1 - c2) ** 2)

N, M, D = map(int, input().split())
table = [input().split() for _ in range(N)]
top = 0
for place in combinations(range(M), 3):
    foes = [(r, c) for r in range(N) for c in range(M) if table[r][c] == '1']
    score = 0
    for wall in range(N, 0, -1):
        foes = [f for f in foes if f[0] < wall]
        if not foes:
            break
        picks = [min((distance(r, c, wall, p), c, r) for r, c in foes) for p in place]
        for dist, c, r in picks:
            if dist <= D and (r, c) in foes:
                foes.remove((r, c))
                score += 1
    top = max(top, score)
print(top)
