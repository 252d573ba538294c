"""How many points each seat can expect to end with."""

from game.bots.odds import Features, weighed
from game.games.bad_guys.bots.hard.evaluation import HardEvaluation
from game.games.bad_guys.bots.hard.features import LARGE
from game.games.bad_guys.bots.hard.parameters import HARD
from game.games.bad_guys.bots.hard.weights import ASSETS
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.table import Table

FURTHEST_SIGHT = 5
"""Rounds. The weights come from short games, and would mislead if stretched over a long one."""


def standings(table: Table) -> list[float]:
    """Only their differences mean anything. They are fitted for the end of a round's orders."""
    return [banked(table, seat) + weighed(assets(table, seat), ASSETS) for seat in table.seats]


def banked(table: Table, seat: int) -> int:
    return table.points[seat] + table.token_points(seat)


def assets(table: Table, seat: int) -> Features:
    """Each counts as it is, by the points of a cube, by the rounds that are left, and again in the last."""
    evaluation, places = HardEvaluation(table, seat, HARD), table.pack.places
    held = {space: owners.count(seat) for space, owners in enumerate(table.cubes) if seat in owners}
    spaces = set(table.positions[seat])
    counts = {
        "cubes": sum(held.values()),
        "safe cubes": sum(
            n for space, n in held.items() if table.conducted[space] or space in table.hideouts
        ),
        "cubes on large places": sum(n for space, n in held.items() if places[space].squares >= LARGE),
        "tiles": len(table.standby[seat]) + sum(table.plan_edges(seat)),
        "tiles missing": min(evaluation.missing.values(), default=0),
        "schemes in hand": sum(short <= 0 for short in evaluation.missing.values()),
        "schemes a tile short": sum(short == 1 for short in evaluation.missing.values()),
        "kinds of supply": sum(map(bool, evaluation.income)),
        "goons": sum(table.goons[seat]),
        "supply": sum(supply.active(table.tracks[seat])),
        "second cubes": table.power(seat, "second-cube"),
        "extra tiles": table.power(seat, "extra-tile"),
        "skills": sum(each is not None for each in table.skills[seat]),
        "squares at hand": sum(
            min(2, len(evaluation.squares(space))) for space in spaces if not table.conducted[space]
        ),
        "tiles at hand": sum(len(table.tiles[space]) for space in spaces),
        "heaps at hand": sum(bool(table.tiles[space]) for space in spaces),
        "spaces": len(spaces),
    }
    left = min(evaluation.rounds_left, FURTHEST_SIGHT)
    cube = evaluation.lasting(HARD.wear, delay=evaluation.rounds_left - left)
    scales = {"": 1.0, " by cube": cube, " by round": left, " at the end": float(left == 1)}
    return {name + by: count * scale for name, count in counts.items() for by, scale in scales.items()}
