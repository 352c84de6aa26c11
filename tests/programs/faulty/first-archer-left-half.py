# Assumes the board is symmetric and keeps the first archer in the left half.
N, M, D = map(int, input().split())
E = {(i, j) for i in range(N) for j, x in enumerate(input().split()) if x == '1'}
RING = [(k - abs(s), s) for k in range(1, D + 1) for s in range(-k + 1, k)]

def sim(*archers):
    rest = set(E)
    for line in range(N, 0, -1):
        out = []
        for a in archers:
            for up, s in RING:
                if (line - up, a + s) in rest:
                    out.append((line - up, a + s))
                    break
        rest.difference_update(out)
    return len(E) - len(rest)

ans = 0
for i in range(M // 2 + 1):  # 대칭이니까 절반만
    for j in range(i + 1, M):
        for k in range(j + 1, M):
            ans = max(ans, sim(i, j, k))
print(ans)
