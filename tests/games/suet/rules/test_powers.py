"""The powers, moments and verbs that the standard cards don't use."""

from dataclasses import replace

import pytest

from game.games.suet.rules.moves import Build, Buy, Play
from game.games.suet.rules.pack import Action, End, Enhancement, Instant
from game.rules.language.resolving import Skip
from game.rules.language.triggers import PowerFired, Use
from tests.games.suet.rules.table import PACK, custom, pack_with, suet


def gifted(*designs, **parts):
    """A pack in which seat 0's genius has these parts."""
    pack = pack_with(*designs)
    return replace(pack, geniuses=(replace(PACK.geniuses[0], **parts), *PACK.geniuses[1:]))


def by_rival(card, **more):
    return {"turn": 1, "hands": [[], [card]], "labs": [["universal red"]], **more}


def blocked(table):
    table.play(table.state.turn, "draw-three")
    table.do(1 - table.state.turn, "block")


MOMENTS = {
    "my turn begins": ({"turn": 1}, lambda table: table.next_turn()),
    "my turn ends": ({}, lambda table: table.next_turn()),
    "I build a red component": ({"hands": [["red"]]}, lambda table: table.build(0, "red")),
    "a rival builds": (by_rival("blue"), lambda table: table.build(1, "blue")),
    "I buy a blue component": ({"hands": [["red"]]}, lambda table: table.buy(0, "red", "market blue")),
    "I play an instant": ({"hands": [["draw-two"]]}, lambda table: table.do(0, "draw-two")),
    "I discard an action": ({"hands": [["break"]]}, lambda table: table.discard(0, "break")),
    "I pass": ({}, lambda table: table.pass_play(0)),
    "I block": ({"turn": 1, "hands": [["block"], ["draw-three"]]}, blocked),
    "my card is blocked": ({"hands": [["draw-three"], ["block"]]}, blocked),
    "I draw a setback": ({"turn": 1, "deck": ["breakdown"]}, lambda table: table.next_turn()),
    "I am targeted": (by_rival("break"), lambda table: table.do(1, "break")),
    "my component is broken": (by_rival("break"), lambda table: table.do(1, "break")),
    "my component is stolen": (by_rival("steal-a-part"), lambda table: table.do(1, "steal-a-part")),
    "I lose a component": (by_rival("destroy"), lambda table: table.do(1, "destroy")),
    "my component is repaired": (
        {"labs": [["broken red", "free-repair"]]},
        lambda table: table.free_repair(0, "red"),
    ),
}


@pytest.mark.parametrize("when", MOMENTS)
def test_a_moment_sets_a_power_off_once(when):
    position, act = MOMENTS[when]
    table = suet(pack=gifted(when=when, effects="draw 1"), **position)
    assert not table.told(PowerFired)
    act(table)
    table.all_pass()
    assert [event.seat for event in table.told(PowerFired)] == [0]


def test_a_moment_of_another_colour_sets_nothing_off():
    table = suet(pack=gifted(when="I build a red component", effects="draw 1"), hands=[["blue"]])
    table.build(0, "blue")
    table.all_pass()
    assert (table.parts(0), table.told(PowerFired)) == (["blue"], [])


def test_su18_no_power_comes_between_a_device_and_its_win():
    pack = gifted(when="a rival builds", effects="break it")
    for built, winners in (["red", "blue"], ()), (["red", "blue", "green"], (1,)):
        table = suet(pack=pack, turn=1, hands=[[], ["purple"]], labs=[[], built])
        table.build(1, "purple")
        table.all_pass()
        assert (table.state.winners, table.lab(1)["purple"].broken) == (winners, not winners)


def test_a_power_may_block_the_card_that_set_it_off():
    table = suet(pack=gifted(when="I am targeted", effects="block it"), **by_rival("break"))
    table.do(1, "break")
    assert (table.parts(0), table.discards) == (["universal red"], ["break"])


def test_a_chosen_power_is_paid_for_takes_no_play_and_comes_once_in_a_turn():
    table = suet(pack=gifted(when="I choose", cost="discard", effects="draw 2"), hands=[["look"]])
    table.move(0, *table.offers(Use))
    table.aim(0, "look")
    assert (len(table.hand(0)), table.state.plays, table.offers(Use)) == (2, 1, [])
    table.next_turn()
    assert not table.offers(Use)
    table.next_turn()
    assert table.offers(Use)


def test_su26_a_second_copy_gives_a_chosen_power_again():
    card = Enhancement(
        enhancement=End(name="Up", when="I choose", effects="draw"),
        hindrance=End(name="Down", power="no-buying"),
        copies=2,
    )
    table = suet(pack=pack_with(card), hands=[["up"]], labs=[["up"]])
    table.move(0, *table.offers(Use))
    table.do(0, "up")
    assert table.offers(Use)


