# Removes each victim at once, and takes the lowest in range in the leftmost column.
# diagnosis: immediate-removal+column-before-distance
from itertools import combinations

def kill(lanes, turn, archer):
    for c, lane in enumerate(lanes):  # 가장 왼쪽부터
        for h in lane:
            if h > turn and h - turn + abs(c - archer) <= d:
                lane.remove(h)
                return 1
    return 0

n, m, d = map(int, input().split())
rows = [input().split() for _ in range(n)][::-1]
heights = [[r + 1 for r in range(n) if rows[r][c] == '1'] for c in range(m)]

answer = 0
for archers in combinations(range(m), 3):
    lanes = [lane[:] for lane in heights]
    total = 0
    for turn in range(n):
        for archer in archers:
            total += kill(lanes, turn, archer)
    answer = max(answer, total)
print(answer)
