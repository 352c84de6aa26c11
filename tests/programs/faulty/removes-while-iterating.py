# Removes enemies from the list it is looping over, so the one after each escapee does not move.
from itertools import combinations
import copy

N, M, D = map(int, input().split())
enemy_list = [[i, j] for i in range(N) for j, v in enumerate(input().split()) if v == '1']

answer = 0
for archer in combinations(range(M), 3):
    enemies = copy.deepcopy(enemy_list)
    count = 0
    while enemies:
        attack = []
        for a in archer:
            e = min(enemies, key=lambda e: (N - e[0] + abs(e[1] - a), e[1]))
            if N - e[0] + abs(e[1] - a) <= D and e not in attack:
                attack.append(e)
        for e in attack:
            enemies.remove(e)
            count += 1
        for e in enemies:
            e[0] += 1
            if e[0] == N:
                enemies.remove(e)
    answer = max(answer, count)
print(answer)
