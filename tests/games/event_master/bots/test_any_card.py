"""Bots know no card, so these are all new to them."""

import pytest

from game.games.event_master.bots.tactics import EventMasterTactics
from game.rules.language.resolving import Skip
from tests.games.event_master.rules.table import BOOK, WISHED, event_master, pack_with, pieces
from tests.games.event_master.rules.test_vocabulary import with_manager


def play_on(table, kind="normal"):
    """Until the turn's refill, with a bot in every seat."""
    bot, state, turn = BOOK.make_bot(kind), table.state, table.state.turns
    while not state.over and state.turns == turn and type(table.question).__name__ != "Refill":
        table.move(state.to_move, bot.choose(state.view(state.to_move)))


each_bot = pytest.mark.parametrize("kind", ["normal", "hard"])


@pytest.mark.slow
@each_bot
def test_a_cost_is_paid_with_the_cards_that_the_win_does_not_need(kind):
    hand = ["crunch", "video", "light", "branding", "branding"]
    table = event_master(hands=[hand], events=[pieces("2203")], pack=WISHED)
    play_on(table, kind)
    assert table.state.winners == (0,)


@pytest.mark.slow
@each_bot
def test_a_managers_power_is_used_to_win(kind):
    pack = with_manager(when="I choose", cost="discard 1", effects="extra-work")
    table = event_master(hands=[["video", "light", "sound"]], events=[pieces("2203")], pack=pack)
    play_on(table, kind)
    assert table.state.winners == (0,)


def test_the_option_that_wins_is_chosen():
    pack = pack_with("New", "either draw 2 or discard my piece")
    table = event_master(hands=[["new"]], events=[pieces("3313")], pack=pack)
    table.state.work = 0
    table.play(0, "new")
    play_on(table)
    assert table.state.winners == (0,)


def test_a_needed_piece_is_put_on_top():
    pack = pack_with("New", "arrange 3, draw 1")
    table = event_master(
        hands=[["new"]], events=[pieces("3203")], deck=["video", "sound", "light"], pack=pack
    )
    table.play(0, "new")
    play_on(table)
    assert table.state.winners == (0,)


def test_asked_by_a_rivals_card_it_gives_up_what_it_can_spare_in_imagined_play_too():
    pack = pack_with("New", "each rival discards a piece")
    table = event_master(hands=[["new"]], events=[[], pieces("1201")], pack=pack)
    table.play(0, "new")
    state = table.state
    moves = (
        BOOK.make_bot("normal").choose(state.view(1)),
        EventMasterTactics().quick_move(state, state.moves, None),
    )
    assert [table.name(state.piece(move.target).card) for move in moves] == ["sound"] * 2


@each_bot
@pytest.mark.parametrize(("built", "answers"), [("3122", True), ("3232", False)])
def test_a_blow_is_answered_unless_it_helps(kind, built, answers):
    table = event_master(hands=[["blown-fuse"], ["veto", "light"]], events=[[], pieces(built)], pack=WISHED)
    table.play(0, "blown-fuse", on=(1, "sound"))
    assert (BOOK.make_bot(kind).choose(table.state.view(1)) != Skip()) == answers


@pytest.mark.parametrize("kind", ["easy", "normal"])
def test_a_useless_hand_is_built_away_where_no_new_one_is_allowed(kind):
    options = {"strict-new-hand": "on"}
    table = event_master(hands=[["video"] * 4], events=[pieces("3000")], options=options)
    play_on(table, kind)
    assert len(table.hand(0)) == 3
