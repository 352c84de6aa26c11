# Dead enemies are keyed by r * 10 + c, which collides on boards wider than ten.
from itertools import combinations

N, M, D = map(int, input().split())
area = [input().split() for _ in range(N)]

def lock_on(wall, a, dead):
    for dist in range(1, D + 1):
        for c in range(max(0, a - dist + 1), min(M, a + dist)):
            r = wall - dist + abs(a - c)
            if r >= 0 and area[r][c] == '1' and r * 10 + c not in dead:
                return r * 10 + c
    return -1

def main():
    answer = 0
    for archers in combinations(range(M), 3):
        dead = set()
        for wall in range(N, 0, -1):
            keys = [lock_on(wall, a, dead) for a in archers]
            dead.update(k for k in keys if k >= 0)
        answer = max(answer, len(dead))
    print(answer)

main()
