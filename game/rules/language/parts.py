"""A line as its writer sees it: parts between joining words, each of which can be respelt by itself."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.rules.language.clauses import WHO_WORDS, Clause, stem, stems_of, tokens_of
from game.rules.language.meanings import COMPARISONS
from game.rules.language.phrases import plainly
from game.rules.language.slots import Holds, Slot
from game.rules.language.syntax import Who
from game.rules.language.vocabulary import IMMUNE, PLAYER, Language, Noun

ROLL = "roll"
PLAYERS = {
    Who.OWN: ("I", "me", "my"),
    Who.RIVAL: ("a rival", "a rival", "a rival's"),
    Who.EACH_RIVAL: ("each rival", "each rival", "each rival's"),
    Who.LEADER: ("the leader", "the leader", "the leader's"),
    Who.ANYONE: ("any player", "any player", "any player's"),
    Who.EVERYONE: ("everyone", "everyone", "everyone's"),
    Who.LEFT: ("left neighbour", "left neighbour", "left neighbour's"),
    Who.RIGHT: ("right neighbour", "right neighbour", "right neighbour's"),
    Who.THEY: ("they", "them", "their"),
}
"""As the doer, as the target, and as the owner."""
_JOINT = re.compile(
    r"[,;()]|\.(?!\S)|(?<![\w-])(?:then|and|either|or|if|else|otherwise|may|per|for each|to)(?![\w-])"
)


class Role(Enum):
    DEED = auto()
    TEST = auto()
    COUNT = auto()
    """What follows `per`."""
    POWER = auto()
    MOMENT = auto()


_ROLES = {Holds.CONDITION: Role.TEST, Holds.MOMENT: Role.MOMENT, Holds.POWERS: Role.POWER}


class Place(NamedTuple):
    start: int
    end: int
    role: Role


def places_in(slot: Slot, line: str) -> list[Place]:
    """Where its parts lie. A line that stops at a joining word has an empty one at its end."""
    usual = role = _ROLES.get(slot.holds, Role.DEED)
    joints = [] if usual is Role.MOMENT else _JOINT.finditer(re.sub("[A-Z]", lambda at: at[0].lower(), line))
    found, start = [], 0
    for joint in (each for each in joints if _joins(slot, each)):
        if words := line[start : joint.start()].strip():
            found.append(Place(first := line.index(words, start), first + len(words), role))
        if joint[0] in ("per", "for each"):
            role = Role.COUNT
        elif joint[0] == "if" or (joint[0] == "and" and role is Role.TEST):
            role = Role.TEST
        else:
            role = usual
        start = joint.end()
    first = len(line) - len(line[start:].lstrip())
    if first < len(line) or not (found and slot.meaning(line) and line.rstrip()[-1] in ").,"):
        found.append(Place(first, max(first, len(line.rstrip())), role))
    return found


def _joins(slot: Slot, joint: re.Match[str]) -> bool:
    before = "".join(tokens_of(joint.string[: joint.start()])[-1:])
    after = "".join(tokens_of(joint.string[joint.end() :])[:1])
    if joint[0] == "to":
        verbs = {stems_of(name)[0] for name in slot.language.verbs}
        return slot.holds is Holds.EFFECTS and stem(after) in verbs
    if joint[0] == "or":
        is_comparing = after in ("more", "less", "fewer", "higher", "lower")
        return not (
            slot.holds is Holds.POWERS or is_comparing or slot.language.are_alternatives(before, after)
        )
    return True


def heads(language: Language, role: Role) -> list[str]:
    """The words that a part can be about."""
    match role:
        case Role.DEED:
            return [name for name, verb in language.verbs.items() if verb.listed]
        case Role.POWER:
            return [*language.powers]
        case Role.MOMENT:
            return [*language.moments]
    return [*language.nouns, *(language.facts if role is Role.TEST else ())]


@dataclass(frozen=True)
class Part:
    language: Language
    role: Role
    head: str = ""
    doer: Who | None = None
    who: Who | None = None
    how: str = ""
    """A comparison."""
    amount: str = ""
    filters: tuple[str, ...] = ()
    is_marked: bool = False
    """A test with `not`, or a moment with `once`."""

    @classmethod
    def read(cls, language: Language, role: Role, text: str) -> "Part":
        """As much of it as is known. Only the parser says whether it is right."""
        clause = Clause(tokens_of(plainly(text, language.phrases)), language.aliases)
        is_marked = clause.take("once" if role is Role.MOMENT else "not")
        if role is Role.MOMENT:
            clause.take("when", first=True)
        doer = _own(clause.one_of(WHO_WORDS, first=True)) if role is Role.DEED else None
        names = heads(language, role)
        if role is Role.TEST and any(map(str.isdigit, clause.stems)):  # `2 cubes in red` is not `in-red`
            names = [ROLL, *language.nouns]
        part = cls(language, role, clause.name(names) or "", doer, is_marked=is_marked)
        who = _own(clause.one_of(WHO_WORDS))
        how = clause.one_of({each: each for each in (*COMPARISONS, "no")}) if role is Role.TEST else None
        amount = clause.pattern(r"\d+l?|l|d6|all|it")
        filters = tuple(iter(lambda: clause.name(part.narrowers), None))
        return replace(
            part,
            who=who,
            how=how or "",
            amount=re.sub("l$(?<!all)", "L", amount[0]) if amount else "",
            filters=filters,
        )

    def about(self, head: str) -> "Part":
        """A new one in its place, at its plainest."""
        part, language = Part(self.language, self.role, head), self.language
        if self.role is Role.DEED:
            verb = language.verbs[head]
            return (
                replace(part, amount=str(verb.sample))
                if verb.counted or (verb.noun.open_count and verb.who is Who.OWN)
                else part
            )
        if self.role is Role.TEST and head in language.nouns:
            return replace(part, how="at least", amount="1")
        if self.role is Role.POWER and head == IMMUNE:
            return replace(part, filters=tuple(part.narrowers[:1]))
        return part

    @property
    def noun(self) -> Noun | None:
        language = self.language
        if self.role in (Role.TEST, Role.COUNT) or not self.head:
            return language.nouns.get(self.head)
        if self.role is Role.DEED:
            return language.verbs[self.head].noun
        return (language.powers if self.role is Role.POWER else language.moments)[self.head].noun

    @property
    def narrowers(self) -> list[str]:
        """What `filters` may hold."""
        if self.role is Role.POWER and self.head == IMMUNE:
            verbs = sorted(self.language.verbs.values(), key=lambda verb: verb.who is Who.OWN)
            return [verb.name for verb in verbs if verb.listed and verb.noun.owned]
        return [*self.noun.filters] if self.noun else []

    def __str__(self) -> str:
        return " ".join(filter(None, self._words()))

    def _words(self) -> list[str]:
        doer, target, owner = PLAYERS[self.who] if self.who else ("", "", "")
        match self.role:
            case Role.DEED if self.noun is PLAYER:
                return [*_doing(self.doer, self.head), target, self.amount]
            case Role.DEED:
                of = "of" if owner and self.amount not in ("", "it") else ""
                return [*_doing(self.doer, self.head), self.amount, of, owner, self._kinds(), self._thing()]
            case Role.POWER:
                return [self.head, "to" * (self.head == IMMUNE), self.amount, self._kinds()]
            case Role.COUNT:
                return [owner, self._kinds(), self.head]
            case Role.MOMENT:
                return self._moment()
        denial = "not" * self.is_marked
        if not self.noun:
            return [denial, self.head, self.how, self.amount]
        has = f"{doer or 'I'} {'have' if doer in ('', 'I', 'they') else 'has'}" * self.noun.owned
        is_plural = self.amount != "1" and f"{self.head}s" in self.noun.many.lower()
        return [denial, has, self.how, self.amount, self._kinds(), self.head + "s" * is_plural]

    def _moment(self) -> list[str]:
        sentence, (doer, _target, owner) = (
            self.language.moments[self.head].sentence,
            PLAYERS[self.who or Who.OWN],
        )
        once = f"once a {'round' if self.language.by_rounds else 'turn'}" * self.is_marked
        if "{whose}" in sentence:
            return [owner, self._kinds(), self.head, once]
        if "{s}" in sentence and self.who not in (None, Who.OWN):
            return [*_doing(self.who, self.head), self._kinds(), once]
        return [doer * ("{who" in sentence or bool(self.who)), self.head, self._kinds(), once]

    def _kinds(self) -> str:
        names = [each for each in self.narrowers if each in self.filters]
        joints = (
            "or " * (self.head == IMMUNE or self.language.are_alternatives(*pair)) for pair in pairwise(names)
        )
        return " ".join([*names[:1], *(joint + name for joint, name in zip(joints, names[1:], strict=True))])

    def _thing(self) -> str:
        """The noun adds nothing, but `break the leader's` reads badly without it."""
        if not (self.noun and self.who) or {*stems_of(self.noun.name)} & {*stems_of(self.head)}:
            return ""
        return self.noun.name + "s" * (self.amount not in ("", "1"))


def _own(who: Who | None) -> Who | None:
    return Who.OWN if who is Who.PLAYER else who


def _doing(doer: Who | None, verb: str) -> list[str]:
    """`a rival draws`, since after `a rival must` the next effect would be theirs too."""
    first, hyphen, rest = verb.partition("-")
    if doer in (None, Who.OWN, Who.THEY) or first.endswith("s"):
        return [PLAYERS[doer][0] if doer else "", verb]
    assert doer
    return [PLAYERS[doer][0], f"{first}s{hyphen}{rest}"]
