"""Questions that change nothing: what an effect could fall on, whether a condition holds, who has a power."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core import shared
from game.rules.language.syntax import (
    SEVERAL,
    Amount,
    As,
    Cast,
    Compare,
    Comparison,
    Count,
    Do,
    Effect,
    Effects,
    Either,
    Grant,
    If,
    IsSo,
    Not,
    Owned,
    Paying,
    Reach,
    RollsAtLeast,
    Target,
    Test,
    Who,
)
from game.rules.language.vocabulary import IMMUNE, Noun, Source, Table, Verb, at_seat

_OWN, _SAME = Who.OWN, Reach.SAME
"""Looking a member up in its enum takes as long as a call."""
_OTHERS = frozenset({Who.RIVAL, Who.EACH_RIVAL, Who.LEFT, Who.RIGHT})
_NOT_BY_SEATING = frozenset({Who.THEY, Who.PLAYER, Who.LEADER})


def seats_of(table: Table, who: Who, cast: Cast) -> Sequence[int]:
    """Clockwise from the doer."""
    if who not in _NOT_BY_SEATING:
        return _seated(who, cast.seat, table.players)
    if who is Who.THEY:
        return () if cast.them is None else (cast.them,)
    if who is Who.PLAYER:
        return (cast.player,)
    seats = _seated(Who.EVERYONE, cast.seat, table.players)
    best = max(map(table.standing, seats))
    return [seat for seat in seats if table.standing(seat) == best]


@shared
def _seated(who: Who, seat: int, players: int) -> tuple[int, ...]:
    seats = *range(seat, players), *range(seat)
    if who is Who.OWN:
        return (seat,)
    if who is Who.LEFT or who is Who.RIGHT:
        return (seats[1 if who is Who.LEFT else -1],)
    return seats[1:] if who is Who.RIVAL or who is Who.EACH_RIVAL else seats


def passes(table: Table, noun: Noun, filters: Iterable[str], cast: Cast, target: Target | None) -> bool:
    groups: dict[str, bool] = {}
    for name in filters:
        word = noun.filters[name]
        groups[word.group or name] = groups.get(word.group or name) or word.test(table, cast, target)
    return all(groups.values())


def candidates(table: Table, effect: Do | As, cast: Cast) -> list[Target]:
    """All that its words point to, whether or not it would work on them."""
    if isinstance(effect, As):
        return [at_seat(seat) for seat in seats_of(table, effect.who, cast)]
    return _named(table, table.LANGUAGE.verbs[effect.verb].noun, effect, cast)


def _named(table: Table, noun: Noun, do: Do, cast: Cast) -> list[Target]:
    found: list[Target] = []
    if do.reach is _SAME:
        target = cast.target
        if target and target in noun.find(table, target.seat if isinstance(target, Owned) else cast.seat):
            found.append(target)
    elif do.who is _OWN or not noun.owned:
        found += noun.find(table, cast.seat)
    else:
        for seat in seats_of(table, do.who, cast):
            found += noun.find(table, seat)
    if found and do.filters:
        return [*filter(partial(passes, table, noun, do.filters, cast), found)]
    return found


def works_on(table: Table, verb: Verb, cast: Cast, target: Target) -> bool:
    if verb.needs and not verb.needs(table, cast, target):
        return False
    owner = target.seat if isinstance(target, Owned) else cast.seat
    if verb.between_two and owner == cast.seat and isinstance(target, Owned):
        return False
    if owner == cast.player or verb.name not in table.pack.resisted or not verb.noun.owned:
        return True
    return not any(verb.name in grant.words for _, grant, _ in grants(table, owner, IMMUNE))


def choices(table: Table, effect: Do | As, cast: Cast) -> list[Target]:
    """One of each target that it would work on."""
    if not isinstance(effect, Do):
        return _able_seats(table, effect, cast)
    verb = table.LANGUAGE.verbs[effect.verb]
    found = _worked_on(table, verb, effect, cast)
    are_distinct = len(found) < 2 or (isinstance(found[0], Owned) and not verb.noun.alike)
    return found if are_distinct else list(dict.fromkeys(found))


def _able_seats(table: Table, effect: As, cast: Cast) -> list[Target]:
    seats = seats_of(table, effect.who, cast)
    return [at_seat(seat) for seat in seats if could(table, effect.effects, cast.done_by(seat))]


def _worked_on(table: Table, verb: Verb, do: Do, cast: Cast) -> list[Target]:
    """Copies are listed each time."""
    if not (found := _named(table, verb.noun, do, cast)):
        return found
    if (
        verb.between_two and (do.who not in _OTHERS or do.reach is _SAME)
    ) or verb.name in table.pack.resisted:
        return [*filter(partial(works_on, table, verb, cast), found)]
    needs = verb.needs  # all that `works_on` would ask
    return [*filter(partial(needs, table, cast), found)] if needs else found


def could(table: Table, effects: Effects, cast: Cast, knower: int | None = None) -> bool:
    """Whether any of them would do something, judged by what is public and by the `knower`'s own secrets."""
    for effect in effects:
        if not isinstance(effect, Do):
            if _could(table, effect, cast, knower):
                return True
        elif not effect.amount.per or count(table, effect.amount.per, cast):
            verb = table.LANGUAGE.verbs[effect.verb]
            open_count = verb.noun.open_count if knower != cast.seat else None
            if open_count(table, cast.seat) if open_count else _worked_on(table, verb, effect, cast):
                return True
    return False


