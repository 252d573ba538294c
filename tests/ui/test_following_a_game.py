"""A game's kit against far more positions than there is time to draw."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.core import seen_by
from game.games import GAMES, find_game
from game.match import Player
from game.rules.hands import DECK, hand_of
from game.ui.tables.prompt_bar import SLOTS
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Button, Chooser
from tests.ui.games import CARD_GAMES

NEEDS_NO_ROUTE = {
    # A Build that uses the play, where the free one is simply better.
    "suet": lambda move, view: hasattr(move, "free") and replace(move, free=True) in set(view.moves) - {move},
}


@cache
def random_game(game, seed, moves):
    """Pairs of events and the state that they led to, from before the deal."""
    book, chance = find_game(game), random.Random(seed)
    state = book.set_up(book.players[seed % len(book.players)], seed, book.load_pack(), {})
    history = [([], state.copy())]
    history.append((state.advance(), state.copy()))
    while not state.over and len(history) < moves:
        history.append((state.apply(chance.choice(state.moves)), state.copy()))
    return history


def roster_of(game, view):
    return Roster([Player("human")] * view.players, find_game(game).table().seated(view), view.seat)


def follow(route, routes):
    """The moves made by a player who aims at each of a route's hops when it is offered."""
    made = []
    chooser, spots = Chooser(routes, made.append), [hop.spot for hop in route.hops]
    if route.dragged:
        assert spots[1] in [hop.spot for hop in chooser.drops(spots[0])]
        chooser.choose(*spots[:2])
    while not made:
        offered = [hop.spot for hop in chooser.clicks]
        slots = [spot.slot for spot in offered if isinstance(spot, Button)]
        assert len(set(slots)) == len(slots) < SLOTS, "TM08: Cancel needs a slot too"
        assert spots[len(chooser.chosen)] in offered
        chooser.choose(spots[len(chooser.chosen)])
    return made


def one_of_each_shape(routes, chance):
    """For a game with hundreds of moves to a question."""
    shuffled = chance.sample(routes, len(routes))
    return {(type(route.move), len(route.hops), route.dragged): route for route in shuffled}.values()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm01_every_legal_move_has_a_route_that_makes_it(game):
    chance = random.Random(1)
    for seed in range(3):
        for _, state in random_game(game, seed, 400 if game in CARD_GAMES else 150)[1:-1]:
            view = state.view(state.to_move)
            routes = find_game(game).table().routes(roster_of(game, view), view)
            for move in set(view.moves) - {route.move for route in routes}:
                assert NEEDS_NO_ROUTE[game](move, view), move
            assert {route.move for route in routes} <= set(view.moves)
            for route in routes if game in CARD_GAMES else one_of_each_shape(routes, chance):
                assert follow(route, routes) == [route.move]


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
@pytest.mark.parametrize(("seed", "viewer"), [(0, 0), (1, None)])
def test_tm09_events_alone_bring_every_card_to_its_place(game, seed, viewer):
    """Otherwise `show` would have to make cards appear."""
    (_, start), *history = random_game(game, seed, 400)
    board = find_game(game).table().board(roster_of(game, start.view(viewer)), start.view(viewer))
    for events, state in history:
        view = state.view(viewer)
        for event in seen_by(viewer, events):
            board.animate(event)
        piles = {place: [(each.card, each.turned) for each in pile] for place, pile in board.zones.items()}
        assert piles.pop(DECK) == [(None, False)] * view.deck_size
        for seat, size in enumerate(view.hand_sizes):
            hand = [card for card, _ in piles.pop(hand_of(seat), [])]
            assert len(hand) == size
            assert seat != viewer or Counter(hand) == Counter(view.hand)
        laid = {place: pile for place, pile in board.laid_cards(view).items() if pile}
        assert {place: pile for place, pile in piles.items() if pile} == laid
        board.show(view)
