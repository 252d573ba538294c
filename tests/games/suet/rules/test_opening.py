"""Setting up, the Deck, and the options."""

from collections import Counter
from dataclasses import replace

import pytest

from game import new_game
from game.core import BadUsage
from game.games import find_game
from game.games.suet.rules.events import Started, TurnBegan, Why
from game.games.suet.rules.moves import Build, Play
from game.games.suet.rules.pieces import MARKET
from game.games.suet.rules.turn import TakePlay
from game.rules.cards import Gathered, Moved, Shuffled
from game.rules.hands import DECK, DISCARDS
from tests.games.suet.rules.table import COLOURS, PACK, Table, check_consistent, suet

OPENING_MARKET = ["market red", "market blue", "market green", "market purple"]


def dealt(players, seed=1, pack=PACK, **options):
    """A table after the deal and before the first draw."""
    table = Table(state := find_game("suet").set_up(players, seed, pack, options))
    state.stack.pop().run(state)
    table.events += state.told
    check_consistent(state)
    return table


def genius_names(state):
    return [PACK.geniuses[genius].name for genius in state.geniuses]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_su01_two_to_four_play_each_with_a_genius_of_their_own(players):
    state = new_game("suet", players, seed=1)
    assert len(state.hands) == len(state.geniuses) == len(set(state.geniuses)) == players


@pytest.mark.parametrize("players", [0, 1, 5])
def test_su01_other_numbers_of_players_are_refused(players):
    with pytest.raises(BadUsage, match=f"SUET seats 2 to 4 players, not {players}"):
        new_game("suet", players, seed=1)


def test_su01_geniuses_are_picked_by_name_in_seat_order():
    for names in ["Manager 9000", "Granny Mayhem"], "manager-9000, GRANNY_mayhem":
        assert genius_names(dealt(2, geniuses=names).state) == ["Manager 9000", "Granny Mayhem"]


def test_su01_seats_left_over_get_the_other_geniuses_by_chance():
    seatings = [genius_names(dealt(2, seed, geniuses="Admiral Honk").state) for seed in range(20)]
    assert {first for first, _ in seatings} == {"Admiral Honk"}
    assert {second for _, second in seatings} == {"Doctor Drizzle", "Granny Mayhem", "Manager 9000"}


def test_su01_only_the_sets_of_geniuses_in_play_enter_the_deck():
    state = dealt(2, geniuses="Manager 9000,Granny Mayhem").state
    cards = [*state.deck, *state.hands[0], *state.hands[1]]
    expected = [*PACK.geniuses[3].components, *PACK.geniuses[1].components, *PACK.deck_set]
    assert Counter(PACK.designs[card] for card in cards if PACK.is_component(card)) == Counter(expected)


def test_su02_every_set_has_the_four_colours():
    for components in PACK.market_set, PACK.deck_set, *(genius.components for genius in PACK.geniuses):
        assert [component.colour.name.lower() for component in components] == COLOURS


@pytest.mark.parametrize("seat", [0, 1])
def test_su02_one_builds_ones_own_set_and_the_universal_ones(seat):
    hands = [[], []]
    hands[seat] = ["red", f"{1 - seat}'s blue", "market green", "universal purple"]
    table = suet(hands=hands, turn=seat)
    assert table.offered(Build) == {"red", "market green", "universal purple"}


def test_su02_a_set_belongs_to_the_genius_and_not_to_the_seat():
    table = suet(hands=[["red", "1's red"]], options={"geniuses": "Granny Mayhem,Doctor Drizzle"})
    assert [PACK.designs[build.card].flavour_name for build in table.offers(Build)] == ["Lava Teapot"]


def test_su03_one_universal_set_starts_in_the_market_and_the_other_in_the_deck():
    table = dealt(2)
    assert [PACK.designs[card] for card in table.state.market] == list(PACK.market_set)
    assert {f"universal {colour}" for colour in COLOURS} <= {*table.deck, *table.hand(0), *table.hand(1)}
    assert table.discards == []


@pytest.mark.parametrize("first", [1, 2, 3])
def test_su04_the_players_may_pick_who_starts(first):
    table = dealt(3, first=first)
    table.events = table.state.advance()
    assert table.told(Started) == [Started(first - 1, by_laugh_off=False)]
    assert table.told(TurnBegan) == [TurnBegan(first - 1)]
    assert table.state.starter == table.state.turn == first - 1


