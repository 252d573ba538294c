"""Reading one line of the card language. A mistake raises ValueError, with its cause and a likely fix.

effects    chain (("," | ";" | "then") chain)*
chain      unit ("and" unit)*
unit       "(" effects ")" | "either" chain ("or" chain)+ | "may" [chain "to"] chain | who chain | clause
           | "if" condition ("then" | ",") chain ["else" chain]
condition  test ("and" test)*
powers     clause ["if" condition] ("," ...)*
"""

from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile

from game.rules.language.clauses import WHO_WORDS, Clause, stem, tokens_of
from game.rules.language.limits import MOST_NESTING, MOST_OPTIONS, MOST_PARTS
from game.rules.language.meanings import Meanings, Scope
from game.rules.language.phrases import plainly
from game.rules.language.syntax import (
    SEVERAL,
    Condition,
    Do,
    Effect,
    Effects,
    Either,
    Grant,
    If,
    Paying,
    Trigger,
    Who,
)
from game.rules.language.vocabulary import CHOOSE, Language

_BREAKS = ",", ";", "then"
_JOINTS = *_BREAKS, "and"
_STRUCTURE = {*_JOINTS, "(", ")", "either", "or", "if", "else", "may"}
_OUT_OF_PLACE = {
    "or": "put `either` before the first option",
    "else": "it needs an `if ... then` just before it; join several effects there with `and`",
    "if": "put the condition first, as in `if my turn then ...`",
    "to": "put what is paid under `cost`, or begin with `may`",
    "may": "put who may just before it",
    ")": "it has no `(`",
}


