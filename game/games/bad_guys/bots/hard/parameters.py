"""The weights of the hard bot's judgement. benchmarks/tune_bad_guys.py tunes them in play."""

from dataclasses import dataclass

from game.games.bad_guys.bots.style import Style


@dataclass(frozen=True, kw_only=True)
class Parameters(Style):
    # The clock, and cubes
    haste: float = 5.7
    """The leader's points a round that don't come from cubes."""
    wear: float = 0.15
    """The chance in each round that a cube on a location of two squares is lost."""
    exposure: float = 0.041
    """What each further square adds to that, since schemes are conducted on the largest."""
    shelter: float = 0.49
    """The share of the wear that is left in a hideout or under a scheme."""
    scarce_supply: float = 0.3
    """In cubes, for the first that earns a kind of supply."""
    green_supply: float = 0.3
    foothold: float = 0.15
    foiling: float = 0.33
    goon: float = 0.31
    """In cubes."""

    # Tiles
    spare_tile: float = 0.58
    """In tiles, for one that serves neither scheme."""
    finishing: float = 0.11
    """In schemes, for having one finished now rather than later."""
    late_tile: float = 0.64
    """In tiles, with one more round to come."""
    denied_tile: float = 0.095
    kept_tile: float = 0.67
    """A skill's level must bring this share of the worth of the tile that it takes."""
    thrift: float = 0.81
    """How much the price of supply counts in buying a tile."""
    sale: float = 0.77
    """How much the worth of spare tiles counts in selling them to buy a better."""
    hiring: float = 0.78
    """How much a goon's worth counts in buying one."""
    tile_at_hand: float = 0.61
    """In edges, in choosing a scheme."""
    second_colour: float = 0.92

    # Where to stand
    patience: float = 0.34
    """What next round's job is worth beside one at hand."""
    staying: float = 0.73
    """How much that counts for a unit which stays at work."""
    mobility: float = 0.66
    """And how much the best destination counts for one that is ordered to move."""
    second_cube: float = 0.75
    """The chance that a skill's use will be free for next round's job."""
    found_tile: float = 0.47
    footfall: float = 0.28
    """How much the tiles count that may arrive by then."""
    elbow_room: float = 0.031
    """In cubes, for each space within a step."""
    territory: float = 0.076
    """In cubes, for standing where a Move goes further."""
    truck_safety: float = 0.78
    """For each hero that is awake."""

    # Rivals
    idle_threat: float = 0.21
    """The chance that a rival's unit in reach attacks, if it has a Move or is likely to be given one."""
    busy_threat: float = 0.08
    later_threat: float = 0.075
    """The same for the next round."""
    forestalled: float = 0.54
    """The chance that a rival who acts first does the job where its unit stands."""
    fighting: float = 0.96
    """How much the normal bot's worth of a fight counts."""
    spoiling: float = 0.51
    """How much the tiles count that a beaten rival was about to collect."""
    setback: float = 0.31
    """In cubes, for losing an attack and being sent home."""
    luring: float = 1.2
    """How much the normal bot's worth of a Lure counts."""
    trophy: float = 0.43
    """In points, for a hero's token beyond what it scores."""


HARD = Parameters(
    foresight=0.23,
    roaming=0.064,
    ambition=1.0,
    spite=1.1,
    reluctance=0.0,
    provocation=0.0,
    least_odds=0.0,
    whim=0.0,
    skills={
        "second-cube": (2.24, 0.67, 0.15),
        "extra-tile": (3.82, 1.22, 0.15),
        "strong-villain": (0.99, 0.55, 0.33),
        "hero-bane": (1.0, 0.39, 0.19),
        "scheme-bonus": (0.52, 0.52, 0.52),
        "strong-gangs": (1.6, 0.6, 0.3),
        "long-move": (0.86, 0.38, 0.13),
        "defence": (0.54, 0.21, 0.11),
        "tough-goons": (0.41, 0.15, 0.05),
        "green-steps": (0.35, 0.3, 0.3),
        "cheap-lure": (0.33, 0.54, 0.33),
        "cheap-goons": (0.25, 0.1, 0.05),
    },
)
