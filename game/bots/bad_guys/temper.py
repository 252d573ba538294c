"""All that sets the easy bot apart from the normal one."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Temper:
    foresight: float
    """In choosing where to go, how much each job there counts beside the one before it."""
    roaming: float
    """And how much the tiles count that lie a step further on."""
    ambition: float
    """How much it counts on the cubes that its schemes will place."""
    spite: float
    """What it would give up to take a point from every rival."""
    reluctance: float
    """The points that an attack on a rival must bring before it is worth the bother."""
    provocation: float
    """The spite that it takes to replace a rival's cube while a square is still empty."""
    least_odds: float
    """It starts no fight with a smaller chance than this."""
    whim: float
    """The largest share by which it underrates a destination."""


NORMAL = Temper(
    foresight=0.15,
    roaming=0.08,
    ambition=1.0,
    spite=1.0,
    reluctance=0.0,
    provocation=0.0,
    least_odds=0.3,
    whim=0.0,
)
EASY = Temper(
    foresight=0.0,
    roaming=0.0,
    ambition=0.2,
    spite=0.1,
    reluctance=6.0,
    provocation=1.0,
    least_odds=0.65,
    whim=0.7,
)
