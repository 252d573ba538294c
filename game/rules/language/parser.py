"""Reading one line of the card language. A mistake raises ValueError, with its cause and a likely fix.

effects    chain (("," | ";" | "then") chain)*
chain      unit ("and" unit)*
unit       "(" effects ")" | "either" chain ("or" chain)+ | "may" chain | who chain | clause
           | "if" condition "then" chain ["else" chain]
condition  test ("and" test)*
powers     clause ["if" condition] ("," ...)*
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.core.errors import one_of
from game.rules.language.clauses import WHO_WORDS, Clause, stem, tokens_of
from game.rules.language.syntax import (
    CHOSEN,
    ONE,
    SEVERAL,
    Amount,
    As,
    Compare,
    Comparison,
    Condition,
    Count,
    Do,
    Effect,
    Effects,
    Either,
    Grant,
    If,
    IsSo,
    Not,
    Reach,
    RollsAtLeast,
    Test,
    Trigger,
    Who,
)
from game.rules.language.vocabulary import CHOOSE, IMMUNE, MOST_AMOUNT, PLAYER, Language, Noun, Verb

MOST_EFFECTS, MOST_NESTING, MOST_OPTIONS = 12, 4, 4
DIE_FACES = 6

_BREAKS = ",", ";", "then"
_STRUCTURE = {*_BREAKS, "(", ")", "and", "either", "or", "if", "else", "may"}
_COMPARISONS = {
    "at least": Comparison.AT_LEAST,
    "at most": Comparison.AT_MOST,
    "exactly": Comparison.EXACTLY,
    "fewest": Comparison.FEWEST,
    "most": Comparison.MOST,
}


class _Scope(NamedTuple):
    """Who is carrying out the effects being read, and what they have chosen, which later verbs share."""

    is_victim: bool = False
    """Verbs fall on the doer's own things unless they say otherwise."""
    is_other: bool = False
    is_repeated: bool = False
    they: Who | None = None
    it: tuple[Verb, ...] = ()
    """The verbs that have fallen on the thing last chosen."""
    depth: int = 0


