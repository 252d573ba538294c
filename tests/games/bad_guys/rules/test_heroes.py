"""Step 4, attacks on heroes, and weaknesses."""

from dataclasses import replace

import pytest

from game.games.bad_guys.rules.events import Fought, HeroBeaten, HeroFlew, HeroWoke
from game.games.bad_guys.rules.moves import ChooseSpace, Collect, Fight, LoseToken, March, Terrorize
from game.games.bad_guys.rules.pack import Cape, Weakness
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import Phase, put
from tests.games.bad_guys.rules.table import PACK, STRENGTHS, WEAKNESSES, bad_guys, cape, one_step, space

HEROES = "red", "blue", "yellow", "black", "white"
FEEBLE, MIGHTY = (
    replace(PACK, heroes=tuple(replace(hero, strength=strength) for hero in PACK.heroes))
    for strength in (0, 30)
)
WINS, LOSES = [6, 1, 1, 1, 1], [1, 6, 6, 6, 6]


def landing(hero, at="R5", **position):
    """This hero lands there, and those before it out of the way."""
    return one_step("heroes", awake=cape(hero) + 1, rolls=["Y3"] * cape(hero) + [at], **position)


def attack(units="R4", unit=0, at="R5", heroes=("red",), rival="", **position):
    orders = ["- " * unit + "move"]
    table = one_step(
        "actions", units=[units, rival], orders=orders, heroes=dict.fromkeys(heroes, at), **position
    )
    table.march(0, unit, at)
    return table


@pytest.mark.parametrize(
    ("points", "awake"),
    [(1, 1), (24, 1), (25, 2), (49, 2), (50, 3), (74, 3), (75, 4), (99, 4), (100, 5), (300, 5)],
)
def test_bg20_heroes_wake_as_any_player_reaches_their_points(points, awake):
    table = one_step("heroes", points=[1, points], rolls=["B5"] * 5)
    assert list(table.heroes) == list(HEROES[:awake])
    assert [event.hero for event in table.told(HeroWoke)] == list(Cape)[1:awake]


def test_bg20_is_checked_only_as_step_4_begins():
    table = bad_guys("earning", points=[24], cubes={"R5": [0]})
    assert (table.state.points[0], table.state.phase, table.state.awake) == (25, Phase.ORDERS, 1)
    table.skip_to("scheming")
    assert table.state.awake == 2


def test_bg21_each_goes_where_the_dice_say_in_order():
    rolls = ["G6", "B3", "R2", "Y4", "B3"]
    table = one_step("heroes", awake=5, heroes={"blue": "R5"}, rolls=rolls)
    assert table.heroes == dict(zip(HEROES, rolls, strict=True))
    assert [event.hero for event in table.told(HeroFlew)] == list(PACK.capes)


@pytest.mark.parametrize(
    ("source", "destination", "swept"),
    [
        *(("R5", "B5", "T1"), ("B3", "R2", "T1"), ("B5", "Y5", "T2"), ("G5", "Y5", "T3"), ("R5", "G5", "T4")),
        *(("R5", "Y5", "T1 T2 T3 T4"), ("G5", "B5", "T1 T2 T3 T4"), ("R5", "R2", ""), (None, "Y5", "")),
    ],
)
def test_bg22_a_hero_changing_district_sends_home_the_units_on_trucks(source, destination, swept):
    units = [["T1", "T1", "T2", "R4"], ["T3", "T4", "T4", "Y2"]]
    heroes = {"red": source} if source else {}
    table = one_step(
        "heroes", units=map(" ".join, units), heroes=heroes, rolls=[destination], tiles={"T1": 1}
    )
    for seat, home in enumerate(["R1", "Y1"]):
        assert table.units(seat) == [home if at in swept else at for at in units[seat]]
        assert (table.goons(seat), table.active(seat)) == ((1, 1, 1), (2, 2, 2))
    assert table.tiles == {"T1": 1}


@pytest.mark.parametrize("awake", [1, 2, 5])
def test_bg23_each_active_hero_lowers_the_timer(awake):
    assert one_step("heroes", awake=awake, timer=40, rolls=["B5"] * 5).state.timer == 40 - awake


