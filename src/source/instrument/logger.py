from __future__ import annotations


def _castle_run(source: str) -> None:
    """Runs `source` as the main module, with the functions that its sites call."""
    import array
    import sys

    most_words = int("@BYTES@") // 2
    words = array.array("h")
    append = words.append

    def flatten(value: object, into: list[int], depth: int) -> bool:
        if isinstance(value, (int, float)):
            into.append(int(value) if -32768 <= value <= 32767 else 32767)
            return len(into) < 8
        if isinstance(value, (tuple, list)):
            if depth == 2 or len(value) > 7:
                return False
            for part in value:
                if not flatten(part, into, depth + 1):
                    return False
        elif type(value).__module__ == "__main__" and depth < 2 and not isinstance(value, type):
            for name in getattr(value, "__dict__", None) or getattr(value, "__slots__", ()):
                flatten(getattr(value, name, None), into, depth + 1)
            del into[7:]
        elif type(value).__module__ == "numpy" and not hasattr(value, "__len__"):
            return flatten(getattr(value, "real").item(), into, depth)  # noqa: B009
        return True

    def log_value(site: int, value: object) -> object:
        if len(words) >= most_words:
            return value
        if type(value) is int:
            append(8 * site + 1)
            append(value if -32768 <= value <= 32767 else 32767)
        elif value is not None and type(value) is not bool:
            parts: list[int] = []
            if flatten(value, parts, 0) and parts:
                words.extend([8 * site + len(parts), *parts])
        return value

    def log_tick(site: int) -> bool:
        if len(words) < most_words:
            append(8 * site)
        return True

    # Its own globals, since it may give other meanings to the built-in names that are used here.
    scope = dict(globals(), _castle_value=log_value, _castle_tick=log_tick)
    # The logger's own calls must not use up the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    with open("@LOG@", "wb") as log:
        try:
            exec(compile(source, "main.py", "exec", dont_inherit=True), scope)  # noqa: S102
        finally:
            log.write(words.tobytes())
