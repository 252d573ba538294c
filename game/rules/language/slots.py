"""One line of a card, apart from the rest of it: how it reads, or where its mistake is."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any, NamedTuple

from game.content import keyword_of
from game.content.words import _, later
from game.rules.language.clauses import stem, stems_of
from game.rules.language.parser import Parser
from game.rules.language.scripts import Conditional, OldPower, Scripted
from game.rules.language.syntax import Trigger
from game.rules.language.vocabulary import Language
from game.rules.language.wording import Wording, sentence

Span = tuple[int, int]


class Holds(Enum):
    EFFECTS = auto()
    COST = auto()
    CONDITION = auto()
    MOMENT = auto()
    POWERS = auto()


_KEYS = {"effects": Holds.EFFECTS, "cost": Holds.COST, "only-if": Holds.CONDITION, "when": Holds.MOMENT}


class Mistake(NamedTuple):
    span: Span
    """The words to blame."""
    cause: str
    mended: str = ""
    """The whole line with the likely fix made, where the parser names one."""

    @property
    def briefly(self) -> str:
        """For the window, whose menus list the words that would do."""
        return sentence(re.sub(r"`(.*?)`", r"“\1”", re.sub(r"; use [^`]*$", "", self.cause))).replace(
            "?.", "?"
        )


@dataclass(frozen=True)
class Slot:
    """The place of a line on a card, which decides what may be written in it."""

    language: Language
    holds: Holds
    section: str = ""
    is_victim: bool = False
    trigger: Trigger | None = None
    old_power: OldPower | None = None

    @classmethod
    def of(cls, kind: type, key: str, when: str = "") -> "Slot | None":
        """For a field of a pack's dataclass; None if that is no line of the language.

        `when` is the same card's, which says what `it` and `they` mean.
        """
        key = keyword_of(key)
        if issubclass(kind, Conditional):
            return cls(kind.LANGUAGE, Holds.CONDITION) if key == "when" else None
        if not issubclass(kind, Scripted):
            return None
        if not (holds := Holds.POWERS if key == kind.POWER_KEY else _KEYS.get(key)):
            return None
        trigger = cls(kind.LANGUAGE, Holds.MOMENT, kind.SECTION).meaning(when)
        old_power = kind.OLD_POWER if holds is Holds.POWERS else None
        return cls(kind.LANGUAGE, holds, kind.SECTION, kind.STRIKES, trigger or None, old_power)

    def meaning(self, line: str) -> Any:
        """What the parser makes of it: () if it is blank, and None if it has a mistake."""
        found = _parsed(self, line)
        return None if isinstance(found, str) else found

    def reading(self, line: str) -> str:
        """Its rules text, in the player's language. It is empty unless the line means something."""
        found, words = self.meaning(line), Wording(self.language, _)
        if found is not None and (old := self.old_power) and (others := old.taken_from(line)) != line:
            when = words.trigger(Slot(self.language, Holds.MOMENT, self.section).meaning(old.when))
            what = words.effects(Slot(self.language, Holds.EFFECTS, self.section).meaning(old.effects))
            triggered = sentence(words.fill(later("{when}, {what}"), when=when, what=what))
            return f"{self.reading(others)} {triggered}".strip()
        if not found:
            return ""
        match self.holds:
            case Holds.CONDITION:
                return sentence(words.condition(found))
            case Holds.MOMENT:
                return sentence(words.trigger(found))
            case Holds.POWERS:
                return " ".join(sentence(words.grant(each)) for each in found)
        return words.sentences(found)

    def mistake(self, line: str) -> Mistake | None:
        if not isinstance(cause := _parsed(self, line), str):
            return None
        blamed, are_quoted = self._blamed(line, cause)
        guess, mended = re.search(r"did you mean `(.+)`\?", cause), ""
        if guess and are_quoted:  # what lies between them stays, as the 2 of `lose 2 pints`
            between = "".join(line[one[1] : other[0]] for one, other in pairwise(blamed)).strip(" -")
            mended = f"{line[: blamed[0][0]]}{guess[1]}{f' {between}'.rstrip()}{line[blamed[-1][1] :]}"
        return Mistake((blamed[0][0], blamed[-1][1]), cause, mended if _parsed(self, mended) != cause else "")

    def _blamed(self, line: str, cause: str) -> tuple[list[Span], bool]:
        """The words that the parser quotes, in the first stretch of the line that has the same mistake.

        If they aren't there, it is that whole stretch, and False.
        """
        words = [*re.finditer(r"[^\W_]+(?:['’]s?)?|[^\s_-]", line)]
        if cause.endswith("at the end") or not words:
            return [words[-1].span() if words else (0, len(line))], False
        stems = [stem(each[0].casefold()) for each in words]
        joints = [at for at, word in enumerate(stems) if word in (",", ";", "then", "and")]
        last = next((at for at in joints if _parsed(self, line[: words[at].start()]) == cause), len(words))
        first = max((at + 1 for at in joints if at < last - 1), default=0)
        quoted = re.search(r"(?:not|before) `([^`]+)`$", cause) or re.match(r"(?:an? )?`([^`]+)`", cause)
        wanted = stems_of(quoted[1]) if quoted else ()
        for stretch in range(first, last), range(len(words)):
            rest = iter(stretch)
            found = [at for each in wanted for at in islice((at for at in rest if stems[at] == each), 1)]
            if wanted and len(found) == len(wanted):
                return [words[at].span() for at in found], True
        return [words[first].span(), words[max(first, last - 1)].span()], False


@lru_cache(1 << 12)
def _parsed(slot: Slot, line: str) -> object:
    """A mistake comes back as its cause."""
    if slot.old_power:
        line = slot.old_power.taken_from(line)
    if not line.strip():
        return ()
    try:
        parser = Parser(slot.language, line, slot.section)
        match slot.holds:
            case Holds.COST:
                return parser.cost()
            case Holds.CONDITION:
                return parser.condition(slot.trigger)
            case Holds.MOMENT:
                return parser.trigger()
            case Holds.POWERS:
                return parser.powers()
        return parser.effects(slot.trigger, is_victim=slot.is_victim)
    except ValueError as error:
        return str(error)
