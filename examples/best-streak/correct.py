"""The reference: it reads an input, and prints the right answer."""

input()
first, *others = map(int, input().split())
best = streak = first
for profit in others:
    streak = max(streak, 0) + profit
    best = max(best, streak)
print(best)
