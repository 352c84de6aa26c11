"""A wrong solution, which the inputs must catch: it forgets that the days are in a row."""

input()
print(sum(max(int(profit), 0) for profit in input().split()))
