title: "Best Streak"
timeLimitMs: 1000
memoryLimitMb: 256
# For decimals, uncomment this. Where several outputs are right, add a checker.py.
# tolerance: 1e-6
