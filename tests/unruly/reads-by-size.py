# Asks for the size of its standard input, which only a file has.
import os

board = os.read(0, os.fstat(0).st_size)
print(6 if board else 0)
