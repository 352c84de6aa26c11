# Walks the right half of each ring from the bottom up, so ties wholly on the right go to the rightmost.
# diagnosis: tie-right-flank
from itertools import combinations

N, M, D = map(int, input().split())
enemies = {(r, c) for r in range(N) for c, v in enumerate(input().split()) if v == '1'}

offsets = []
for k in range(1, D + 1):
    offsets += [(up, up - k) for up in range(1, k + 1)]  # 왼쪽과 정면
    offsets += [(up, k - up) for up in range(1, k)]      # 오른쪽

best = 0
for trio in combinations(range(M), 3):
    left = set(enemies)
    for wall in range(N, 0, -1):
        shot = set()
        for a in trio:
            for up, side in offsets:
                if (wall - up, a + side) in left:
                    shot.add((wall - up, a + side))
                    break
        left -= shot
    best = max(best, len(enemies) - len(left))
print(best)
