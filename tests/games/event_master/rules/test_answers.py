"""Answering a rival's Action (EM22)."""

from game.core import seen_by
from game.games.event_master.rules.actions import Answer
from game.games.event_master.rules.moves import Play
from game.games.event_master.rules.turn import Manage
from game.rules.language.resolving import Skip
from tests.games.event_master.rules.table import WISHED, event_master, pack_with, pieces

VETO_ONLY = pack_with("Veto", "cancel", answer=True, only_if="aimed at me")


def attacked(hand, card="blown-fuse", pack=WISHED, third=("sound",)):
    table = event_master(
        hands=[[card, "light"], hand, third], events=[["light"], ["video"], ["sound"]], pack=pack
    )
    table.play(0, card, on=(1, "video"))
    return table


def test_em22_nobody_is_asked_in_a_pack_without_answers():
    table = event_master(hands=[["delay"], ["video"]])
    table.play(0, "delay")
    assert table.question == Manage(0)


def test_em22_an_answer_cannot_be_played_in_ones_own_turn():
    pack = pack_with("Veto", "cancel", "draw 1", answer=True)
    assert not event_master(hands=[["veto"]], pack=pack).offers(Play)


def test_em22_a_cancelled_action_does_nothing_but_its_cost_stays_paid():
    table = attacked(["veto"], "wrong-truck")
    table.play(1, "veto")
    assert (table.event(1), table.discards) == (["video"], ["veto", "wrong-truck"])
    assert (table.question, table.state.work) == (Manage(0), 0)


def test_em22_being_asked_gives_nothing_away():
    def as_seen(hand):
        table = attacked(hand)
        view = table.state.view(0)
        table.let_it_pass()
        return view, seen_by(0, table.events), table.event(1)

    assert as_seen(["veto"])[:2] == as_seen(["fixer"])[:2]
    assert (as_seen(["fixer"])[0].question, as_seen(["veto"])[2]) == (Answer(1), [])


def test_em22_only_those_whom_an_answer_in_the_pack_could_serve_are_asked():
    table = attacked(["fixer"], pack=VETO_ONLY, third=["veto"])
    table.move(1, Skip())
    assert (table.question, table.event(1)) == (Manage(0), [])


def test_em22_a_redirected_action_falls_on_its_new_target_who_may_answer_in_turn():
    table = attacked(["deflect", "fixer"], third=["veto"])
    assert table.targets("deflect") == {(0, "light"), (2, "sound")}
    table.play(1, "deflect", on=(2, "sound"))
    assert (table.question, table.offered(Play)) == (Answer(2), {"veto"})  # nobody answers twice
    table.let_it_pass()
    assert (table.event(1), table.event(2)) == (["video"], [])


def test_em22_a_redirected_gift_is_the_same_card():
    table = event_master(hands=[["sponsors-gift", "video", "sound"], ["deflect"], []], pack=WISHED)
    table.play(0, "sponsors-gift", on=(1, "sound"))
    assert table.targets("deflect") == {2}
    table.play(1, "deflect")
    assert (table.event(1), table.event(2)) == ([], ["sound"])


def test_em18_events_are_checked_only_once_the_whole_card_has_resolved():
    pack = pack_with("Double", "discard 2 of my pieces")
    table = event_master(hands=[["double"]], events=[pieces("4213")], pack=pack)
    table.play(0, "double", on=(0, "video"))
    table.aim(0, table.at(0, "sound"))
    assert not table.state.over
