import pytest

from game.games.bad_guys.rules.moves import Auction, Concede, Done, LiftHighest, ReadyMade
from game.playable import Playable
from tests.games.bad_guys.rules.table import bad_guys
from tests.matches import from_position

NAMES = "Ann", "Bob", "Cy", "Di"


class Meek:
    """It gives no orders, buys nothing, agrees to every auction and then passes."""

    def choose(self, view):
        kinds = Done, ReadyMade, Auction, Concede, LiftHighest, object
        return next(move for kind in kinds for move in view.moves if isinstance(move, kind))


@pytest.fixture(autouse=True)
def _bots_are_meek(monkeypatch):
    monkeypatch.setattr(Playable, "make_bot", lambda *_: Meek())


@pytest.fixture
def at_table(window):
    """Sits Ann, Bob, Cy and Di at a table laid out from the arguments of `bad_guys`.

    Their hideouts are R1, Y1, B1 and G1. `throws` are the very next ones, as for `Table.rig`.
    """

    def sit(step, seats="human,easy", *, fast=True, names=NAMES, throws=(), **position):
        table = bad_guys(step, players=len(seats.split(",")), **position)
        table.rig(*throws)
        return window(fast=fast).sit(from_position("bad-guys", table.state, seats, names))

    return sit
