# Archers shoot in turn from the left and each victim is removed at once.
# diagnosis: immediate-removal
from itertools import combinations

N, M, D = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]

def shoot(tmp, row, col):
    for d in range(1, D + 1):
        for j in range(M):
            i = row - d + abs(j - col)
            if 0 <= i < row and tmp[i][j] == 1:
                tmp[i][j] = 0  # 적 제거
                return 1
    return 0

result = 0
for comb in combinations(range(M), 3):
    tmp = [a[:] for a in arr]
    cnt = 0
    for row in range(N, 0, -1):
        for col in comb:
            cnt += shoot(tmp, row, col)
    result = max(result, cnt)
print(result)
