"""Fixing tiles, and finishing, conducting and foiling schemes."""

from dataclasses import replace

import pytest

from game.games.bad_guys.rules.events import Fought
from game.games.bad_guys.rules.hexes import TILES, Fixed, Resource, edge_colour
from game.games.bad_guys.rules.moves import Conduct, FixTile, KeepScheme, LoseToken, Terrorize
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import put
from tests.games.bad_guys.rules.table import PACK, SPACES, one_step, scheme, space, tile

CASH_TECH, CASH_SECRETS = tile("cash/tech"), tile("cash/secrets")
# Slot 3 has the first scheme to its west and the second to its south-east. Slot 5 is the first's alone.
FOR_BOTH, FOR_THE_FIRST = FixTile(CASH_TECH, False, 3, 2), FixTile(CASH_TECH, False, 5, 3)
LYING = {"R5": (0, "cash3")}


def planning(plans, standby="cash/tech", **position):
    return one_step("scheming", plans=[plans], standby=[standby], **position)


def taken(table):
    return [slot for slot, fixed in enumerate(table.state.plan_tiles[0]) if fixed]


def leave(table, pile, set_aside=""):
    """All other schemes that were in the pile are out of the game."""
    state, gone = table.state, list(table.state.scheme_pile)
    state.scheme_pile, state.schemes_set_aside = (
        tuple(map(scheme, each.split())) for each in (pile, set_aside)
    )
    for card in state.scheme_pile + state.schemes_set_aside:
        gone.remove(card)
    state.schemes_gone = tuple(gone)


def test_a_tile_has_two_colours_of_three_edges_in_a_row():
    assert len({frozenset(colours) for colours in TILES if len(set(colours)) == 2}) == len(TILES) == 6
    for each, (one, other) in enumerate(TILES):
        for spin in range(6):
            assert [edge_colour(each, spin, (spin + turn) % 6) for turn in range(6)] == [one] * 3 + [
                other
            ] * 3


def test_bg37_the_edge_that_faces_the_scheme_must_match():
    table = planning({"cash4": 0, "tech4": 0}, "cash/secrets chemicals/secrets")
    offers = table.offers(FixTile)
    assert {(move.tile, move.for_skills) for move in offers} == {(CASH_SECRETS, False)}
    spins = {
        slot: {move.spin for move in offers if move.slot == slot} for slot in {move.slot for move in offers}
    }
    assert spins == {0: {5, 0, 1}, 1: {0, 1, 2}, 2: {4, 5, 0}, 3: {1, 2, 3}, 5: {3, 4, 5}, 6: {2, 3, 4}}


def test_bg37_a_tile_leaves_standby_for_free_and_is_then_fixed():
    table = planning({"cash4": 0}, "cash/tech cash/tech")
    table.move(0, FOR_THE_FIRST)
    assert (table.standby(0), table.active(0)) == (["cash/tech"], (2, 2, 2))
    assert {move.slot for move in table.offers(FixTile)} == {0, 1, 2, 3, 6}
    table.skip_to("scheming")
    assert table.state.plan_tiles[0] == put((None,) * 10, 5, Fixed(CASH_TECH, 3))


@pytest.mark.parametrize(("spin", "edges"), [(1, [1, 0]), (2, [1, 1]), (3, [1, 1]), (4, [0, 1])])
def test_bg37_one_tile_can_serve_two_neighbours(spin, edges):
    table = planning({"cash4": 0, "tech4": 0})
    table.move(0, replace(FOR_BOTH, spin=spin))
    assert table.state.plan_edges(0) == edges


def test_bg37_each_matching_edge_raises_a_placed_skill_up_to_level_three():
    table = planning({}, 4, skills=[{"defence": 1}], waiting=["green-steps"])
    assert {(move.for_skills, move.slot) for move in table.offers(FixTile)} == {
        (True, n) for n in (0, 1, 2, 4, 5)
    }
    for level in 2, 3, 3:
        table.move(0, table.offers(FixTile)[0])
        assert table.state.skill_levels(0) == (level, 0, 0)
    assert taken(table) == []


