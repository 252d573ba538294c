"""The starting deck: what is in it, and that each card does what it says."""

from collections import Counter
from pathlib import Path

import pytest

from game.games import find_game
from game.games.suet.rules.pack import Component, Enhancement
from game.rules.language.piles import Looked
from tests.games.suet.rules.table import PACK, STANDARD, suet

COPIES = {
    "Instant": {
        "block": 5,
        "cheat": 4,
        "look": 2,
        "repair": 4,
        "quick-break": 2,
        "draw-two": 2,
        "mail-order": 4,
    },
    "Action": {
        "repair-all": 1,
        "take-2": 2,
        "take-3": 1,
        "steal-a-card": 3,
        "force-a-discard": 1,
        "trade-hands": 1,
        "discard-a-hand": 1,
        "steal-a-part": 1,
        "break": 3,
        "send-back": 2,
        "destroy": 2,
        "turn-it-over": 2,
        "free-sample": 3,
        "salvage": 1,
        "draw-three": 2,
    },
    "Setback": {"breakdown": 2, "repossessed": 1, "lose-two-cards": 2, "gone-sour": 1, "lose-a-play": 1},
    "Enhancement": {"free-repair": 2, "free-build": 2, "hand+2": 2, "extra-draw": 2},
}
FACES = [
    face
    for design in STANDARD.designs
    for face in ((design.enhancement, design.hindrance) if isinstance(design, Enhancement) else (design,))
]


def test_the_deck_has_the_cards_that_the_rules_list():
    table = suet(pack=STANDARD)
    cards = [card for card in table.state.deck if not STANDARD.is_component(card)]
    counted = Counter((type(STANDARD.designs[card]).__name__, table.name(card)) for card in cards)
    assert counted == {(kind, name): n for kind, copies in COPIES.items() for name, n in copies.items()}


@pytest.mark.parametrize(
    "pack", [STANDARD, find_game("suet").load_pack("expansion")], ids=lambda pack: pack.name
)
def test_the_rules_give_each_cards_text_which_is_written_from_what_it_does(pack):
    page = (Path(__file__).parents[4] / "docs" / "suet.md").read_text(encoding="utf-8")
    for design in (each for each in pack.scripted if getattr(each, "text", "")):
        assert not design.has_own_text
        assert any(design.name in line and design.text in line for line in page.splitlines()), design.name


@pytest.mark.parametrize(("players", "cards"), [(2, 80), (3, 84), (4, 88)])
def test_each_genius_adds_four_cards(players, cards):
    assert len(STANDARD.cards_in_play(tuple(range(players)))) == cards


def test_su36_every_card_has_a_flavour_name_and_flavour_text_of_its_own():
    for words in [face.flavour_name for face in FACES], [face.flavour for face in FACES]:
        assert all(words)
        assert len(set(words)) == len(FACES)


def test_su36_every_card_but_a_component_has_a_name_and_rules_text():
    faces = [face for face in FACES if not isinstance(face, Component)]
    assert all(face.name and face.text for face in faces)
    assert len({face.name for face in faces}) == len(faces)


def test_su36_a_component_has_its_geniuss_name_and_symbol_or_is_universal():
    for card, design in enumerate(PACK.designs):
        owners = [index for index, genius in enumerate(PACK.geniuses) if design in genius.components]
        assert [PACK.genius_of(card)] == (owners or [None])
    assert len({genius.name for genius in PACK.geniuses} - {""}) == 4
    assert len({genius.symbol for genius in PACK.geniuses} - {""}) == 4


RIVALS_PARTS = {(1, "red"), (1, "blue"), (2, "green")}


@pytest.mark.parametrize(
    ("card", "targets"),
    [
        ("look", {1, 2}),
        ("steal-a-card", {1, 2}),
        ("force-a-discard", {1, 2}),
        ("trade-hands", {1, 2, 3}),
        ("discard-a-hand", {0, 1, 2, 3}),
        ("turn-it-over", {0, 1, 3}),
        ("repair", {(0, "blue")}),
        ("break", {(1, "red"), (2, "green")}),
        ("quick-break", {(1, "red"), (2, "green")}),
        ("steal-a-part", RIVALS_PARTS),
        ("send-back", RIVALS_PARTS),
        ("destroy", RIVALS_PARTS),
        ("free-sample", {"market red", "3's red"}),
        ("salvage", {"block", "breakdown", "3's blue"}),
        *((card, {0}) for card in ("repair-all", "draw-two", "draw-three", "take-2", "take-3")),
    ],
)
def test_what_each_card_may_be_played_on(card, targets):
    table = suet(
        hands=[[card, "cheat"], ["cheat"], ["cheat"], []],
        labs=[["red", "broken blue", "hand+2"], ["red", "broken blue", "cash-flow"], ["green"], ["hand+2"]],
        market=["market red", "3's red"],
        discards=["block", "breakdown", "block", "3's blue"],
    )
    assert table.targets(card) == targets
    assert len(table.state.moves) == len(set(table.state.moves))


