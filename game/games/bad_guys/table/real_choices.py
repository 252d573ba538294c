"""Which moves are worth a person's while. Where only one is, the table makes it unasked (TM13)."""

from collections.abc import Sequence

from game.core import Move
from game.games.bad_guys.rules.earning import Climb
from game.games.bad_guys.rules.moves import Lift, LiftHighest, SwapSkill
from game.games.bad_guys.rules.pack import District
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.table import Phase, Table
from game.games.bad_guys.rules.view import BadGuysView
from game.rules.language.resolving import ChooseTarget
from game.rules.language.syntax import Do

_FOR_LATER_ROUNDS = {
    *("hire", "remove-goon", "move", "move-to", "send-home", "lure", "expose"),
    *("spend", "regain", "gain-token", "lose-token", "discard-tile", "steal-tile", "collect", "stock"),
}
"""Verbs that change neither points nor cubes."""


def real_moves(view: BadGuysView) -> Sequence[Move]:
    table = view.table
    is_all_scored = table.timer <= 1 and table.phase is Phase.EARNING
    match view.question:
        case Spend(seat):
            return [move for move in view.moves if is_of_use(table, seat, move)]
        case Climb(steps=steps):
            # On one track, the highest token is always the best to lift. Only Green steps can go elsewhere.
            tracks = {move.supply for move in view.moves if isinstance(move, Lift)}
            if is_all_scored or not steps[District.GREEN] or len(tracks) == 1:
                return [LiftHighest()]
        case ChooseTarget(effect=effect, rest=rest) if is_all_scored:
            if all(isinstance(each, Do) and each.verb in _FOR_LATER_ROUNDS for each in (effect, *rest)):
                return view.moves[:1]
    return view.moves


def is_of_use(table: Table, seat: int, move: Move) -> bool:
    """With every skill space filled, a swap can only waste supply."""
    return not isinstance(move, SwapSkill) or None in table.skills[seat]
