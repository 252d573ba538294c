"""Answering what a card asks, by trying each answer."""

from statistics import fmean

from game.core import Dice, Move
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import active
from game.games.bad_guys.rules.view import BadGuysView
from game.rules.language.resolving import ChooseOption, ChooseTarget
from game.rules.language.triggers import Use

CUBE, TILE, GOON, TOKEN, ACTIVE_TOKEN, LURE = 3.0, 1.5, 0.6, 1.0, 0.3, 3.0
"""Roughly, in points."""


def answer(view: BadGuysView, dice: Dice) -> Move | None:
    """None where no card asks anything, and no power is worth using."""
    is_asked = isinstance(view.question, ChooseTarget | ChooseOption)
    moves = [move for move in view.moves if is_asked or isinstance(move, Use)]
    if not moves:
        return None
    assert view.seat is not None
    world = view.sample(dice.below(1 << 32))
    assert isinstance(world, BadGuys)
    leads = {move: _lead_after(world.copy(), move, view.seat) for move in moves}
    best = max(moves, key=leads.__getitem__)
    return best if is_asked or leads[best] > _lead(world, view.seat) else None


def _lead_after(world: BadGuys, move: Move, seat: int) -> float:
    """Any further question of the card's gets its first answer."""
    world.apply(move)
    while world.stack and isinstance(world.stack[-1], ChooseTarget | ChooseOption):
        world.apply(world.moves[0])
    return _lead(world, seat)


def _lead(world: BadGuys, seat: int) -> float:
    worths = [
        world.points[each]
        + CUBE * world.cubes_of(each)
        + TILE * len(world.standby[each])
        + GOON * sum(world.goons[each])
        + TOKEN * sum(map(sum, world.tracks[each]))
        + ACTIVE_TOKEN * sum(active(world.tracks[each]))
        + LURE * sum(lurer == each for _hero, lurer in world.lured_next)
        for each in world.seats
    ]
    return worths.pop(seat) - fmean(worths)
