# Takes the nearest enemy of the lowest row that has one in range, ties to the left.
# diagnosis: row-before-distance
from itertools import combinations
from copy import deepcopy

def attack(rows, pos):
    for up in range(1, len(rows) + 1):
        cand = [(abs(j - pos), j) for j in range(M) if rows[-up][j] and up + abs(j - pos) <= D]
        if cand:
            return up, min(cand)[1]
    return None

N, M, D = map(int, input().split())
MAP = [list(map(int, input().split())) for _ in range(N)]
res = 0
for positions in combinations(range(M), 3):
    rows = deepcopy(MAP)
    cnt = 0
    while rows:
        for up, j in set(filter(None, [attack(rows, p) for p in positions])):
            rows[-up][j] = 0
            cnt += 1
        rows.pop()
    res = max(res, cnt)
print(res)
