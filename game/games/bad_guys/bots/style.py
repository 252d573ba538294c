"""All that sets the easy bot apart from the normal one."""

from collections.abc import Mapping
from dataclasses import dataclass

POINTS_A_ROUND = {
    "second-cube": (3.0, 0.9, 0.2),
    "extra-tile": (2.5, 0.5, 0.1),
    "strong-villain": (0.6, 0.3, 0.1),
    "hero-bane": (0.6, 0.3, 0.15),
    "scheme-bonus": (0.55, 0.55, 0.55),
    "strong-gangs": (0.5, 0.3, 0.2),
    "long-move": (0.68, 0.3, 0.1),
    "defence": (0.5, 0.2, 0.1),
    "tough-goons": (0.4, 0.15, 0.05),
    "green-steps": (0.35, 0.3, 0.3),
    "cheap-lure": (0.3, 0.5, 0.3),
    "cheap-goons": (0.25, 0.1, 0.05),
}
"""What each level adds. Those that work so many times a round seldom get the chance of a third."""


@dataclass(frozen=True, kw_only=True)
class Style:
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
    skills: Mapping[str, tuple[float, ...]]
    """The points a round that each level of a skill adds."""


NORMAL = Style(
    foresight=0.15,
    roaming=0.08,
    ambition=1.0,
    spite=1.0,
    reluctance=0.0,
    provocation=0.0,
    least_odds=0.3,
    whim=0.0,
    skills=POINTS_A_ROUND,
)
EASY = Style(
    foresight=0.0,
    roaming=0.0,
    ambition=0.2,
    spite=0.1,
    reluctance=6.0,
    provocation=1.0,
    least_odds=0.65,
    whim=0.7,
    skills=POINTS_A_ROUND,
)
