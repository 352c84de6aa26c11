"""Plants one slip in a right program, for repair.py.

It works on lines with regular expressions, and shares nothing with the search that it measures.
"""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

COMMENT_OR_STRING = {
    True: re.compile(r"""(?s:'''.*?'''|\"\"\".*?\"\"\")|#.*|'[^'\n]*'|"[^"\n]*\""""),
    False: re.compile(r"""(?s:/\*.*?\*/)|//.*|'[^'\n]*'|"[^"\n]*\""""),
}
SET_UP = re.compile(r"^\s*(#|import|from|package|using)|sync_with|\.tie|recursionlimit|open|File|print|cout|cin\b")
SIMPLE_STATEMENT = re.compile(r"\s*(?!(return|global|else|pass)\b)[\w\[\].]+(\s*[-+]?=[^=].*|\+\+;|--;|\(.*\);?)\s*")


@dataclass(frozen=True)
class Slip:
    text: str
    # The first and last line that count as finding it, from 1.
    lines: tuple[int, int]


@dataclass(frozen=True)
class Program:
    lines: list[str]
    # The same lines, with comments, strings, input and output blanked out.
    code: list[str]

    @staticmethod
    def of(text: str, is_python: bool) -> Program:
        code = COMMENT_OR_STRING[is_python].sub(lambda found: re.sub(r"[^\r\n]", " ", found[0]), text)
        blanked = [" " * len(line) if SET_UP.search(line) else line for line in code.split("\n")]
        return Program(text.split("\n"), blanked)

    def replace(self, at: int, span: tuple[int, int], new: str) -> Slip:
        line = self.lines[at][: span[0]] + new + self.lines[at][span[1] :]
        return Slip("\n".join([*self.lines[:at], line, *self.lines[at + 1 :]]), (at + 1, at + 1))

    def drop(self, first: int, end: int) -> Slip:
        return Slip("\n".join(self.lines[:first] + self.lines[end:]), (first, first + 1))

    def indent(self, at: int) -> int:
        return len(self.code[at]) - len(self.code[at].lstrip())


Kind = Callable[[Program], Iterator[Slip]]


def swap(*rules: tuple[str, str]) -> Kind:
    """The slips that put a template in place of one match of its pattern."""

    def slips(program: Program) -> Iterator[Slip]:
        for at, line in enumerate(program.code):
            for pattern, template in rules:
                for found in re.finditer(pattern, line):
                    yield program.replace(at, found.span(), found.expand(template))

    return slips


def both_ways(*pairs: tuple[str, str]) -> Kind:
    return swap(*[(rf"\b{old}\b", new) for a, b in pairs for old, new in [(a, b), (b, a)]])


def other_variable(program: Program) -> Iterator[Slip]:
    """An index for another that is used within a few lines."""
    index = re.compile(r"(?<=\[)[a-z]\w*(?=\])")
    for at, line in enumerate(program.code):
        nearby = set(index.findall("".join(program.code[max(at - 3, 0) : at + 4])))
        for found in index.finditer(line):
            yield from (program.replace(at, found.span(), other) for other in sorted(nearby - {found[0]}))


def dropped_statement(program: Program) -> Iterator[Slip]:
    for at, line in enumerate(program.code):
        is_statement = SIMPLE_STATEMENT.fullmatch(line) or re.fullmatch(r"\s*(break|continue);?\s*", line)
        if is_statement and program.indent(at) > 0 and not re.search(r"read|next|input|Token", line):
            yield program.drop(at, at + 1)


def hoisted_statement(program: Program) -> Iterator[Slip]:
    """The first statement of a loop goes before it."""
    for at in range(1, len(program.code)):
        header = program.code[at - 1]
        if re.match(r"\s*(for|while)\b.*[:{]\s*$", header) and re.match(r"[^(]*=[^=]|.*(clear|memset)", program.code[at]):
            moved = header[: program.indent(at - 1)] + program.lines[at].lstrip()
            lines = [*program.lines[: at - 1], moved, program.lines[at - 1], *program.lines[at + 1 :]]
            yield Slip("\n".join(lines), (at, at + 1))


