# The three archers share one visited table per turn, so an earlier search blocks a later one.
from collections import deque
from itertools import combinations

N, M, D = map(int, input().split())
world = [list(map(int, input().split())) for _ in range(N)]
best = 0
for team in combinations(range(M), 3):
    w = [x[:] for x in world]
    kills = 0
    while w:
        check = [[0] * M for _ in w]
        aim = set()
        for t in team:
            dq = deque([(len(w) - 1, t, 1)])
            while dq:
                i, j, k = dq.popleft()
                if w[i][j]:
                    aim.add((i, j))
                    break
                for ni, nj in (i, j - 1), (i - 1, j), (i, j + 1):
                    if k < D and ni >= 0 and 0 <= nj < M and not check[ni][nj]:
                        check[ni][nj] = 1
                        dq.append((ni, nj, k + 1))
        for i, j in aim:
            w[i][j] = 0
        kills += len(aim)
        w.pop()
    best = max(best, kills)
print(best)
