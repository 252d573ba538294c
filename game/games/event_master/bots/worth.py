"""What our own Event, crew and hand are worth. A piece in place is 10 points.

A card in the hand counts for how much better it is than the one that the refill would bring in its
place. So a dead card is worth less than nothing, and that is what makes a bot play it out.
"""

from game.games.event_master.bots.gap import Gap
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.rules.pack import Ability, Action, Verb

MISSING_PIECE = 10.0
SURPLUS_PIECE = 9.0
JOB_AT_HAND = 4.0
"""For a useful build or removal that can still be made this turn. Less than making it gains."""

WANTED_EQUIPMENT = (4.0, 2.0, 0.6)
"""The first, second and third in the hand. They go up one a turn, so any more count for nothing."""
DEAD_EQUIPMENT = -2.0
EMPLOYEE_IN_HAND = -0.3
CARD_DRAWN = 1.5
VERB_IN_HAND = {
    Verb.DISCARD_PIECE: 1.5,
    Verb.TAKE_PIECE: 5.0,
    Verb.SWAP_PIECES: 1.5,
    Verb.GIVE_PIECE: 1.0,
    Verb.DISCARD_EMPLOYEE: -1.0,
    Verb.DELAY: 0.5,
    Verb.SEE_OBJECTIVE: -1.0,
    Verb.SALVAGE: 1.5,
    Verb.TAKE_FROM_WAREHOUSE: 0.3,
    Verb.CLEAR: 0.5,
    Verb.EXTRA_WORK: 2.5,
    Verb.DRAW: 0.1,
}
ABILITY_AT_WORK = {
    Ability.GUARD: 1.0,
    Ability.GATEKEEPER: 2.0,
    Ability.PUNCTUAL: 2.5,
    Ability.BIGGER_REFILL: 2.5,
    Ability.FREE_REMOVAL: 1.5,
    Ability.WILD: 3.0,
    Ability.DRAW_ON_BUILD: 0.5,
}
DRAW_TO_COME = 0.5
"""For each piece still to be built that will draw a card."""
POST_AT_RISK = -1.1
"""For an Employee on a piece of a type that we have too much of, since they may leave together (EM10)."""


def worth(sketch: Sketch) -> float:
    """All that we have, in points."""
    gap = sketch.gap()
    wanted = wanted_in_hand(sketch, gap)
    event = -MISSING_PIECE * gap.missing - SURPLUS_PIECE * gap.surplus
    jobs = JOB_AT_HAND * jobs_at_hand(sketch, gap, wanted)
    return event + jobs + _hand_worth(sketch, wanted) + _crew_worth(sketch, gap)


def wanted_in_hand(sketch: Sketch, gap: Gap) -> int:
    """How many cards of the hand the Event has room for."""
    room = list(gap.short)
    for card in sketch.hand:
        if sketch.pack.is_equipment(card) and room[kind := sketch.pack.kind_of(card)]:
            room[kind] -= 1
    return min(gap.missing, sum(gap.short) - sum(room))


def jobs_at_hand(sketch: Sketch, gap: Gap, wanted: int) -> int:
    """How many useful builds and removals can still be made this turn."""
    free = gap.surplus > 0 and sketch.has_free_removal
    builds = 0 if sketch.is_delayed else wanted
    return free + min(sketch.work, builds + gap.surplus - free)


def _hand_worth(sketch: Sketch, wanted: int) -> float:
    total, equipment = CARD_DRAWN * sketch.drawn, 0
    for card in sketch.hand:
        if sketch.pack.is_equipment(card):
            equipment += 1
        elif isinstance(design := sketch.pack.designs[card], Action):
            total += sum(VERB_IN_HAND[effect.verb] for effect in design.effects)
        else:
            total += EMPLOYEE_IN_HAND
    return total + sum(WANTED_EQUIPMENT[:wanted]) + DEAD_EQUIPMENT * (equipment - wanted)


def _crew_worth(sketch: Sketch, gap: Gap) -> float:
    total, abilities = 0.0, []
    for piece in sketch.events[sketch.me]:
        if piece.employee is None:
            continue
        ability, kind = sketch.pack.ability_of(piece.employee), sketch.pack.kind_of(piece.card)
        if ability is Ability.GUARD or ability not in abilities:  # EM12
            total += ABILITY_AT_WORK[ability]
        if ability is Ability.DRAW_ON_BUILD:
            total += DRAW_TO_COME * gap.short[kind]
        if ability is not Ability.WILD and gap.over[kind]:
            total += POST_AT_RISK
        abilities.append(ability)
    return total
