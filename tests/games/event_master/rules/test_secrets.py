"""What each viewer may know, on hand-laid tables and through whole games."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.core import Dice, seen_by
from game.games.event_master.rules.events import Peeked, Revealed, Why
from game.games.event_master.rules.moves import Build, Play, Remove, Take
from game.games.event_master.rules.pieces import (
    BOX,
    WAREHOUSE,
    crew_of,
    delay_on,
    face_down_at,
    objective_of,
    stand_of,
)
from game.rules.cards import Moved
from game.rules.hands import DECK, DISCARDS, hand_of
from tests.games.event_master.rules.table import BOOK, PACK, check_consistent, event_master, pieces
from tests.rules.tables import follow, viewers

GAMES = pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (4, 3)])


def is_useful(state, move):
    needs, built = state.view(state.to_move).needs_of(state.to_move), state.tally(state.to_move).built
    if isinstance(move, Remove):
        kind = next(PACK.kind_of(each.card) for each in state.events[state.turn] if each.number == move.piece)
        return built[kind] > needs[kind]
    if not PACK.is_equipment(move.card):
        return False
    return built[PACK.kind_of(move.card)] < needs[PACK.kind_of(move.card)]


@cache
def played(players, seed):
    """A whole game, as (move, events, the state after). Players work to plan, and otherwise at random."""
    state, dice = BOOK.set_up(players, seed, PACK, {}), Dice(seed)
    steps = [(None, state.advance(), state.copy())]
    while not state.over:
        assert len(steps) < 2_000
        work = [move for move in state.moves if isinstance(move, Build | Remove | Take)]
        useful = [move for move in work if is_useful(state, move)]
        move = dice.pick(useful or [move for move in state.moves if move not in work] or work)
        steps.append((move, state.apply(move), state.copy()))
    return steps


def entitled(players, seed):
    """Each step, with the (viewer, holder) pairs that the moves so far let see an Objective."""
    pairs = {(seat, seat) for seat in range(players)}
    for move, events, state in played(players, seed):
        if isinstance(move, Play) and "see-objective" in PACK.scripts[move.card].verbs:
            pairs = pairs | {(state.turn, move.target.seat)}
        yield move, events, state, pairs


def test_the_games_include_a_look_at_an_objective():
    assert played(3, 2)[-1][2].peeks or played(4, 3)[-1][2].peeks


@GAMES
def test_an_objective_shows_only_where_em18_or_em19_lets_it(players, seed):
    for _, events, state, pairs in entitled(players, seed):
        for viewer in viewers(state):
            allowed = tuple(
                card if state.over or (viewer, holder) in pairs else None
                for holder, card in enumerate(state.objectives)
            )
            assert state.view(viewer).objectives == allowed
            for event in seen_by(viewer, events):
                if isinstance(event, Peeked | Revealed):
                    assert event.objective in (None, *allowed)
                elif isinstance(event, Moved) and event.card in PACK.objective_cards:
                    assert event.card in allowed


@GAMES
def test_another_objective_for_a_rival_changes_nothing_that_others_see(players, seed):
    """The same moves are made in a twin game, in which the first to pick finds another card."""
    (_, _, start), (pick, _, _), *_ = played(players, seed)
    rival, end = start.to_move, played(players, seed)[-1][2]
    exchanged = {
        end.objectives[rival]: end.spare_objectives[0],
        end.spare_objectives[0]: end.objectives[rival],
    }
    twin = start.copy()
    twin.spare_objectives = tuple(exchanged.get(card, card) for card in start.spare_objectives)
    for move, events, state, pairs in list(entitled(players, seed))[1:-1]:
        twins_events = twin.apply(move)
        assert twin.objectives[rival] != state.objectives[rival] == start.spare_objectives[pick.position]
        for viewer in viewers(state):
            if (viewer, rival) not in pairs:
                assert twin.view(viewer) == state.view(viewer)
                assert seen_by(viewer, twins_events) == seen_by(viewer, events)


@GAMES
def test_events_account_for_every_card(players, seed):
    counts = Counter({DECK: 74, **{face_down_at(position): 1 for position in range(10)}})
    for _, events, state in played(players, seed):
        follow(counts, seen_by(None, events))
        places = {DECK: len(state.deck), DISCARDS: len(state.discards), WAREHOUSE: len(state.warehouse)}
        places |= dict.fromkeys(map(face_down_at, state.face_down), 1)
        places[BOX] = len(state.spare_objectives) - len(state.face_down)
        for seat, event in enumerate(state.events):
            places[hand_of(seat)] = len(state.hands[seat])
            places[objective_of(seat)] = state.objectives[seat] is not None
            places[delay_on(seat)] = state.delays[seat] is not None
            for piece in event:
                places[stand_of(seat, piece.number)] = 1
                places[crew_of(seat, piece.number)] = piece.employee is not None
        assert +counts == +Counter(places)
        check_consistent(state)


def test_a_blind_draw_is_private_and_a_warehouse_card_is_remembered_by_all():
    table = event_master(deck=["fixer"], warehouse=["delay"])
    table.end_turn(0)
    table.draw(0)
    table.take(0, "delay")
    assert table.faces(Why.DRAWN) == [["fixer"], [None], [None]]
    assert [table.known(viewer, 0) for viewer in (0, 1, None)] == [["delay", "fixer"], ["delay"], ["delay"]]


def test_a_new_hand_does_not_give_away_the_order_in_which_the_old_one_was_drawn():
    def as_seen(hand):
        table = event_master(hands=[hand])
        table.new_hand(0)
        return seen_by(1, table.events), table.state.view(1)

    assert as_seen(["fixer", "video"]) == as_seen(["video", "fixer"])


def test_a_sample_guesses_any_objective_but_the_viewers_and_one_that_would_have_won():
    table = event_master(events=[[], pieces("3312")])
    view = table.state.view(0)
    guesses = {table.name(view.sample(seed).objectives[1]) for seed in range(60)}
    assert set(table.names(PACK.objective_cards)) - guesses == {"product-launch", "science-congress"}


def test_a_sample_keeps_an_objective_that_was_seen():
    table = event_master(hands=[["leaked-brief"]])
    table.play(0, "leaked-brief")
    sample = table.state.view(0).sample(1)
    secrets = "luck", "deck", "spare_objectives"
    assert replace(sample, **{name: getattr(table.state, name) for name in secrets}) == table.state
