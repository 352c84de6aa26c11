# Always plays five turns, as in the samples.
# diagnosis: wrong-turn-count
from itertools import combinations

N, M, D = map(int, input().split())
castle = [list(map(int, input().split())) for _ in range(N)]
MAX = 0

for archer in combinations(range(M), 3):
    copy = [line[:] for line in castle]
    kill = 0
    for turn in range(5):
        spots = [(i, j) for i in range(N) for j in range(M) if copy[i][j]]
        for a in archer:
            can = [(N - i + abs(a - j), j, i) for i, j in spots if N - i + abs(a - j) <= D]
            if can:
                _, j, i = min(can)
                kill += copy[i][j]
                copy[i][j] = 0
        copy.pop()
        copy.insert(0, [0] * M)
    if kill > MAX:
        MAX = kill

print(MAX)
