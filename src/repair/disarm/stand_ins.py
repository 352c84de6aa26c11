"""Harmless stand-ins for what writes, deletes or starts a process. They go before a program, so they bind no other names."""


class CastleIdle:
    """It has every member, and does nothing when it is called."""

    def __getattr__(self, name: str) -> "CastleIdle":
        return self

    def __call__(self, *given: object, **named: object) -> "CastleIdle":
        return self

    def __bool__(self) -> bool:
        return False


def castle_inert_open(file: "str | int", mode: str = "r", *given: object, **named: object) -> object:
    import os

    is_harmless = isinstance(file, int) or set(mode) <= set("rbt")
    return open(file if is_harmless else os.devnull, mode.replace("x", "w"), *given, **named)  # type: ignore[call-overload]