def test_look_shows_a_rivals_hand():
    table = suet(hands=[["look"], ["block", "red"]])
    table.do(0, "look")
    (looked,) = table.seen(0, Looked)
    assert (looked.holder, table.names(looked.cards)) == (1, ["1's red", "block"])
    assert table.hand(1) == ["block", "red"]


@pytest.mark.parametrize(("card", "after"), [("repair", "broken blue"), ("repair-all", "blue")])
def test_repair_mends_one_and_repair_all_mends_all_of_ones_own(card, after):
    table = suet(hands=[[card]], labs=[["broken red", "broken blue"], ["broken red"]])
    table.do(0, card, on="red" if card == "repair" else None)
    assert (table.parts(0), table.parts(1)) == (["red", after], ["broken red"])


@pytest.mark.parametrize("card", ["break", "quick-break"])
def test_break_breaks_one_component(card):
    table = suet(hands=[[card]], labs=[["red"], ["red"], ["red", "blue"]])
    table.do(0, card, on=(2, "red"))
    assert [table.parts(seat) for seat in range(3)] == [["red"], ["red"], ["broken red", "blue"]]


@pytest.mark.parametrize(("card", "count"), [("draw-two", 2), ("draw-three", 3)])
def test_draw_cards_draw_from_the_top(card, count):
    deck = ["block", "cheat", "look", "repair"]
    table = suet(hands=[[card]], deck=deck)
    table.do(0, card)
    assert table.hand(0) == deck[:count]


def test_steal_a_card_takes_one():
    table = suet(hands=[["steal-a-card"], ["look"], ["cheat", "cheat"]])
    table.do(0, "steal-a-card", on=2)
    assert [table.hand(seat) for seat in range(3)] == [["cheat"], ["look"], ["cheat"]]


def test_force_a_discard_discards_two():
    table = suet(hands=[["force-a-discard"], ["cheat"] * 3])
    table.do(0, "force-a-discard")
    assert (table.hand(0), table.hand(1), table.discards) == (
        [],
        ["cheat"],
        ["cheat", "cheat", "force-a-discard"],
    )


@pytest.mark.parametrize("theirs", [["cheat", "look", "repair"], []])
def test_trade_hands_trades_whole_hands_even_empty_ones(theirs):
    table = suet(hands=[["trade-hands", "cheat", "salvage"], ["block"], theirs])
    table.do(0, "trade-hands", on=2)
    assert [table.hand(seat) for seat in range(3)] == [theirs, ["block"], ["cheat", "salvage"]]


@pytest.mark.parametrize("seat", [0, 1])
def test_discard_a_hand_has_its_holder_draw_as_many(seat):
    hands = [["discard-a-hand", "red", "cheat"], ["red", "cheat"]]
    table = suet(hands=hands, deck=["block", "breakdown"], market=[])
    table.do(0, "discard-a-hand", on=seat)
    assert (table.hand(seat), table.hand(1 - seat)) == (["block", "breakdown"], ["cheat", "red"])
    assert (table.market, table.discards) == ([f"{seat}'s red"], ["cheat", "discard-a-hand"])


def test_discard_a_hand_may_name_an_empty_hand():
    table = suet(hands=[["discard-a-hand"]])
    table.do(0, "discard-a-hand", on=1)
    assert (table.hand(1), table.discards) == ([], ["discard-a-hand"])


def test_send_back_returns_a_component_to_its_holders_hand():
    table = suet(hands=[["send-back"]], labs=[[], ["universal red", "blue"]])
    table.do(0, "send-back", on="red")
    assert (table.hand(0), table.hand(1), table.parts(1)) == ([], ["universal red"], ["blue"])


def test_destroy_sends_a_component_to_the_discard_pile():
    table = suet(hands=[["destroy"]], labs=[[], ["red", "blue"]], market=[])
    table.do(0, "destroy", on="red")
    assert (table.parts(1), table.market, table.discards) == (["blue"], [], ["1's red", "destroy"])


