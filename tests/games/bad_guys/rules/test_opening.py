"""Setting up, the options, and the map."""

import re

import pytest

from game import new_game
from game.core import BadUsage
from game.games.bad_guys.rules.events import HideoutTaken
from game.games.bad_guys.rules.moves import ChooseSkill, ChooseSpace, KeepScheme, ReadyMade
from game.games.bad_guys.rules.table import Phase
from tests.games.bad_guys.rules.table import SPACES, STANDARD, Table, bad_guys, one_step, space

PICTURE = """\
      R1:1  R2:2  [T]   B2:2  B1:1
   R3:2  R4:2  R5:3  B5:3  B4:2  B3:2
G6:1  [T]   R6:2        Y6:2  [T]   B6:1
   G3:2  G4:2  G5:3  Y5:3  Y4:2  Y3:2
      G1:1  G2:2  [T]   Y2:2  Y1:1
"""
RED = (-1, -2), (0, -2), (-2, -1), (-1, -1), (0, -1), (-1, 0)
BLUE = (3, -2), (2, -2), (3, -1), (2, -1), (1, -1), (3, 0)
TRUCKS = (1, -2), (2, 0), (-1, 2), (-2, 0)


def opening(players=2, seed=1, **options):
    return Table(new_game("bad-guys", players, seed, options=options))


def with_skills(players=2, **options):
    table = opening(players, **options)
    while table.offers(ReadyMade):
        table.move(table.state.to_move, ReadyMade())
    return table


def drawn():
    """Each space in the picture, as (column, row, text). A hex is six letters wide."""
    lines = enumerate(PICTURE.splitlines())
    marks = [(mark.start(), row, mark[0]) for row, line in lines for mark in re.finditer(r"\S+", line)]
    trucks = iter(["T1", "T4", "T2", "T3"])
    return {next(trucks) if mark[2] == "[T]" else mark[2][:2]: mark for mark in marks}


def test_the_map_has_its_coordinates():
    opposite = [(-q, -r) for q, r in RED + BLUE]
    assert [each.hex for each in STANDARD.spaces] == [*RED, *BLUE, *opposite, *TRUCKS]


def test_the_map_is_as_pictured():
    picture = drawn()
    assert picture.keys() == set(SPACES)
    for name, (column, row, text) in picture.items():
        place = STANDARD.spaces[space(name)]
        assert (column, row) == (18 + 6 * place.q + 3 * place.r, 2 + place.r)
        if name[0] != "T":
            assert text == f"{place.district.name[0]}{place.number}:{place.squares}"
        beside = {
            other
            for other, (x, y, _) in picture.items()
            if (abs(x - column), abs(y - row)) in ((6, 0), (3, 1))
        }
        assert {SPACES[each] for each in STANDARD.neighbours[space(name)]} == beside


def test_a_truck_lies_between_each_pair_of_neighbouring_districts():
    touching = {
        frozenset((SPACES[one][0], SPACES[other][0]))
        for one in range(24)
        for other in STANDARD.neighbours[one]
        if other < 24 and one // 6 != other // 6
    }
    pairs = [{district.name[0] for district in truck.between} for truck in STANDARD.trucks]
    assert pairs == [set("RB"), set("BY"), set("YG"), set("GR")]
    assert touching == set(map(frozenset, pairs))
    for truck, pair in zip(STANDARD.truck_spaces, pairs, strict=True):
        assert {SPACES[each][0] for each in STANDARD.neighbours[truck]} == pair


def test_bg01_the_chosen_seat_starts_the_first_round():
    table = opening(3, first=2)
    assert table.state.starter == table.state.to_move == 1
    table.skip_to("orders")
    assert (table.state.round, table.state.first, table.state.to_move) == (1, 1, 1)


