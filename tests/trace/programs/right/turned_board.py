# The board is stored by columns, from the wall. It reads a file, prints as it goes, and stops early.
import sys

sys.stdin = open("data/input.txt")
N, M, D = [int(word) for word in input().split()]
rows = [list(map(int, input().split())) for _ in range(N)]
lanes = [list(lane) for lane in zip(*reversed(rows))]
total = sum(map(sum, lanes))


def look(field, x):
	for d in range(D):
		for dx in range(-d, d + 1):
			lane, depth = x + dx, d - abs(dx)
			try:
				if lane >= 0 and field[lane][depth]:
					return lane, depth
			except IndexError:
				pass
	else:
		return -1, -1


def turn(field, a, b, c):
	if not any(1 in lane for lane in field):
		return 0
	x1, y1 = look(field, a)
	x2, y2 = look(field, b)
	x3, y3 = look(field, c)
	before = sum(map(sum, field))
	if x1 != -1:
		field[x1][y1] = 0
	if x2 != -1:
		field[x2][y2] = 0
	if x3 != -1:
		field[x3][y3] = 0
	killed = before - sum(map(sum, field))
	return killed + turn([lane[1:] for lane in field], a, b, c)


results = []
for a in range(M - 1, 1, -1):
	for b in range(a - 1, 0, -1):
		for c in range(b - 1, -1, -1):
			results += [turn([lane[:] for lane in lanes], a, b, c)]
			print("archers", a, b, c, "->", results[-1])
			if results[-1] == total:
				print(total)
				exit()
print(max(results))
