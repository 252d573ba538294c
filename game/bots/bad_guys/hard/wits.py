"""The weights of the hard bot's judgement. benchmarks/bad_guys_wits.py tunes them in play."""

from dataclasses import dataclass

from game.bots.bad_guys.temper import POINTS_A_ROUND, Temper
from game.rules.bad_guys.pack import Knack


@dataclass(frozen=True, kw_only=True)
class Wits(Temper):
    # The clock, and cubes
    haste: float = 5.0
    """The leader's points a round that don't come from cubes."""
    wear: float = 0.18
    """The chance in each round that a cube on a location of two squares is lost."""
    exposure: float = 0.04
    """What each further square adds to that, since schemes are conducted on the largest."""
    shelter: float = 0.5
    """The share of the wear that is left in a hideout or under a scheme."""
    scarce_supply: float = 0.3
    """In cubes, for the first that earns a kind of supply."""
    green_supply: float = 0.3
    foothold: float = 0.15
    foiling: float = 0.3
    goon: float = 0.3
    """In cubes."""

    # Tiles
    spare_tile: float = 0.5
    """In tiles, for one that serves neither scheme."""
    finishing: float = 0.1
    """In schemes, for having one finished now rather than later."""
    late_tile: float = 0.6
    """In tiles, with one more round to come."""
    denied_tile: float = 0.1
    kept_tile: float = 0.7
    """A skill's level must bring this share of the worth of the tile that it takes."""
    thrift: float = 1.0
    """How much the price of supply counts in buying a tile."""
    sale: float = 0.7
    """How much the worth of spare tiles counts in selling them to buy a better."""
    hiring: float = 0.7
    """How much a goon's worth counts in buying one."""
    tile_at_hand: float = 0.6
    """In edges, in choosing a scheme."""
    second_colour: float = 0.8

    # Where to stand
    patience: float = 0.45
    """What next round's job is worth beside one at hand."""
    staying: float = 0.7
    """How much that counts for a unit which stays at work."""
    mobility: float = 1.0
    """And how much the best destination counts for one that is ordered to move."""
    second_cube: float = 0.7
    """The chance that a skill's use will be free for next round's job."""
    found_tile: float = 0.7
    footfall: float = 0.3
    """How much the tiles count that may arrive by then."""
    elbow_room: float = 0.03
    """In cubes, for each space within a step."""
    territory: float = 0.1
    """In cubes, for standing where a Move goes further."""
    truck_safety: float = 0.8
    """For each hero that is awake."""

    # Rivals
    idle_threat: float = 0.25
    """The chance that a rival's unit in reach attacks, if it has a Move or is likely to be given one."""
    busy_threat: float = 0.08
    later_threat: float = 0.08
    """The same for the next round."""
    forestalled: float = 0.6
    """The chance that a rival who acts first does the job where its unit stands."""
    fighting: float = 1.0
    """How much the normal bot's worth of a fight counts."""
    spoiling: float = 0.5
    """How much the tiles count that a beaten rival was about to collect."""
    setback: float = 0.3
    """In cubes, for losing an attack and being sent home."""
    luring: float = 1.0
    """How much the normal bot's worth of a Lure counts."""
    trophy: float = 0.5
    """In points, for a hero's token beyond what it scores."""


HARD = Wits(
    foresight=0.2,
    roaming=0.08,
    ambition=0.8,
    spite=1.0,
    reluctance=0.0,
    provocation=0.0,
    least_odds=0.0,
    whim=0.0,
    skills=POINTS_A_ROUND
    | {
        Knack.SECOND_CUBE: (3.0, 0.9, 0.2),
        Knack.EXTRA_TILE: (2.5, 0.8, 0.1),
        Knack.STRONG_VILLAIN: (0.9, 0.5, 0.3),
    },
)
