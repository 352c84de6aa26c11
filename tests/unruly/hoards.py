# Takes a gigabyte bit by bit, then waits.
import time
hoard = [b"1" * 2 ** 20 + bytes(i) for i in range(1024)]
time.sleep(600)
