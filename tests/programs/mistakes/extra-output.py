# The logic is right, but a debug line is printed for every better placement.
# diagnosis: extra-output
from itertools import combinations

N, M, D = map(int, input().split())
G = [list(map(int, input().split())) for _ in range(N)]

def cells(w, a):
    for k in range(1, D + 1):
        for c in range(max(a - k + 1, 0), min(a + k, M)):
            r = w - k + abs(a - c)
            if r >= 0 and G[r][c]:
                yield r, c

best = -1
for pos in combinations(range(M), 3):
    gone = set()
    for w in range(N, 0, -1):
        gone |= {next((e for e in cells(w, a) if e not in gone), None) for a in pos}
    gone.discard(None)
    if len(gone) > best:
        best = len(gone)
        print('궁수', pos, best)
print(best)
