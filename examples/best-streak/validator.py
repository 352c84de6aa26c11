"""Exits with 0 only if the input is legal. Check every limit: castle tries whatever this allows."""

import sys

count, profits, end = sys.stdin.read().split("\n")
assert end == ""
assert 1 <= int(count) <= 100_000
assert len(profits.split(" ")) == int(count)
assert all(-1_000_000 <= int(profit) <= 1_000_000 for profit in profits.split(" "))
