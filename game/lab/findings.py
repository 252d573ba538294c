"""What is out of balance, in plain sentences. Only what is both large and beyond chance is said."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.lab.estimates import Ratio, wilson, z_for
from game.lab.record import Item
from game.lab.tally import CardTotals, Role, Tally, by_group

FEWEST_GAMES = 50
"""With fewer, the formulas for chance can't be trusted."""
WORTH_SAYING = 0.1
"""The smallest difference in wins that matters, as a part of a fair share."""
SELDOM, ALWAYS = 1 / 3, 2.5
"""How often a card is used, against the rest of its group."""
HARDLY_EVER = 0.05
MOST_NAMED = 6


class Finding(NamedTuple):
    sentence: str
    items: tuple[Item, ...] = ()


def findings(tally: Tally) -> list[Finding]:
    """The last one always says how much this many games can tell."""
    found = [_unfinished(tally)] if tally.unfinished_seeds else []
    if tally.finished < FEWEST_GAMES:
        return [*found, too_few(tally.finished)]
    z, fair = z_for(comparisons(tally)), 1 / tally.players
    for group, roles in by_group(tally.roles).items():
        found += _of_roles(group, roles, fair, z)
    for group, cards in by_group(tally.cards).items():
        found += _of_use(group, cards, tally.finished, z)
        found += _of_strength(group, cards, fair, z)
    return [*(found or [Finding("Nothing is clearly out of balance.")]), _reach(tally, z)]


def comparisons(tally: Tally) -> int:
    return len(tally.roles) + 2 * len(tally.cards)


def too_few(finished: int) -> Finding:
    return Finding(f"Too few games to tell: {finished} finished, and it takes {FEWEST_GAMES} at the least.")


def naming(opening: str, named: Sequence[tuple[Item, str]]) -> Iterator[Finding]:
    """One sentence for all of these, each with its figure; none if there are none."""
    if named:
        names = [f"{item.name} ({figure})" for item, figure in named[:MOST_NAMED]]
        *most, last = names + [f"{len(named) - MOST_NAMED} more"] * (len(named) > MOST_NAMED)
        listed = f"{', '.join(most)} and {last}" if most else last
        yield Finding(f"{opening}: {listed}.", tuple(item for item, _ in named))


def use_interval(card: CardTotals, games: int, z: float) -> tuple[float, float]:
    """Chances within one game are not independent, so no more are counted than there were games."""
    trials = min(card.had, games)
    return wilson(card.use_rate * trials, trials, z)


def _unfinished(tally: Tally) -> Finding:
    count = len(tally.unfinished_seeds)
    return Finding(f"{count:,} of {tally.games:,} games never finished, and are left out of the rates.")


def _of_roles(group: str, roles: Iterable[Role], fair: float, z: float) -> Iterator[Finding]:
    odd = []
    for role in sorted(roles, key=lambda role: -abs(role.rate - fair)):
        low, high = role.interval(z)
        matters = role.played >= FEWEST_GAMES and abs(role.rate - fair) >= WORTH_SAYING * fair
        if matters and not low <= fair <= high:
            odd.append(role)
    for words, above in ("more", True), ("less", False):
        named = [(role.item, f"{role.rate:.0%}") for role in odd if (role.rate > fair) == above]
        yield from naming(f"{group} winning {words} than the fair {fair:.0%}", named)


def _of_use(group: str, cards: Sequence[CardTotals], games: int, z: float) -> Iterator[Finding]:
    usual = sum(card.uses for card in cards) / max(1, sum(card.had for card in cards))
    seldom, always = [], []
    for card in sorted(cards, key=lambda card: card.use_rate):
        low, high = use_interval(card, games, z)
        if high < max(HARDLY_EVER, SELDOM * usual):
            seldom.append((card.item, f"{card.use_rate:.0%}"))
        elif low > ALWAYS * usual:
            always.append((card.item, f"{card.use_rate:.0%}"))
    against = f"where {usual:.0%} of chances is usual"
    yield from naming(f"{group} that crowd out the rest, {against}", always[::-1])
    yield from naming(f"{group} that are seldom used, {against}", seldom)


def _of_strength(group: str, cards: Sequence[CardTotals], fair: float, z: float) -> Iterator[Finding]:
    """A blind draw shows what a card causes. A use may show only who was already ahead."""
    by_chance = any(card.drawn.edge.games for card in cards)
    edges = [(card.item, (card.drawn if by_chance else card.used).edge) for card in cards]
    odd = sorted(
        (each for each in edges if _stands_out(each[1], fair, z)), key=lambda each: -abs(each[1].value)
    )
    for above in True, False:
        if by_chance:
            opening = f"{group} that are {'better' if above else 'worse'} to draw than the rest"
        else:
            opening = f"{group} whose users win {'more' if above else 'less'}, as cause or as effect"
        named = [(item, f"{points(edge.value)} points") for item, edge in odd if (edge.value > 0) == above]
        yield from naming(opening, named)


def points(share: float) -> str:
    return f"{round(100 * share, 1) + 0.0:+.1f}".replace("-", "−")


def _stands_out(edge: Ratio, fair: float, z: float) -> bool:
    return edge.games >= FEWEST_GAMES and abs(edge.value) >= max(WORTH_SAYING * fair, z * edge.error)


def _reach(tally: Tally, z: float) -> Finding:
    fair = 1 / tally.players
    reach = 100 * z * math.sqrt(fair * (1 - fair) / tally.finished)
    return Finding(
        f"Luck is allowed for, over {comparisons(tally)} comparisons. {tally.finished:,} games are too "
        f"few to tell a seat’s lead of under {reach:.1f} points from it, "
        "and whatever comes up less often needs more."
    )
