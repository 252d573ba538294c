"""Which Objective a rival may hold, going by what stands in their Event."""

from collections import Counter
from functools import lru_cache
from math import perm, prod

from game.games.event_master.bots.gap import Counts, gap_between
from game.games.event_master.rules.view import EventMasterView, Tally

STRAY_PIECE = 0.15
"""The weight of a piece that an Objective has no use for: a bluff, or one that a rival put there."""

LONG_SHOT = 0.08
"""Of the likeliest Objective's chance."""

Guess = tuple[tuple[Counts, float], ...]
"""What each possible Objective needs, with its chance. The chances add up to one."""


def guess_objective(view: EventMasterView, seat: int) -> Guess:
    if (seen := view.needs_of(seat)) is not None:
        return ((seen, 1.0),)
    unknown = (card for card in view.pack.objective_cards if card not in view.objectives)
    candidates = tuple(view.pack.objective(card).needs(view.players) for card in unknown)
    return _weigh(view.tally(seat), candidates)


@lru_cache(maxsize=1 << 12)
def _weigh(tally: Tally, candidates: tuple[Counts, ...]) -> Guess:
    weights = [(needs, _likelihood(tally, needs)) for needs in candidates]
    total = sum(weight for _, weight in weights)
    return tuple((needs, weight / total) for needs, weight in weights if weight)


def _likelihood(tally: Tally, needs: Counts) -> float:
    """In how many ways these pieces could have been picked off that Objective's list."""
    gap = gap_between(tally, needs)
    if gap.steps == 0:
        return 0.0  # the game would be over
    ways = prod(perm(needed, min(built, needed)) for built, needed in zip(tally.built, needs, strict=True))
    return ways * STRAY_PIECE**gap.surplus


def guess_with_hand(view: EventMasterView, seat: int) -> Guess:
    """Also going by the equipment that they were seen to take, and still hold. Long shots are left out."""
    taken = Counter(view.pack.kind_of(card) for card in view.known[seat] if view.pack.is_equipment(card))
    tally, weights = view.tally(seat), []
    for needs, chance in guess_objective(view, seat):
        short = gap_between(tally, needs).short
        ways = prod(perm(short[kind], min(count, short[kind])) for kind, count in taken.items())
        strays = sum(max(0, count - short[kind]) for kind, count in taken.items())
        weights.append((needs, chance * ways * STRAY_PIECE**strays))
    least = LONG_SHOT * max(weight for _, weight in weights)
    total = sum(weight for _, weight in weights if weight >= least)
    return tuple((needs, weight / total) for needs, weight in weights if weight >= least)
