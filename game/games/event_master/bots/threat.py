"""How much a rival is to be feared, in the same points as our own worth."""

from functools import lru_cache
from typing import NamedTuple

from game.games.event_master.bots.gap import gap_between
from game.games.event_master.bots.guess import Guess
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.worth import ABILITY_AT_WORK
from game.games.event_master.rules.view import Tally

RIVALS_STEP = 2.0
"""For each step that a rival has made, however far there is to go."""
ON_THE_BRINK = 25.0
"""Added for a rival who is one step from winning."""
FADING = 0.55
"""The share of that left with each further step. It is what turns attacks on the leader."""
DELAY_IN_STEPS = 0.6
"""Less than a whole step: they may have nothing to build, or a way round it."""
RIVALS_CREW = 0.5
CROWD_DISCOUNT = 0.35
"""For each further rival. Hurting one helps the others for nothing, and they might have done it for us."""


class Threat(NamedTuple):
    points: float
    chance_of_match: float
    """That the Event, as it stands in the sketch, has won them the game."""


def threat(sketch: Sketch, rival: int, guess: Guess) -> Threat:
    points, chance_of_match = _of_event(sketch.tally(rival), sketch.delays[rival] is not None, guess)
    crew = (piece.employee for piece in sketch.events[rival] if piece.employee is not None)
    points += RIVALS_CREW * sum(ABILITY_AT_WORK[sketch.pack.ability_of(card)] for card in crew)
    bystanders = len(sketch.events) - 2
    return Threat(points / (1 + CROWD_DISCOUNT * bystanders), chance_of_match)


@lru_cache(maxsize=1 << 12)
def _of_event(tally: Tally, is_delayed: bool, guess: Guess) -> Threat:
    """The average over the Objectives that they may hold."""
    points = chance_of_match = 0.0
    for needs, chance in guess:
        gap = gap_between(tally, needs)
        held_up = is_delayed and gap.missing > 0 and gap.surplus == 0  # EM20: they could still remove
        steps = gap.steps + DELAY_IN_STEPS * held_up
        points += chance * (ON_THE_BRINK * FADING ** (steps - 1) - RIVALS_STEP * steps)
        if gap.steps == 0:
            chance_of_match += chance
    return Threat(points, chance_of_match)
