import pytest

from game.games.event_master.rules.moves import DrawBlind, EndTurn, Play
from game.playable import Playable
from tests.games.event_master.rules.table import event_master
from tests.matches import from_position

NAMES = "Ann", "Bob", "Cy", "Di"


class Predictable:
    """It plays any Action that it can, builds nothing, and refills blind."""

    def choose(self, view):
        kinds = Play, EndTurn, DrawBlind, object
        return next(move for kind in kinds for move in view.moves if isinstance(move, kind))


@pytest.fixture
def at_table(window, monkeypatch):
    """Sits Ann, Bob, Cy and Di at a table laid out from the arguments of `event_master`.

    Ann's Objective is the Product Launch and Bob's the Fashion Show. The Warehouse starts empty.
    """
    monkeypatch.setattr(Playable, "make_bot", lambda *_: Predictable())

    def sit(seats="human,easy", size=(1280, 720), fast=True, settle=True, **position):
        usual = {"players": len(seats.split(",")), "warehouse": []}
        table = event_master(**usual | position)
        session = from_position("event-master", table.state, seats, NAMES)
        return window(size=size, fast=fast).sit(session, settle)

    return sit
