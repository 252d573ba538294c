"""What one clause means: a deed, a test, a lasting power or a moment. `parser` puts them together."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.core.errors import one_of
from game.rules.language.clauses import WHO_WORDS, Clause
from game.rules.language.limits import DIE_FACES, MOST_AMOUNT
from game.rules.language.syntax import (
    CHOSEN,
    ONE,
    SEVERAL,
    Amount,
    As,
    Compare,
    Comparison,
    Count,
    Do,
    Effect,
    Effects,
    Grant,
    IsSo,
    Not,
    Reach,
    RollsAtLeast,
    Test,
    Trigger,
    Who,
)
from game.rules.language.vocabulary import CHOOSE, IMMUNE, PLAYER, Language, Noun, Verb

COMPARISONS = {
    "at least": Comparison.AT_LEAST,
    "at most": Comparison.AT_MOST,
    "exactly": Comparison.EXACTLY,
    "fewest": Comparison.FEWEST,
    "most": Comparison.MOST,
}
_OPPOSITES = {Who.OWN: Who.OWN, Who.RIVAL: Who.EACH_RIVAL, Who.ANYONE: Who.EVERYONE}
"""If it is not so that a rival has something, each rival lacks it."""


class Scope(NamedTuple):
    """Who is carrying out the effects being read, and what they have chosen, which later verbs share."""

    is_victim: bool = False
    """Verbs fall on the doer's own things unless they say otherwise."""
    is_other: bool = False
    is_repeated: bool = False
    is_named: bool = False
    """The line has said who the doer is."""
    they: Who | None = None
    it: tuple[Verb, ...] = ()
    """The verbs that have fallen on the thing last chosen."""
    has_it: bool = False
    """Something is meant by `it` even without those, as the thing that set a trigger off."""
    depth: int = 0