@pytest.mark.parametrize(("timer", "is_last"), [(5, False), (4, True), (2, True)])
def test_bg23_at_one_or_below_the_round_is_played_out_and_is_the_last(timer, is_last):
    table = bad_guys("heroes", awake=3, timer=timer, rolls=["B5"] * 3, cubes={"R5": [1]})
    assert len(table.heroes) == 3
    table.done(0, 1)
    assert (table.state.over, table.state.points) == (is_last, (1, 2))


@pytest.mark.parametrize("hero", HEROES)
def test_bg24_a_hero_adds_a_die_and_its_strength_against_all_units_there(hero):
    table = landing(hero, units={1: "R5 R5 R4 R5"}, goons={1: (2, 6, 3)}, dice=[2, 3, 4, 5])
    assert [fight.totals for fight in table.told(Fought)] == [(2 + STRENGTHS[cape(hero)], 22)]


def test_bg24_heroes_fight_in_order_after_all_have_moved():
    table = one_step("heroes", awake=2, units=["B5", "R5"], rolls=["R5", "B5"], dice=[1, 6, 1, 6])
    story = [(type(event), event.hero) for event in table.told(HeroFlew | HeroBeaten)]
    assert story == [(HeroFlew, 0), (HeroFlew, 1), (HeroBeaten, 0), (HeroBeaten, 1)]


def test_bg24_a_unit_swept_home_by_a_later_hero_meets_an_earlier_one():
    position = {"units": ["T1 R2 R2 R2"], "heroes": {"blue": "R5"}, "dice": [1, 6]}
    assert one_step("heroes", rolls=["R1", "B5"], **position).state.hero_tokens[0] == (Cape.RED,)


def test_bg24_a_hideout_gives_no_shelter_and_the_beaten_stay_for_the_next_hero():
    table = one_step("heroes", awake=2, rolls=["R1", "R1"], pack=MIGHTY, cubes={"R1": [0]}, dice=WINS * 2)
    table.move(0, LoseToken(Supply.CONNECTIONS))
    assert [fight.attacker.hero for fight in table.told(Fought)] == [Cape.RED, Cape.BLUE]
    assert (table.units(0), table.cubes, table.active(0)) == (["R1"] * 4, {}, (1, 1, 1))


@pytest.mark.parametrize("hero", HEROES)
def test_bg24_a_hero_who_meets_nobody_wins(hero):
    table = landing(hero, cubes={"R5": [0, 1], "G2": [0]}, tiles={"R5": 2})
    assert table.cubes == {"G2": [0]} | ({"R5": [0, 1]} if hero == "black" else {})
    assert (table.stopped, table.tiles, table.told(Fought)) == (True, {"R5": 2}, [])


def test_bg18_ties_with_heroes_are_rolled_again():
    table = landing("red", units=["R5"], dice=[3, 2, 1, 1])
    assert [fight.totals for fight in table.told(Fought)] == [(7, 7), (5, 6)]


SPENT = 2, 0, 0, 0


def beaten_by(hero):
    cubes = {"R5": [0, 1], "R4": [1], "B5": [0], "R3": [0]}
    return landing(hero, units=["- R5 R5"], goons=[(6, 5, 4)], cubes=cubes, pack=MIGHTY)


@pytest.mark.parametrize(
    ("hero", "goons", "supply"),
    [("red", (4, 3, 4), (1, 2, 2)), ("blue", (3, 2, 4), (2, 1, 2)), ("yellow", (2, 1, 4), (2, 2, 1))],
)
def test_bg25_red_blue_and_yellow_take_cubes_goons_and_one_token(hero, goons, supply):
    table = beaten_by(hero)
    assert table.cubes.keys() == {"R4", "B5", "R3"}
    assert (table.goons(0), table.active(0), table.active(1)) == (goons, supply, (2, 2, 2))


def test_bg25_a_villain_alone_loses_no_such_token():
    table = landing("red", units=["R5"], pack=MIGHTY)
    assert (table.active(0), table.goons(0)) == ((2, 2, 2), (1, 1, 1))
    assert landing("red", units=["R5 R5"], goons=[(0, 0, 0)], pack=MIGHTY).active(0) == (1, 2, 2)


def test_bg26_black_takes_all_goons_and_no_cubes():
    table = beaten_by("black")
    assert (table.goons(0), table.active(0)) == ((0, 0, 4), (2, 2, 2))
    assert table.cubes == {"R5": [0, 1], "R4": [1], "B5": [0], "R3": [0]}


