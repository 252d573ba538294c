"""What a changed pack changes, in plain sentences."""

import math
from collections.abc import Iterable, Iterator

from game.lab.estimates import Ratio, z_for
from game.lab.findings import FEWEST_GAMES, Finding, comparisons, naming, points, too_few
from game.lab.record import Item
from game.lab.tally import Counted, Tally


def changes(before: Tally, after: Tally) -> list[Finding]:
    """Errors are reckoned as if the two runs were unrelated, which errs towards saying too little."""
    listed = [*_only_in(after, before, "New"), *_only_in(before, after, "Gone"), *map(Finding, after.weighed)]
    if (finished := min(before.finished, after.finished)) < FEWEST_GAMES:
        return [*listed, too_few(finished)]
    z = z_for(comparisons(after) + 1)
    found = []
    if _differ(before.length, after.length, z):
        was, now = before.length.value, after.length.value
        found.append(Finding(f"Games take {now:.1f} turns a player on average, where they took {was:.1f}."))
    wins = [
        (new.item, f"{old.rate:.0%} to {new.rate:.0%}")
        for old, new in pairs(before.roles, after.roles)
        if _shares_differ(old.rate, old.played, new.rate, new.played, z)
    ]
    uses, draws = [], []
    for old, new in pairs(before.cards, after.cards):
        if _shares_differ(old.use_rate, min(old.had, finished), new.use_rate, min(new.had, finished), z):
            uses.append((new.item, f"{old.use_rate:.0%} to {new.use_rate:.0%}"))
        if _differ(old.drawn.edge, new.drawn.edge, z):
            draws.append(
                (new.item, f"{points(old.drawn.edge.value)} to {points(new.drawn.edge.value)} points")
            )
    found += *naming("Wins changed", wins), *naming("Use changed", uses), *naming("Worth changed", draws)
    return [*listed, *(found or [Finding(f"No change in play stands out from luck in {finished:,} games.")])]


def name_of(item: Item) -> tuple[str, str]:
    """What makes it the same thing in another pack."""
    return item.group, item.name


def pairs(before: Iterable[Counted], after: Iterable[Counted]) -> list[tuple[Counted, Counted]]:
    old = {name_of(thing.item): thing for thing in before}
    return [(old[name_of(thing.item)], thing) for thing in after if name_of(thing.item) in old]


def _only_in(this: Tally, other: Tally, opening: str) -> Iterator[Finding]:
    here, there = this.series.recorder, other.series.recorder
    known = set(map(name_of, there.roles + there.cards))
    yield from naming(opening, [(it, it.group) for it in here.roles + here.cards if name_of(it) not in known])


def _differ(one: Ratio, other: Ratio, z: float) -> bool:
    enough = min(one.games, other.games) >= FEWEST_GAMES
    return enough and abs(one.value - other.value) > z * math.hypot(one.error, other.error)


def _shares_differ(one: float, trials: int, other: float, other_trials: int, z: float) -> bool:
    if min(trials, other_trials) < FEWEST_GAMES:
        return False
    both = (one * trials + other * other_trials) / (trials + other_trials)
    return abs(one - other) > z * math.sqrt(both * (1 - both) * (1 / trials + 1 / other_trials))
