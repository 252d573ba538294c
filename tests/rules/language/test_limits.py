"""The worst packs end their effects, and steps that no pack could lead to are refused."""

import json
from dataclasses import dataclass, replace

import pytest

from game import new_game
from game.core import Dice, PlainError, Step
from game.core import state as core
from game.games import GAMES, find_game
from game.match import Header, Player
from game.net import messages
from game.rules.language import limits
from game.rules.language.resolving import ChooseTarget, Perform
from game.rules.language.scripts import Scripted
from game.rules.language.syntax import (
    Amount,
    As,
    AtCard,
    Cast,
    Compare,
    Comparison,
    Count,
    Do,
    Effect,
    Either,
    If,
    IsSo,
    Who,
)
from game.rules.language.triggers import Triggered
from game.storage import journal
from tests.random_cards import with_designs


def ten(effect):
    return f"everyone ({', '.join([effect] * 10)})"


WORST = [
    ("suet", "anyone's turn begins", ten("skip-turn")),
    ("suet", "anyone's turn begins", ten("draw 9 per card")),
    ("suet", "anyone's turn begins", ten("steal-card 9 from everyone")),
    ("suet", "anyone discards", "everyone (draw 9, draw 9, discard all, draw 9, discard all, draw 9)"),
    ("event-master", "anyone's turn ends", ten("skip-turn")),
    ("event-master", "anyone's turn begins", ten("redraw-hand 9")),
    (
        "event-master",
        "anyone's turn ends",
        "everyone (recover all, discard all, draw 9, draw 9, redraw-hand 9)",
    ),
    ("event-master", "anyone builds", "everyone (draw 9, draw 9, build all, return all pieces, build all)"),
    (
        "bad-guys",
        "round begins",
        ten("steal-points 9 everyone").replace("steal-points 9 everyone", "score 9", 1),
    ),
    ("bad-guys", "round begins", "everyone (place-cube all, clear all, place-cube all, remove all cubes)"),
]


def worst_pack(game, when, effects, cards):
    """Every character and every card that stays has the trigger."""

    def change(design):
        lines = {"when": when, "effects": effects, "cost": "", "only_if": "", "text": ""}
        return replace(design, **lines, **{design.POWER_KEY: ""}) if design.POWER_KEY else design

    pack = with_designs(find_game(game).load_pack(), change)
    if not hasattr(pack, "actions"):
        return pack
    filler = next(each for each in pack.actions if isinstance(each, Scripted))
    return replace(pack, actions=(*pack.actions, *[replace(filler, copies=90)] * (cards // 90)))


@pytest.mark.parametrize(("cards", "moves"), [(0, 6), pytest.param(1_800, 25, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "when", "effects"), WORST)
def test_the_worst_packs_stay_far_below_the_limit_on_steps(monkeypatch, game, when, effects, cards, moves):
    monkeypatch.setattr(core, "MOST_STEPS", core.MOST_STEPS // 3)
    state, dice = find_game(game).set_up(4, 1, worst_pack(game, when, effects, cards), {}), Dice(1)
    state.advance()
    before, first_turn = sorted(map(repr, state.inventory())), max(1, state.turns)
    while moves and not state.over:
        moves -= state.turns >= first_turn
        state.apply(dice.pick(state.moves))
    assert sorted(map(repr, state.inventory())) == before


def test_effects_lapse_at_the_limit_and_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(limits, "MOST_EFFORT", 400)
    state = find_game("event-master").set_up(4, 1, worst_pack(*WORST[5], 0), {})
    told = [len(state.advance())]
    while state.turns < 2:
        told.append(len(state.apply(state.moves[-1])))
    assert 200 < max(told) < 500
    assert state.apply(state.moves[-1])


def test_steps_that_never_end_are_stopped():
    @dataclass(frozen=True)
    class Again(Step):
        def run(self, state):
            state.then(self)

    state = new_game("suet", 2, 1)
    state.then(Again())
    with pytest.raises(PlainError, match="50,000 steps without a question"):
        state.advance()


CAST, DRAW = Cast(0, 0, 0), Do("draw", Who.OWN)
STRANGE = [
    Step(),
    Perform((), CAST),
    Perform((Effect(),), CAST),
    Perform((Do("format-disk", Who.OWN),), CAST),
    Perform((replace(DRAW, amount=Amount(10**9)),), CAST),
    Perform((replace(DRAW, filters=("red",)),), CAST),
    Perform((replace(DRAW, amount=Amount(per=Count("moon"))),), CAST),
    Perform((As(Who.RIVAL, (If((IsSo("raining"),), (DRAW,)),)),), CAST),
    Perform((If((Compare(Count("card", filters=("odd",)), Comparison.MOST),), (DRAW,)),), CAST),
    Perform((Either(()),), CAST),
    Perform((DRAW,), Cast(2, 0, 0)),
    Perform((DRAW,), Cast(0, 0, 9_999)),
    Perform((DRAW,), Cast(0, 0, 0, AtCard(9_999))),
    ChooseTarget(0, Either(((DRAW,), ())), (), CAST),
    Triggered(CAST),
]


def with_step(step):
    """It lies under the question, where nothing would meet it until later."""
    state = new_game("suet", 2, 1)
    spoilt = state.copy()
    spoilt.stack.insert(-1, step)
    return Header(find_game("suet"), (Player("human"),) * 2, 1, (), state.pack), state, spoilt


@pytest.mark.parametrize("step", [Perform((DRAW,), CAST), *STRANGE])
def test_a_save_opens_just_before_a_strange_step(step, tmp_path):
    header, state, spoilt = with_step(step)
    lines = journal.first_line(header, state, []) + journal.move_line(1, 0, state.moves[0], [], state, spoilt)
    saved = journal.parse(tmp_path / "game.blpsave", lines, GAMES)
    assert (saved.damaged, saved.last_state()) == ((True, state) if step in STRANGE else (False, spoilt))


@pytest.mark.parametrize("step", STRANGE)
def test_a_guest_refuses_a_strange_step(step):
    header, _state, spoilt = with_step(step)
    text = json.dumps(messages.encode_for(2, spoilt.view(0)))
    with pytest.raises(ValueError, match="no card in this game could lead to that"):
        messages.read(text, header.game.rules.view, messages.reader_for(header))
