# Draws the archers' columns from N instead of M, and only ever measures from them.
# diagnosis: columns-from-rows
from itertools import combinations

n, m, d = map(int, input().split())
board = [input().split() for _ in range(n)]
init = [(n - i, j) for i in range(n) for j in range(m) if board[i][j] == '1']  # (성까지 거리, 열)

def defense(archers):
    enemies = init
    removed = 0
    while enemies:
        targets = set()
        for a in archers:
            dist, j, h = min((h + abs(j - a), j, h) for h, j in enemies)
            if dist <= d:
                targets.add((h, j))
        removed += len(targets)
        enemies = [(h - 1, j) for h, j in enemies if h > 1 and (h, j) not in targets]
    return removed

ans = 0
for archers in combinations(range(n), 3):
    ans = max(ans, defense(archers))
print(ans)
