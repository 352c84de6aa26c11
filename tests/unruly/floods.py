# Prints for ever, to both streams.
import sys
while True:
    print("x" * 65536)
    print("debug", file=sys.stderr)
