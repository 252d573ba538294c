"""What every game must do, with its own cards and with random ones. It joins by being in the registry."""

import pickle
from collections import Counter
from dataclasses import dataclass
from functools import cache

import pytest

from game import make_bot, new_game
from game.core import Dice, Move, seen_by
from game.games import GAMES, find_game
from game.match import Header, Player
from game.storage import journal
from tests.random_cards import random_pack

RANDOM = 1_000
"""From this seed on the cards are random. They may be unwinnable, so only a game's start is followed."""
MOVES_FOLLOWED = 250

TABLES = [(game, players, seed) for game in GAMES for players in find_game(game).players for seed in (1, 2)]
TABLES += [
    pytest.param(game, 2 + (number + 1) % 3, RANDOM + number, marks=[pytest.mark.slow] * (number > 0))
    for game in GAMES
    for number in range(6)
    if find_game(game).rules.language
]
pytestmark = pytest.mark.parametrize(("game", "players", "seed"), TABLES)


@dataclass(frozen=True)
class Nonsense(Move):
    pass


def dealt(game, players, seed):
    if seed < RANDOM:
        return new_game(game, players, seed)
    state = find_game(game).set_up(players, seed, random_pack(game, seed), {})
    state.advance()
    return state


@cache
def played(game, players, seed):
    """Each question of one whole game, as (state, move, events), and the final state.

    One move in five is random, to reach the corners that good bots avoid.
    """
    state = dealt(game, players, seed)
    dice, careful, careless = Dice(seed), make_bot(game, "normal", seed), make_bot(game, "random", seed)
    steps = []
    while not (state.over or (seed >= RANDOM and len(steps) == MOVES_FOLLOWED)):
        assert len(steps) < find_game(game).rules.move_cap
        before = state.copy()
        move = (careful if dice.below(5) else careless).choose(state.view(state.to_move))
        steps.append((before, move, state.apply(move)))
    return steps, state


def some(steps, count=40):
    return steps[:: max(1, len(steps) // count)]


def viewers(state):
    return [*range(state.players), None]


def test_the_game_ends_with_a_winner(game, players, seed):
    _, end = played(game, players, seed)
    if seed >= RANDOM and not end.over:
        pytest.skip("test_random_cards.py plays such games to their end")
    assert end.winners
    assert set(end.winners) <= set(range(players))
    assert end.moves == ()


def test_moves_are_distinct_and_offered_to_their_seat_alone(game, players, seed):
    for state, _, _ in played(game, players, seed)[0]:
        assert 0 < len(state.moves) == len(set(state.moves))
        assert state.view(state.to_move).moves == state.moves
        assert state.view(None).moves == ()


def test_cards_are_conserved(game, players, seed):
    steps, end = played(game, players, seed)
    at_the_start = Counter(steps[0][0].inventory())
    assert at_the_start
    for state in [*(state for state, _, _ in steps), end]:
        assert Counter(state.inventory()) == at_the_start


def test_an_illegal_move_changes_nothing(game, players, seed):
    steps, end = played(game, players, seed)
    ever_made = list(dict.fromkeys(move for _, move, _ in steps))
    for state in [*(state for state, _, _ in some(steps)), end]:
        tried = state.copy()
        for move in [Nonsense(), None, 0, [], *(move for move in ever_made[:20] if move not in state.moves)]:
            with pytest.raises(ValueError, match="not a legal move"):
                tried.apply(move)
        assert tried == state


def test_the_same_seed_and_moves_give_the_same_game(game, players, seed):
    steps, end = played(game, players, seed)
    state = dealt(game, players, seed)
    for before, move, events in steps:
        assert state == before
        assert state.apply(move) == events
    assert state == end
    assert new_game(game, players, seed + 100) != steps[0][0]


def test_a_copy_has_the_same_future_and_leaves_the_original_alone(game, players, seed):
    steps, end = played(game, players, seed)
    for start in range(0, len(steps), len(steps) // 4 or 1):
        original = steps[start][0]
        untouched = pickle.dumps(original)
        copy = original.copy()
        for _, move, events in steps[start:]:
            assert copy.apply(move) == events
        assert copy == end
        assert original == pickle.loads(untouched)


def test_later_moves_do_not_change_a_view(game, players, seed):
    steps, _ = played(game, players, seed)
    state = dealt(game, players, seed)
    kept = []
    for _, move, _ in steps:
        kept.append(state.view(state.to_move))
        state.apply(move)
    assert kept == [before.view(before.to_move) for before, _, _ in steps]


def test_a_sample_looks_just_like_its_view_and_can_be_played_on(game, players, seed):
    steps, end = played(game, players, seed)
    for number, state in enumerate([*(state for state, _, _ in some(steps, 80)), end]):
        for viewer in viewers(state):
            view = state.view(viewer)
            sample = view.sample(number)
            assert sample.view(viewer) == view
            assert Counter(sample.inventory()) == Counter(state.inventory())
            if not sample.over:
                sample.apply(sample.moves[-1])


def test_a_view_leaves_the_secrets_open(game, players, seed):
    """If a view held the other seats' secrets, every sample would deal them the same."""
    steps, _ = played(game, players, seed)
    views = (state.view(0) for state, _, _ in steps)
    assert any(view.sample(1).view(1) != view.sample(2).view(1) for view in views)


def test_what_follows_a_move_depends_on_no_secret_that_it_left_alone(game, players, seed):
    """Who is asked next, and what, would otherwise be a tell."""
    for number, (state, move, _) in enumerate(some(played(game, players, seed)[0], 80)):
        seat = state.to_move
        worlds = [state.copy(), state.view(seat).sample(number)]
        secrets = [pickle.dumps(world.secrets_from(seat)) for world in worlds]
        for world in worlds:
            world.apply(move)
        if all(pickle.loads(was) == it.secrets_from(seat) for was, it in zip(secrets, worlds, strict=True)):
            assert worlds[0].view(seat) == worlds[1].view(seat) or any(world.over for world in worlds)


def test_what_an_onlooker_sees_tells_a_seat_nothing_new(game, players, seed):
    """Each fact reaches each viewer once: whole, or with its secret left out."""
    for state, _, events in played(game, players, seed)[0]:
        public = [type(event) for event in seen_by(None, events)]
        for seat in range(state.players):
            assert [type(event) for event in seen_by(seat, events)] == public


def test_a_save_at_any_question_resumes_identically(game, players, seed, tmp_path):
    steps, end = played(game, players, seed)
    states = [*(state for state, _, _ in steps), end]
    header = Header(find_game(game), (Player("human"),) * players, seed, (), end.pack)
    lines = [journal.first_line(header, states[0], [])]
    for number, (before, move, events) in enumerate(steps, 1):
        lines.append(journal.move_line(number, before.to_move, move, events, before, states[number]))
    path = tmp_path / "game.blpsave"
    path.write_bytes(b"".join(lines))

    saved = journal.read(path, GAMES)
    assert saved.header == header
    assert [list(entry.events) for entry in saved.entries[1:]] == [events for _, _, events in steps]
    assert list(saved.states()) == states

    middle = len(steps) // 2
    path.write_bytes(b"".join(lines[: middle + 1]))
    resumed = journal.read(path, GAMES).last_state()
    for _, move, events in steps[middle:]:
        assert resumed.apply(move) == events
    assert resumed == end