def _could(table: Table, effect: Effect, cast: Cast, knower: int | None) -> bool:
    match effect:
        case As():
            return bool(choices(table, effect, cast))
        case Either(options):
            return any(could(table, option, cast, knower) for option in options)
        case If(condition, then, otherwise):
            if effect.rolls:
                return could(table, then + otherwise, cast, knower)
            return could(table, then if holds(table, condition, cast) else otherwise, cast, knower)
    assert isinstance(effect, Paying)
    has_means = can_pay(table, effect.cost, cast) if knower == cast.seat else could(table, effect.cost, cast)
    return has_means and could(table, effect.effects, cast, knower)


def can_pay(table: Table, cost: Effects, cast: Cast) -> bool:
    """In full, with nothing counted twice. Only the payer may be told."""
    spent: list[tuple[Noun, Sequence[Target]]] = []
    for part in cost:
        assert isinstance(part, Do)
        if part.reach is _SAME:
            continue
        verb, due = table.LANGUAGE.verbs[part.verb], part.amount.number
        means = _worked_on(table, verb, part, cast)
        if verb.counted:
            for each in means:
                stock = verb.needs(table, cast, each) if verb.needs else True
                if stock is True or stock >= due:
                    break
            else:
                return False
            continue
        for noun, gone in spent:
            for each in gone:
                if noun is verb.noun and each in means:
                    means.remove(each)
        if len(means) < due:
            return False
        if len(cost) > 1:
            spent.append((verb.noun, sorted(means, key=means.index)[:due]))
    return True


def count(table: Table, counted: Count, cast: Cast) -> int:
    """Over several players it is their total, and where one would be chosen, the largest."""
    each = [_count_of(table, counted, cast, seat) for seat in seats_of(table, counted.who, cast)]
    return sum(each) if counted.who in SEVERAL else max(each, default=0)


def _count_of(table: Table, counted: Count, cast: Cast, seat: int) -> int:
    noun = table.LANGUAGE.nouns[counted.noun]
    if noun.open_count:
        return noun.open_count(table, seat)
    return sum(passes(table, noun, counted.filters, cast, each) for each in noun.find(table, seat))


def value_of(table: Table, amount: Amount, cast: Cast) -> int:
    """Before any die is rolled."""
    times = count(table, amount.per, cast) if amount.per else 1
    return amount.number * times * (cast.level if amount.by_level else 1)


def holds(table: Table, condition: Iterable[Test], cast: Cast, face: int = 0) -> bool:
    return not condition or all(_holds(table, test, cast, face) for test in condition)


def _holds(table: Table, test: Test, cast: Cast, face: int) -> bool:
    match test:
        case IsSo(fact):
            return table.LANGUAGE.facts[fact].test(table, cast)
        case Not(inner):
            return not _holds(table, inner, cast, face)
        case RollsAtLeast(least):
            return face >= least
    assert isinstance(test, Compare)
    who = test.count.who
    results = (_compares(table, test, cast, seat) for seat in seats_of(table, who, cast))
    return all(results) if who in SEVERAL else any(results)


def _compares(table: Table, test: Compare, cast: Cast, seat: int) -> bool:
    has = _count_of(table, test.count, cast, seat)
    others = (_count_of(table, test.count, cast, other) for other in range(table.players) if other != seat)
    match test.how:
        case Comparison.AT_LEAST:
            return has >= test.number
        case Comparison.AT_MOST:
            return has <= test.number
        case Comparison.EXACTLY:
            return has == test.number
        case Comparison.FEWEST:
            return has < min(others)
        case Comparison.MOST:
            return has > max(others)


def cast_of(seat: int, source: Source, target: Target | None = None, them: int | None = None) -> Cast:
    return Cast(seat, seat, source.number, target, them, source.level, source.at)


def grants(
    table: Table, seat: int, name: str, occasion: Target | None = None
) -> list[tuple[Source, Grant, int]]:
    """Each grant of a power that is in force, with its amount. Facts find the `occasion` as `cast.target`."""
    found, scripts = [], table.pack.scripts
    for source in table.sources(seat):
        for grant in scripts[source.number].grants.get(name, ()):
            amount = grant.amount.number
            if grant.condition or not grant.amount.is_fixed:
                cast = cast_of(seat, source, occasion)
                amount = value_of(table, grant.amount, cast) if holds(table, grant.condition, cast) else 0
            if amount:
                found.append((source, grant, amount))
    return found


def power(table: Table, seat: int, name: str, occasion: Target | None = None) -> int:
    """All its grants together: 0 without any."""
    total = 0
    if name in table.pack.granted:
        for _, _, amount in grants(table, seat, name, occasion):
            total += amount
    return total
