"""Steps 5 and 6: buying and selling, points and supply, and the end."""

import pytest

from game.games.bad_guys.rules.earning import steps_earned
from game.games.bad_guys.rules.events import HeroBeaten, Won
from game.games.bad_guys.rules.moves import (
    BuyGoon,
    BuyTiles,
    BuyToken,
    Done,
    Lift,
    LiftHighest,
    PlaceSkill,
    SellTile,
    SwapSkill,
)
from game.games.bad_guys.rules.supply import Supply
from tests.games.bad_guys.rules.table import SPACES, bad_guys, one_step, skill, space, tile

POWER, RESPECT, CONNECTIONS = Supply
CASH, OOZE = tile("cash/tech"), tile("chemicals/secrets")
EMPTY = (2, 0, 0, 0)


def shop(supply=(2, 2, 2), **position):
    return one_step("scheming", supply=[supply], **position)


def stall(supply):
    tiles = {"R5": "chemicals/secrets cash/tech cash/tech", "R4": 1, "B5": 1, "R1": 1, "R2": 1}
    return shop(supply, units=["R2"], tiles=tiles, cubes={"R5": [1, 0], "R4": [0], "B5": [1], "G5": [0]})


def test_a_player_spends_as_often_as_they_like_and_then_the_next():
    table = shop(first=1, players=3)
    table.move(1, BuyGoon(1, (1, 1, 1)), BuyGoon(1, (1, 1, 1)))
    assert table.state.moves == (Done(),)
    table.done(1, 2, 0)
    assert table.stopped


def test_bg31_one_tile_of_the_buyers_choice_costs_two_of_each():
    table = stall((2, 3, 5))
    offers = {(SPACES[move.space], *move.tiles) for move in table.offers(BuyTiles)}
    assert offers == {("R5", CASH), ("R5", OOZE), ("R4", CASH)}
    table.move(0, BuyTiles(space("R5"), (OOZE,)))
    assert (table.active(0), table.standby(0)) == ((0, 1, 3), ["chemicals/secrets"])
    assert table.state.tiles[space("R5")] == (CASH, CASH)


def test_bg31_two_from_the_same_location_cost_three_of_each():
    table = stall((3, 4, 3))
    pairs = [(SPACES[move.space], *move.tiles) for move in table.offers(BuyTiles) if len(move.tiles) > 1]
    assert pairs == [("R5", CASH, CASH), ("R5", CASH, OOZE)]
    table.move(0, BuyTiles(space("R5"), (CASH, CASH)))
    assert (table.active(0), table.standby(0), table.tiles["R5"]) == ((0, 1, 0), ["cash/tech"] * 2, 1)


def test_bg31_needs_two_of_every_supply():
    assert not stall((5, 1, 5)).offers(BuyTiles)


def test_bg32_a_waiting_skill_goes_on_an_empty_space_for_one_of_each_and_stays():
    table = shop((1, 2, 3), skills=[{"defence": 1}], waiting=["long-move hero-bane"])
    long_move, bane = skill("long-move"), skill("hero-bane")
    assert set(table.offers(PlaceSkill)) == {
        PlaceSkill(each, at) for each in (long_move, bane) for at in (1, 2)
    }
    table.move(0, PlaceSkill(bane, 2))
    assert (table.active(0), table.state.waiting_skills[0]) == ((0, 1, 2), (long_move,))
    assert table.state.skill_levels(0) == (1, 0, 1)
    assert not table.offers(PlaceSkill)
    table.skip_to("scheming")
    assert table.state.skills[0] == (skill("defence"), None, bane)


def test_bg33_a_goon_costs_any_three_supply():
    table = shop((3, 1, 1))
    assert {move.payment for move in table.offers(BuyGoon)} == {(3, 0, 0), (2, 1, 0), (2, 0, 1), (1, 1, 1)}
    table.move(0, BuyGoon(2, (2, 0, 1)))
    assert (table.goons(0), table.active(0), table.offers(BuyGoon)) == ((1, 2, 1), (1, 1, 0), [])


def test_bg33_a_gang_holds_six_at_most():
    table = shop(goons=[(6, 5, 0)])
    assert {move.gang for move in table.offers(BuyGoon)} == {2, 3}


