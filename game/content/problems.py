"""What is wrong with a file, each thing with its place, so that all of them can be told at once."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.core.errors import BadFile, one_of

MOST_PROBLEMS = 100


@dataclass(frozen=True)
class Line:
    file: str
    number: int


@dataclass(frozen=True)
class Problem:
    line: Line
    sentence: str

    def __str__(self) -> str:
        # A file's own words must not be able to steer a terminal.
        sentence = "".join(letter if letter.isprintable() else " " for letter in self.sentence)
        return f"{self.line.file}, line {self.line.number}: {sentence}{'' if sentence.endswith('?') else '.'}"


class Problems(BadFile):
    def __init__(self, problems: Sequence[Problem]) -> None:
        in_order = sorted(dict.fromkeys(problems), key=lambda each: (each.line.file, each.line.number))
        self.each = in_order
        more = ["There may be more; mend these first."] * (len(problems) >= MOST_PROBLEMS)
        super().__init__("\n".join([*map(str, in_order), *more]))


def advice_on(word: str, known: Collection[str]) -> str:
    near = difflib.get_close_matches(word[:60], known, n=1)
    return f"did you mean `{near[0]}`?" if near else f"use {one_of(known)}"
