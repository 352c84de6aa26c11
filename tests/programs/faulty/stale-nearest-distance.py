# The nearest distance is reset once per turn, so an archer ignores enemies farther than its neighbour's target.
from itertools import combinations

n, m, d = map(int, input().split())
s = [list(map(int, input().split())) for _ in range(n)]
spots = [(i, j) for j in range(m - 1, -1, -1) for i in range(n) if s[i][j]]

answer = 0
for archers in combinations(range(m), 3):
    removed = set()
    for castle in range(n, 0, -1):
        min_d = d
        turn = []
        for a in archers:
            target = None
            for i, j in spots:  # 오른쪽부터 보니까 같으면 갱신
                if i < castle and (i, j) not in removed and castle - i + abs(j - a) <= min_d:
                    min_d = castle - i + abs(j - a)
                    target = (i, j)
            if target:
                turn.append(target)
        removed.update(turn)
    answer = max(answer, len(removed))
print(answer)
