# Plays one turn per row that holds an enemy, forgetting the empty rows between them.
from itertools import combinations

n, m, d = map(int, input().split())
mp = [list(map(int, input().split())) for _ in range(n)]
turns = sum(1 for row in mp if 1 in row)
moves = sorted(((u, s) for u in range(1, d + 1) for s in range(u - d, d - u + 1)), key=lambda p: (p[0] + abs(p[1]), p[1]))

def go(archers):
    caught = set()
    for t in range(turns):
        add = set()
        for a in archers:
            for u, s in moves:
                y, x = n - t - u, a + s
                if y >= 0 and 0 <= x < m and mp[y][x] and (y, x) not in caught:
                    add.add((y, x))
                    break
        caught |= add
    return len(caught)

ans = 0
for archers in combinations(range(m), 3):
    ans = max(ans, go(archers))
print(ans)
