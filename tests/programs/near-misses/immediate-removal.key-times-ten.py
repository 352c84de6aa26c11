# Like immediate-removal, but dead enemies are also keyed by r * 10 + c, which collides past ten columns.
from itertools import combinations

n, m, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]

def shoot(dead, wall, x):
    for k in range(1, d + 1):
        for c in range(m):
            r = wall - k + abs(c - x)
            if 0 <= r < wall and a[r][c] and r * 10 + c not in dead:
                dead.add(r * 10 + c)
                return

def play(xs):
    dead = set()
    for wall in range(n, 0, -1):
        for x in xs:
            shoot(dead, wall, x)
    return len(dead)

print(max(map(play, combinations(range(m), 3))))
