"""What the schema of a Bad Guys pack accepts and refuses."""

import json
from collections import Counter
from dataclasses import replace
from functools import reduce
from operator import getitem

import pytest
import yaml

from game.content import DATA
from game.core import BadFile
from game.games import find_game
from game.games.bad_guys.rules.hexes import Area, Resource
from tests.games.bad_guys.rules.table import PACK, STANDARD, Table, one_step, space

SOURCE = yaml.safe_load((DATA / "bad-guys" / "pack.yaml").read_text(encoding="utf-8"))
SKILLS = [each.name for each in STANDARD.skills]


def load_with(folder, path, value):
    """The standard pack with one value changed, such as "heroes.0.strength"."""
    source = json.loads(json.dumps(SOURCE))
    *keys, last = (int(key) if key.isdigit() else key for key in path.split("."))
    reduce(getitem, keys, source)[last] = value
    (folder / "pack.yaml").write_text(json.dumps(source, ensure_ascii=False), encoding="utf-8")
    return find_game("bad-guys").load_pack(folder)


def changed(entries, **changes):
    return replace(entries[0], **changes), *entries[1:]


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("villains.0.tint", "orange", "should look like"),
        ("villains.0.skills_area", ["S o S"], "needs 3 spaces marked S"),
        ("locations.0.squares", 4, "from 1 to 3"),
        ("locations.0.number", 7, "from 1 to 6"),
        ("locations.0.q", 10, "from -9 to 9"),
        ("locations.0.district", "mauve", "not a known `district`"),
        ("trucks.0.between", ["red", "red"], "two different districts"),
        ("trucks.0.between", ["red"], "two different districts"),
        ("heroes.0.strength", 31, "from 0 to 30"),
        ("heroes.0.weaknesses", [], "needs three weaknesses"),
        ("heroes.0.weaknesses.0.when", "tuesday", "in `when`, `tuesday` is not a known"),
        ("heroes.0.weaknesses.0.amount", 0, "from 1 to 9"),
        ("skills.0.effect", "flight", "in `effect`, `flight` is not a known power"),
        ("schemes.0.edges", 7, "from 1 to 6"),
        ("schemes.0.colour", "red", "not a known `colour`"),
        ("planning_area", ["S o"], "needs 2 spaces marked S"),
    ],
)
def test_a_bad_pack_is_refused_with_its_line(tmp_path, path, value, complaint):
    with pytest.raises(BadFile, match=rf"pack\.yaml, line \d+: .*{complaint}"):
        load_with(tmp_path, path, value)


def test_another_games_pack_is_refused(tmp_path):
    with pytest.raises(BadFile, match="not for Bad Guys"):
        load_with(tmp_path, "game", "suet")


@pytest.mark.parametrize(
    ("section", "entries", "complaint"),
    [
        ("villains", PACK.villains[:3], "four or more villains"),
        ("villains", changed(PACK.villains, ready_made=SKILLS[:5]), "six different skills"),
        ("villains", changed(PACK.villains, ready_made=SKILLS[:5] + SKILLS[:1]), "six different skills"),
        ("villains", changed(PACK.villains, ready_made=SKILLS[:6] + SKILLS[:1]), "six different skills"),
        ("villains", changed(PACK.villains, ready_made=[*SKILLS[:5], "Juggling"]), "six different skills"),
        ("locations", PACK.locations[1:], "numbered 1 to 6"),
        ("locations", changed(PACK.locations, number=2), "numbered 1 to 6"),
        ("locations", changed(PACK.locations, q=0, r=0), "lies on the tower"),
        ("trucks", changed(PACK.trucks, q=0, r=1), "two spaces share a hex"),
        (
            "locations",
            [replace(each, squares=1 + (n > 2)) for n, each in enumerate(PACK.locations)],
            "hideouts",
        ),
        ("heroes", PACK.heroes[1:], "give Meter Maiden `wakes: 1`"),
        ("heroes", PACK.heroes * 2, "from 1 to 8 heroes"),
        ("skills", PACK.skills[:5], "from 6 to 24 skills"),
        ("skills", [replace(PACK.skills[0], name=f"Skill {n}") for n in range(25)], "from 6 to 24 skills"),
        ("skills", changed(PACK.skills, name=SKILLS[1].upper()), "a name of its own"),
        ("schemes", [replace(PACK.schemes[0], copies=99)] * 21, "at most 2,000 cards"),
        ("planning_area", ["S x S"], "made of S, o and -"),
        ("planning_area", ["SoS"], "made of S, o and -"),
        ("planning_area", ["S o S - - -"], "at most four rows of five"),
        ("planning_area", ["S o S", "-", "-", "-", "-"], "at most four rows of five"),
        ("planning_area", ["S S o o"], "must touch a space"),
    ],
)
def test_a_pack_that_does_not_fit_together_is_refused(section, entries, complaint):
    with pytest.raises(ValueError, match=complaint):
        replace(PACK, **{section: tuple(entries)})


def test_every_second_row_of_a_drawing_lies_half_a_hex_to_the_right():
    assert Area.drawn_as(("- o o", "o S o", "- o o"), 1).facing == tuple(
        ((0, way),) for way in (1, 2, 0, 3, 5, 4)
    )
    assert Area.drawn_as(("-", "o o", "o s o", "o o"), 1).facing == tuple(
        ((0, way),) for way in (1, 2, 0, 3, 5, 4)
    )


def test_locations_may_be_listed_in_any_order():
    pack = replace(PACK, locations=PACK.locations[::-1])
    assert (pack.spaces, pack.neighbours) == (PACK.spaces, PACK.neighbours)


def test_districts_with_no_truck_between_them_are_not_adjacent():
    pack = replace(PACK, trucks=PACK.trucks[1:])
    table = one_step("heroes", pack=pack, units=["T1"], heroes={"red": "R5"}, rolls=["B5"])
    assert table.state.positions[0][0] == space("R1")


def test_a_pack_with_no_trucks_and_no_schemes_can_be_played():
    table = Table(find_game("bad-guys").set_up(2, 1, replace(PACK, trucks=(), schemes=()), {"timer": 3}))
    table.state.advance()
    for _ in range(3):
        table.skip_to("orders")
    assert (table.state.over, table.state.round) == (True, 2)


def test_the_standard_box_has_every_skill_and_schemes_that_can_be_finished():
    assert len({each.lines() for each in STANDARD.skills}) == 12
    assert Counter(each.colour for each in STANDARD.skills) == dict.fromkeys(Resource, 3)
    rings = Counter(space for facing in STANDARD.planning.facing for space, _ in facing)
    assert max(each.size for each in STANDARD.schemes) <= min(rings.values())


def test_no_two_standard_mats_are_alike_however_they_are_turned():
    def shape(area):
        slots = Counter(space for facing in area.facing for space, _ in facing)
        return tuple(sorted(min(2, slots[space]) for space in range(3))), max(map(len, area.facing))

    assert len({*map(shape, STANDARD.skills_areas)}) == 4


def test_no_two_standard_villains_or_schemes_do_the_same():
    for designs in STANDARD.villains, STANDARD.schemes:
        assert len({each.text for each in designs} - {""}) == len(designs)
