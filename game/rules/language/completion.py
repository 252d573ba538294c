"""What could be written next in a line. Words come from a game's definitions, and the parser sifts them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product, takewhile
from typing import Any, NamedTuple

from game.content.keywords import MAX_TEXT
from game.content.words import _, later
from game.rules.language.limits import DIE_FACES, MOST_AMOUNT
from game.rules.language.meanings import COMPARISONS
from game.rules.language.parts import PLAYERS, ROLL, Part, Place, Role, heads, places_in
from game.rules.language.slots import Holds, Slot
from game.rules.language.syntax import Who
from game.rules.language.vocabulary import PLAYER
from game.rules.language.wording import sentence

WHAT, HOW_MANY, MATCHES = later("What"), later("How many"), later("Matching words")
_NUMBERS = *map(str, range(1, MOST_AMOUNT + 1)), "10", "15", "20", "25", "30"
_LONGEST_MEANING = 90
_OPENERS = {
    "may": later("you may {what}"),
    "either": later("choose one: {what}"),
    "if": later("if {condition}, {what}"),
    "then": later("{a}, then {b}"),
    "else": later("{a}; otherwise {b}"),
    "per": later("{what} for each {thing}"),
}
"""They mean nothing until more is typed."""


class Offer(NamedTuple):
    words: str
    """What it adds, in the card language."""
    meaning: str
    """The rules text that it changes or adds, in the player's language."""
    line: str
    caret: int
    is_chosen: bool = False
    """The line says so already. Taking such a filter takes it out again."""


class _Edit(NamedTuple):
    words: str
    before: str
    part: str
    after: str
    is_chosen: bool = False