@pytest.mark.parametrize(("name", "edges"), [("cash3", 3), ("cash4", 4)])
def test_bg38_a_scheme_is_finished_by_as_many_edges_as_it_asks(name, edges):
    table = planning({name: edges - 2, "tech4": 2}, 2)
    table.move(0, FOR_THE_FIRST)
    assert (table.ready(0), table.state.points) == ([], (1, 1))
    table.move(0, FixTile(CASH_TECH, False, 2, 0))
    assert (table.ready(0), table.plans(0), table.state.points) == ([name], [None, "tech4"], (7, 1))
    assert (taken(table), table.standby(0)) == ([4, 7], [])


def test_bg38_a_tile_that_also_served_the_neighbour_goes_and_one_that_served_only_it_stays():
    table = planning({"cash3": 1, "tech4": 0}, 3)
    table.move(0, FixTile(CASH_TECH, False, 6, 1), FOR_BOTH)
    assert table.state.plan_edges(0) == [2, 2]
    table.move(0, FOR_THE_FIRST)
    assert (taken(table), table.state.plan_edges(0)) == ([6], [0, 1])


def test_bg38_a_tile_that_then_serves_nothing_goes_too():
    table = planning({"cash3": 2})
    table.state.plan_tiles = put(table.state.plan_tiles, 0, put(table.state.plan_tiles[0], 9, Fixed(0, 0)))
    table.move(0, FOR_THE_FIRST)
    assert taken(table) == []


def test_bg38_a_tile_that_finishes_both_finishes_both():
    table = planning({"cash3": 2, "tech4": 3})
    leave(table, "cash4 tech3 secrets3 secrets4")
    table.move(0, FOR_BOTH)
    assert (table.ready(0), table.state.points[0], taken(table)) == (["cash3", "tech4"], 13, [])
    table.move(0, KeepScheme(scheme("tech3")), KeepScheme(scheme("secrets3")))
    assert table.plans(0) == ["tech3", "secrets3"]


@pytest.mark.parametrize(
    ("pile", "set_aside", "offered", "left_aside"),
    [
        ("tech3 secrets3 secrets4", "cash4", "tech3 secrets3", "cash4 secrets3"),
        ("tech3 tech3", "", "tech3", "tech3"),
        ("tech3", "secrets4", "tech3 secrets4", "secrets4"),
        ("", "tech3", "tech3", ""),
    ],
)
def test_bg38_a_new_scheme_is_one_of_two_drawn(pile, set_aside, offered, left_aside):
    table = planning({"cash3": 2, "tech4": 0})
    leave(table, pile, set_aside)
    table.move(0, FOR_THE_FIRST)
    assert table.state.moves == tuple(KeepScheme(scheme(name)) for name in offered.split())
    table.move(0, KeepScheme(scheme("tech3")))
    assert table.plans(0) == ["tech3", "tech4"]
    assert table.state.schemes_set_aside == tuple(map(scheme, left_aside.split()))
    assert (table.state.to_move, len(table.spaces(Conduct))) == (0, 22)


def test_bg38_those_set_aside_are_shuffled():
    offers = set()
    for seed in range(5):
        table = planning({"cash3": 2}, seed=seed)
        leave(table, "", "tech3 tech4 secrets3 secrets4 chemicals3")
        table.move(0, FOR_THE_FIRST)
        offers.add(table.state.moves)
    assert len(offers) > 2


def test_bg38_while_none_can_be_drawn_the_space_stays_empty():
    table = planning({"cash3": 2, "tech4": 0})
    leave(table, "")
    table.move(0, FOR_THE_FIRST)
    assert table.plans(0) == [None, "tech4"]
    assert table.offers(Conduct)


def test_bg38_a_new_scheme_that_is_already_met_is_finished_at_once():
    easy = replace(PACK.schemes[scheme("secrets3")], colour=Resource.SECRETS, edges=1)
    table = planning(
        {"cash3": 2, "tech4": 0},
        "cash/tech tech/secrets",
        pack=replace(PACK, schemes=put(PACK.schemes, scheme("secrets3"), easy)),
    )
    leave(table, "secrets3")
    table.move(0, FixTile(tile("tech/secrets"), False, 3, 0), FOR_THE_FIRST, KeepScheme(scheme("secrets3")))
    assert (table.ready(0), table.state.points[0]) == (["cash3", "secrets1"], 13)


def test_bg39_a_ready_scheme_goes_on_any_location_without_a_hideout_or_a_scheme():
    table = one_step(
        "scheming", ready=["tech3"], conducted=LYING | {"G2": (1, "cash3")}, heroes={"red": "B5"}
    )
    assert table.spaces(Conduct) == set(SPACES[:24]) - {"R1", "Y1", "R5", "G2"}
    assert {move.scheme for move in table.offers(Conduct)} == {scheme("tech3")}