class Meanings:
    def __init__(self, language: Language, line: str, section: str) -> None:
        self.language, self.line, self.section, self.scope = language, line, section, Scope()

    # Deeds

    def deed(self, clause: Clause) -> Effect:
        verbs = {name: verb for name, verb in self.language.verbs.items() if verb.listed}
        per = self._per(clause)
        verb = verbs[clause.name(verbs) or clause.refuse("verb", verbs)]
        self._check_section(verb.name, verb.only_in)
        who = self._owner(clause, verb)
        reach = clause.one_of({"all": Reach.ALL, "each": Reach.ALL, "it": Reach.SAME}) or Reach.CHOICE
        amount = replace(self._amount(clause, verb.name, verb.most) or ONE, per=per)
        filters = self._filters(clause, verb.noun, verb.name, verb.sentence)
        if any(verb.noun.filters[name].alone for name in filters):
            who = Who.OWN
        if reach is not Reach.CHOICE and (verb.noun is PLAYER or (amount != ONE and not verb.counted)):
            raise ValueError(f"`{verb.name}` can't take `all` or `it` here; give a number or a player alone")
        if reach is Reach.SAME and not (self.scope.it or self.scope.has_it):
            raise ValueError("`it` needs something to have been chosen earlier on the card")
        if who is None and reach is Reach.CHOICE and not filters and self._shares_thing(verb, amount):
            reach = Reach.SAME
        who = who or self._usual_who(verb, clause)
        return self._aimed(verb, Do(verb.name, who, amount, filters or verb.usual_filters, reach))

    def done_by(self, who: Who, effects: Effects) -> As:
        if who in SEVERAL and self.scope.is_repeated:
            raise ValueError("one `each` can't lie inside another; put a comma between them")
        if who in CHOSEN:
            self.scope = self.scope._replace(they=who)
        return As(who, effects)

    def _owner(self, clause: Clause, verb: Verb) -> Who | None:
        """A player who is named after the verb."""
        is_aimless = not verb.noun.owned or (verb.is_reflexive and verb.noun is not PLAYER)
        if is_aimless and "player" not in clause.stems and "rival" not in clause.stems:
            clause.take("any")  # `discard any card`
        who = self.who(clause)
        # `draw a card from a rival` must not make the rival draw.
        is_backwards = verb.is_reflexive and (is_aimless or "from" in clause.stems) and who is not Who.OWN
        if who and (is_backwards or not verb.noun.owned):
            fix = f"to make one do it, put them first, as in `a rival must {verb.name}`"
            raise ValueError(f"`{verb.name}` can't be done to another player or their things; {fix}")
        return who

    def _shares_thing(self, verb: Verb, amount: Amount) -> bool:
        """`break, steal-component` is one Component, but `break, break` is two. A victim picks afresh."""
        last = () if self.scope.is_victim else self.scope.it
        is_alike = bool(last) and (last[0].noun, last[0].who) == (verb.noun, verb.who)
        return is_alike and verb not in last and (amount == ONE or verb.counted)

    def _usual_who(self, verb: Verb, clause: Clause) -> Who:
        if (self.scope.is_victim and not verb.between_two) or (self.scope.is_named and verb.is_reflexive):
            return Who.OWN
        is_keyword = verb.name in self.line if "-" in verb.name else not clause.tokens
        if verb.is_reflexive and verb.who is not Who.OWN and not is_keyword:
            if verb.noun is PLAYER:  # `discard-random` is an attack, but `discard a random card` isn't
                return Who.OWN
            raise ValueError(f"say who is to `{verb.name}`, as in `a rival must {verb.name}`")
        # `look, steal-card` is one rival.
        they = Who.RIVAL if self.scope.they in CHOSEN - {Who.ANYONE} else self.scope.they
        shares = verb.noun is PLAYER and verb.who in CHOSEN and they in (verb.who, Who.RIVAL)
        return Who.THEY if shares else verb.who

    def _aimed(self, verb: Verb, do: Do) -> Effect:
        if verb.between_two and do.who is Who.OWN:
            raise ValueError(f"`{verb.name}` must fall on another player")
        if verb.is_reflexive and do.who is not Who.OWN:
            return self.done_by(do.who, (replace(do, who=Who.OWN),))
        if do.reach is Reach.SAME:
            self.scope = self.scope._replace(it=(*self.scope.it, verb))
        elif do.reach is Reach.CHOICE and do.who not in SEVERAL and not verb.noun.open_count:
            they = do.who if do.who in CHOSEN else self.scope.they
            self.scope = self.scope._replace(they=they, it=self.scope.it if verb.noun is PLAYER else (verb,))
        return do

    # Tests, powers and moments

    def test(self, clause: Clause, may_roll: bool) -> Test:
        if clause.take("not"):
            return _denied(self.test(clause, may_roll))
        if clause.take("roll"):
            if not may_roll:
                raise ValueError("a roll goes in `effects`, and reads `if roll 4+ then ...`")
            return _roll(clause)
        if "more" in clause.stems or "fewer" in clause.stems:
            raise ValueError("compare with a number, as in `more than 2`, or with everyone: `most`, `fewest`")
        is_count = any(word.isdigit() or word in ("no", "most", "fewest") for word in clause.stems)
        has_noun = is_count and Clause(clause.tokens, {}).name(self.language.nouns)
        if not has_noun and (fact := clause.name(self.language.facts)):  # `2 cubes in red` is not `in-red`
            if {"rival", "leader", "they", "player", "anyone"} & {*clause.stems}:
                raise ValueError(f"`{fact}` can be asked only of oneself; leave the other player out")
            clause.finish(fact, spare="i me you my your it")
            return IsSo(fact)
        how, number = clause.one_of(COMPARISONS), clause.pattern(r"\d{1,3}")
        if not (how or number) and clause.take("no"):
            return Compare(self._counting(clause), Comparison.EXACTLY, 0)
        count = self._counting(clause, self.language.facts)
        if how in (Comparison.MOST, Comparison.FEWEST):
            if number or count.who in SEVERAL or not self.language.nouns[count.noun].owned:
                raise ValueError("`most` and `fewest` compare one player with the rest, and take no number")
            return Compare(count, how)
        return Compare(count, how or Comparison.AT_LEAST, int(number[0]) if number else 1)

    def grant(self, clause: Clause) -> Grant:
        powers, per = self.language.powers, self._per(clause)
        name = clause.name(powers) or clause.refuse("power", powers)
        power = powers[name]
        self._check_section(name, power.only_in)
        amount = self._amount(clause, name, MOST_AMOUNT)
        if (amount or per) and (not power.amount or (amount and amount.by_die)):
            raise ValueError(f"`{name}` takes no {'die' if power.amount else 'number'}")
        amount = amount or self._amount(Clause([power.amount.lower()], {}), name, MOST_AMOUNT) or ONE
        if name != IMMUNE:
            return Grant(
                name, replace(amount, per=per), self._filters(clause, power.noun, name, "i my you your")
            )
        verbs = [name for name, verb in self.language.verbs.items() if verb.listed and verb.noun.owned]
        named = [clause.name(verbs) or clause.refuse("verb", verbs)]
        named += iter(lambda: clause.name(verbs), None)
        clause.finish(name, verbs)
        return Grant(name, words=tuple(named))

    def moment(self, whole: Clause) -> Trigger:
        once = any(whole.take(f"once {a} {span}") for a in ("a", "per", "each") for span in ("turn", "round"))
        whole.take("when", first=True)
        clause, moments = Clause(whole.tokens, self.language.aliases), self.language.moments
        is_anyones = clause.stems[:1] in (["a"], ["an"])  # `a Component breaks`
        who = self.who(clause, first=True) or (Who.ANYONE if is_anyones else Who.OWN)
        name = (clause.name(moments) if clause.tokens else CHOOSE) or clause.refuse("moment", moments)
        if "{who" not in moments[name].sentence:  # it comes for each seat, and must fire once
            if who is not Who.OWN and (name == CHOOSE or who is not Who.ANYONE):
                raise ValueError(f"`{name}` takes no player but `I`")
            who = Who.OWN
        who = {Who.EACH_RIVAL: Who.RIVAL, Who.EVERYONE: Who.ANYONE}.get(
            who, who
        )  # it comes for one at a time
        return Trigger(name, who, self._filters(clause, moments[name].noun, name), once or name == CHOOSE)

    # Words

    def who(self, clause: Clause, first: bool = False) -> Who | None:
        clause.take("of their choice")
        who = clause.one_of(WHO_WORDS, first)
        if who is Who.PLAYER and not self.scope.is_other:
            return Who.OWN
        if who is Who.THEY and not self.scope.they:
            if not self.scope.is_victim:
                raise ValueError("`they` needs a player to have been chosen earlier on the card")
            return Who.OWN
        return who

    def _per(self, clause: Clause) -> Count | None:
        stems = clause.stems
        for start, word in enumerate(stems):
            if word == "per" or stems[start : start + 2] == ["for", "each"]:
                words = clause.tokens[start + 1 + (word == "for") :]
                del clause.tokens[start:]
                return self._counting(Clause(words, {}))
        return None

    def _counting(self, clause: Clause, others: Collection[str] = ()) -> Count:
        nouns, who = self.language.nouns, self.who(clause) or Who.OWN
        noun = nouns[clause.name(nouns) or clause.refuse("thing to count or condition", [*nouns, *others])]
        filters = self._filters(clause, noun, noun.name, "there hand")
        if filters and noun.open_count:
            raise ValueError(f"`{filters[0]}` would count what is secret; leave it out")
        if who is not Who.OWN and not noun.owned:
            raise ValueError(f"no player owns a {noun.name}; leave the player out")
        return Count(noun.name, who, filters)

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
        clause.finish(name, known, f"{noun.name} {noun.one} {spare}" if noun else spare, self.language.verbs)
        return filters

    def _check_section(self, name: str, sections: tuple[str, ...]) -> None:
        if sections and self.section not in sections:
            raise ValueError(f"`{name}` can't be used among the {self.section}, only the {one_of(sections)}")


def _roll(clause: Clause) -> Test:
    how, found = clause.one_of(COMPARISONS), clause.pattern(r"\d")
    clause.finish("roll", spare="i you die")
    face = int(found[0]) if found else 0
    how = how or {1: Comparison.AT_MOST, DIE_FACES: Comparison.AT_LEAST}.get(face)
    least = face + (how is Comparison.AT_MOST)
    if how not in (Comparison.AT_LEAST, Comparison.AT_MOST) or not 2 <= least <= DIE_FACES:
        raise ValueError("a roll reads from `roll 2+` to `roll 6`, or from `roll 1` to `roll 5 or less`")
    return RollsAtLeast(least) if how is Comparison.AT_LEAST else Not(RollsAtLeast(least))


def _denied(test: Test) -> Test:
    """Turned round where it can be, since that reads better."""
    match test:
        case Not(inner):
            return inner
        case Compare(count, Comparison.AT_LEAST, number) if number and count.who in _OPPOSITES:
            return Compare(replace(count, who=_OPPOSITES[count.who]), Comparison.AT_MOST, number - 1)
    return Not(test)
