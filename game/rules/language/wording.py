"""Rules text, written from what a card does, so the two can't disagree.

A sentence may use `{n}` (a number in words), `{digits}`, `{s}` (a plural or, in a moment, a verb's ending),
`{who}`, `{whose}`, `{what}` (the whole target), `{thing}` (the noun with its adjectives) and `{kinds}` (those
alone). Where a language inflects a word, its translation lists the forms as `a|b|c`, and a sentence picks
one, as in `{who:2}`. The catalogue says which form is which.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

from game.content.words import later
from game.rules.language.syntax import (
    Amount,
    As,
    Compare,
    Comparison,
    Condition,
    Do,
    Effect,
    Effects,
    Either,
    Grant,
    If,
    IsSo,
    Not,
    Paying,
    Reach,
    RollsAtLeast,
    Test,
    Trigger,
    Who,
)
from game.rules.language.vocabulary import CHOOSE, IMMUNE, PLAYER, Language, Noun

_NUMBERS = later("no|one|two|three|four|five|six|seven|eight|nine")
_PLAYERS = {
    Who.OWN: later("you|your"),
    Who.PLAYER: later("this card's player|this card's player's"),
    Who.THEY: later("that player|that player's"),
    Who.RIVAL: later("a rival|a rival's"),
    Who.ANYONE: later("any player|any player's"),
    Who.LEADER: later("the leader|the leader's"),
    Who.LEFT: later("the player to your left|your left neighbour's"),
    Who.RIGHT: later("the player to your right|your right neighbour's"),
    Who.EACH_RIVAL: later("each rival|each rival's"),
    Who.EVERYONE: later("each player|each player's"),
}
_PRONOUNS = {"your": "their", "yours": "theirs", "you": "they", "You": "They"}
_SOME = {
    None: later("{n} {thing}"),
    Who.OWN: later("{n} of your {things}"),
    Who.RIVAL: later("{n} of your rivals' {things}"),
    Who.ANYONE: later("any {n} {thing}"),
}
_ALL = {
    None: later("all the {things}"),
    Who.OWN: later("all your {things}"),
    Who.RIVAL: later("all your rivals' {things}"),
    Who.EACH_RIVAL: later("all your rivals' {things}"),
    Who.ANYONE: later("all {things}"),
    Who.EVERYONE: later("all {things}"),
}
_COMPARED = {
    Comparison.AT_LEAST: later("{has} at least {n} {thing}"),
    Comparison.AT_MOST: later("{has} at most {n} {thing}"),
    Comparison.EXACTLY: later("{has} exactly {n} {thing}"),
    Comparison.FEWEST: later("{has} fewer {things} than anyone else"),
    Comparison.MOST: later("{has} more {things} than anyone else"),
}


class _Forms(str):
    def __format__(self, form: str) -> str:
        forms = self.split("|")
        return forms[min(int(form or 0), len(forms) - 1)]


def _described(noun: str, adjectives: list[str]) -> str:
    text = " ".join([*(each for each in adjectives if "{thing}" not in each), noun])
    for each in adjectives:
        text = each.format(thing=text) if "{thing}" in each else text
    return text


def _is_roll(condition: Condition) -> bool:
    first = condition[0]
    return len(condition) == 1 and isinstance(first.test if isinstance(first, Not) else first, RollsAtLeast)


def sentence(clause: str) -> str:
    return clause and f"{clause[0].upper()}{clause[1:]}{'' if clause.endswith(('.', '.”')) else '.'}"


@dataclass(frozen=True)
class Wording:
    """Its methods give clauses, with no capital or full stop, but for `sentences`."""

    language: Language
    say: Callable[[str], str]
    """Translates, or not."""
    level: int | None = None
    """To work out `L`."""

    def fill(self, template: str, **slots: str) -> str:
        return self.say(template).format(**slots)

    def sentences(self, effects: Effects) -> str:
        clauses = (
            ". ".join(self._do(each)) if isinstance(each, Do) else self.effect(each) for each in effects
        )
        return " ".join(map(sentence, clauses))

    def effects(self, effects: Effects) -> str:
        return self._in_turn(effects, self.effect)

    def to_do(self, effects: Effects) -> str:
        """To follow `may`, `must` or `to`."""
        return self._in_turn(effects, self._to_do)

    def _in_turn(self, effects: Effects, word: Callable[[Effect], str]) -> str:
        """Brackets show where a wrapper ends, if more follows it."""
        clauses = [word(each) if isinstance(each, Do) else f"({word(each)})" for each in effects[:-1]]
        clauses += map(word, effects[-1:])
        return self.joined(later("{a}, then {b}"), clauses) or self.say(later("do nothing"))

    def _to_do(self, effect: Effect) -> str:
        match effect:
            case As(who, (Either((only, ())),)):
                return self.made(later("let {who} {what}"), self.to_do(only), who)
            case As(who, effects):
                return self.made(later("have {who} {what}"), self.to_do(effects), who)
            case Either((only, ())):
                return self.fill(later("choose whether to {what}"), what=self.to_do(only))
            case If(condition) if not _is_roll(condition):
                return self.fill(later("do this: {what}"), what=self.effect(effect))
        return self.effect(effect)

    def _closed(self, effects: Effects) -> str:
        """To stand before `or` or `otherwise`, which a wrapper at its end would seem to own."""
        text = self.effects(effects)
        return f"({text})" if effects and isinstance(effects[-1], If | Either) else text

    def effect(self, effect: Effect) -> str:
        match effect:
            case As(who, (Either((only, ())),)):
                return self.made(later("{who} may {what}"), self.to_do(only), who)
            case As(who, effects):
                return self.made(later("{who} must {what}"), self.to_do(effects), who)
            case Either(((Either((_, ())) as inner,), ())):
                return self.effect(inner)
            case Either((only, ())):
                return self.fill(later("you may {what}"), what=self.to_do(only))
            case Either(options):
                listed = self.joined(later("{a}; or {b}"), map(self._closed, options))
                return self.fill(later("choose one: {what}"), what=listed)
            case If(condition, then, otherwise):
                return self._if(condition, then, otherwise)
            case Paying(cost, effects):
                return self.fill(later("{cost} to {what}"), cost=self.effects(cost), what=self.to_do(effects))
        assert isinstance(effect, Do)
        deed, *notes = self._do(effect)
        return " ".join([deed, *(f"({note[0].lower()}{note[1:]})" for note in notes)])

    def made(self, template: str, clause: str, who: Who) -> str:
        """A clause said of another player. English changes its pronouns; other languages may quote it."""
        if self.say(template) == template:
            clause = re.sub(r"\b(yours?|[Yy]ou)\b", lambda found: _PRONOUNS[found[0]], clause)
            clause = re.sub(r"\b(of|on|from|with|at|make|have|let) they\b", r"\1 them", clause)
            if who is Who.ANYONE:  # `any player must` would seem to mean all of them
                return template.format(who="a player of your choice", what=clause)
        return self.fill(template, what=clause, **self._player(who))

    def condition(self, condition: Condition) -> str:
        return self.joined(later("{a} and {b}"), map(self._test, condition))

    def trigger(self, trigger: Trigger) -> str:
        moment = self.language.moments[trigger.moment]
        if trigger.moment == CHOOSE:
            return self.say(moment.sentence)
        slots = self._player(trigger.who) | self._things(moment.noun or PLAYER, trigger.filters)
        is_own = trigger.who is Who.OWN
        what = self.fill(moment.sentence, **slots, s="" if is_own else "s", are="are" if is_own else "is")
        if not trigger.once:
            return self.fill(later("when {what}"), what=what)
        if self.language.by_rounds:
            return self.fill(later("once a round, when {what}"), what=what)
        return self.fill(later("once a turn, when {what}"), what=what)

    def grant(self, grant: Grant) -> str:
        power, slots = self.language.powers[grant.power], self._number(grant.amount)
        if grant.power == IMMUNE:
            slots["what"] = self.joined(later("{a} or {b}"), map(self._barred, grant.words))
        elif power.noun:
            slots |= self._things(power.noun, grant.words)
        text = self._scaled(self.fill(power.sentence, **slots), grant.amount)
        if grant.condition:
            return self.fill(
                later("if {condition}, {what}"), condition=self.condition(grant.condition), what=text
            )
        return text

    def joined(self, template: str, clauses: Iterable[str]) -> str:
        text = ""
        for clause in clauses:
            text = self.fill(template, a=text, b=clause) if text else clause
        return text

    def _do(self, do: Do) -> list[str]:
        """The deed, and any further sentences that the verb has."""
        verb = self.language.verbs[do.verb]
        number = self._number(do.amount)
        is_several = not verb.counted and bool(number["s"])
        slots = number | self._player(do.who) | self._things(verb.noun, do.filters, is_several)
        who = do.who if verb.noun.owned and not verb.noun.open_count else None
        if alone := next(filter(None, (verb.noun.filters[name].alone for name in do.filters)), ""):
            what = alone
        elif do.reach is Reach.SAME:
            what = later("that {thing}")
        elif do.reach is Reach.ALL:
            what = _ALL.get(Who.OWN if verb.noun.open_count else who, later("all of {whose} {things}"))
        elif who is Who.RIVAL and not is_several:
            what = later("a rival's {thing}")
        else:
            what = _SOME.get(who, later("{n} of {whose} {things}"))
        how_many = self._number(Amount()) if verb.counted else {}
        whole = self.fill(verb.sentence, **slots, what=_Forms(self.fill(what, **slots | how_many)))
        text, *notes = whole.split(". ")
        if is_several and verb.noun is PLAYER:
            times = later("{what}, twice") if slots["digits"] == "2" else later("{what}, {n} times")
            text = self.fill(times, what=text, n=slots["n"])
        return [self._scaled(text, do.amount), *notes]

    def _barred(self, name: str) -> str:
        verb = self.language.verbs[name]
        slots = self._number(Amount()) | self._player(Who.OWN) | self._things(verb.noun, ())
        what = later("{things}") if verb.is_reflexive else later("your {things}")
        text = self.fill(verb.sentence, **slots, what=_Forms(self.fill(what, **slots))).partition(". ")[0]
        return self.fill(later("make you {what}"), what=text) if verb.is_reflexive else text

    def _scaled(self, text: str, amount: Amount) -> str:
        if per := amount.per:
            noun = self.language.nouns[per.noun]
            slots = self._things(noun, per.filters) | {"has": self._has(per.who), "what": text}
            owned, unowned = later("{what} for each {thing} {has}"), later("{what} for each {thing}")
            text = self.fill(owned if noun.owned else unowned, **slots)
        return self.fill(later("roll a die, and {what}"), what=text) if amount.by_die else text

    def _if(self, condition: Condition, then: Effects, otherwise: Effects) -> str:
        template, slots = later("if {condition}, {what}"), {"condition": self.condition(condition)}
        match condition:
            case (RollsAtLeast(face),):
                template, slots = later("roll a die. On {digits}+, {what}"), {"digits": str(face)}
            case (Not(RollsAtLeast(face)),):
                template, slots = later("roll a die. On {digits} or less, {what}"), {"digits": str(face - 1)}
        is_open = then and isinstance(last := then[-1], If) and last.otherwise
        text = self.fill(
            template, **slots, what=self._closed(then) if otherwise or is_open else self.effects(then)
        )
        return (
            self.fill(later("{a}; otherwise {b}"), a=text, b=self.effects(otherwise)) if otherwise else text
        )

    def _test(self, test: Test) -> str:
        match test:
            case IsSo(fact):
                return self.say(self.language.facts[fact].sentence)
            case Not(IsSo(fact)) if denial := self.language.facts[fact].denial:
                return self.say(denial)
            case Not(inner):
                return self.fill(later("it is not so that {what}"), what=self._test(inner))
            case RollsAtLeast(face):
                return self.fill(later("you roll {digits}+"), digits=str(face))
        assert isinstance(test, Compare)
        noun, template = self.language.nouns[test.count.noun], _COMPARED[test.how]
        if test.number == 0 and test.how in (Comparison.EXACTLY, Comparison.AT_MOST):
            template = later("{has} no {things}")
        has = self._has(test.count.who) if noun.owned else self.say(later("the table has"))
        slots = self._number(Amount(test.number)) | self._things(noun, test.count.filters, test.number != 1)
        return self.fill(template, **slots, has=has)

    def _has(self, who: Who) -> str:
        return self.fill(later("you have") if who is Who.OWN else later("{who} has"), **self._player(who))

    def _player(self, who: Who) -> dict[str, str]:
        forms = _Forms(self.say(_PLAYERS[who]))
        return {"who": forms, "whose": f"{forms:1}"}

    def _number(self, amount: Amount) -> dict[str, str]:
        number, words = amount.number * ((self.level or 1) if amount.by_level else 1), self.say(_NUMBERS)
        if amount.by_die:
            return dict.fromkeys(("n", "digits"), self.say(later("that many"))) | {"s": "s"}
        if amount.by_level and self.level is None:
            return dict.fromkeys(("n", "digits"), f"{number if number > 1 else ''}L") | {"s": "s"}
        word = words.split("|")[number] if number <= words.count("|") else str(number)
        return {"n": word, "digits": str(number), "s": "s" * (number != 1)}

    def _things(self, noun: Noun, filters: Iterable[str], is_several: bool = False) -> dict[str, str]:
        groups = groupby(filters, lambda name: noun.filters[name].group or name)
        adjectives = [
            self.joined(later("{a} or {b}"), (self.say(noun.filters[name].adjective) for name in names))
            for _, names in groups
        ]
        one, many = (
            _Forms("|".join(_described(form, adjectives) for form in self.say(word).split("|")))
            for word in (noun.one, noun.many)
        )
        return {"thing": many if is_several else one, "things": many, "kinds": " ".join(adjectives)}
