"""Random games, checked at every move for what must always be so."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations

import pytest

from game.core import Dice, seen_by
from game.games import find_game
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.moves import Build, Play
from game.games.suet.rules.pack import Instant, Setback
from game.games.suet.rules.pieces import MARKET, announced, cheat_under, slot_of, snags_of, upgrade_of
from game.rules.hands import DECK, DISCARDS, hand_of
from game.rules.language.vocabulary import PLAYER
from tests.games.suet.rules.table import PACK, check_consistent, custom, pack_with
from tests.rules.tables import follow

SECRETS = "luck", "deck", "hands", "memories", "moves"
COMBINABLE = [
    name for name, verb in LANGUAGE.verbs.items() if verb.listed and name not in ("cheat", "lose-play")
]
WILD_PACK = pack_with(
    *(
        custom(Instant, f"{one} {other}", one, other, copies=1)
        for one, other in combinations(COMBINABLE, 2)
        if LANGUAGE.verbs[one].noun is LANGUAGE.verbs[other].noun is not PLAYER or "draw" in (one, other)
    ),
    custom(
        Setback,
        "Everything",
        "break",
        "sell-component",
        "discard-random",
        "redraw-hand",
        "hinder",
        "lose-play",
    ),
)


def places(state):
    """How many cards lie in each place that holds any."""
    counts = {DECK: len(state.deck), MARKET: len(state.market), DISCARDS: len(state.discards)}
    for seat, lab in enumerate(state.labs):
        counts |= {hand_of(seat): len(state.hands[seat]), snags_of(seat): len(lab.snags)}
        counts[upgrade_of(seat)] = int(lab.upgrade is not None)
        for colour, part in enumerate(lab.parts):
            if part:
                counts |= {slot_of(seat, colour): 1, cheat_under(seat, colour): int(part.cheat is not None)}
    counts |= {announced(each.number): len(each.cards) for each in state.pending}
    return +Counter(counts)


def play_out(players, seed, pack, options, limit=400):
    """Yield the state and the latest events at each question. The players prefer building, then playing."""
    state, dice = find_game("suet").set_up(players, seed, pack, options), Dice(seed)
    yield state, state.advance()
    for _ in range(limit):
        if state.over:
            return
        by_kind = defaultdict(list)
        for move in state.moves:
            by_kind[type(move)].append(move)
        keen = (by_kind[Build] or by_kind[Play]) if dice.below(3) else []
        yield state, state.apply(dice.pick(keen or state.moves))


GAMES = pytest.mark.parametrize(
    ("players", "seed", "pack", "options"),
    [
        (2, 1, PACK, {}),
        (3, 2, PACK, {"restock": "on"}),
        (4, 3, PACK, {"catch-up": "on"}),
        (2, 4, WILD_PACK, {"restock": "on"}),
        (3, 5, WILD_PACK, {}),
    ],
    ids=["two", "three", "four", "two-wild", "three-wild"],
)


@GAMES
def test_events_account_for_every_card(players, seed, pack, options):
    counts = Counter()
    for state, events in play_out(players, seed, pack, options):
        counts = counts or Counter({DECK: len(pack.cards_in_play(state.geniuses))})
        follow(counts, seen_by(None, events))
        assert +counts == places(state)
        check_consistent(state)
        assert len(state.moves) == len(set(state.moves))
        assert state.winners == tuple(seat for seat, lab in enumerate(state.labs) if lab.working == 4)


@GAMES
def test_a_sample_looks_the_same_as_the_real_game(players, seed, pack, options):
    viewers = [*range(players), None]
    for number, (state, _) in enumerate(play_out(players, seed, pack, options, limit=250)):
        viewer = viewers[number % len(viewers)] if number % 2 or state.over else state.to_move
        view = state.view(viewer)
        sample = view.sample(number)
        check_consistent(sample)
        assert sample.view(viewer) == view
        assert replace(sample, **{name: getattr(state, name) for name in SECRETS}) == state


def test_playing_on_a_copy_leaves_the_original_alone():
    played = zip(play_out(3, 1, PACK, {}, limit=200), play_out(3, 1, PACK, {}, limit=200), strict=True)
    for (state, _), (untouched, _) in played:
        copy = state.copy()
        assert copy == state
        for _ in range(4):
            if not copy.over:
                copy.apply(copy.moves[0])
        assert state == untouched
