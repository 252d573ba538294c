"""A quick and hopeful count of what a hand can do in one turn. It spares most turns the search."""

from collections import Counter

from game.games.event_master.bots.gap import Gap
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.worth import wanted_in_hand
from game.games.event_master.rules.pack import Ability, Action, Employee, Pack, Verb
from game.rules.cards import Card

Means = Counter[Verb | Ability]


def is_within_reach(sketch: Sketch, gap: Gap) -> bool:
    """False only if no order of plays could close the gap in this turn."""
    means = _means_in(sketch.pack, sketch.hand)
    if means[Verb.TAKE_FROM_WAREHOUSE]:
        means += _means_in(sketch.pack, sketch.warehouse)
    # Changing a piece's type mends a surplus and a shortage at once, or puts right a wrong build.
    changes = means[Verb.SWAP_PIECES] + means[Ability.WILD]
    mended = min(changes, gap.missing, gap.surplus)
    free_removal = sketch.has_free_removal or means[Ability.FREE_REMOVAL] > 0
    builds = max(0, gap.missing - mended - means[Verb.TAKE_PIECE])
    removals = max(0, gap.surplus - mended - means[Verb.CLEAR] - free_removal)
    if builds + removals > sketch.work + means[Verb.EXTRA_WORK]:
        return False
    if builds and sketch.is_delayed and not means[Verb.CLEAR]:
        return False
    in_hand = sum(map(sketch.pack.is_equipment, sketch.hand)) if changes else wanted_in_hand(sketch, gap)
    return builds <= in_hand + means[Verb.SALVAGE] + means[Verb.TAKE_FROM_WAREHOUSE]


def _means_in(pack: Pack, cards: list[Card]) -> Means:
    means = Means()
    for card in cards:
        match pack.designs[card]:
            case Action(effects=effects):
                for effect in effects:
                    means[effect.verb] += effect.amount
            case Employee(ability=ability):
                means[ability] += 1
    return means
