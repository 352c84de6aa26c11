# Removes each victim at once, and ties go to the lowest row, then the leftmost.
# diagnosis: immediate-removal+tie-lowest-row
from itertools import combinations

N, M, D = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]

def fire(b, pos):
    for dist in range(1, D + 1):
        for up in range(1, min(dist, len(b)) + 1):
            for c in (pos - (dist - up), pos + (dist - up)):
                if 0 <= c < M and b[-up][c]:
                    b[-up][c] = 0
                    return True
    return False

ans = 0
for archers in combinations(range(M), 3):
    b = [r[:] for r in board]
    cnt = 0
    while b:
        cnt += sum(fire(b, pos) for pos in archers)
        b.pop()
    ans = max(ans, cnt)
print(ans)
