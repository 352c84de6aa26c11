"""Prints a small random input, the same for the same seed. castle grows it to the validator's limits."""

import random
import sys

random.seed(int(sys.argv[1]))
profits = [random.randint(-9, 9) for _ in range(random.randint(2, 9))]
profits[random.randrange(len(profits))] = random.randint(1, 9)
print(len(profits))
print(*profits)
