# Every game is played on what the last one left, and scores all the enemies less the survivors.
from itertools import combinations
n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
total = sum(map(sum, board))
def play(archers):
    survivors = 0
    for turn in range(n):
        dead = set()
        for archer in archers:
            near = [(n - r + abs(c - archer), c, r) for r in range(n) for c in range(m) if board[r][c]]
            if near and min(near)[0] <= d:
                dead.add(min(near)[1:])
        for c, r in dead:
            board[r][c] = 0
        survivors += sum(board.pop())
        board.insert(0, [0] * m)
    return total - survivors
print(max(play(a) for a in combinations(range(m), 3)))