def test_su38_a_genius_and_an_enhancement_each_give_their_free_build():
    table = suet(pack=gifted(power="free-build"), hands=[["red", "blue", "green"]], labs=[["free-build"]])
    for colour in "red", "blue":
        table.build(0, colour, free=True)
        table.all_pass()
    assert [build.free for build in table.offers(Build)] == [False]


def test_a_free_buy_comes_once_before_or_after_the_play():
    table = suet(pack=gifted(power="free-buy"), hands=[["red", "blue"]])
    table.buy(0, "red", "market red")
    assert table.state.plays == 1
    table.buy(0, "blue", "market blue")
    assert (table.state.plays, table.offers(Buy)) == (0, [])

    table = suet(pack=gifted(power="free-buy"), hands=[["red", "look"]])
    table.discard(0, "look")
    assert table.offers(Buy)


def test_a_second_play_is_one_more_and_a_lost_play_one_fewer():
    pack = gifted(power="second-play")
    assert [suet(pack=pack, labs=[lab]).state.plays for lab in ([], ["lose-a-play"])] == [2, 1]


def test_build_any_may_name_colours():
    table = suet(pack=gifted(power="build-any red"), hands=[["1's red", "1's blue"]])
    assert table.offered(Build) == {"1's red"}


def test_keep_setbacks_puts_a_drawn_one_in_the_hand():
    table = suet(pack=gifted(power="keep-setbacks"), deck=["breakdown"], draw=True)
    assert table.offered(Play) == {"breakdown"}


def test_no_answers_leaves_instants_only_in_ones_own_turn():
    table = suet(pack=gifted(power="no-answers"), hands=[["draw-two"]])
    assert table.offers(Play)
    table.next_turn()
    table.pass_play(1)
    assert (table.state.to_move, table.offers(Play)) == (0, [])


def test_a_power_lasts_only_while_its_condition_holds():
    pack = gifted(power="bigger-hand 3 if no components")
    assert [suet(pack=pack, labs=[lab]).state.hand_limit(0) for lab in ([], ["red"])] == [8, 5]


def test_a_block_may_name_what_it_stops():
    pack = pack_with(custom(Instant, "X", "block setback component"))
    table = suet(pack=pack, hands=[["red"], ["x"]])
    table.build(0, "red")
    table.do(1, "x")
    assert (table.parts(0), table.hand(0)) == ([], ["red"])

    table = suet(pack=pack, hands=[["x"]], labs=[["red"]], deck=["breakdown"], draw=True, hold=True)
    table.do(0, "x")
    assert (table.parts(0), table.state.turn, table.state.plays) == (["red"], 0, 1)


def test_a_card_that_builds_is_announced_and_pays_for_a_costly_build():
    pack = pack_with(custom(Action, "X", "build"))
    table = suet(pack=pack, hands=[["x", "red", "1's blue"]], labs=[["costly-build"]])
    table.do(0, "x")
    assert table.aims == {"0's red"}
    table.aim(0, "0's red")
    table.aim(0, "1's blue")
    assert table.pile == ["x", "0's red"]
    table.all_pass()
    assert (table.parts(0), table.hand(0)) == (["red"], [])


def test_only_what_fits_is_built_from_the_market():
    pack = pack_with(custom(Action, "X", "build-from-market"))
    table = suet(pack=pack, hands=[["x"]], labs=[["red"]], market=["market red", "1's blue", "0's green"])
    table.do(0, "x")
    assert table.parts(0) == ["red", "green"]


def test_a_rival_is_asked_even_with_no_card_of_the_kind_since_that_is_secret():
    table = suet(
        pack=pack_with(custom(Action, "X", "each rival gives an instant")),
        hands=[["x"], ["break"], ["cheat"]],
    )
    table.do(0, "x")
    table.move(1, Skip())
    table.aim(2, "cheat")
    assert table.hand(0) == ["cheat"]


@pytest.mark.parametrize(
    ("verb", "ends"), [("steal", ["free-build", None]), ("destroy", ["cash-flow", None])]
)
def test_an_enhancement_can_be_stolen_or_destroyed(verb, ends):
    pack = pack_with(custom(Action, "X", f"{verb}-enhancement"))
    table = suet(pack=pack, hands=[["x"]], labs=[["cash-flow"], ["free-build"]])
    table.do(0, "x", on=1)
    assert [table.enhancement(0), table.enhancement(1)] == ends


def test_su28_cash_flow_and_a_cards_own_cost_take_different_cards():
    pack, labs = pack_with(custom(Action, "X", "repair", cost="discard")), [["broken red", "cash-flow"]]
    assert not suet(pack=pack, hands=[["x", "look"]], labs=labs).targets("x")
    assert suet(pack=pack, hands=[["x", "look", "cheat"]], labs=labs).targets("x")
