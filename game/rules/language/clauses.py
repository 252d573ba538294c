"""Picking known words out of a clause, however it is spelt: `steal-component 2`, `steals 2 components`."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NoReturn, TypeVar

from game.content.problems import advice_on
from game.rules.language.syntax import Who

T = TypeVar("T")

_TOKEN = re.compile(r"[(),;]|(?<![^\s:(,])[-−]\d+|\d+l?\b|[^\W_]+(?:'s?)?|[^\s_:+.\-]")
_SPELLINGS = {"every": "each", "otherwise": "else", "twice": "2", "everybody": "everyone"}

WHO_WORDS = {
    "each rival": Who.EACH_RIVAL,
    "all rivals": Who.EACH_RIVAL,
    "each other player": Who.EACH_RIVAL,
    "each player": Who.EVERYONE,
    "all players": Who.EVERYONE,
    "everyone": Who.EVERYONE,
    "any player": Who.ANYONE,
    "anyone": Who.ANYONE,
    "any rival": Who.RIVAL,
    "any": Who.ANYONE,
    "another player": Who.RIVAL,
    "that player": Who.THEY,
    "that rival": Who.THEY,
    "rival": Who.RIVAL,
    "leader": Who.LEADER,
    "left neighbour": Who.LEFT,
    "right neighbour": Who.RIGHT,
    **dict.fromkeys(("my own", "your own", "their own", "own"), Who.OWN),
    **dict.fromkeys(("they", "them", "their"), Who.THEY),
    **dict.fromkeys(("i", "me", "my", "mine", "you", "your"), Who.PLAYER),
}
_FILLERS = "a an the of from to at in on by is am are has have must card more next time choice"
_UNSAID = {
    "up": "give the exact number, or put `may` before each step",
    "unless": "write `either ... or ...`, or `if not ... then ...`",
    "player": "a player is `I`, `a rival`, `each rival`, `everyone`, `the leader` or `the player to my left`",
    "same": "write `it` for the same thing, or `their` for the same player",
    "top": "to see the top of a deck and put it in order, write `arrange 3`",
    "not": "it belongs in a condition",
    "turn": "an effect happens at once; a lasting card can wait for a `when`",
}
"""Advice on words that people reach for, and the language lacks."""


@lru_cache(1 << 12)
def stem(word: str) -> str:
    word = re.sub(r"'s?$", "", word)
    word = word[:-1] if len(word) > 2 and word.endswith("s") and not word.endswith("ss") else word
    return _SPELLINGS.get(word, word)


def tokens_of(line: str) -> list[str]:
    return _TOKEN.findall(line.casefold())


@lru_cache(1 << 12)
def stems_of(name: str) -> tuple[str, ...]:
    return tuple(map(stem, tokens_of(name)))


def _nearness(word: str, known: Collection[str]) -> float:
    return max(SequenceMatcher(None, each, word[:60]).ratio() for each in known)


class Clause:
    """Each method takes out the words that it recognises. What is left at the end is a mistake."""

    def __init__(self, tokens: Iterable[str], aliases: Mapping[str, str]) -> None:
        self.tokens = list(tokens)
        self.written = " ".join(self.tokens)
        stems = tuple(map(stem, self.tokens))
        for alias, meaning in aliases.items():
            if stems_of(alias) == stems:
                self.tokens = tokens_of(meaning)

    @property
    def stems(self) -> list[str]:
        return [*map(stem, self.tokens)]

    def take(self, phrase: str, first: bool = False) -> bool:
        """These words side by side; with `first`, only at the start, after any article."""
        wanted, stems = [*stems_of(phrase)], self.stems
        start = int(first and stems[:1] in (["a"], ["an"], ["the"]))
        for index in [start] if first else range(len(stems)):
            if stems[index : index + len(wanted)] == wanted:
                del self.tokens[0 if first else index : index + len(wanted)]
                return True
        return False

    def one_of(self, phrases: Mapping[str, T], first: bool = False) -> T | None:
        return next((meaning for phrase, meaning in phrases.items() if self.take(phrase, first)), None)

    def some_of(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in names if self.take(name))

    def name(self, names: Iterable[str]) -> str | None:
        """The one that starts soonest, and then the longest. Other words may come between its own."""
        matches = [(places, name) for name in names if (places := self._places(stems_of(name)))]
        if not matches:
            return None
        places, name = min(matches, key=lambda match: (match[0][0], -len(match[0]), match[0][-1]))
        self.tokens = [token for index, token in enumerate(self.tokens) if index not in places]
        return name

    def pattern(self, pattern: str) -> re.Match[str] | None:
        for index, word in enumerate(self.stems):
            if found := re.fullmatch(pattern, word):
                del self.tokens[index]
                return found
        return None

    def finish(
        self, subject: str, known: Collection[str] = (), spare: str = "", verbs: Collection[str] = ()
    ) -> None:
        """`spare` words add nothing here, as `Component` adds nothing to `break`."""
        if left := self._left(spare):
            advice = advice_on(left[0], known) if known else "leave it out"
            if stem(left[0]) in _UNSAID:
                advice = _UNSAID[stem(left[0])]
            elif any(stems_of(verb)[0] == stem(left[0]) for verb in verbs):
                advice = "put a comma before it"
            raise ValueError(f"`{left[0][:40]}` doesn't go with `{subject}`; {advice}")

    def refuse(self, kind: str, known: Collection[str]) -> NoReturn:
        words = [word for word in self._left("") if not word.isdigit()]
        if not words:
            raise ValueError(f"`{self.written[:40]}` needs a {kind}; {advice_on('', known)}")
        guesses = ["-".join(words[:length]) for length in range(len(words), 0, -1)]
        near = {each: _nearness(each, known) for each in guesses if advice_on(each, known).endswith("?")}
        word = max(near, key=near.__getitem__, default=guesses[0])
        advice, roots = advice_on(word, known), {each[:4] for each in words}
        # The same words in another form or order, as `repair a Component` for `component-repaired`.
        if akin := [name for name in known if {each[:4] for each in stems_of(name)} <= roots]:
            word, advice = guesses[0], f"did you mean `{max(akin, key=len)}`?"
        raise ValueError(f"`{word[:40]}` is not a known {kind}; {advice}")

    def _left(self, spare: str) -> list[str]:
        return [token for token in self.tokens if stem(token) not in stems_of(f"{_FILLERS} {spare}")]

    def _places(self, wanted: Iterable[str]) -> list[int]:
        stems, places = self.stems, [-1]
        for word in wanted:
            if word not in stems[places[-1] + 1 :]:
                return []
            places.append(stems.index(word, places[-1] + 1))
        return places[1:]