class Parser:
    def __init__(self, language: Language, line: str, section: str = "") -> None:
        self.language, self.section = language, section
        self.tokens, self.scope, self.size = tokens_of(line), _Scope(), 0

    def effects(self, *, is_victim: bool = False, is_triggered: bool = False) -> Effects:
        self.scope = _Scope(is_victim, they=Who.THEY if is_triggered else None)
        found = self._sequence()
        self._end()
        return found

    def cost(self) -> Effects:
        found = self.effects(is_victim=True)
        for each in found:
            if not (isinstance(each, Do) and each.who is Who.OWN and each.amount.is_fixed):
                raise ValueError("a cost is plain things that its payer does, such as `discard 2`")
        return found

    def condition(self) -> Condition:
        self.scope = _Scope(they=Who.THEY)
        found = self._condition(may_roll=False)
        self._end()
        return found

    def powers(self) -> tuple[Grant, ...]:
        found: list[Grant] = []
        while self.tokens and (not found or self._skip(*_BREAKS, "and")):
            self._count_one()
            grant = self._grant(self._clause("a power", across=("or",)))
            found.append(replace(grant, condition=self._condition(False)) if self._skip("if") else grant)
        self._end()
        return tuple(found)

    def trigger(self) -> Trigger:
        whole = Clause([token for token in self.tokens if token not in ",;"], {})
        once = any(whole.take(f"once {a} {span}") for a in ("a", "per") for span in ("turn", "round"))
        whole.take("when", first=True)
        clause, moments = Clause(whole.tokens, self.language.aliases), self.language.moments
        who = self._who(clause, first=True) or Who.OWN
        name = (clause.name(moments) if clause.tokens else CHOOSE) or clause.refuse("moment", moments)
        if who is Who.THEY or (name == CHOOSE and who is not Who.OWN):
            raise ValueError(f"`{name}` should begin with `I` or `my`")
        noun = moments[name].noun
        filters = self._filters(clause, noun, name)
        return Trigger(name, who, filters, once or name == CHOOSE)

    # Effects

    def _sequence(self) -> Effects:
        found: list[Effect] = []
        while self.tokens and self._next() != ")":
            found += self._chain()
            if not self._skip(*_BREAKS):
                break
            while self._skip(*_BREAKS, "and"):
                pass
        return tuple(found)

    def _chain(self, until_subject: bool = False) -> Effects:
        found = self._unit()
        while self._next() == "and" and not (until_subject and self._has_subject(self.tokens[1:])):
            self._skip("and")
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
            return (Either((self._branch(), ())),)
        if self._skip("either"):
            return (self._either(),)
        if self._skip("if"):
            condition = self._condition(may_roll=True)
            self._expect("then", "an `if` needs its `then`, as in `if roll 4+ then draw 1`")
            return (If(condition, self._branch(), self._branch() if self._skip_to("else") else ()),)
        if self._has_subject(self.tokens):
            return self._with_subject()
        return (self._do(self._clause("an effect")),)

    def _either(self) -> Either:
        options = [self._branch()]
        while self._skip_to("or"):
            options.append(self._branch())
        if not 2 <= len(options) <= MOST_OPTIONS:
            raise ValueError(f"`either` takes from 2 to {MOST_OPTIONS} options, with `or` between them")
        return Either(tuple(options))

    def _branch(self) -> Effects:
        """It may not happen, so what follows shares nothing that it chooses."""
        before, self.scope = self.scope, self._deeper()
        found = self._chain()
        is_same = (self.scope.they, self.scope.it[:1]) == (before.they, before.it[:1])
        self.scope = before if is_same else before._replace(they=Who.THEY, it=())
        return found

    def _has_subject(self, tokens: list[str]) -> bool:
        return Clause(tokens[:4], {}).one_of(WHO_WORDS, first=True) is not None

    def _with_subject(self) -> Effects:
        clause, before = Clause(self.tokens, {}), self.scope
        who = self._who(clause, first=True)
        assert who
        self.tokens = clause.tokens
        self.scope = _Scope(True, True, before.is_repeated or who in SEVERAL, None, (), self._deeper().depth)
        if who is Who.OWN:
            self.scope = before._replace(is_victim=True, depth=before.depth + 1)
        effects = self._chain(until_subject=True)
        self.scope = before
        return effects if who is Who.OWN else (self._as(who, effects),)

    def _as(self, who: Who, effects: Effects) -> As:
        if who in SEVERAL and self.scope.is_repeated:
            raise ValueError("one `each` can't lie inside another; put a comma between them")
        if who in CHOSEN:
            self.scope = self.scope._replace(they=who)
        return As(who, effects)

    def _do(self, clause: Clause) -> Effect:
        verbs = {name: verb for name, verb in self.language.verbs.items() if verb.listed}
        per = self._per(clause)
        verb = verbs[clause.name(verbs) or clause.refuse("verb", verbs)]
        self._check_section(verb.name, verb.only_in)
        if (who := self._who(clause)) and not verb.noun.owned:
            raise ValueError(f"`{verb.name}` falls on things that nobody owns; put any player before it")
        reach = clause.one_of({"all": Reach.ALL, "each": Reach.ALL, "it": Reach.SAME}) or Reach.CHOICE
        amount = replace(self._amount(clause, verb.name, verb.most) or ONE, per=per)
        filters = self._filters(clause, verb.noun, verb.name, verb.sentence)
        if any(verb.noun.filters[name].alone for name in filters):
            who = Who.OWN
        if reach is not Reach.CHOICE and (verb.noun is PLAYER or (amount != ONE and not verb.counted)):
            raise ValueError(f"`{verb.name}` can't take `all` or `it` here; give a number or a player alone")
        if reach is Reach.SAME and not (self.scope.it or self.scope.they is Who.THEY):
            raise ValueError("`it` needs something to have been chosen earlier on the card")
        if who is None and reach is Reach.CHOICE and not filters and self._shares_thing(verb, amount):
            reach = Reach.SAME
        return self._aimed(
            verb, Do(verb.name, who or self._usual_who(verb), amount, filters or verb.usual_filters, reach)
        )

    def _shares_thing(self, verb: Verb, amount: Amount) -> bool:
        """`break, steal-component` is one Component, but `break, break` is two. A victim picks afresh."""
        last = () if self.scope.is_victim else self.scope.it
        is_alike = bool(last) and (last[0].noun, last[0].who) == (verb.noun, verb.who)
        return is_alike and verb not in last and (amount == ONE or verb.counted)

    def _usual_who(self, verb: Verb) -> Who:
        if self.scope.is_victim and not verb.between_two:
            return Who.OWN
        # `look, steal-card` is one rival.
        they = Who.RIVAL if self.scope.they is Who.LEADER else self.scope.they
        shares = verb.noun is PLAYER and verb.who in CHOSEN and they in (verb.who, Who.RIVAL)
        return Who.THEY if shares else verb.who

    def _aimed(self, verb: Verb, do: Do) -> Effect:
        if verb.between_two and do.who is Who.OWN:
            raise ValueError(f"`{verb.name}` must fall on another player")
        if verb.is_reflexive and do.who is not Who.OWN:
            return self._as(do.who, (replace(do, who=Who.OWN),))
        if do.reach is Reach.SAME:
            self.scope = self.scope._replace(it=(*self.scope.it, verb))
        elif do.reach is Reach.CHOICE and do.who not in SEVERAL and not verb.noun.open_count:
            they = do.who if do.who in CHOSEN else self.scope.they
            self.scope = self.scope._replace(they=they, it=self.scope.it if verb.noun is PLAYER else (verb,))
        return do

    # Conditions and powers

    def _condition(self, may_roll: bool) -> Condition:
        tests = [self._test(self._clause("a condition"), may_roll)]
        while self._skip("and"):
            self._count_one()
            tests.append(self._test(self._clause("a condition"), may_roll))
        if self._next() == "or":
            raise ValueError("a condition takes `and` but not `or`; for `2 or more`, write `at least 2`")
        if self.tokens[:2] == [",", "then"]:
            self._skip(",")
        return tuple(tests)

    def _test(self, clause: Clause, may_roll: bool) -> Test:
        if clause.take("not"):
            test = self._test(clause, may_roll)
            return test.test if isinstance(test, Not) else Not(test)
        if clause.take("roll"):
            face = clause.pattern(r"[2-6]")
            if not (face and may_roll):
                raise ValueError("a roll goes in `effects`, needs 2 to 6, and reads `if roll 4+ then ...`")
            clause.finish("roll", spare="i you least die")
            return RollsAtLeast(int(face[0]))
        is_count = any(word.isdigit() or word in ("no", "most", "fewest") for word in clause.stems)
        has_noun = is_count and Clause(clause.tokens, {}).name(self.language.nouns)
        if not has_noun and (fact := clause.name(self.language.facts)):  # `2 cubes in red` is not `in-red`
            clause.finish(fact, spare="i me you my your it")
            return IsSo(fact)
        how, number = clause.one_of(_COMPARISONS), clause.pattern(r"\d{1,3}")
        if clause.take("no"):
            return Compare(self._counting(clause), Comparison.EXACTLY, 0)
        count = self._counting(clause, self.language.facts)
        return Compare(count, how or Comparison.AT_LEAST, int(number[0]) if number else 1)

    def _per(self, clause: Clause) -> Count | None:
        if "per" not in clause.stems and " for each " not in f" {' '.join(clause.stems)} ":
            return None
        start = clause.stems.index("per" if "per" in clause.stems else "for")
        words = clause.tokens[start + 1 + (clause.stems[start] == "for") :]
        del clause.tokens[start:]
        return self._counting(Clause(words, {}))

    def _counting(self, clause: Clause, others: Collection[str] = ()) -> Count:
        nouns, who = self.language.nouns, self._who(clause) or Who.OWN
        noun = nouns[clause.name(nouns) or clause.refuse("thing to count or condition", [*nouns, *others])]
        filters = self._filters(clause, noun, noun.name, "there hand")
        if filters and noun.open_count:
            raise ValueError(f"`{filters[0]}` would count what is secret; leave it out")
        return Count(noun.name, who if noun.owned else Who.OWN, filters)

    def _grant(self, clause: Clause) -> Grant:
        powers, per = self.language.powers, self._per(clause)
        name = clause.name(powers) or clause.refuse("power", powers)
        power = powers[name]
        self._check_section(name, power.only_in)
        amount = self._amount(clause, name, MOST_AMOUNT)
        if (amount or per) and (not power.amount or (amount and amount.by_die)):
            raise ValueError(f"`{name}` takes no {'die' if power.amount else 'number'}")
        amount = amount or self._amount(Clause([power.amount.lower()], {}), name, MOST_AMOUNT) or ONE
        if name != IMMUNE:
            return Grant(name, replace(amount, per=per), self._filters(clause, power.noun, name))
        verbs = [name for name, verb in self.language.verbs.items() if verb.listed and verb.noun.owned]
        named = [clause.name(verbs) or clause.refuse("verb", verbs)]
        named += iter(lambda: clause.name(verbs), None)
        clause.finish(name, verbs)
        return Grant(name, words=tuple(named))

    # Words

    def _who(self, clause: Clause, first: bool = False) -> Who | None:
        clause.take("of their choice")
        who = clause.one_of(WHO_WORDS, first)
        if who is Who.PLAYER and not self.scope.is_other:
            return Who.OWN
        if who is Who.THEY and not self.scope.they:
            if not self.scope.is_victim:
                raise ValueError("`they` needs a player to have been chosen earlier on the card")
            return Who.OWN
        return who

    def _amount(self, clause: Clause, name: str, most: int) -> Amount | None:
        if clause.pattern(f"d{DIE_FACES}"):
            return Amount(by_die=True)
        if not (found := clause.pattern(r"([-−]?\d+)(l?)|()(l)")):
            return None
        digits, by_level = found[1] or "1", bool(found[2] or found[4])
        if by_level and not self.language.has_levels:
            raise ValueError("nothing in this game has a level, so there is no `L`; give a number")
        if not (digits.isdecimal() and len(digits) < 4 and 1 <= int(digits) <= most):
            raise ValueError(f"`{name}` takes a whole number from 1 to {most}, not `{found[0][:40]}`")
        return Amount(int(digits), by_level)

    def _filters(self, clause: Clause, noun: Noun | None, name: str, spare: str = "") -> tuple[str, ...]:
        """They are the last words to be taken."""
        known = noun.filters if noun else {}
        filters = clause.some_of(known)
        for each in filters:
            self._check_section(each, known[each].only_in)
        clause.finish(name, known, f"{noun.name} {noun.one} {spare}" if noun else spare)
        return filters

    def _check_section(self, name: str, sections: tuple[str, ...]) -> None:
        if sections and self.section not in sections:
            raise ValueError(f"`{name}` can't be used among the {self.section}, only the {one_of(sections)}")

    def _clause(self, wanted: str, across: Collection[str] = ()) -> Clause:
        words = []
        while self.tokens and (self._next() not in _STRUCTURE or self._next() in across):
            words.append(self.tokens.pop(0))
        if not words:
            place = f"before `{self.tokens[0]}`" if self.tokens else "at the end"
            raise ValueError(f"{wanted} is missing {place}")
        return Clause([word for word in words if word not in across], self.language.aliases)

    def _deeper(self) -> _Scope:
        if self.scope.depth >= MOST_NESTING:
            raise ValueError(f"effects may lie at most {MOST_NESTING} deep inside others")
        return self.scope._replace(depth=self.scope.depth + 1)

    def _count_one(self) -> None:
        self.size += 1
        if self.size > MOST_EFFECTS:
            raise ValueError(f"a line may have at most {MOST_EFFECTS} parts")

    def _next(self) -> str:
        return stem(self.tokens[0]) if self.tokens else ""

    def _skip(self, *words: str) -> bool:
        return self._next() in words and bool(self.tokens.pop(0))

    def _skip_to(self, word: str) -> bool:
        """A comma may come before it."""
        if self._next() in ",;" and [*map(stem, self.tokens[1:2])] == [word]:
            self.tokens.pop(0)
        return self._skip(word)

    def _expect(self, word: str, complaint: str) -> None:
        if not self._skip(word):
            raise ValueError(complaint)

    def _end(self) -> None:
        if self.tokens:
            fixes = {"or": "put `either` before the first option", "else": "it needs an `if ... then` first"}
            fix = fixes.get(self._next(), "put a comma before it, or leave it out")
            raise ValueError(f"`{self.tokens[0]}` is out of place; {fix}")