@pytest.mark.parametrize(("at", "squares"), [("B6", 1), ("B4", 2), ("G5", 3)])
def test_bg39_it_takes_the_tiles_sends_rivals_home_and_fills_the_squares(at, squares):
    position = {"units": {1: f"{at} {at} R4"}, "tiles": {at: 2}, "cubes": {at: [1]}}
    table = one_step("scheming", ready=["cash3 cash3"], **position)
    table.move(0, Conduct(scheme("cash3"), space(at)))
    assert (table.standby(0), table.tiles, table.cubes) == (["cash/tech"] * 2, {}, {at: [0] * squares})
    assert (table.units(1), table.goons(1)) == (["Y1", "Y1", "R4", "Y1"], (1, 1, 1))
    assert (table.conducted, table.ready(0)) == ({at: (0, "cash3")}, ["cash3"])
    assert (table.active(0), table.state.points) == ((2, 2, 2), (1, 1))


def test_bg39_ones_own_units_stay():
    table = one_step("scheming", ready=["cash3"], units=["R5"])
    table.move(0, Conduct(scheme("cash3"), space("R5")))
    assert table.units(0)[0] == "R5"


def test_bg39_no_tiles_arrive_while_it_stays():
    tiles = one_step("resources", conducted=LYING, rolls=["R5"]).tiles
    assert ("R5" in tiles, tiles["R4"]) == (False, 1)


@pytest.mark.parametrize("hero", range(5))
def test_bg40_a_hero_landing_on_a_scheme_only_removes_it(hero):
    rolls = ["Y3"] * hero + ["R5"]
    table = one_step("heroes", awake=hero + 1, rolls=rolls, conducted=LYING, units=["R5"], cubes={"R4": [1]})
    assert (table.conducted, table.state.schemes_gone) == ({}, (scheme("cash3"),))
    assert (table.cubes, table.told(Fought)) == ({"R5": [0, 0, 0], "R4": [1]}, [])
    assert (table.state.hero_spaces[hero], table.state.timer) == (space("R5"), 99 - hero)


def test_bg40_a_second_hero_landing_there_fights():
    table = one_step("heroes", awake=2, rolls=["R5", "R5"], conducted=LYING, units=["R5"], dice=[6, 1])
    assert ([fight.attacker.hero for fight in table.told(Fought)], table.cubes) == ([1], {})


def test_bg40_a_rival_terrorizing_only_removes_it_and_then_the_location_is_ordinary():
    table = one_step("actions", conducted=LYING, units={1: "R5 R5"}, orders={1: "terrorize terrorize"})
    table.move(1, Terrorize(0))
    assert (table.conducted, table.cubes) == ({}, {"R5": [0, 0, 0]})
    table.move(1, Terrorize(1, 0))
    assert table.cubes == {"R5": [0, 0, 1]}


def test_bg40_its_owner_cannot_foil_it():
    assert not one_step("actions", conducted=LYING, units=["R5"], orders=["terrorize"]).offers(Terrorize)


def test_bg40_it_is_no_shelter_from_whites_sweep():
    table = one_step(
        "heroes", awake=5, rolls=["Y3"] * 4 + ["R4"], conducted=LYING, cubes={"R4": [0], "R2": [1]}
    )
    assert (table.conducted, table.cubes) == (LYING, {})


def test_bg40_its_owner_may_fill_its_emptied_squares_without_foiling_it():
    table = one_step("actions", conducted=LYING, cubes={"R5": []}, units=["R5"], orders=["terrorize"])
    table.move(0, Terrorize(0))
    assert (table.conducted, table.cubes) == (LYING, {"R5": [0]})


@pytest.mark.parametrize(("hero", "left"), [("blue", {}), ("black", {"R5": [0, 0, 0]})])
def test_bg40_it_absorbs_no_win_of_a_hero_who_was_there_already(hero, left):
    table = one_step(
        "actions", conducted=LYING, heroes={hero: "R5"}, units=["R4"], orders=["move"], dice=[1, 6]
    )
    table.march(0, 0, "R5")
    table.move(0, LoseToken(Supply.POWER))
    assert (table.conducted, table.cubes, table.units(0)[0]) == (LYING, left, "R1")