def dropped_block(program: Program) -> Iterator[Slip]:
    """A whole `if` or loop, of three to six lines."""
    for at, line in enumerate(program.code):
        if re.match(r"\s*(if|for)\b.*[:{]\s*$", line):
            later = (end for end in range(at + 1, len(program.code)) if program.code[end].strip())
            end = next((end for end in later if program.indent(end) <= program.indent(at)), at)
            end += program.code[end].strip() == "}"
            if 3 <= end - at <= 6:
                yield program.drop(at, end)


DIFFERENCE = r"(?:Math\.)?abs\(([^()]*)\)"
STEP = r"(-?[01])"
KINDS: dict[str, Kind] = {
    "boundary": swap((r"<=", "<"), (r">=", ">"), (r" < ", " <= "), (r" > ", " >= "), (r"(;\s*\w+)<(?=\w)", r"\1<=")),
    "comparison": swap((r"==", "!="), (r"!=", "=="), (r" < ", " > "), (r" > ", " < ")),
    "off by one": swap((r"(?<=[\w)]) ?[-+] ?1\b", ""), (r"\b([NMDnm])\b(?=\s*[;)\]])", r"\1 - 1")),
    "constant": swap((r"(?<![\w.])0(?![\w.])", "1"), (r"(?<![\w.])1(?![\w.])", "0"), (r"\b3\b", "2")),
    "rows for columns": both_ways(("N", "M"), ("n", "m")),
    "variable": other_variable,
    "sign": swap((r"(?<=[\w)\]] )\+(?= )", "-"), (r"(?<=[\w)\]] )-(?= )", "+"), (DIFFERENCE, r"(\1)")),
    "logic": swap((r"&&", "||"), (r"\|\|", "&&"), (r"\band\b", "or"), (r"\bor\b", "and"), (r"!(?=\w)|\bnot ", "")),
    "word": both_ways(("break", "continue"), ("true", "false"), ("True", "False"), ("max", "min")),
    "order": swap(
        (r"\[(\w+)\]\[(\w+)\]", r"[\2][\1]"),
        (rf"(?<=[\[{{]) ?{STEP}, ?{STEP}, ?{STEP} ?(?=[\]}}])", r"\3, \2, \1"),
        (r"\((\w+\[\d\]), ?(\w+\[\d\])\)", r"(\2, \1)"),
    ),
    "shared copy": swap(
        (r"(?:copy\.)?deepcopy\((\w+)\)", r"\1"),
        (r"(?:copy\.)?deepcopy\((\w+)\)", r"\1[:]"),
        (r"\.clone\(\)|\[:\]", ""),
    ),
    "dropped test": swap((r" (&&|\|\||and|or) [^&|():]+?(?= (&&|\|\||and|or) |\s*[):])", "")),
    "dropped statement": dropped_statement,
    "hoisted statement": hoisted_statement,
    # The search has no edit that undoes these.
    "dropped block": dropped_block,
    "other formula": swap(
        (rf"{DIFFERENCE} ?\+ ?{DIFFERENCE}", r"(\1) * (\1) + (\2) * (\2)"),
        (r"(\w+) ?\+ ?(d\w*\[\w+\])", r"\2 * 2"),
    ),
}


def plant(text: str, is_python: bool, seed: str) -> tuple[str, Slip] | None:
    """A slip and its kind. Each kind that the program has room for is as likely as any other."""
    program = Program.of(text, is_python)
    possible = {kind: [slip for slip in slips(program) if slip.text != text] for kind, slips in KINDS.items()}
    kinds = [kind for kind, slips in possible.items() if slips]
    if not kinds:
        return None
    dice = random.Random(seed)
    kind = dice.choice(kinds)
    return kind, dice.choice(possible[kind])
