# The target is overwritten by every enemy in range, so the last in reading order wins.
# diagnosis: row-before-distance
from itertools import combinations

N, M, D = map(int, input().split())
rows = [input().split() for _ in range(N)]

def play(archers):
    dead = set()
    for line in range(N, 0, -1):
        target = {}
        for i in range(max(0, line - D), line):
            for j in range(M):
                if rows[i][j] == '1' and (i, j) not in dead:
                    for a in archers:
                        if line - i + abs(a - j) <= D:
                            target[a] = (i, j)
        dead.update(target.values())
    return len(dead)

print(max(map(play, combinations(range(M), 3))))
