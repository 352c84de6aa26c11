"""Exits with 42 if standard input is one board in the exact format, within the limits."""

import re
import sys

VALID, INVALID = 42, 43
# More than any valid input has, so a longer one is rejected without being read.
MOST_BYTES = 4096


def is_valid(text: bytes) -> bool:
    header = re.match(rb"([1-9][0-9]?) ([1-9][0-9]?) ([1-9][0-9]?)\n", text)
    if header is None:
        return False
    n, m, d = map(int, header.groups())
    if not (3 <= n <= 15 and 3 <= m <= 15 and 1 <= d <= 10):
        return False
    row = b" ".join([b"[01]"] * m) + b"\n"
    return re.fullmatch(row * n, text[header.end() :]) is not None


sys.exit(VALID if is_valid(sys.stdin.buffer.read(MOST_BYTES)) else INVALID)
