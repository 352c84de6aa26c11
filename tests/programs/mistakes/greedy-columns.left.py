# Tries only the three fullest columns, ties to the left.
# diagnosis: greedy-columns
n, m, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]

# 적이 제일 많은 열에 궁수를 둔다
count = [sum(col) for col in zip(*a)]
archers = sorted(range(m), key=lambda j: -count[j])[:3]

kill = 0
while a:
    targets = set()
    for x in archers:
        cand = []
        for i in range(len(a)):
            for j in range(m):
                if a[i][j]:
                    cand.append((len(a) - i + abs(j - x), j, i))
        cand.sort()
        if cand and cand[0][0] <= d:
            targets.add((cand[0][2], cand[0][1]))
    for i, j in targets:
        a[i][j] = 0
        kill += 1
    a.pop()
print(kill)
