# Scores a point per arrow, and archers may share a cell.
# diagnosis: double-count
from itertools import combinations_with_replacement

n, m, d = map(int, input().split())
data = [list(map(int, input().split())) for _ in range(n)]
reach = sorted((u + abs(s), s, u) for u in range(1, d + 1) for s in range(-d, d + 1) if u + abs(s) <= d)

def simulation(archers):
    temp = [x[:] for x in data]
    point = 0
    for wall in range(n, 0, -1):
        arrows = []
        for a in archers:
            for _, s, u in reach:
                if u <= wall and 0 <= a + s < m and temp[wall - u][a + s]:
                    arrows.append((wall - u, a + s))
                    point += 1
                    break
        for r, c in arrows:
            temp[r][c] = 0
    return point

print(max(simulation(a) for a in combinations_with_replacement(range(m), 3)))
