"""Ordinary English, put into the grammar's own words before a line is read."""

import re
import unicodedata
from collections.abc import Callable, Mapping

_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_THE_REST = r"(?:(?:any|every)(?:one|body)(?: else)?|(?:each|every|any|all) (?:rival|other player)s?)"

Phrases = Mapping[str, str | Callable[[re.Match[str]], str]]
"""Patterns, each with what takes its place. They are tried in order, on a line in lower case."""

_SHARED: Phrases = {
    "’": "'",
    r"\.(?=\s|$)": ",",
    rf"\b({'|'.join(_NUMBERS)})\b": lambda found: str(_NUMBERS.index(found[1]) + 1),
    r"\bopponent": "rival",
    r"\bcan't\b|\bcan not\b": "cannot",
    r"\b(?:do|does)(?:n't| not)\b|n't\b": " not",
    r"\b(i|you)'(?:m|re)\b": r"\1 am",
    r"\bchoose 1\b": "either",
    r"[,;]? ?\bif (?:i|you|they) do\b,?": " to",
    r"\broll (?:a|the|1) (?:die|dice|d6)[\s:,;]+(?:and )?(?:on|if it is|if you roll)\b": "if roll",
    r"\broll (?:an? )?1 ?[-–] ?(\d)\b": r"roll at most \1",
    r"\broll (?:an? )?(\d) ?[-–] ?6\b": r"roll at least \1",
    r"\b(\d{1,3})(?: or (?:more|higher)\b|\+)": r"at least \1",
    r"\b(\d{1,3})(?: or (?:fewer|less|lower)\b|-(?!\w))": r"at most \1",
    r"\b(if roll (?:at \w+ )?\d) (?!then\b|and\b|or\b)(?=[a-z])": r"\1 then ",
    r"(?:\bmore than|>) ?(\d{1,3})\b": lambda found: f" at least {int(found[1]) + 1}",
    r"(?:\b(?:fewer|less) than|<) ?(\d{1,3})\b": lambda found: f" at most {int(found[1]) - 1}",
    rf"\bmore ([^,]{{1,60}}) than {_THE_REST}": r"most \1",
    rf"\b(?:fewer|less) ([^,]{{1,60}}) than {_THE_REST}": r"fewest \1",
    r"\bthe least\b": "fewest",
    r"\bno rival\b": "not a rival",
    r"\b(?:nobody|no 1|no player)\b": "not anyone",
    r"\b1 of\b": "",
    r"\b(?:am|are)( +not)? (?:the leader|in the lead)\b": r"am\1 leading",
    r"\b(?:player|rival) (?:to|on) (?:my|your|their|the) (left|right)\b": r"\1 neighbour",
    r"\bwhenever\b|\b(?:each|every) time\b": "when",
    r"\bat the (start|beginning|end) of (?:each of )?([^,]{0,40}(?:turn|round))s?\b": lambda found: (
        f"{found[2]} {'ends' if found[1] == 'end' else 'begins'}"
    ),
    r"\b(?:each|every|any) (turn|round) (begins|ends)": r"anyone \1 \2",
    r"\b(?:back )?to (?:their|its owner's) hand\b": "",
}


def without_yaml(line: str) -> str:
    """A cell may hold a list or a mapping as YAML would write it. Those inside it become brackets."""
    inner = line[1:-1] if line[:1] + line[-1:] in ("[]", "{}") else line
    return inner.translate(str.maketrans("[]{}", "()()"))


def plainly(line: str, own: Phrases) -> str:
    """A game's `own` phrases come last, so they meet numbers as digits."""
    line = " ".join(unicodedata.normalize("NFKC", without_yaml(line)).casefold().split())
    for pattern, meaning in *_SHARED.items(), *own.items():
        line = re.sub(pattern, meaning, line)
    return line
