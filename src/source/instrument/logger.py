from __future__ import annotations


def _castle_run(source: str) -> None:
    """Runs `source` as the main module, with the functions that its sites call."""
    import array
    import collections
    import itertools
    import sys
    from collections.abc import Callable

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

    containers = (list, tuple, set, frozenset, collections.deque, dict)

    def parts_of(element: object) -> list[object]:
        if isinstance(element, str):
            return [ord(letter) for letter in element]
        if type(element).__module__ == "__main__":
            names = getattr(element, "__dict__", None) or getattr(element, "__slots__", ())
            return [getattr(element, name, None) for name in names]
        if isinstance(element, dict):
            return list(element.values())
        return list(element) if isinstance(element, containers) else []

    def log_contents(site: int, index: int, variable: Callable[[], object]) -> bool:
        if len(words) >= most_words:
            return True
        words.extend([8 * site + 1, index])
        try:
            container = variable()
        except NameError:
            return True
        for element in itertools.islice(container if isinstance(container, containers) else (), 1024):
            append(8 * site)
            for at, part in enumerate(parts_of(element)[:36]):
                value = ord(part) if isinstance(part, str) and len(part) == 1 else part
                if isinstance(value, int) and value:
                    words.extend([8 * site + 2, at, max(-32768, min(value, 32767))])
        return True

    # Its own globals, since it may give other meanings to the built-in names that are used here.
    scope = dict(globals(), _castle_value=log_value, _castle_tick=log_tick, _castle_watch=log_contents)
    # The logger's own calls must not use up the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    with open("@LOG@", "wb") as log:
        try:
            exec(compile(source, "main.py", "exec", dont_inherit=True), scope)  # noqa: S102
        finally:
            log.write(words.tobytes())
