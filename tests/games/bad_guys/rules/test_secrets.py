"""Unrevealed orders, face-down weaknesses and the scheme pile are secret, and nothing else is (BG11)."""

from dataclasses import fields, replace

import pytest

from game import new_game
from game.core import Dice, seen_by
from game.games import GAMES, find_game
from game.games.bad_guys.rules.events import OrdersSealed
from game.games.bad_guys.rules.moves import Done, Fight
from game.match import Header, Player
from game.storage import journal
from tests.games.bad_guys.rules.table import PACK, STANDARD, Table, bad_guys, check_consistent, give
from tests.rules.tables import viewers

SECRETS = "luck", "sealed", "weaknesses_hidden", "scheme_pile", "moves"


@pytest.mark.parametrize("seat", range(3))
def test_bg11_no_order_shows_in_another_view_or_event_before_the_reveal(seat):
    one, other = (
        bad_guys(players=3, supply=[(3, 3, 3)] * 3, orders={seat: words, (seat + 1) % 3: "move"})
        for words in ("lure move collect terrorize", "")
    )
    assert one.events == other.events
    for viewer in viewers(one.state):
        view = one.state.view(viewer)
        assert (view == other.state.view(viewer)) == (viewer != seat)
        assert (view.sample(1) == other.state.view(viewer).sample(1)) == (viewer != seat)
        assert OrdersSealed(seat) in seen_by(viewer, one.events)
        assert view.table.has_sealed[seat]
    assert one.state.view(seat).sealed == give("lure move collect terrorize").orders


def test_bg11_last_rounds_orders_stay_on_show_while_new_ones_are_sealed():
    table = bad_guys(orders=["move", ""])
    table.skip_to("orders")
    table.give(0, "lure")
    assert table.state.view(1).table.orders[0] == give("move").orders


def test_bg11_no_view_shows_face_down_weaknesses_or_the_order_of_the_pile():
    one, other = (bad_guys(seed=seed, shown={"red": "attacked"}) for seed in (1, 2))
    assert one.state.weaknesses_hidden != other.state.weaknesses_hidden
    assert one.state.scheme_pile != other.state.scheme_pile
    assert one.events == other.events
    for viewer in viewers(one.state):
        assert one.state.view(viewer) == other.state.view(viewer)
        assert vars(one.state.view(viewer).table).keys().isdisjoint(SECRETS)


def test_samples_keep_ones_own_orders_and_guess_the_rest():
    view = bad_guys(players=3, orders=["move", "lure"], shown={"red": "attacked"}).state.view(0)
    samples = [view.sample(seed) for seed in range(12)]
    assert {(each.sealed[0], each.sealed[2]) for each in samples} == {(give("move").orders, None)}
    assert len({each.sealed[1] for each in samples}) > 6
    assert {each.weaknesses_hidden[0] for each in samples} == {(0, 1), (1, 0)}
    assert len({each.scheme_pile for each in samples}) == 12


@pytest.mark.parametrize("players", [2, 3, 4])
def test_through_a_random_game_everything_else_is_open(players):
    state, dice = new_game("bad-guys", players, players, options={"timer": 10}), Dice(players)
    for number in range(2000):
        viewer = dice.pick(viewers(state))
        sample = state.view(viewer).sample(number)
        check_consistent(state)
        assert replace(sample, **{name: getattr(state, name) for name in SECRETS}) == state
        if state.over:
            break
        seat = dice.pick([seat for seat in state.seats if state.moves_of(seat)])
        moves = state.moves_of(seat)
        kind = dice.pick(list(dict.fromkeys(type(move) for move in moves if move != Done())) or [Done])
        events = state.apply(dice.pick([move for move in moves if type(move) is kind]), seat)
        assert list(seen_by(viewer, events)) == events
        assert not any(field.name in SECRETS for event in events for field in fields(event))
    assert state.winners


@pytest.mark.parametrize("pack", [PACK, STANDARD], ids=["pinned", "standard"])
def test_a_position_can_be_copied_and_saved_with_its_sealed_orders_and_its_luck(pack, tmp_path):
    table = bad_guys(players=3, units=["R4", "R5"], orders={0: "move", 2: ""}, pack=pack)
    table.rig(6, 1)
    path, header = (
        tmp_path / "game.blpsave",
        Header(find_game("bad-guys"), (Player("human"),) * 3, 1, (), pack),
    )
    path.write_bytes(journal.first_line(header, table.state, []))
    states = table.state, table.state.copy(), journal.read(path, GAMES).last_state()
    for table in map(Table, states):
        table.give(1, "")
        table.march(0, 0, "R5")
        table.move(0, Fight())
        assert table.units(1)[0] == "Y1"
    assert states[0] == states[1] == states[2]
