# Sorts by (distance, row, column), and scores a point per arrow.
# diagnosis: tie-highest-row+double-count
from itertools import combinations

N, M, D = map(int, input().split())
info = [list(map(int, input().split())) for _ in range(N)]
points = [(i, j) for i in range(N) for j in range(M) if info[i][j]]

def check(archer):
    remain = points
    count = 0
    for line in range(N, 0, -1):
        attacked = []
        for a in archer:
            lst = [(line - i + abs(j - a), i, j) for i, j in remain]
            if lst and min(lst)[0] <= D:
                attacked.append(min(lst)[1:])
        count += len(attacked)
        remain = [p for p in remain if p not in attacked and p[0] < line - 1]
    return count

result = 0
for archer in combinations(range(M), 3):
    result = max(result, check(archer))
print(result)
