import pytest

from game.games.suet.rules.moves import Build, Decline, Discard, EndTurn, Pass, Play
from game.games.suet.rules.turn import TakePlay
from game.playable import Playable
from tests.games.suet.rules.table import suet
from tests.matches import from_position

NAMES = "Ann", "Bob", "Cy", "Di"


class Predictable:
    """On its own turn it plays or builds its oldest card that it can. It never answers."""

    def choose(self, view):
        eager = (Play, Build) if isinstance(view.question, TakePlay) else ()
        for kind in eager, (Decline, Pass, EndTurn), Discard, object:
            if moves := [move for move in view.moves if isinstance(move, kind)]:
                return moves[0]
        raise AssertionError


@pytest.fixture
def at_table(window, monkeypatch):
    """Sits Ann, Bob, Cy and Di at a table from `suet(...)`, or at one laid out from its arguments.

    The first cards in the Deck are Cheats, which nobody can do anything with.
    """
    monkeypatch.setattr(Playable, "make_bot", lambda *_: Predictable())

    def sit(table=None, seats="human,easy", fast=True, frame=0.1, settle=True, settings=None, **position):
        table = table or suet(**{"players": len(seats.split(",")), "deck": ["cheat"] * 2, **position})
        driver = window(fast=fast, frame=frame)
        driver.app.change_settings(**settings or {})
        return driver.sit(from_position("suet", table.state, seats, NAMES), settle)

    return sit
