from collections import Counter
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.art.painter import Sheet
from game.core import BadUsage
from game.games import find_game
from game.games.bad_guys.art import ART
from game.games.bad_guys.art.cut_outs import PAGE, Marker, cut_outs, laid_out
from game.games.bad_guys.art.sheets import Mat, boards
from game.games.bad_guys.rules.hexes import Resource
from game.lab.printing import pdf_of

pytestmark = pytest.mark.usefixtures("_display")
PACK = find_game("bad-guys").load_pack()
DOTS = 4
"""To a millimetre, so a unit is two pixels."""
FIFTH = replace(PACK.villains[0], name="Count Compound", tint="#8844cc", symbol="bat")
TURNED = tuple(replace(each, q=-each.q, r=-each.r) for each in PACK.locations)


def new_pages(pack):
    """Halves of maps stand upright."""
    return Counter("map" if page.height > page.width else "other" for page in boards(pack, 1, PACK))


def inked(surface):
    return pygame.mask.from_surface(surface)


def test_every_map_is_printed_in_two_halves_that_differ():
    halves = [pygame.image.tobytes(each, "RGB") for each in boards(PACK, 1, None) if each.height > each.width]
    assert len(set(halves)) == len(halves) == 2 * len(PACK.map_names)


def test_skills_and_schemes_cover_their_places_on_every_mat_and_stay_within_their_borders():
    mats = [each for each in boards(PACK, DOTS, None) if each.width > each.height]
    markers = []
    for marker in (each for each in cut_outs(PACK) if isinstance(each, Marker)):
        marker.paint(sheet := Sheet(80, 80, DOTS / 2), pygame.Vector2(40, 40))
        markers.append(inked(sheet.surface).get_bounding_rects()[0].size)
    assert len(markers) == len(PACK.skills) + len(PACK.schemes)
    for villain, page in zip(PACK.villains, mats, strict=False):
        grey = pygame.mask.from_threshold(page, "#c9c4d4", (2, 2, 2, 255))
        spaces = [at * DOTS / 2 for at, is_space in Mat.of(PACK, villain).places() if is_space]
        assert len(spaces) == 5
        for at in spaces:
            inside = grey.connected_component([*map(int, at)]).get_bounding_rects()[0]
            for width, height in markers:
                assert 0 <= width - inside.w <= 3 * DOTS  # the border is 1.5 mm thick
                assert 0 <= height - inside.h <= 3 * DOTS


def test_a_schemes_hex_and_card_show_each_colour_that_it_asks_for_and_its_effect():
    flood = replace(PACK.schemes[0], name="Flood", edges=3, also="2 tech", effects="score 4", text="")
    pack = replace(PACK, schemes=(flood := replace(flood, colour=Resource.CASH),))
    assert Marker("Flood", flood.picture, (Resource.CASH,) * 3 + (Resource.TECH,) * 2) in cut_outs(pack)
    face = ART.cards_of(pack)[0].face
    assert (face.banner, flood.text in face.text, "4" in flood.text) == ("3 Cash + 2 Tech", True, True)


def test_a_skills_card_serves_for_every_level():
    texts = {card.face.name: card.face.text for card in ART.cards_of(PACK)}
    assert [texts[each.name] for each in PACK.skills] == [each.text for each in PACK.skills]


def test_a_villains_power_is_on_its_mat_and_a_card():
    mime = replace(PACK.villains[3], power="", when="a round ends", effects="score 2", text="", advanced=True)
    pack = replace(PACK, villains=(*PACK.villains[:3], mime))
    assert Mat.of(pack, mime).character.power == f"Advanced game: {mime.text}"
    assert mime.text in [card.face.text for card in ART.cards_of(pack)]
    assert new_pages(pack) == {"other": 1}


@pytest.mark.parametrize("heroes", [1, 5, 8])
def test_all_pieces_lie_apart_on_their_pages_with_any_number_of_heroes(heroes):
    more = (replace(PACK.heroes[0], name=f"Hero {number}", wakes=200) for number in range(3))
    things = cut_outs(replace(PACK, heroes=(*PACK.heroes, *more)[:heroes]))
    assert things.total() - cut_outs(PACK).total() == 5 * (heroes - len(PACK.heroes))
    pages = [*laid_out(things.elements())]
    assert Counter(thing for page in pages for thing, _rect in page) == things
    for page in pages:
        assert all(pygame.FRect((0, 0), PAGE).contains(rect) for _thing, rect in page)
        assert not any(one.colliderect(other) for (_, one), (_, other) in combinations(page, 2))


def test_only_new_has_a_new_map_or_villain_and_nothing_else():
    assert new_pages(replace(PACK, locations=TURNED)) == {"map": 2}
    assert new_pages(replace(PACK, maps=(*PACK.maps, replace(PACK.maps[0], name="B", trucks=())))) == {
        "map": 2
    }
    with_fifth = replace(PACK, villains=(*PACK.villains, FIFTH))
    assert new_pages(with_fifth) == {"other": 2}
    assert (cut_outs(with_fifth) - cut_outs(PACK)).total() == 4 + 30


def test_only_new_prints_a_map_that_comes_with_no_cards_but_refuses_to_print_nothing():
    assert pdf_of(ART, replace(PACK, locations=TURNED), "a4", PACK).count(b"/DCTDecode") == 2
    with pytest.raises(BadUsage, match="nothing else to print"):
        pdf_of(ART, PACK, "a4", PACK)
