n = int(input())
profits = list(map(int, input().split()))

best = 0
streak = 0
for profit in profits:
    streak = max(streak, 0) + profit
    best = max(best, streak)
print(best)