@pytest.mark.parametrize(("before", "after"), [("free-repair", "cash-flow"), ("cash-flow", "free-repair")])
def test_turn_it_over_turns_a_rivals_card_either_way(before, after):
    table = suet(hands=[["turn-it-over"]], labs=[["hand+2"], [before]])
    table.do(0, "turn-it-over", on=1)
    assert (table.enhancement(0), table.enhancement(1)) == ("hand+2", after)


def test_free_sample_takes_a_component_for_nothing():
    table = suet(hands=[["free-sample", "red"]], market=["market red", "market blue", "market green"])
    table.do(0, "free-sample", on="market blue")
    assert (table.hand(0), table.market) == (["market blue", "red"], ["market red", "market green"])


def test_free_sample_finds_nothing_if_a_restock_took_its_card():
    market = ["0's red", "market red", "market blue", "market green", "market purple"]
    table = suet(hands=[["free-sample"], ["draw-two"], []], market=market, rest=2, options={"restock": "on"})
    table.play(0, "free-sample", on="0's red")
    table.do(1, "draw-two")
    assert (table.hand(0), table.hand(1)) == ([], ["0's red"])


def test_salvage_finds_nothing_if_its_card_was_shuffled_away():
    table = suet(hands=[["salvage"], ["draw-two"], []], discards=["look"], rest=2)
    table.play(0, "salvage")
    table.do(1, "draw-two")
    assert (table.hand(0), table.hand(1)) == ([], ["look"])


def test_repossessed_sends_a_component_broken_or_not_to_the_market():
    table = suet(labs=[["red", "broken blue"]], deck=["repossessed"], market=[], draw=True)
    assert table.aims == {(0, "red"), (0, "blue")}
    table.aim(0, "blue")
    assert (table.parts(0), table.market) == (["red"], ["0's blue"])


@pytest.mark.parametrize(("held", "left"), [(3, 1), (1, 0)])
def test_lose_two_cards_discards_two_or_as_many_as_there_are(held, left):
    drawn = suet(hands=[["cheat"] * held], deck=["lose-two-cards"], draw=True)
    played = suet(hands=[["cheat"] * held, ["lose-two-cards", "look"]], turn=1)
    played.do(1, "lose-two-cards")
    assert drawn.hand(0) == played.hand(0) == ["cheat"] * left
    assert played.hand(1) == ["look"]


def test_gone_sour_turns_an_enhancement_to_its_hindrance():
    table = suet(labs=[["free-repair"]], deck=["gone-sour"], draw=True)
    table.decline(0)
    assert table.enhancement(0) == "cash-flow"


def test_gone_sour_does_not_turn_a_hindrance_back():
    assert suet(labs=[["cash-flow"]], deck=["gone-sour"], draw=True).enhancement(0) == "cash-flow"


def test_steal_a_part_costs_two_other_cards():
    labs = [[], ["universal red"]]
    assert not suet(hands=[["steal-a-part", "block"]], labs=labs, pack=STANDARD).targets("steal-a-part")
    table = suet(hands=[["steal-a-part", "block", "cheat", "look"]], labs=labs, pack=STANDARD)
    table.play(0, "steal-a-part")
    table.aim(0, "block")
    table.aim(0, "look")
    table.all_pass()
    assert (table.hand(0), table.parts(0)) == (["cheat"], ["universal red"])


@pytest.mark.parametrize("card", ["look", "turn-it-over"])
def test_the_small_tricks_replace_themselves(card):
    table = suet(hands=[[card], ["cheat"]], labs=[[], ["free-build"]], deck=["block"], pack=STANDARD)
    table.do(0, card)
    assert table.hand(0) == ["block"]


def test_discard_a_hand_gives_its_play_back():
    table = suet(hands=[["discard-a-hand"], ["cheat"]], pack=STANDARD)
    table.do(0, "discard-a-hand", on=1)
    assert (table.discards, table.state.plays) == (["cheat", "discard-a-hand"], 1)


@pytest.mark.parametrize(("end", "blocks"), [("hand+2", set()), ("hand-2", {"draw-three"})])
def test_hand_plus_two_keeps_its_owners_cards_from_being_blocked(end, blocks):
    table = suet(hands=[["draw-three"], ["block"]], labs=[[end]], pack=STANDARD)
    table.play(0, "draw-three")
    assert table.targets("block") == blocks


def test_mail_order_gets_a_hand_without_components_building_in_the_same_turn():
    table = suet(hands=[["mail-order", "repair"]], deck=["cheat"], pack=STANDARD)
    table.play(0, "mail-order", on="market red")
    table.aim(0, "repair")
    table.all_pass()
    table.build(0, "market red")
    table.all_pass()
    assert (table.parts(0), table.hand(0)) == (["market red"], ["cheat"])
