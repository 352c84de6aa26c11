# Recurses $DEPTH calls deep, and answers.
import os, sys
sys.setrecursionlimit(10 ** 6)

def down(n):
    return 6 if n == 0 else down(n - 1)

print(down(int(os.environ["DEPTH"])))