def test_bg34_one_supply_exchanges_a_waiting_skill_for_one_not_held():
    table = shop((0, 1, 2), skills=[{"defence": 1}], waiting=["long-move hero-bane"])
    waiting = skill("long-move"), skill("hero-bane")
    others = set(range(12)) - {*waiting, skill("defence")}
    assert set(table.offers(SwapSkill)) == {
        SwapSkill(old, new, kind) for old in waiting for new in others for kind in (RESPECT, CONNECTIONS)
    }
    table.move(0, SwapSkill(waiting[1], skill("cheap-lure"), CONNECTIONS))
    assert (table.state.waiting_skills[0], table.active(0)) == ((waiting[0], skill("cheap-lure")), (0, 1, 1))
    assert waiting[1] in {move.new for move in table.offers(SwapSkill)}


@pytest.mark.parametrize(
    ("before", "after"),
    [((3, 0, 0, 0), (1, 0, 0, 2)), ((1, 1, 1, 1), (0, 0, 1, 3)), ((0, 0, 1, 1), (0, 0, 0, 2))],
)
def test_bg35_a_destroyed_tile_returns_the_two_lowest_tokens_of_one_track(before, after):
    table = shop((0, before, 2), standby=["cash/tech chemicals/secrets"])
    assert set(table.offers(SellTile)) == {SellTile(each, kind) for each in (CASH, OOZE) for kind in (0, 1)}
    table.move(0, SellTile(OOZE, RESPECT))
    assert (table.state.tracks[0], table.standby(0)) == ((EMPTY, after, (0, 0, 0, 2)), ["cash/tech"])


def test_bg36_two_destroyed_tiles_add_a_token_at_the_bottom():
    table = shop(standby=["cash/tech chemicals/secrets cash/tech"])
    assert {move.tiles for move in table.offers(BuyToken)} == {(CASH, CASH), (CASH, OOZE)}
    table.move(0, BuyToken((CASH, OOZE), CONNECTIONS))
    assert table.state.tracks[0] == ((0, 0, 0, 2), (0, 0, 0, 2), (1, 0, 0, 2))
    assert (table.standby(0), table.offers(BuyToken)) == (["cash/tech"], [])


def test_bg04_nobody_owns_more_than_five_of_a_supply():
    table = shop((5, (2, 1, 1, 1), 4), standby=[4])
    assert {move.supply for move in table.offers(BuyToken)} == {CONNECTIONS}
    table.move(0, *table.offers(BuyToken))
    assert not table.offers(BuyToken)


def test_bg41_each_cube_scores_one():
    table = one_step("earning", players=3, cubes={"R5": [0, 0, 1], "G2": [0]}, tiles={"R5": 3}, points=[10])
    assert table.state.points == (13, 2, 1)


def test_bg41_everyone_scores_five_for_each_hero_beaten_this_round_once_each():
    position = {"units": ["R5 R5"], "goons": [(6, 1, 1)], "orders": ["move"], "heroes": {"red": "R5"}}
    table = bad_guys(
        "actions", players=3, awake=2, rolls=["R5", "R5"], dice=[6, 6, 1, 1, 6, 6, 1, 6, 6], **position
    )
    table.march(0, 0, "R5")
    assert [event.hero for event in table.told(HeroBeaten)] == [0, 0, 1]
    assert table.state.points == (1, 1, 1)
    table.skip_to("orders")
    assert table.state.points == (11, 11, 11)
    table.load("G5", "G5")
    table.skip_to("orders")
    assert (table.state.round, table.state.points) == (3, (11, 11, 11))


def test_bg42_each_cube_earns_a_step_for_each_tile_there_and_at_least_one():
    cubes = {"R5": [0, 0, 1], "R4": [0], "B5": [0], "Y5": [0, 0], "G5": [0, 1, 1]}
    state = bad_guys(cubes=cubes, tiles={"R5": 3, "B5": 1, "G5": 3, "B4": 3}).state
    assert (steps_earned(state, 0), steps_earned(state, 1)) == ((7, 1, 2, 3), (3, 0, 0, 6))


@pytest.mark.parametrize(("at", "kind"), [("R5", POWER), ("B5", RESPECT), ("Y5", CONNECTIONS)])
def test_bg42_a_district_earns_on_its_own_track(at, kind):
    table = one_step("earning", cubes={at: [1]}, supply=[(0, 0, 0)] * 2)
    assert table.state.tracks == (
        (EMPTY,) * 3,
        tuple((1, 1, 0, 0) if each is kind else EMPTY for each in Supply),
    )
    assert table.stopped


