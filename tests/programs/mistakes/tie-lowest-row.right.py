# Keeps the last of the equally near enemies in reading order: the lowest, then the rightmost.
# diagnosis: tie-lowest-row
from itertools import combinations

n, m, d = map(int, input().split())
start = []
for i in range(n):
    line = input().split()
    start += [(i, j) for j in range(m) if line[j] == '1']

ans = 0
for bows in combinations(range(m), 3):
    enemy, total = start, 0
    while enemy:
        die = set()
        for b in bows:
            near, who = d, None
            for x, y in enemy:
                if n - x + abs(y - b) <= near:
                    near, who = n - x + abs(y - b), (x, y)
            if who:
                die.add(who)
        total += len(die)
        enemy = [(x + 1, y) for x, y in enemy if (x, y) not in die and x + 1 < n]
    ans = max(ans, total)
print(ans)
