"""TM18"""

import random

import pytest

from game import make_bot
from game.core import IllegalMove
from game.games import GAMES
from game.games.bad_guys.rules.events import Fought, OrdersRevealed, Rolled
from game.games.event_master.rules.moves import Play, Take
from game.games.event_master.rules.pieces import Gift
from game.rules.cards import Moved, Shuffled
from game.storage import journal
from tests.games.event_master.rules.table import event_master
from tests.matches import begin, from_position


def state_of(match):
    return match.saved().last_state()


def outcomes(view, move):
    """What the seat would see after this move, in deals that it can't tell from the real one."""
    for seed in range(4):
        state = view.sample(seed)
        state.apply(move)
        yield state.view(view.seat)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm18_undo_restores_the_game_and_never_crosses_anything_learnt(game):
    undone = final = 0
    for seed in range(2):
        match, chance = begin(game, "human,human,human", seed), random.Random(seed)
        state, bots = state_of(match), [make_bot(game, kind, seed) for kind in ("random", "normal", "normal")]
        while not state.over and match.moves < 250:
            seat, before, journalled = state.to_move, state.copy(), match.file.path.read_bytes()
            move = chance.choice(bots).choose(view := state.view(seat))
            match.answer(seat, move)
            events = state.apply(move)
            assert not any(match.can_undo(other) for other in range(3) if other != seat)
            if not match.can_undo(seat):
                final += 1
                continue
            assert state.to_move == seat
            assert not any(isinstance(event, Rolled | Fought | OrdersRevealed | Shuffled) for event in events)
            assert not any(isinstance(event, Moved) and event.source.zone == "deck" for event in events)
            assert all(outcome == state.view(seat) for outcome in outcomes(view, move))
            if len(before.moves) > 1:
                undone += 1
                match.undo(seat)
                assert match.connections[seat].updates[-1].view == view
                assert match.file.path.read_bytes() == journalled
                match.redo(seat)
                assert match.connections[seat].updates[-1].view == state.view(seat)
                assert not match.can_redo(seat)
        assert journal.read(match.file.path, GAMES).last_state() == state
    assert undone > 3
    assert final > 30


def test_tm18_a_gift_is_final_because_it_tests_a_rivals_objective():
    table = event_master(hands=[["sponsors-gift", "video", "blown-fuse"]], events=[[], ["light"]])
    for play in (move for move in table.state.moves if isinstance(move, Play)):
        match = from_position("event-master", table.state, ",".join(["human"] * table.state.players))
        match.answer(0, play)
        assert not match.can_undo(0), play
        with pytest.raises(IllegalMove):
            match.undo(0)
    assert any(isinstance(getattr(move, "target", None), Gift) for move in table.state.moves)


def test_another_move_ends_the_chance_to_redo():
    table = event_master(hands=[[]])
    table.state.apply(table.state.moves[-1])
    match = from_position("event-master", table.state, ",".join(["human"] * table.state.players))
    first, second, *_ = (move for move in table.state.moves if isinstance(move, Take))
    match.answer(0, first)
    match.undo(0)
    assert match.can_redo(0)
    match.answer(0, second)
    assert not match.can_redo(0)