def test_bg26_white_clears_adjacent_cubes_too_and_takes_the_usual_two_goons():
    table = beaten_by("white")
    assert (table.goons(0), table.active(0), table.cubes) == ((4, 3, 4), (2, 2, 2), {"R3": [0]})


@pytest.mark.parametrize("hero", HEROES)
def test_bg27_the_loser_also_loses_one_token_of_their_choice_and_goes_home(hero):
    table = landing(hero, units={1: "R5 R5 R5 R4"}, supply={1: (3, 3, 3)}, pack=MIGHTY)
    power, respect, connections = table.active(1)
    assert table.state.moves == tuple(map(LoseToken, Supply))
    table.move(1, LoseToken(Supply.RESPECT))
    assert table.active(1) == (power, respect - 1, connections)
    assert (table.units(1), table.stopped) == (["Y1", "Y1", "Y1", "R4"], True)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        *(((0, 1, 1, 1), (0, 0, 1, 1)), ((0, 0, 0, 3), (0, 0, 0, 2)), ((3, 0, 0, 0), (2, 0, 0, 0))),
        *(((0, 0, 0, 2), (1, 0, 0, 1)), ((0, 1, 1, 0), (1, 1, 0, 0)), ((0, 0, 0, 1), (1, 0, 0, 0))),
    ],
)
def test_bg27_the_lowest_token_leaves_the_track_or_at_the_floor_the_highest_drops(before, after):
    table = landing("red", units=["R5"], supply=[(SPENT, before, SPENT)], pack=MIGHTY)
    assert table.state.moves == (LoseToken(Supply.RESPECT),)
    table.move(0, LoseToken(Supply.RESPECT))
    assert table.state.tracks[0][1] == after


def test_bg25_bg27_a_tracks_last_two_tokens_are_never_lost():
    table = landing("red", units=["- R5"], supply=[(SPENT,) * 3], pack=MIGHTY)
    assert (table.stopped, table.state.tracks[0]) == (True, (SPENT,) * 3)


def test_bg28_a_hero_stays_until_its_next_roll():
    table = bad_guys("heroes", rolls=["R5"])
    table.skip_to("orders")
    assert table.heroes == {"red": "R5"}


def test_bg28_moving_in_attacks_it_at_once_and_other_units_there_join_in():
    table = attack("R4 R5 R4", dice=[2, 3, 1])
    assert [fight.totals for fight in table.told(Fought)] == [(11, 5)]
    assert (table.units(0)[:2], table.heroes, table.stopped) == (["R5", "R5"], {}, True)


def test_bg28_staying_attacks_it_too_and_needs_a_hero_there():
    assert attack("R5", dice=[6, 1]).heroes == {}
    assert attack("R1", at="R1", pack=FEEBLE).heroes == {}
    assert "R5" not in one_step("actions", units=["R5"], orders=["move"], heroes={"red": "R4"}).spaces(March)


def test_bg28_heroes_are_fought_in_order_and_then_the_rival():
    table = attack(heroes=("yellow", "red", "blue"), rival="R5", pack=FEEBLE, dice=[6, 1] * 4)
    table.move(0, Fight())
    assert [fight.defender.hero for fight in table.told(Fought)] == [*list(Cape)[:3], None]


def test_bg28_a_hero_who_wins_has_its_effects_and_ends_the_attack():
    position = {"goons": [(5, 1, 1)], "cubes": {"R5": [1]}, "pack": MIGHTY}
    table = attack("- R4", 1, heroes=("blue", "yellow"), rival="R5", **position)
    table.move(0, LoseToken(Supply.POWER))
    assert (table.goons(0), table.active(0), table.cubes) == ((2, 1, 1), (1, 1, 2), {})
    assert (table.units(0)[1], table.units(1)[0], len(table.heroes)) == ("R1", "R5", 2)
    assert (len(table.told(Fought)), table.stopped) == (1, True)


def test_bg28_units_beside_a_hero_collect_terrorize_and_leave_unharmed():
    orders = ["collect terrorize move"]
    table = one_step("actions", units=["R5 R5 R5"], orders=orders, heroes={"red": "R5"}, tiles={"R5": 1})
    table.move(0, Collect(0), Terrorize(1), March(2, space("R4")))
    assert (table.told(Fought), table.cubes, table.standby(0)) == ([], {"R5": [0]}, ["cash/tech"])


