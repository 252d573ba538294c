"""What each kind of bot cares about. benchmarks/tune_bad_guys.py fits the numbers in data/bots."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from game.content import DATA

FILE = DATA / "bots" / "bad-guys.json"


@dataclass(frozen=True, kw_only=True)
class Weights:
    """In points, where nothing else is said."""

    # Cubes and tiles
    decay: float
    """The chance in each round that a cube leaves the map."""
    exposure: float
    """The share of a cube's worth that is lost beside a rival's territory."""
    income: float
    """The share that it gains in a district whose supply is short."""
    conducting: float
    """What conducting a scheme brings, in cubes."""
    spare_tile: float
    """The share of a tile's worth that it keeps when no scheme wants it."""
    lateness: float
    """Rounds before the end at which a tile has lost half its worth."""

    # Goons, supply and heroes
    goon: float
    first_goon: float
    """On top of that, where a gang can't work without one."""
    token: float
    """For each round left."""
    cash: float
    """An active token, while there is still shopping to do."""
    step: float
    """A step that this round's income won't cover."""
    lure: float
    """A hero that a card has lured."""

    # Units
    patience: float
    """The share of a job's worth that is left after waiting a round."""
    delay: float
    """The share of another place's worth that is left after working here first."""
    idling: float
    """What any order might have brought elsewhere, in cubes."""
    onward: float
    """The share of the best job next door that a space is credited with."""
    at_home: float
    """What each of its units loses by standing in the hideout, at the edge of things."""
    sweeping: float
    """The chance, for each hero on the map, that a unit is swept off a truck before it can work."""
    caution: float
    """The least chance at which it picks a fight."""
    breadth: int
    """How many attacks, landings or sites it tries on the rules."""

    # Rivals
    spite: float
    """What it would give for every rival to lose a point."""
    focus: float
    """How much more a rival matters for each point of their standing."""
    thwarting: float
    """The share of a job's worth that a rival loses when sent home before carrying out the order."""
    rivals_goons: float
    """What a rival's goon is worth beside one of its own."""

    # Mats
    sharing: float
    """What it is worth, in edges, to keep a slot free that could serve both schemes."""
    levelling: float
    """The share of a skill's worth that it believes in when it spends a tile on it."""
    rivalry: float
    """The share of a deed's chances that goes to each rival whose cards are best at it."""
    rates: Mapping[str, float]
    """How often in a round each of the trials' deeds comes up."""
    tastes: Mapping[str, float] = field(default_factory=dict)
    """Added to a deed's worth, for a bot that is set on a plan. The shipped bots have none."""


@cache
def weights_of(kind: str) -> Weights:
    """A kind lists only where it differs from `normal`."""
    kinds = json.loads(FILE.read_bytes())
    return Weights(**kinds["normal"] | kinds[kind])