def test_bg42_green_steps_go_on_any_track():
    table = one_step("earning", cubes={"G5": [0, 0]}, supply=[(0, 0, 0)])
    assert table.offers(Lift) == [Lift(kind, 0) for kind in Supply]
    table.move(0, Lift(POWER, 0), Lift(CONNECTIONS, 0))
    assert (table.state.tracks[0], table.stopped) == (((1, 1, 0, 0), EMPTY, (1, 1, 0, 0)), True)


def test_bg42_a_tracks_own_steps_are_used_before_green_ones():
    table = one_step("earning", cubes={"G5": [0], "R5": [0]}, supply=[((1, 1, 0, 0), 0, 2)])
    table.move(0, Lift(POWER, 0), Lift(RESPECT, 0))
    assert table.state.tracks[0][:2] == ((0, 2, 0, 0), (1, 1, 0, 0))


@pytest.mark.parametrize(("box", "after"), [(0, (0, 2, 1, 0)), (1, (1, 0, 2, 0)), (2, (1, 1, 0, 1))])
def test_bg43_a_step_lifts_any_one_used_token_by_one_box(box, after):
    table = one_step("earning", cubes={"R5": [0]}, supply=[((1, 1, 1, 0), 0, 0)])
    assert table.offers(Lift) == [Lift(POWER, each) for each in range(3)]
    table.move(0, Lift(POWER, box))
    assert (table.state.tracks[0], table.stopped) == ((after, EMPTY, EMPTY), True)


@pytest.mark.parametrize(("cubes", "after"), [(2, (0, 0, 1, 1)), (3, (0, 0, 0, 2))])
def test_bg43_a_spent_token_is_three_steps_from_active(cubes, after):
    table = bad_guys("scheming", cubes={"R5": [0] * cubes})
    table.move(0, BuyGoon(1, (1, 2, 0)))
    assert table.state.tracks[0][:2] == ((1, 0, 0, 1), EMPTY)
    table.done(0, 1)
    assert table.state.tracks[0][:2] == (after, EMPTY)


def test_bg43_steps_that_cannot_be_used_are_lost():
    table = one_step("earning", cubes={"R5": [0, 0, 0]}, tiles={"R5": 3}, supply=[(0, 0, 2)])
    assert (table.state.tracks[0], table.stopped) == (((0, 0, 0, 2), EMPTY, (0, 0, 0, 2)), True)


@pytest.mark.parametrize(("green", "is_asked"), [(1, True), (2, False)])
def test_bg43_nobody_is_asked_when_there_are_steps_enough_for_all(green, is_asked):
    table = one_step("earning", cubes={"G5": [0] * green}, supply=[((0, 0, 1, 1), (0, 0, 1, 1), 2)])
    assert (table.stopped, table.active(0)) == ((False, (1, 1, 2)) if is_asked else (True, (2, 2, 2)))


def test_bg43_nobody_is_asked_about_steps_that_have_only_one_use():
    table = one_step("earning", cubes={"R5": [0], "B5": [0]}, supply=[(0, 0, 0)])
    assert (table.state.tracks[0], table.stopped) == (((1, 1, 0, 0), (1, 1, 0, 0), EMPTY), True)
    table = one_step("earning", cubes={"R5": [0, 0, 0]}, supply=[((0, 1, 1, 0), 0, 0)])
    assert (table.active(0), table.stopped) == ((2, 0, 0), True)


def test_bg43_the_highest_tokens_can_be_lifted_in_one_move():
    cubes = {"R5": [0, 0], "G5": [0]}
    table = one_step("earning", cubes=cubes, supply=[((1, 1, 0, 0), (1, 0, 1, 0), (0, 0, 1, 1))])
    table.move(0, LiftHighest())
    assert (table.state.tracks[0], table.stopped) == (((1, 0, 0, 1), (1, 0, 0, 1), (0, 0, 1, 1)), True)


@pytest.mark.parametrize(
    ("points", "tokens", "cubes", "winners"),
    [
        ([10, 20, 10], [], [0, 0, 2], (1,)),
        ([16, 20, 1], ["red"], [], (0,)),
        ([9, 1, 8], [], [0, 2, 2], (2,)),
        ([9, 1, 9], [], [0, 1, 2], (0, 2)),
    ],
)
def test_bg44_most_points_win_then_most_cubes_then_it_is_shared(points, tokens, cubes, winners):
    table = bad_guys("earning", players=3, timer=1, points=points, tokens=tokens, cubes={"R5": cubes})
    assert (table.state.over, table.state.winners, table.events[-1]) == (True, winners, Won(winners))
