"""A hint's reason is true of the position, and tells nothing that the seat couldn't know."""

import pickle
import re

import pytest

from game.content.words import translated, use_language
from game.games import find_game
from game.games.event_master.rules.moves import Build, Play
from game.match import Player
from game.match.bot_runner import advice
from game.rules.language.syntax import AtSeat
from game.ui.tables.roster import Roster
from tests.bots.test_no_cheating import positions
from tests.games.event_master.rules.table import event_master, pieces
from tests.games.suet.rules.table import suet

LONGEST = 115
"""Letters that fit the prompt bar beside two buttons."""
THREE = ["red", "blue", "green"]


def worded(game, view, advised):
    kit = find_game(game).table()
    players = [Player("human", name) for name in ("Ann", "Bea", "Cy")]
    return kit.reason(Roster(players, kit.seated(view), view.seat), view, advised)


def hint(game, table):
    view = table.state.view(table.state.to_move)
    return worded(game, view, advice(find_game(game), view))


@pytest.mark.parametrize(
    ("hand", "labs", "words"),
    [
        (["purple"], [THREE], "this completes your device."),
        (["take-2", "green", "purple"], [THREE[:2]], "you can win this turn; next comes "),
        (["destroy"], [[], THREE], "Bea is one Component from winning, and drops to 2."),
        (["blue"], [["red"]], "it gives you 2 of 4 working Components."),
    ],
)
def test_suet_reasons(hand, labs, words):
    assert hint("suet", suet(hands=[hand], labs=labs, market=[])).startswith(words)


def test_an_answer_that_averts_a_loss_says_so():
    table = suet(hands=[["purple"], ["quick-break"]], labs=[THREE])
    table.build(0, "purple")
    assert hint("suet", table) == "otherwise Ann wins now."


def test_keeping_an_answer_admits_what_the_blow_costs():
    table = suet(hands=[["break"], ["block"]], labs=[[], ["red"]])
    table.play(0, "break", on="red")
    view = table.state.view(1)
    outlook = advice(find_game("suet"), view)
    (block, silence), (stopped, struck) = view.moves, (outlook.after, outlook.otherwise)
    if outlook.move == silence:
        stopped, struck = struck, stopped
    kept = outlook._replace(move=silence, instead=block, after=struck, end=struck, otherwise=stopped)
    assert worded("suet", view, kept).startswith("you lose a working Component, but keep Block")


def test_silence_that_averts_a_loss_says_so():
    table = suet(hands=[["purple"], ["quick-break"], ["block"]], labs=[THREE, ["blue", "green", "purple"]])
    table.build(0, "purple")
    table.play(1, "quick-break", on="red")
    assert hint("suet", table) == "let this take effect; answering it would hand Ann the win."


@pytest.mark.parametrize(
    ("hand", "built", "words"),
    [
        (["branding"], "3212", "this completes your Objective."),
        (["overtime", "branding", "light"], "3202", "you can win this turn; next comes "),
        (["sound"], "3112", "your Objective needs Sound; then one step to go."),
        ([], "4212", "it rids you of a piece that you don't need; then one step to go."),
    ],
)
def test_event_master_reasons(hand, built, words):
    assert hint("event-master", event_master(hands=[hand], events=[pieces(built)])).startswith(words)


def test_more_work_is_said_to_open_the_way_for_a_build_and_not_for_another_card():
    table = event_master(hands=[["overtime", "plan-b", "light"]], events=[pieces("2102")])
    table.state.work = 0
    table.state.advance()
    view = table.state.view(0)
    advised = advice(find_game("event-master"), view)
    (build,) = (move for move in advised.then if isinstance(move, Build))
    other = Play(next(card for card in view.hand if card not in (build.card, advised.move.card)), AtSeat(0))
    words = worded("event-master", view, advised._replace(then=[other, build]))
    assert words.startswith(f"it opens the way for {view.pack.designs[build.card].name};")


@pytest.mark.parametrize("game", ["suet", "event-master"])
def test_advice_survives_the_journey_from_a_worker(game):
    state = positions(game)[10]
    advised = advice(find_game(game), state.view(state.to_move))
    assert pickle.loads(pickle.dumps(advised)) == advised


def test_a_plan_stops_where_it_would_need_a_card_that_was_only_imagined():
    table = suet(hands=[["look", "steal-a-card", "take-2"], ["universal purple"]], labs=[THREE], market=[])
    view = table.state.view(0)
    advised = advice(find_game("suet"), view)
    assert advised.end.winner is None
    assert {move.card for move in (advised.move, *advised.then)} <= set(view.hand)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["suet", "event-master"])
def test_all_through_a_game_a_reason_is_short_and_names_only_cards_in_sight(game):
    for state in positions(game)[::5]:
        view = state.view(state.to_move)
        advised = advice(find_game(game), view)
        use_language("en")
        words = worded(game, view, advised)
        seen = {*view.open_cards(), *(card for hand in view.known for card in hand)}
        for card, design in enumerate(view.pack.designs):
            name = getattr(design, "name", None) or getattr(design, "flavour_name", None)
            if name and card not in seen and name not in ("Cheat", "Delay"):  # the rules' own words too
                assert not re.search(rf"(?:^|\b[a-z]+,? ){re.escape(name)}(?:[,.;]| [a-z])", words)
        use_language("hu")
        hungarian = worded(game, view.with_pack(translated(view.pack)), advised)
        assert hungarian != words
        assert all(0 < len(each) <= LONGEST for each in (words, hungarian)), (words, hungarian)
