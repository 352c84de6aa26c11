# Ends the game on the first turn in which nobody shoots.
# diagnosis: stops-when-idle
from itertools import combinations
import heapq

R, C, D = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(R)]
ans = 0
for cols in combinations(range(C), 3):
    B = [a[:] for a in A]
    cnt = 0
    for row in range(R, 0, -1):
        dead = set()
        for col in cols:
            heap = []
            for r in range(max(0, row - D), row):
                for c in range(C):
                    if B[r][c] and row - r + abs(c - col) <= D:
                        heapq.heappush(heap, (row - r + abs(c - col), c, r))
            if heap:
                dead.add(heap[0][1:])
        if not dead:  # 더 잡을 적이 없으면 종료
            break
        for c, r in dead:
            B[r][c] = 0
        cnt += len(dead)
    ans = max(ans, cnt)
print(ans)