class Parser(Meanings):
    def __init__(self, language: Language, line: str, section: str = "") -> None:
        super().__init__(language, plainly(line, language.phrases), section)
        self.tokens, self.size = tokens_of(self.line), 0
        while self.tokens[-1:] == [","]:
            self.tokens.pop()
        self._verb_starts = {stem(name.partition("-")[0]) for name in language.verbs}

    def effects(self, trigger: Trigger | None = None, *, is_victim: bool = False) -> Effects:
        self.scope = self._after(trigger)._replace(is_victim=is_victim)
        found = self._sequence()
        self._end()
        return found

    def cost(self) -> Effects:
        return _as_cost(self.effects(is_victim=True))

    def condition(self, trigger: Trigger | None = None) -> Condition:
        self.scope = self._after(trigger)
        self._skip("only")
        self._skip("if")
        found = self._condition(may_roll=False, joints=("and", ","))
        self._end()
        return found

    def powers(self) -> tuple[Grant, ...]:
        self.tokens = ["if" if token in ("when", "while") else token for token in self.tokens]
        found: list[Grant] = []
        while self.tokens and (not found or self._skip_all(*_JOINTS)):
            self._count_one()
            grant = self.grant(self._clause("a power", across=("or",)))
            found.append(replace(grant, condition=self._condition(False)) if self._skip("if") else grant)
        self._end()
        return tuple(found)

    def trigger(self) -> Trigger:
        words = [
            word for at, word in enumerate(self.tokens) if word not in ",;" and not self._joins_filters(at)
        ]
        return self.moment(Clause(words, {}))

    def _after(self, trigger: Trigger | None) -> Scope:
        if trigger is None or trigger.moment == CHOOSE:
            return Scope()
        return Scope(they=Who.THEY, has_it=self.language.moments[trigger.moment].noun is not None)

    # Effects

    def _sequence(self) -> Effects:
        found = self._chain()
        while self._skip_all(*_JOINTS) and self._next() != ")":
            found += self._chain()
        return found

    def _chain(self) -> Effects:
        found = self._unit()
        while self._skip("and"):
            self._skip("then")
            found += self._unit()
        return found

    def _unit(self) -> Effects:
        self._count_one()
        if self._skip("("):
            self.scope = self._deeper()
            found = self._sequence()
            self._expect(")", "a `(` is never closed")
            self.scope = self.scope._replace(depth=self.scope.depth - 1)
            return found
        if self._skip("may"):
            return (Either((self._bargain() or self._branch(), ())),)
        if self._skip("either"):
            return (self._either(),)
        if self._skip("if"):
            return (self._if(),)
        if _has_subject(self.tokens):
            return self._with_subject()
        return (self.deed(self._clause("an effect", until_paid=True)),)

    def _bargain(self) -> Effects:
        """`may discard 1 to draw 2`, if that is what follows."""
        words = [*takewhile(lambda word: word == "and" or stem(word) not in _STRUCTURE, self.tokens)]
        if not any(map(self._ends_cost, range(len(words)))):
            return ()
        before, self.scope = (
            self.scope,
            self._deeper()._replace(is_victim=True, they=None, it=(), has_it=False),
        )
        cost, self.scope = _as_cost(self._chain()), before
        self._skip("to")
        return (Paying(cost, self._branch()),)

    def _either(self) -> Either:
        is_list = self._next() == "(" and "or" not in self.tokens and self._skip("(")  # as YAML gives it
        options = [self._branch()]
        while self._skip(",") if is_list else self._skip_to("or"):
            options.append(self._branch())
        if not 2 <= len(options) <= MOST_OPTIONS or (is_list and not self._skip(")")):
            raise ValueError(f"`either` takes from 2 to {MOST_OPTIONS} options, with `or` between them")
        return Either(tuple(options))

    def _if(self) -> If:
        condition = self._condition(may_roll=True)
        if not self._skip_all(",", "then"):
            raise ValueError("an `if` needs its `then`, as in `if roll 4+ then draw 1`")
        then = self._branch()
        if not self._skip_to("else"):
            return If(condition, then)
        self._skip(",")
        return If(condition, then, self._branch())

    def _branch(self) -> Effects:
        """It may not happen, so what follows shares nothing that it chooses."""
        before, self.scope = self.scope, self._deeper()
        found = self._chain()
        after, self.scope = self.scope, before
        if (after.they, after.it[:1]) != (before.they, before.it[:1]):
            self.scope = before._replace(they=after.they and Who.THEY, it=(), has_it=bool(after.it))
        return found

    def _with_subject(self) -> Effects:
        clause, before = Clause(self.tokens, {}), self.scope
        who = self.who(clause, first=True)
        assert who
        self.tokens, deeper = clause.tokens, self._deeper()._replace(is_named=True)
        if who is Who.OWN:
            self.scope = deeper
            effects = self._chain()
            self.scope = self.scope._replace(is_named=before.is_named, depth=before.depth)
            return effects
        is_repeated = before.is_repeated or who in SEVERAL
        self.scope = Scope(who is not Who.PLAYER, True, is_repeated, True, depth=deeper.depth)
        first, effects = "".join(self.tokens[:1]), self._unit()
        while self._keeps_subject(first):
            effects += self._unit()
        self.scope = before
        return (self.done_by(who, effects),)

    def _keeps_subject(self, first: str) -> bool:
        """As in English: `a rival discards 1, then draws 1`, but `a rival discards 1, then draw 1`."""
        joints = [*takewhile(_JOINTS.__contains__, self.tokens)]
        rest = self.tokens[len(joints) :]
        if not (joints and rest) or _has_subject(rest):
            return False
        if joints[0] == "and" and self._is_third_person(first) and rest[0] in self._verb_starts:
            raise ValueError(f"who is to `{rest[0]}`? Write `and {rest[0]}s` for them, or `and I {rest[0]}`")
        goes_on = (
            joints[0] == "and" or self._is_third_person(rest[0]) or (first == "must" and "then" in joints)
        )
        return goes_on and self._skip_all(*_JOINTS)

    def _is_third_person(self, word: str) -> bool:
        return word != stem(word) and stem(word) in self._verb_starts

    def _condition(self, may_roll: bool, joints: tuple[str, ...] = ("and",)) -> Condition:
        tests = [self.test(self._clause("a condition"), may_roll)]
        while self._skip_all(*joints):
            self._count_one()
            tests.append(self.test(self._clause("a condition"), may_roll))
        if self._next() == "or":
            raise ValueError("a condition takes `and` but not `or`; make two cards, or two `if`s")
        return tuple(tests)

    # Tokens

    def _clause(self, wanted: str, across: Collection[str] = (), until_paid: bool = False) -> Clause:
        length = 0
        for word in self.tokens:
            is_inside = stem(word) not in _STRUCTURE or word in across or self._joins_filters(length)
            if not is_inside or (until_paid and self._ends_cost(length)):
                break
            length += 1
        if not length:
            place = f"before `{self.tokens[0]}`" if self.tokens else "at the end"
            raise ValueError(f"{wanted} is missing {place}")
        words, self.tokens = self.tokens[:length], self.tokens[length:]
        return Clause([word for word in words if word != "or"], self.language.aliases)

    def _joins_filters(self, at: int) -> bool:
        """The `or` of `red or blue`."""
        if not (self.tokens[at] == "or" and 0 < at < len(self.tokens) - 1):
            return False
        return self.language.are_alternatives(self.tokens[at - 1], self.tokens[at + 1])

    def _ends_cost(self, at: int) -> bool:
        return self.tokens[at] == "to" and stem("".join(self.tokens[at + 1 : at + 2])) in self._verb_starts

    def _deeper(self) -> Scope:
        if self.scope.depth >= MOST_NESTING:
            raise ValueError(f"effects may lie at most {MOST_NESTING} deep inside others")
        return self.scope._replace(depth=self.scope.depth + 1)

    def _count_one(self) -> None:
        self.size += 1
        if self.size > MOST_PARTS:
            raise ValueError(f"a line may have at most {MOST_PARTS} parts")

    def _next(self) -> str:
        return stem(self.tokens[0]) if self.tokens else ""

    def _skip(self, *words: str) -> bool:
        return self._next() in words and bool(self.tokens.pop(0))

    def _skip_all(self, *words: str) -> bool:
        return sum(iter(lambda: self._skip(*words), False)) > 0

    def _skip_to(self, word: str) -> bool:
        """A comma may come before it."""
        if self._next() in (",", ";") and [*map(stem, self.tokens[1:2])] == [word]:
            self.tokens.pop(0)
        return self._skip(word)

    def _expect(self, word: str, complaint: str) -> None:
        if not self._skip(word):
            self._end()
            raise ValueError(complaint)

    def _end(self) -> None:
        if self.tokens:
            fix = _OUT_OF_PLACE.get(self._next(), "put a comma before it, or leave it out")
            raise ValueError(f"`{self.tokens[0]}` is out of place; {fix}")


def _has_subject(tokens: list[str]) -> bool:
    return Clause(tokens[:4], {}).one_of(WHO_WORDS, first=True) is not None


def _as_cost(effects: tuple[Effect, ...]) -> Effects:
    if not all(isinstance(each, Do) and each.who is Who.OWN and each.amount.is_fixed for each in effects):
        raise ValueError("a cost is plain things that its payer does, such as `discard 2`")
    return effects
