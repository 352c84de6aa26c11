# Prints "#1" before the answer, and ties go to the rightmost.
# diagnosis: extra-output+tie-rightmost
from itertools import combinations

def play(archers):
    live = {(r, c) for r in range(N) for c in range(M) if mat[r][c]}
    cnt = 0
    for w in range(N, 0, -1):
        hit = set()
        for a in archers:
            if live:
                near, c, r = max((r - w - abs(c - a), c, r) for r, c in live)
                if -near <= D:
                    hit.add((r, c))
        cnt += len(hit)
        live = {e for e in live - hit if e[0] < w - 1}
    return cnt

for tc in range(1, 2):
    N, M, D = map(int, input().split())
    mat = [list(map(int, input().split())) for _ in range(N)]
    ans = 0
    for archers in combinations(range(M), 3):
        ans = max(ans, play(archers))
    print(f'#{tc} {ans}')
