# Each archer shoots the first enemy of the list that is in range.
# diagnosis: first-in-range
from itertools import combinations

n, m, d = map(int, input().split())
start = [(r, c) for r in range(n) for c, v in enumerate(input().split()) if v == '1']
result = 0
for archers in combinations(range(m), 3):
    enemies, killed = start, 0
    while enemies:
        hit = set()
        for a in archers:
            for r, c in enemies:
                if n - r + abs(a - c) <= d:
                    hit.add((r, c))
                    break
        killed += len(hit)
        enemies = [(r + 1, c) for r, c in enemies if (r, c) not in hit and r + 1 < n]
    result = max(result, killed)
print(result)
