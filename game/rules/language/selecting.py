"""Questions that change nothing: what an effect could fall on, whether a condition holds, who has a power."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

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


def seats_of(table: Table, who: Who, cast: Cast) -> Sequence[int]:
    """Clockwise from the doer."""
    if who is Who.OWN:
        return (cast.seat,)
    if who is Who.THEY:
        return () if cast.them is None else (cast.them,)
    if who is Who.PLAYER:
        return (cast.player,)
    seats = [*range(cast.seat, table.players), *range(cast.seat)]
    if who is Who.LEFT or who is Who.RIGHT:
        return (seats[1 if who is Who.LEFT else -1],)
    if who is Who.LEADER:
        best = max(map(table.standing, seats))
        return [seat for seat in seats if table.standing(seat) == best]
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
    noun = table.LANGUAGE.verbs[effect.verb].noun
    if effect.reach is Reach.SAME:
        owner = cast.target.seat if isinstance(cast.target, Owned) else cast.seat
        found = [cast.target] if cast.target and cast.target in noun.find(table, owner) else []
    else:
        seats = seats_of(table, effect.who, cast) if noun.owned else (cast.seat,)
        found = [each for seat in seats for each in noun.find(table, seat)]
    if found and effect.filters:
        return [each for each in found if passes(table, noun, effect.filters, cast, each)]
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
    if isinstance(effect, As):
        seats = seats_of(table, effect.who, cast)
        return [at_seat(seat) for seat in seats if could(table, effect.effects, cast.done_by(seat))]
    verb = table.LANGUAGE.verbs[effect.verb]
    found = candidates(table, effect, cast)
    if verb.between_two or verb.name in table.pack.resisted:
        found = [each for each in found if works_on(table, verb, cast, each)]
    elif found and (needs := verb.needs):  # all that `works_on` would ask
        found = [each for each in found if needs(table, cast, each)]
    are_distinct = len(found) < 2 or (isinstance(found[0], Owned) and not verb.noun.alike)
    return found if are_distinct else list(dict.fromkeys(found))


def could(table: Table, effects: Effects, cast: Cast, knower: int | None = None) -> bool:
    """Whether any of them would do something, judged by what is public and by the `knower`'s own secrets."""
    return any(_could(table, effect, cast, knower) for effect in effects)


def _could(table: Table, effect: Effect, cast: Cast, knower: int | None) -> bool:
    match effect:
        case Do():
            noun = table.LANGUAGE.verbs[effect.verb].noun
            if effect.amount.per and not count(table, effect.amount.per, cast):
                return False
            if noun.open_count and knower != cast.seat:
                return noun.open_count(table, cast.seat) > 0
            return bool(choices(table, effect, cast))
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
    spent = Counter[tuple[Noun, Target]]()
    for part in cost:
        assert isinstance(part, Do)
        verb, due = table.LANGUAGE.verbs[part.verb], part.amount.number
        if part.reach is Reach.SAME:
            continue
        found = [each for each in candidates(table, part, cast) if works_on(table, verb, cast, each)]
        if verb.counted:
            stocks = [verb.needs(table, cast, each) if verb.needs else True for each in found]
            if not any(stock is True or stock >= due for stock in stocks):
                return False
            continue
        means = [*(Counter((verb.noun, each) for each in found) - spent).elements()]
        if len(means) < due:
            return False
        spent.update(means[:due])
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
    return all(_holds(table, test, cast, face) for test in condition)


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
) -> Iterator[tuple[Source, Grant, int]]:
    """Each grant of a power that is in force, with its amount. Facts find the `occasion` as `cast.target`."""
    for source in table.sources(seat):
        for grant in table.pack.scripts[source.number].grants.get(name, ()):
            cast = cast_of(seat, source, occasion)
            if holds(table, grant.condition, cast) and (amount := value_of(table, grant.amount, cast)):
                yield source, grant, amount


def power(table: Table, seat: int, name: str, occasion: Target | None = None) -> int:
    """All its grants together: 0 without any."""
    if name not in table.pack.granted:
        return 0
    return sum(amount for _, _, amount in grants(table, seat, name, occasion))
