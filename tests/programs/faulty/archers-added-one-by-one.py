# Adds the archer that helps most, three times over, instead of trying every placement.
N, M, D = map(int, input().split())
S = [input().split() for _ in range(N)]

def evaluate(archers):
    down = set()
    for w in range(N, 0, -1):
        fresh = set()
        for a in archers:
            opts = [(w - r + abs(c - a), c, r) for r in range(w) for c in range(M)
                    if S[r][c] == '1' and (r, c) not in down]
            if opts:
                k, c, r = min(opts)
                if k <= D:
                    fresh.add((r, c))
        down |= fresh
    return len(down)

team = []
for _ in range(3):
    free = [c for c in range(M) if c not in team]
    team.append(max(free, key=lambda c: evaluate(team + [c])))
print(evaluate(team))