def test_su04_a_laugh_off_is_random():
    started = {event for seed in range(20) for event in dealt(3, seed).told(Started)}
    assert started == {Started(seat, by_laugh_off=True) for seat in range(3)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_su05_each_player_is_dealt_four_cards(players):
    assert [len(hand) for hand in dealt(players).state.hands] == [4] * players


def test_su05_a_dealt_setback_stays_in_the_hand():
    pack = replace(PACK, setbacks=(replace(PACK.setbacks[2], copies=99),), instants=(), actions=())
    table = dealt(2, pack=pack)
    assert "lose-two-cards" in table.hand(0)
    assert [len(hand) for hand in table.state.hands] == [4, 4]
    assert table.discards == table.pile == []


def test_su05_the_deck_is_shuffled_between_stocking_the_market_and_dealing():
    assert dealt(2).events[len(OPENING_MARKET)] == Shuffled(DECK)


def test_su05_the_seed_decides_the_shuffle():
    def deck(seed):
        return dealt(2, seed, first=1, geniuses="Admiral Honk,Granny Mayhem").deck

    assert deck(1) == deck(1) != deck(2)


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_su06_anyone_may_browse_the_discard_pile_and_the_market(viewer):
    market, discards = ["market green", "1's red", "market red"], ["salvage", "block", "look"]
    table = suet(market=market, discards=discards)
    view = table.state.view(viewer)
    assert table.names(view.market) == table.market == market
    assert table.names(view.discards) == table.discards == discards


def test_su06_taking_a_card_leaves_the_others_in_order():
    table = suet(hands=[["salvage"]], discards=["look", "block", "repair", "block", "cheat"])
    table.do(0, "salvage", on="block")
    assert table.discards == ["look", "block", "repair", "cheat", "salvage"]


def test_su07_the_discard_pile_is_shuffled_into_a_new_deck():
    table = suet(hands=[["draw-two"]], deck=["block"], rest="discards")
    old = table.discards
    table.do(0, "draw-two")
    assert table.discards == ["draw-two"]
    assert len(table.hand(0)) == 2
    assert sorted(table.deck + table.hand(0)) == sorted([*old, "block"])
    assert table.deck not in (old[1:], old[-2::-1])
    assert table.told(Gathered) == [Gathered(DISCARDS, DECK, len(old))]
    assert table.told(Shuffled) == [Shuffled(DECK)]


def test_su07_the_deck_is_remade_only_when_a_card_must_be_drawn():
    table = suet(deck=["block"], discards=["look"], players=3, rest=2, draw=True)
    assert (table.deck, table.discards) == ([], ["look"])
    table.next_turn()
    assert (table.hand(1), table.discards) == (["look"], [])


def test_su07_with_both_empty_the_draw_is_skipped():
    table = suet(hands=[["draw-three"]], players=3, rest=2, draw=True)
    assert table.question == TakePlay(0)
    assert table.offered(Play) == {"draw-three"}
    table.do(0, "draw-three")
    assert table.hand(0) == []
    assert table.told(Shuffled) == []


@pytest.mark.parametrize(("first", "sizes"), [(1, [4, 4, 5]), (2, [5, 4, 4]), (3, [4, 5, 4])])
def test_su39_with_catch_up_the_last_to_play_is_dealt_five(first, sizes):
    table = dealt(3, first=first, **{"catch-up": "on"})
    assert [len(hand) for hand in table.state.hands] == sizes
    assert sum(move.why == Why.DEALT for move in table.seen(None, Moved)) == 13


def test_su39_su40_house_rules_are_off_by_default():
    for table in dealt(2), dealt(2, catch_up="off", restock="off"):
        assert [len(hand) for hand in table.state.hands] == [4, 4]
        assert not table.state.restock


def market_of_six(**setup):
    return suet(market=["0's red", "1's red", *OPENING_MARKET], players=3, rest=2, draw=True, **setup)


def test_su40_with_restock_all_but_the_four_newest_market_cards_join_the_new_deck():
    table = market_of_six(discards=["block"], options={"restock": "on"})
    assert table.market == OPENING_MARKET
    assert sorted(table.deck + table.names(table.state.hands[0])) == ["0's red", "1's red", "block"]
    assert table.told(Gathered) == [Gathered(DISCARDS, DECK, 1), Gathered(MARKET, DECK, 2)]


def test_su40_the_market_is_left_alone_without_restock():
    assert len(market_of_six(discards=["block"]).market) == 6


def test_su40_the_market_is_left_alone_while_the_deck_lasts():
    assert len(market_of_six(deck=["block"], options={"restock": "on"}).market) == 6


def test_su40_the_market_alone_can_make_the_new_deck():
    table = market_of_six(options={"restock": "on"})
    assert (len(table.deck), len(table.hand(0)), table.market) == (1, 1, OPENING_MARKET)


def test_su40_a_small_market_keeps_all_its_cards():
    table = suet(market=OPENING_MARKET[:3], rest="discards", draw=True, options={"restock": "on"})
    assert table.market == OPENING_MARKET[:3]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"first": 3}, "Seat 3 can't start: there are only 2 seats"),
        ({"first": 0}, "`first` should be a whole number from 1"),
        ({"first": "me"}, "`first` should be a whole number from 1"),
        ({"restock": "maybe"}, "`maybe` is not a known `restock`"),
        ({"catchup": "on"}, "did you mean `catch-up`?"),
        ({"timer": 25}, "`timer` is not a known key"),
        ({"geniuses": "Doctor No"}, "no free genius called 'Doctor No'; choose doctor-drizzle, "),
        ({"geniuses": "Admiral Honk,admiral-honk"}, "no free genius called 'admiral-honk'"),
        ({"geniuses": "Admiral Honk,Granny Mayhem,Manager 9000"}, "3 names were given for 2 seats"),
    ],
)
def test_a_bad_option_is_refused_in_plain_words(options, complaint):
    with pytest.raises(BadUsage, match=complaint):
        new_game("suet", 2, seed=1, options=options)