class Completion:
    """For the part of a line that the caret is in.

    Unless the line has a mistake somewhere else, every offer in the menus leaves one that parses.
    """

    def __init__(self, slot: Slot, line: str, caret: int) -> None:
        self.slot, self.line, self.caret = slot, line, caret
        self.places = places_in(slot, line)
        self.place: Place = next((each for each in self.places if caret <= each.end), self.places[-1])
        start, end, role = self.place
        self._before, self._text, self._after = line[:start], line[start:end], line[end:]
        if not self._text and self._before[-1:].strip(" ("):
            self._before += " "
        self._part = Part.read(slot.language, role, self._text)
        self._offers: dict[str, list[Offer]] = {}

    @cached_property
    def menus(self) -> list[str]:
        """The English titles of those that offer any change."""
        return [title for title, edits in self._edits.items() if any(map(self._changes, edits))]

    def offers(self, menu: str) -> list[Offer]:
        if menu not in self._offers:
            found = filter(None, map(self._offer, self._edits.get(menu, ())))
            by_meaning = {(each.meaning, each.is_chosen): each for each in reversed([*found])}
            self._offers[menu] = [*reversed(by_meaning.values())]
        return self._offers[menu]

    @cached_property
    def matches(self) -> list[Offer]:
        """Ways to finish the word being typed. It may also be a word of the rules text, in any language."""
        typed = self.line[self.place.start : self.caret]
        rest = re.sub(r"^[\w'-]+", "", self.line[self.caret : self.place.end])
        found: dict[str, Offer] = {}
        for word in re.finditer(r"(?<!\S)[^\W\d]", typed):
            kept, begun = typed[: word.start()], _spaced(typed[word.start() :])
            for name in (each for each in self._words if _spaced(each).startswith(begun)):
                if _spaced(name) != begun and (offer := self._finished(kept, name, rest)):
                    found.setdefault(offer.meaning, offer)
        if len(typed) > 2 and not self._part.head:
            sought = rf"\b{re.escape(typed.strip())}"
            for offer in (each for each in self.offers(WHAT) if re.search(sought, each.meaning, re.I)):
                found.setdefault(offer.meaning, offer)
        return [*found.values()]

    @cached_property
    def without_part(self) -> str:
        """The line less this part, and less as few of the joining words around it as leaves it sound."""
        places, line, role = self.places, self.line, self.place.role
        first = last = places.index(self.place)
        own = {Role.DEED: (Role.COUNT,), Role.POWER: (Role.COUNT, Role.TEST)}.get(role, ())
        last += len(
            [*takewhile(lambda each: each.role in own, places[last + 1 :])]
        )  # its `per`, a power's `if`
        starts, ends = self._gap(first), self._gap(last + 1)
        plainest = _tidy(line[: starts[0]] + line[ends[0] :])
        while (
            role is Role.DEED and first and places[first - 1].role is Role.TEST
        ):  # an `if` left with nothing
            first -= 1
            starts += self._gap(first)
        cuts = sorted(product(starts, ends), key=lambda cut: cut[1] - cut[0])
        lines = (_tidy(line[:start] + line[end:]) for start, end in cuts)
        lines = (each for cut in lines for each in (cut, re.sub(r"(?i)(.*)\beither ", r"\1", cut)))
        sound = (each for each in lines if self.slot.meaning(each) is not None and not _is_ragged(each))
        return next(sound, plainest)

    def _gap(self, before: int) -> list[int]:
        """Where the joining words before that one of `places` can be cut."""
        start = self.places[before - 1].end if before else 0
        end = self.places[before].start if before < len(self.places) else len(self.line)
        return [at for at in range(start, end + 1) if at in (start, end) or self.line[at - 1] == " "]

    # The menus

    @cached_property
    def _edits(self) -> dict[str, list[_Edit]]:
        part, role = self._part, self.place.role
        edits = {WHAT: [self._as(each.head, each, each.head == part.head) for each in self._fresh(role)]}
        if part.head:
            edits |= {title: [*each] for title, each in (*self._details(), *self._sequels())}
        return edits

    def _details(self) -> Iterator[tuple[str, Iterable[_Edit]]]:
        part, role = self._part, self.place.role
        if role is Role.TEST and part.head == ROLL:
            yield HOW_MANY, (self._with(each, amount=each) for each in _NUMBERS[:DIE_FACES])
            yield later("More or fewer"), (self._with(each, how=each) for each in COMPARISONS)
        elif role is Role.TEST and part.noun:
            how = part.how if " " in part.how or part.how == "exactly" else "at least"
            yield HOW_MANY, (self._with(each, how=how, amount=each) for each in _NUMBERS)
            numbers = dict.fromkeys(COMPARISONS, part.amount or "1") | {"most": "", "fewest": "", "no": ""}
            yield (
                later("More or fewer"),
                (self._with(each, how=each, amount=n) for each, n in numbers.items()),
            )
        elif role in (Role.DEED, Role.POWER):
            others = "all", "it", f"d{DIE_FACES}", "L", "2L"
            yield HOW_MANY, (self._with(each, amount=each) for each in (*_NUMBERS, *others))
        if role is not Role.POWER:
            form = 0 if role in (Role.TEST, Role.MOMENT) else 1 if part.noun is PLAYER else 2
            title = later("Whose") if form == 2 else later("Which player")
            yield title, (self._with(words[form], who=who) for who, words in PLAYERS.items())
        yield later("Which kind"), map(self._narrowed, part.narrowers)
        if role is Role.DEED and self.slot.holds is Holds.EFFECTS:
            doers = ((words[0], None if who is Who.OWN else who) for who, words in PLAYERS.items())
            yield later("Who does it"), (self._with(words, doer=who) for words, who in doers)
        if role is Role.TEST:
            yield later("The opposite"), [self._toggled("not")]
        if role is Role.MOMENT:
            yield later("How often"), [self._toggled("once")]

    def _sequels(self) -> Iterator[tuple[str, Iterable[_Edit]]]:
        before, text, after, role = self._before, self._text, self._after, self.place.role
        holds, upto, whole = self.slot.holds, before + text, self.line.rstrip(" ,.")
        if holds in (Holds.EFFECTS, Holds.COST):
            yield later("Then…"), self._added(whole, ", then ", Role.DEED, "")
        if holds is Holds.POWERS:
            yield later("Another power"), self._added(whole, ", ", Role.POWER, "")
        if role is Role.TEST:
            yield later("Another condition"), self._added(upto, " and ", Role.TEST, after)
        if role in (Role.DEED, Role.POWER):
            yield later("For each…"), self._added(upto, " per ", Role.COUNT, after)
        if role is Role.POWER:
            yield later("Only if…"), self._added(whole, " if ", Role.TEST, "")
        if role is Role.DEED and holds is Holds.EFFECTS:
            yield later("Only if…"), self._added(before, "if ", Role.TEST, f" then {text}{after}")
            yield later("By choice or chance"), self._chances()
            opened = upto if re.search(r"(?i)\b(or|either) $", before) else f"{before}either {text}"
            yield later("Or instead…"), self._added(opened, " or ", Role.DEED, after)
            if "if " in before.lower():
                yield later("Otherwise…"), self._added(upto, " else ", Role.DEED, after)
            if re.search(r"(?i)\b(if|either|may)\b[^,]*$", before):
                yield later("And with it…"), self._added(upto, " and ", Role.DEED, after)

    def _chances(self) -> Iterator[_Edit]:
        before, text, after = self._before, self._text, self._after
        bare = re.sub(r"(?i)\b(may|if roll \d\+ then) $", "", before)
        rolls = (f"if roll {face}+ then" for face in range(2, DIE_FACES + 1))
        verbs = self.slot.language.verbs
        prices = (each for each in self._fresh(Role.DEED) if verbs[each.head].noun.open_count)
        for words in "may", *rolls, *(f"may {each} to" for each in prices):
            is_chosen = before == f"{bare}{words} "
            yield _Edit(words, bare if is_chosen else f"{bare}{words} ", text, after, is_chosen)

    def _fresh(self, role: Role) -> list[Part]:
        """Verbs of one word are the everyday ones, and come first. In a cost, prices come before those."""
        names, verbs = heads(self.slot.language, role), self.slot.language.verbs
        if role is Role.DEED:
            is_cost = self.slot.holds is Holds.COST
            names.sort(key=lambda name: (is_cost and not verbs[name].is_price, "-" in name))
        return [*map(Part(self.slot.language, role).about, names)]

    def _added(self, before: str, joint: str, role: Role, after: str) -> Iterator[_Edit]:
        for part in self._fresh(role):
            yield _Edit(f"{joint.strip(', ')} {part.head}".strip(), before + joint, str(part), after)

    def _as(self, words: str, part: Part, is_chosen: bool = False) -> _Edit:
        return _Edit(words, self._before, str(part), self._after, is_chosen)

    def _with(self, words: str, **changes: Any) -> _Edit:
        edit = self._as(words, replace(self._part, **changes))
        meaning = self.slot.meaning(edit.before + edit.part + edit.after)
        return edit._replace(is_chosen=bool(meaning) and meaning == self.slot.meaning(self.line))

    def _narrowed(self, name: str) -> _Edit:
        part = self._part
        return self._as(name, replace(part, filters=tuple({*part.filters} ^ {name})), name in part.filters)

    def _toggled(self, words: str) -> _Edit:
        return self._as(words, replace(self._part, is_marked=not self._part.is_marked), self._part.is_marked)

    # Sifting

    @cached_property
    def _fits_in(self) -> bool:
        """Whether the rest of the line is sound. If not, this part is judged by itself."""
        lines = (f"{self._before}{each}{self._after}" for each in (self._text, *self._fresh(self.place.role)))
        return any(map(self.slot.meaning, lines))

    def _reading(self, edit: _Edit) -> str:
        line = edit.before + edit.part + edit.after
        if len(line) > MAX_TEXT:
            return ""
        if self.slot.meaning(line) or self._fits_in or edit.before != self._before:
            return self.slot.reading(line)
        if self.place.role in (Role.TEST, Role.COUNT):
            return replace(self.slot, holds=Holds.CONDITION).reading(edit.part)
        return self.slot.reading(edit.part)

    @cached_property
    def _now(self) -> str:
        return self._reading(_Edit("", self._before, self._text, self._after))

    def _changes(self, edit: _Edit) -> bool:
        return self._reading(edit) not in ("", self._now)

    def _offer(self, edit: _Edit) -> Offer | None:
        if not (reading := self._reading(edit)) or (reading == self._now and not edit.is_chosen):
            return None
        shown, other = (self._now, self._others) if edit.is_chosen else (reading, self._now or self._others)
        upto = edit.before + edit.part
        return Offer(edit.words, _news(shown or reading, other), upto + edit.after, len(upto), edit.is_chosen)

    @cached_property
    def _others(self) -> str:
        return self.slot.reading(self.without_part)

    # Typing

    @cached_property
    def _words(self) -> list[str]:
        part, role = self._part, self.place.role
        players = (word for forms in PLAYERS.values() for word in forms)
        noun = [part.noun.name] if part.noun and part.noun is not PLAYER else []
        tests = (*COMPARISONS, ROLL) if role is Role.TEST else ()
        openers = _OPENERS if self.slot.holds is Holds.EFFECTS else ()
        named = *part.narrowers, *noun, *heads(self.slot.language, role), *players, *tests, *openers
        return [*dict.fromkeys(named)]

    def _finished(self, kept: str, name: str, rest: str) -> Offer | None:
        """What must be followed by more is tried with the first word that would do."""
        upto, after = f"{self._before}{kept}{name}", rest + self._after
        line, caret = f"{upto} {after.lstrip()}" if after[:1] in ("", " ") else upto + after, len(upto)
        caret += line[caret : caret + 1] == " "
        if name in _OPENERS:
            is_in_place = bool(kept) == (name in ("then", "else", "per"))
            meaning = sentence(re.sub(r"\{.*?\}", "…", _(_OPENERS[name]))).removesuffix(".")
            return Offer(name, meaning, line, caret) if is_in_place else None
        part = Part.read(self.slot.language, self.place.role, kept + name)
        is_head = name in heads(self.slot.language, self.place.role)
        if is_head and part.head and name not in (part.head, part.noun and part.noun.name, *part.narrowers):
            return None  # a second verb, which the first would swallow
        sequels = [] if part.head or is_head else [f" {each.head}" for each in self._fresh(self.place.role)]
        for sequel in rest, *sequels:
            if reading := self._reading(_Edit(name, self._before, f"{kept}{name}{sequel}", self._after)):
                return Offer(name, _news(reading, self._others), line, caret)
        return None


def _news(text: str, known: str) -> str:
    """The sentences of `text` that `known` lacks. A long one loses the start that they share."""
    sentences, old = (re.split(r"(?<=\.) ", each) for each in (text, known))
    while len(sentences) > 1 and old and sentences[0] == old[0]:
        del sentences[0], old[0]
    while len(sentences) > 1 and old and sentences[-1] == old[-1]:
        del sentences[-1], old[-1]
    news = " ".join(sentences)
    if len(news) <= _LONGEST_MEANING:
        return news
    words = news.split()
    shared = [*takewhile(lambda pair: pair[0] == pair[1], zip(words, " ".join(old).split(), strict=False))]
    return f"… {' '.join(words[len(shared) - 3 :])}" if len(shared) > 3 else news


def _spaced(words: str) -> str:
    return words.casefold().replace("-", " ")


def _tidy(line: str) -> str:
    return re.sub(" +(?=[ ,])", "", line).strip(" ,")


def _is_ragged(line: str) -> bool:
    """The parser forgives joining words in a row, but they look wrong."""
    return bool(re.search(r"(?i)(,|\bthen|\band) ?,|\b(then|and) (then|and)\b", line))
