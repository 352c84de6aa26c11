# The loop over the list of placements starts at 1. With three columns, max() has nothing to choose from.
# diagnosis: skips-placement
import itertools

def simulate(cols):
    left = set(foes)
    for castle in range(n, 0, -1):
        shots = [min(((castle - y + abs(x - c), x, y) for y, x in left if castle - d <= y < castle), default=(d + 1,)) for c in cols]
        left -= {(s[2], s[1]) for s in shots if s[0] <= d}
    return len(foes) - len(left)

n, m, d = map(int, input().split())
foes = [(y, x) for y in range(n) for x, v in enumerate(map(int, input().split())) if v]
cases = list(itertools.combinations(range(m), 3))
print(max(simulate(cases[i]) for i in range(1, len(cases))))
