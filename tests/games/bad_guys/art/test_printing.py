from collections import Counter
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.art.painter import Sheet, around
from game.core import BadUsage
from game.games import find_game
from game.games.bad_guys.art import ART
from game.games.bad_guys.art.cut_outs import PAGE, Marker, cut_outs, laid_out
from game.games.bad_guys.art.sheets import Mat, boards
from game.games.bad_guys.rules.hexes import Resource
from game.lab.pages import leaves_of

pytestmark = pytest.mark.usefixtures("_display")
PACK = find_game("bad-guys").load_pack()
DOTS = 4
"""To a millimetre, so a unit is two pixels."""
FIFTH = replace(PACK.villains[0], name="Count Compound", tint="#8844cc", symbol="bat")
TURNED = tuple(replace(each, q=-each.q, r=-each.r) for each in PACK.locations)
WIDE = tuple(replace(each, q=index % 12 - 6, r=1 + index // 12) for index, each in enumerate(PACK.locations))


def new_pages(pack):
    return Counter(board.kind for board in boards(pack, PACK))


def drawn(kind, dots, pack=PACK, leaving_out=None):
    return [board.draw(dots) for board in boards(pack, leaving_out) if board.kind == kind]


def inked(surface):
    return pygame.mask.from_surface(surface)


def size_of(piece):
    piece.paint(sheet := Sheet(80, 80, DOTS / 2), pygame.Vector2(40, 40))
    return inked(sheet.surface).get_bounding_rects()[0].size


def largest(kind):
    sizes = [size_of(each) for each in cut_outs(PACK) if type(each).__name__ == kind]
    return max(width for width, _ in sizes), max(height for _, height in sizes)


def white_shapes(page):
    white = pygame.mask.from_threshold(page, "#ffffff", (3, 3, 3, 255))
    return [rect for rect in white.get_bounding_rects() if min(rect.size) > 7 * DOTS]  # icons are smaller


def test_every_map_is_printed_in_two_halves_that_differ():
    halves = [pygame.image.tobytes(each, "RGB") for each in drawn("Map", 1)]
    assert len(set(halves)) == len(halves) == 2 * len(PACK.map_names)


@pytest.mark.slow
@pytest.mark.parametrize("pack", [*PACK.cities, replace(PACK, locations=WIDE, trucks=())])
def test_every_terror_square_is_printed_and_takes_a_cube_however_wide_the_map(pack):
    parts = drawn("Map", DOTS, replace(pack, maps=()))
    joined = pygame.Surface((len(parts) * parts[0].width, parts[0].height))
    joined.blits((part, (index * part.width, 0)) for index, part in enumerate(parts))
    white = pygame.mask.from_threshold(joined, "#ffffff", (3, 3, 3, 255))
    squares = [
        rect
        for shape in white.connected_components(25 * DOTS**2)
        if shape.count() > 0.93 * (rect := shape.get_bounding_rects()[0]).w * rect.h
        and abs(rect.w - rect.h) < 3
    ]
    assert len(squares) == sum(each.squares for each in pack.places)
    assert max(largest("_Cube")) <= min(min(each.size) for each in squares) + DOTS  # with its 0.4 mm border


def test_tiles_and_tokens_fit_the_slots_rings_and_boxes_of_every_mat():
    tile, chip = largest("_Tile"), largest("_Chip")
    for villain, page in zip(PACK.villains, drawn("Mat", DOTS), strict=True):
        places = [each for each in white_shapes(page) if each.x > 40 * DOTS or each.y > 40 * DOTS]
        slots = [at * DOTS / 2 for at, is_space in Mat.of(PACK, villain).places() if not is_space]
        hexes = [rect for rect in places if any(map(rect.collidepoint, slots))]
        assert (len(hexes), len(places) - len(hexes)) == (len(slots), 4 + 3 * 4)
        for rect in hexes:
            assert tile == pytest.approx(rect.size, abs=1.5 * DOTS)
        assert all(max(chip) <= min(rect.size) + DOTS for rect in places)


def test_the_largest_areas_that_a_pack_may_draw_stay_on_the_mat_and_clear_of_its_tracks():
    rows = "o S - - -", "- - - S o", "- - S - -", "- o o - -"
    mat = replace(Mat.of(PACK, PACK.villains[0]), skills=rows)
    hexes = [around(at, *Marker.size) for at, _is_space in mat.places()]
    assert pygame.FRect(3, 98, PAGE[0] - 6, 267 - 98).contains(hexes[0].unionall(hexes))


def test_skills_and_schemes_cover_their_places_on_every_mat_and_stay_within_their_borders():
    mats, markers = drawn("Mat", DOTS), [size_of(each) for each in cut_outs(PACK) if isinstance(each, Marker)]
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
    assert new_pages(pack) == {"Mat": 1}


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
    assert new_pages(replace(PACK, locations=TURNED)) == {"Map": 2}
    assert new_pages(replace(PACK, maps=(*PACK.maps, replace(PACK.maps[0], name="B", trucks=())))) == {
        "Map": 2
    }
    with_fifth = replace(PACK, villains=(*PACK.villains, FIFTH))
    assert new_pages(with_fifth) == {"Mat": 1, "Pieces": 1}
    assert (cut_outs(with_fifth) - cut_outs(PACK)).total() == 4 + 1 + 30


def test_only_new_prints_a_map_that_comes_with_no_cards_but_refuses_to_print_nothing():
    assert [each.kind for each in leaves_of(ART, replace(PACK, locations=TURNED), "a4", {}, PACK)] == [
        "Map"
    ] * 2
    with pytest.raises(BadUsage, match="nothing else to print"):
        leaves_of(ART, PACK, "a4", {}, PACK)
