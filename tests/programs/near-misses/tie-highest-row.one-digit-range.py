# Like tie-highest-row, but it also reads only the first digit of D, so 10 becomes 1.
from itertools import combinations

head = input().split()
N, M, D = int(head[0]), int(head[1]), int(head[2][0])
units = [(r, c) for r in range(N) for c, v in enumerate(input().split()) if v == '1']

def game(archers):
    now, score = units, 0
    while now:
        hit = set()
        for a in archers:
            dist, r, c = min((N - r + abs(c - a), r, c) for r, c in now)
            if dist <= D:
                hit.add((r, c))
        score += len(hit)
        now = [(r + 1, c) for r, c in now if r + 1 < N and (r, c) not in hit]
    return score

best = 0
for archers in combinations(range(M), 3):
    best = max(best, game(archers))
print(best)
