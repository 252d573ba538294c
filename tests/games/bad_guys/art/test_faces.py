"""Every card that explains a thing of the standard pack."""

from dataclasses import replace

import pytest

from game.art.cards import FULL_WIDTH
from game.games.bad_guys.art import faces as art
from game.games.bad_guys.art.legend import DISTRICTS, ORDERS, RESOURCES, SUPPLIES
from game.games.bad_guys.rules.hexes import TILES
from tests.art import faces
from tests.games.bad_guys.rules.table import STANDARD as PACK
from tests.games.bad_guys.rules.table import skill

pytestmark = pytest.mark.usefixtures("_display")
SKILLS = [art.skill(PACK, index, level) for index in range(len(PACK.skills)) for level in (0, 3)]
FACES = [
    *SKILLS,
    *(art.scheme(PACK, index) for index in range(len(PACK.schemes))),
    *(art.space(PACK, index) for index in range(len(PACK.places) + 1)),
    *(art.unit(villain, unit, 6) for villain in PACK.villains for unit in (0, 3)),
    *(art.hero(PACK, cape) for cape in PACK.capes),
    *(art.weakness(PACK, cape, index) for cape in PACK.capes for index in range(3)),
    *map(art.tile, range(len(TILES))),
    *map(art.order, ORDERS),
    *map(art.supply, SUPPLIES),
]


def test_tm06_no_words_are_small_cut_or_on_top_of_each_other():
    for face in FACES:
        faces.check_legible(face, FULL_WIDTH)


@pytest.mark.parametrize("scale", faces.SCALES)
def test_tm07_no_words_are_dropped_when_a_card_is_drawn_at_another_size(scale):
    faces.check_no_words_are_dropped(FACES, scale)


def test_tm12_words_stand_out_from_the_card_behind_them():
    assert not faces.poor_contrasts(FACES, FULL_WIDTH)


@pytest.mark.parametrize("looks", [DISTRICTS, ORDERS, RESOURCES, SUPPLIES])
def test_tm12_every_colour_comes_with_a_symbol_of_its_own(looks):
    assert len({look.symbol for look in looks.values()}) == len(looks)


def test_a_skills_nouns_agree_with_its_level():
    card = replace(PACK.skills[0], when="I collect", effects="remove L cubes, clear L locations", text="")
    assert [card.text_at(level).partition(", ")[2] for level in (1, 2)] == [
        "remove a rival's terror cube, then clear the cubes in one location.",
        "remove two of your rivals' terror cubes, then clear the cubes in two locations.",
    ]


def test_tm05_a_skill_says_what_it_does_at_its_level():
    texts = [art.skill(PACK, skill("hero-bane 2L", PACK), level).text for level in (0, 1, 3)]
    assert texts[0] == texts[1] != texts[2]
    assert not [face.text for face in SKILLS if "L" in face.text.replace("Lure", "")]
