# Advances the enemies before the first shot.
# diagnosis: moves-before-shooting
from itertools import combinations

def move(enemies):
    return {(r + 1, c) for r, c in enemies if r + 1 < N}

def attack(enemies, archers):
    hit = set()
    for a in archers:
        near = [e for e in enemies if N - e[0] + abs(e[1] - a) <= D]
        if near:
            hit.add(min(near, key=lambda e: (N - e[0] + abs(e[1] - a), e[1])))
    enemies -= hit
    return len(hit)

N, M, D = map(int, input().split())
begin = {(r, c) for r in range(N) for c, v in enumerate(input().split()) if v == '1'}
answer = 0
for archers in combinations(range(M), 3):
    enemies, total = begin, 0
    while enemies:
        enemies = move(enemies)
        total += attack(enemies, archers)
    answer = max(answer, total)
print(answer)
