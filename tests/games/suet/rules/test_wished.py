"""Cards that no Python names, from tests/games/suet/wished."""

from functools import partial
from pathlib import Path

from game.core import Dice
from game.games import find_game
from game.games.suet.rules.events import Redirected
from game.games.suet.rules.moves import Play
from game.rules.language.piles import TurnSkipped
from game.rules.language.resolving import DieRolled, Option
from tests.games.suet.rules.table import suet

WISHED = find_game("suet").load_pack(Path(__file__).parent.parent / "wished")
wished = partial(suet, pack=WISHED)


def test_the_top_three_cards_are_seen_by_one_player_and_put_in_any_order():
    table = wished(hands=[["peek"]], deck=["block", "cheat", "look", "repair"])
    table.do(0, "peek")
    table.choose(0, "look")
    table.choose(0, "block")
    assert table.deck[:4] == ["look", "block", "cheat", "repair"]
    assert [len(table.state.view(viewer).foreseen) for viewer in (0, 1, None)] == [3, 0, 0]


def test_each_rival_discards_a_card_of_their_choice():
    table = wished(hands=[["power-cut", "look"], ["block", "cheat"], [], ["repair", "cheat"]])
    table.do(0, "power-cut")
    table.aim(1, "cheat")
    table.aim(3, "repair")
    assert [table.hand(seat) for seat in range(4)] == [["look"], ["block"], [], ["cheat"]]


def test_two_discards_break_two_components_in_any_labs():
    labs = [["green"], ["red"], ["blue"]]
    assert not wished(hands=[["overload", "look"]], labs=labs).targets("overload")
    table = wished(hands=[["overload", "look", "cheat"]], labs=labs)
    table.play(0, "overload", on="red")
    table.aim(0, "look")
    table.aim(0, "cheat")
    table.all_pass()
    assert table.aims == {(0, "green"), (2, "blue")}
    table.aim(0, "blue")
    assert (table.hand(0), table.parts(1), table.parts(2)) == ([], ["broken red"], ["broken blue"])


def test_su37_a_cost_is_not_given_back_when_its_card_is_blocked():
    table = wished(hands=[["overload", "look", "cheat"], ["block"]], labs=[[], ["red"]])
    table.play(0, "overload")
    table.aim(0, "look")
    table.aim(0, "cheat")
    table.do(1, "block")
    assert (table.hand(0), table.parts(1)) == ([], ["red"])


def test_a_die_decides_between_a_theft_and_a_breakage_at_home():
    outcomes = {}
    for luck in range(30):
        table = wished(hands=[["gamble"]], labs=[["blue"], ["universal red"]])
        table.state.luck = Dice(luck).below(1 << 60)
        table.do(0, "gamble")
        outcomes[table.told(DieRolled)[0].face] = table.parts(0)
    assert outcomes == {
        face: ["universal red", "blue"] if face > 3 else ["broken blue"] for face in range(1, 7)
    }


def test_a_card_aimed_at_ones_component_is_aimed_at_another_players():
    table = wished(
        hands=[["break"], ["deflect"], ["deflect"]], labs=[["green"], ["red"], ["blue", "broken red"]]
    )
    table.play(0, "break", on=(1, "red"))
    table.play(1, "deflect")
    assert not table.offers(Play), "it is not aimed at seat 2"
    table.resolve()
    assert table.aims == {(0, "green"), (2, "blue")}
    table.aim(1, "blue")
    table.all_pass()
    assert (table.parts(1), table.parts(2)) == (["red"], ["broken red", "broken blue"])
    assert len(table.told(Redirected)) == 1


def test_a_setback_can_be_sent_back_but_a_theft_cannot():
    table = wished(hands=[["breakdown"], ["deflect"]], labs=[["red"], ["red"]])
    table.play(0, "breakdown")
    table.do(1, "deflect")
    assert (table.parts(0), table.parts(1)) == (["broken red"], ["red"])

    table = wished(hands=[["steal-a-card", "look"], ["deflect"]])
    table.play(0, "steal-a-card")
    assert (table.state.to_move, table.offers(Play)) == (1, [])


def test_a_rival_skips_one_turn():
    table = wished(hands=[["nap"]], players=3)
    table.do(0, "nap", on=1)
    turns = []
    for _ in range(3):
        table.next_turn()
        turns.append(table.state.turn)
    assert (turns, len(table.told(TurnSkipped))) == ([2, 0, 1], 1)


def test_choose_one():
    for number, cards, parts in (0, 2, ["broken red"]), (1, 0, ["red"]):
        table = wished(hands=[["options"]], labs=[["broken red"]])
        table.do(0, "options")
        table.move(0, Option(number))
        assert (len(table.hand(0)), table.parts(0)) == (cards, parts)


def test_only_the_one_with_fewest_whole_components_takes_one_and_builds_it():
    assert not wished(hands=[["underdog"]], labs=[["red"], ["red"], ["red", "blue"]]).offers(Play)
    table = wished(hands=[["underdog"]], labs=[["broken red"], ["red"], ["red", "blue"]])
    table.do(0, "underdog", on="market blue")
    assert (table.hand(0), table.parts(0)) == ([], ["broken red", "market blue"])


def test_an_enhancement_draws_when_its_owners_component_is_broken():
    table = wished(hands=[["break"]], labs=[[], ["red", "insurance"], ["red"]], deck=["look"])
    table.do(0, "break", on=(1, "red"))
    assert table.hand(1) == ["look"]

    table = wished(hands=[["break"]], labs=[[], ["red", "insurance"], ["red"]])
    table.do(0, "break", on=(2, "red"))
    assert table.hand(1) == []


def test_an_enhancement_stops_thefts_and_nothing_else():
    table = wished(hands=[["steal-a-part", "break", "look"]], labs=[[], ["red", "padlock"], ["blue"]])
    assert table.targets("steal-a-part") == {(2, "blue")}
    assert table.targets("break") == {(1, "red"), (2, "blue")}


def test_a_hindrance_lays_a_hand_face_up_with_all_that_is_drawn_into_it():
    table = wished(hands=[["padlock", "cheat"], ["block"], []], deck=["look"])
    table.do(0, "padlock", on=1)
    table.next_turn()
    assert [table.known(viewer, 1) for viewer in (0, 2, None)] == [["block", "look"]] * 3
    assert table.known(None, 0) == []
