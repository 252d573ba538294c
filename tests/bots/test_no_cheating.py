"""A bot is given only a view, so it is the view that must keep every secret. Each is changed by itself."""

from collections import Counter
from dataclasses import fields
from functools import cache, partial

import pytest

from game import make_bot, new_game
from game.bots.search import SearchBot
from game.games import GAMES, find_game
from game.games.bad_guys.rules.table import Order, Table, put

PLAYERS, CHOICES_COMPARED = 3, 3


def luck(state, seat):
    state.luck += 1


def turned(field, state, seat):
    """The top of a pile goes to its bottom."""
    pile = getattr(state, field)
    setattr(state, field, pile[1:] + pile[:1])


def order_of_a_hand(state, seat):
    state.hands[state.left_of(seat)].reverse()


def swapped(with_the_deck, state, seat):
    """A card that the seat hasn't seen in a rival's hand, for one in the deck or in another's."""
    _, one, other = state.clockwise_from(seat)
    unseen = [
        [*(Counter(state.hands[rival]) - Counter(state.memory_of(seat)[rival]))] for rival in (one, other)
    ]
    pile, cards = (state.deck, state.deck) if with_the_deck else (state.hands[other], unseen[1])
    if unseen[0] and cards:
        here, there = state.hands[one].index(unseen[0][0]), pile.index(cards[-1])
        state.hands[one][here], pile[there] = pile[there], state.hands[one][here]
        state.show_hand(one, one)
        state.show_hand(other, other)


def what_a_rival_has_seen(state, seat):
    state.show_hand(seat, state.left_of(seat))


def objective(state, seat):
    rival, spares = state.left_of(seat), state.spare_objectives
    is_secret = state.objectives[rival] is not None and (seat, rival) not in state.peeks
    if is_secret and not state.would_win_with(rival, spares[0]):
        state.objectives[rival], state.spare_objectives = spares[0], (state.objectives[rival], *spares[1:])


def sealed_orders(state, seat):
    for rival, orders in enumerate(state.sealed):
        if orders and rival != seat:
            state.sealed = put(state.sealed, rival, tuple(Order((each + 1) % len(Order)) for each in orders))


def weaknesses(state, seat):
    state.weaknesses_hidden = tuple(pile[1:] + pile[:1] for pile in state.weaknesses_hidden)


OF_CARDS = {
    "luck": luck,
    "deck": partial(turned, "deck"),
    "hands: their order": order_of_a_hand,
    "hands: a card for one in the deck": partial(swapped, True),
    "hands: a card for another rival's": partial(swapped, False),
    "memories": what_a_rival_has_seen,
}
SECRETS = {
    "suet": OF_CARDS,
    "event-master": OF_CARDS
    | {"objectives": objective, "spare_objectives": partial(turned, "spare_objectives")},
    "bad-guys": {
        "luck": luck,
        "sealed": sealed_orders,
        "weaknesses_hidden": weaknesses,
        "scheme_pile": partial(turned, "scheme_pile"),
    },
}
"""By the field of the state that each changes."""


@cache
def positions(game):
    """From all through a game, wherever there is a choice."""
    state, bot, found = new_game(game, PLAYERS, seed=5), make_bot(game, "easy"), []
    while len(found) < 150 and not state.over:
        if len(state.moves) > 1:
            found.append(state.copy())
        state.apply(bot.choose(state.view(state.to_move)))
    return found


def twins(game, *secrets):
    """Pairs of states that differ in these secrets, by default all, and in nothing else."""
    pairs = []
    for real in positions(game):
        twin = real.copy()
        for secret in secrets or SECRETS[game]:
            SECRETS[game][secret](twin, real.to_move)
        twin.advance()  # the moves on offer could give a secret away too
        if twin != real:
            pairs.append((real, twin))
    return pairs


def choice(game, kind, state):
    bot = make_bot(game, kind, state.turns)
    if isinstance(bot, SearchBot):
        bot.simulations = 4
    return bot.choose(state.view(state.to_move))


@pytest.mark.parametrize(("game", "secret"), [(game, secret) for game in GAMES for secret in SECRETS[game]])
def test_changing_a_secret_changes_neither_the_view_nor_any_bots_choice(game, secret):
    pairs = twins(game, secret)
    assert len(pairs) >= CHOICES_COMPARED
    for real, twin in pairs:
        assert twin.view(real.to_move) == real.view(real.to_move)
    for real, twin in pairs[:: len(pairs) // CHOICES_COMPARED][-CHOICES_COMPARED:]:
        for kind in find_game(game).bot_kinds:
            assert choice(game, kind, twin) == choice(game, kind, real), kind


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_the_state_is_either_shown_or_among_the_secrets_tested(game):
    state = positions(game)[0]
    view = state.view(0)
    shown = {each.name for each in fields(view) + (fields(Table) if hasattr(view, "table") else ())}
    hidden = {each.name for each in fields(state)} - shown - {"told", "effort", "quiet"}
    assert hidden <= {secret.partition(":")[0] for secret in SECRETS[game]}