def test_bg01_else_the_dice_decide():
    assert {opening(3, seed).state.starter for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize("players", [1, 5])
def test_bg01_two_to_four_play(players):
    with pytest.raises(BadUsage, match="seats 2 to 4 players"):
        opening(players)


def test_bg02_each_takes_a_different_character_and_its_mat():
    state = opening(4).state
    assert len(set(state.villains)) == 4
    for seat, villain in enumerate(state.villains):
        assert state.skills_area(seat) is STANDARD.skills_areas[villain]
        assert state.skill_tiles[seat] == (None,) * len(state.skills_area(seat).slots)


def test_bg02_each_chooses_six_different_skills_from_the_whole_pool():
    table = opening(first=1)
    for seat in 0, 1:
        for chosen in range(6):
            assert [move.skill for move in table.offers(ChooseSkill)] == list(range(chosen, 12))
            table.move(seat, ChooseSkill(chosen))
    assert table.offers(ChooseSpace)
    assert table.state.waiting_skills == ((0, 1, 2, 3, 4, 5),) * 2
    assert table.state.skills == ((None,) * 3,) * 2


def test_bg02_a_ready_made_choice_fills_the_rest_without_doubles():
    table = opening(first=1)
    mine, theirs = map(STANDARD.ready_made, table.state.villains)
    odd = min(set(range(12)) - set(mine))
    table.move(0, ChooseSkill(odd), ChooseSkill(mine[1]), ReadyMade())
    table.move(1, ReadyMade())
    assert table.state.waiting_skills == ((odd, mine[1], mine[0], *mine[2:5]), theirs)


def test_bg03_hideouts_are_free_one_square_locations_picked_last_player_first():
    table = with_skills(3, first=2)
    free = {"R1", "B1", "B6", "Y1", "G1", "G6"}
    for seat, name in (0, "B6"), (2, "R1"), (1, "G6"):
        assert table.spaces(ChooseSpace) == free
        table.move(seat, ChooseSpace(space(name)))
        free.remove(name)
        assert table.units(seat) == [name] * 4
        assert table.state.hideouts[seat] == space(name)
        assert table.events[-1] == HideoutTaken(seat, space(name))
    assert table.cubes == {}


def test_bg04_each_starts_with_two_active_tokens_of_each_supply():
    assert opening(3).state.tracks == (((0, 0, 0, 2),) * 3,) * 3


def test_bg05_each_has_three_gangs_of_one_goon():
    table = opening()
    assert table.goons(0) == table.goons(1) == (1, 1, 1)


def test_bg06_each_hero_has_three_shuffled_weaknesses_face_down():
    states = [opening(seed=seed).state for seed in range(20)]
    assert [sorted(cards) for cards in states[0].weaknesses_hidden] == [[0, 1, 2]] * 5
    assert states[0].weaknesses_shown == ((),) * 5
    assert {state.weaknesses_hidden[4][0] for state in states} == {0, 1, 2}


def test_bg07_points_start_at_1_and_the_timer_at_100():
    state = opening(3).state
    assert (state.points, state.timer) == ((1, 1, 1), 100)


def test_bg07_points_may_pass_100():
    assert one_step("earning", points=[100], cubes={"R5": [0, 0]}).state.points[0] == 102


def test_bg07_for_each_scheme_space_a_player_draws_two_and_keeps_one():
    table = with_skills(first=2)
    state, pile = table.state, table.state.scheme_pile
    assert sorted(pile) == list(STANDARD.scheme_pile) != list(pile)
    for seat in 0, 1:
        table.move(seat, state.moves[0])
    for draw, seat in enumerate([1, 1, 0, 0]):
        assert {move.scheme for move in state.moves} == set(pile[2 * draw : 2 * draw + 2])
        table.move(seat, KeepScheme(pile[2 * draw + 1]))
    assert state.plans == ((pile[5], pile[7]), (pile[1], pile[3]))
    assert (state.schemes_set_aside, state.scheme_pile) == (pile[:8:2], pile[8:])
    assert state.phase is Phase.ORDERS


@pytest.mark.parametrize(
    ("first", "cubes", "points", "starter"),
    [
        (0, {"R5": [0, 1, 1], "B5": [2, 2]}, [50, 1, 1], 0),
        (0, {"R5": [1]}, [4, 1, 5], 0),
        (2, {"R5": [1]}, [5, 1, 4], 2),
        (0, {}, [], 1),
        (1, {}, [], 2),
        (2, {}, [], 0),
        (0, {"R5": [1]}, [], 2),
    ],
)
def test_bg08_fewest_cubes_start_then_fewest_points_then_the_next_clockwise(first, cubes, points, starter):
    state = bad_guys("earning", players=3, first=first, cubes=cubes, points=points).state
    assert (state.round, state.first) == (2, starter)


def test_bg08_play_is_clockwise_from_the_starter_for_the_whole_round():
    table = bad_guys("earning", players=3, cubes={"R5": [0, 1]}, rolls=["B5", "G5"])
    for seat in range(3):
        table.give(seat, "terrorize terrorize")
    table.move(2, table.state.moves[0])  # now level on cubes with the others
    table.done(2, 0, 1)
    assert table.state.phase is Phase.SCHEMING
    table.done(2, 0, 1)
    assert table.state.round == 3


@pytest.mark.parametrize("timer", [2, 25, 50, 100])
def test_the_timer_option(timer):
    assert opening(timer=str(timer)).state.timer == timer


def test_the_villains_option_seats_them_in_order_and_the_rest_by_chance():
    names = [STANDARD.villains[index].name.upper().replace(" ", "-") for index in (3, 1)]
    seated = {opening(3, seed, villains=",".join(names)).state.villains for seed in range(10)}
    assert seated == {(3, 1, 0), (3, 1, 2)}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"timer": 1}, "from 2 to 100"),
        ({"timer": 101}, "from 2 to 100"),
        ({"timer": "soon"}, "from 2 to 100"),
        ({"first": 3}, "only 2 seats"),
        ({"villains": "nobody"}, "no free villain called 'nobody'"),
        ({"villains": [STANDARD.villains[0].name] * 2}, "no free villain"),
        ({"villains": [each.name for each in STANDARD.villains]}, "names were given for 2 seats"),
        ({"timmer": 50}, "timer"),
    ],
)
def test_a_bad_option_is_refused(options, complaint):
    with pytest.raises(BadUsage, match=complaint):
        opening(**options)
