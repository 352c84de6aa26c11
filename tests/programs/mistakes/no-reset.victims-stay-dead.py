# The copy of the board is shallow, so earlier placements' victims stay dead.
# diagnosis: no-reset
import itertools

def target(field, castle, x):
    for k in range(1, d + 1):
        for c in range(m):
            up = k - abs(c - x)
            if 1 <= up <= castle and field[castle - up][c]:
                return castle - up, c

def game(archers):
    field = graph.copy()
    score = 0
    for castle in range(n, 0, -1):
        for t in [target(field, castle, x) for x in archers]:
            if t and field[t[0]][t[1]]:
                field[t[0]][t[1]] = 0
                score += 1
    return score

n, m, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
print(max(map(game, itertools.combinations(range(m), 3))))