def test_bg29_a_beaten_hero_shows_its_top_weakness_and_leaves_until_the_next_roll():
    table = one_step("actions", units=["- R4 R5"], orders=["- move"], heroes={"red": "R5"}, goons=[(6, 3, 2)])
    top, *rest = table.state.weaknesses_hidden[0]
    table.march(0, 1, "R5")
    assert table.state.weaknesses_shown == ((top,), (), (), (), ())
    assert table.state.weaknesses_hidden[0] == tuple(rest)
    assert table.told(HeroBeaten) == [HeroBeaten(Cape.RED, 0, top)]
    assert (table.heroes, table.goons(0), table.active(0)) == ({}, (5, 2, 2), (2, 2, 2))
    table.load("B5")
    table.go_on()
    assert (table.heroes, table.state.timer) == ({"red": "B5"}, 99)


def test_bg29_a_hero_beaten_on_landing_clears_nothing():
    table = landing("white", units=["R5"], cubes={"R5": [0], "R4": [1]}, dice=LOSES)
    assert (table.cubes, table.units(0)[0]) == ({"R5": [0], "R4": [1]}, "R5")
    assert "white" not in table.heroes


def test_bg29_weaknesses_add_up_and_a_fourth_defeat_shows_nothing():
    table = attack("G4 G5", at="G5", shown={"red": "against-several in-green attacked"})
    assert table.told(Fought)[0].defender.bonus == STRENGTHS[0] - 6
    assert table.told(HeroBeaten) == [HeroBeaten(Cape.RED, 0, None)]
    assert table.state.weaknesses_shown[0] == (0, 1, 2)


def test_bg29_a_weakness_helps_everyone_but_only_once_shown():
    shown = {"red": "in-green"}
    table = landing("red", "G5", units={1: "G5 G5"}, shown=shown, tokens=["red"])
    assert table.told(Fought)[0].attacker.bonus == STRENGTHS[0] - 2
    assert landing("red", "G5", units=["G5 G5"]).told(Fought)[0].attacker.bonus == STRENGTHS[0]


@pytest.mark.parametrize("condition", sorted({*" ".join(WEAKNESSES).split()}))
@pytest.mark.parametrize(
    ("how", "units", "holding"),
    [
        ("rolled", "R5", "IN_RED AGAINST_VILLAIN"),
        ("rolled", "- B5", "IN_BLUE AGAINST_GANGS"),
        ("lured", "- Y5 Y5", "IN_YELLOW AGAINST_GANGS AGAINST_SEVERAL LURED"),
        ("attacked", "G5 G5", "IN_GREEN AGAINST_VILLAIN AGAINST_GANGS AGAINST_SEVERAL ATTACKED"),
    ],
)
def test_a_weakness_tells_only_under_its_condition(condition, how, units, holding):
    red = replace(PACK.heroes[0], weaknesses=(Weakness(name="Flaw", when=condition, amount=3),) * 3)
    position = {
        "pack": replace(PACK, heroes=put(PACK.heroes, 0, red)),
        "shown": {"red": condition},
        "lured": {} if how == "rolled" else {"red": 1},
    }
    at = units[-2:]
    table = (
        attack(units, at=at, **position)
        if how == "attacked"
        else landing("red", at, units=[units], **position)
    )
    if how == "lured":
        table.move(1, ChooseSpace(space(at)))
    fight = table.told(Fought)[0]
    hero = fight.defender if how == "attacked" else fight.attacker
    assert hero.bonus == red.strength - 3 * (condition.upper().replace("-", "_") in holding.split())


def test_bg30_the_victor_gains_the_heros_token_one_of_each_at_most():
    table = attack(heroes=("red", "blue"), tokens=["red black", "blue"], pack=FEEBLE, dice=[6, 1, 6, 1])
    assert table.state.hero_tokens == ((Cape.RED, Cape.BLUE, Cape.BLACK), (Cape.BLUE,))
    assert table.state.points == (1, 1)


@pytest.mark.parametrize(("timer", "points"), [(2, (1, 1)), (1, (26, 6))])
def test_bg30_each_token_is_five_points_at_the_end(timer, points):
    assert bad_guys("earning", timer=timer, tokens=[" ".join(HEROES), "blue"]).state.points == points
