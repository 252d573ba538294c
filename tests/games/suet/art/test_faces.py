"""Every face of the standard pack and its expansion, at the sizes at which the table draws it."""

import pytest

from game.art import pictures
from game.art.cards import FULL_WIDTH, draw_side
from game.games import find_game
from game.games.suet import art
from game.games.suet.rules.pack import Action, Component, Enhancement, Instant, Setback
from tests.art import faces
from tests.art.faces import drawn

pytestmark = pytest.mark.usefixtures("_display")
PACK = find_game("suet").load_pack("expansion")
FACES = list(
    dict.fromkeys(
        art.face_of(PACK, card, turned) for card in range(len(PACK.designs)) for turned in (False, True)
    )
)
IN_A_RIVALS_LAB = 60
KINDS = {Instant: "INSTANT ACTION", Action: "ACTION", Setback: "SETBACK"}


def words_on(card, turned=False, width=FULL_WIDTH):
    return " ".join(line.text for line in drawn(art.face_of(PACK, card, turned), width).written)


def test_su36_a_card_shows_its_type_name_flavour_name_rules_and_flavour():
    for card, design in enumerate(PACK.designs):
        if isinstance(design, Component):
            genius = PACK.genius_of(card)
            whose = "Universal" if genius is None else PACK.geniuses[genius].name
            sides = {
                False: [f"{design.colour.name.title()} Component", whose, design.flavour_name, design.flavour]
            }
        else:
            ends = (
                {False: ("ENHANCEMENT", design.enhancement), True: ("HINDRANCE", design.hindrance)}
                if isinstance(design, Enhancement)
                else {False: (KINDS[type(design)], design)}
            )
            sides = {
                turned: [kind, end.name, end.flavour_name, end.text, end.flavour]
                for turned, (kind, end) in ends.items()
            }
        for turned, wanted in sides.items():
            assert not [words for words in wanted if not words or words not in words_on(card, turned)]


def test_su36_a_component_shows_its_geniuss_symbol_or_a_globe(monkeypatch):
    icons, icon = [], pictures.icon
    monkeypatch.setattr(pictures, "icon", lambda name, *rest: icons.append(name) or icon(name, *rest))
    for card in range(0, len(PACK.geniuses) * 4 + 8, 4):
        genius = PACK.genius_of(card)
        for width in 60, FULL_WIDTH:
            icons.clear()
            draw_side(art.face_of(PACK, card), width, 1)
            assert ("earth" if genius is None else PACK.geniuses[genius].symbol) in icons


def test_su29_the_word_broken_is_on_top_once_the_card_is_turned():
    whole, broken = (drawn(art.face_of(PACK, 0, turned), 84) for turned in (False, True))
    assert not whole.written
    assert [(line.text, line.rect.centery < 20) for line in broken.written] == [("BROKEN", True)]


@pytest.mark.parametrize("width", [IN_A_RIVALS_LAB, 75, 92, FULL_WIDTH])
def test_tm06_no_words_are_small_cut_or_on_top_of_each_other(width):
    for face in FACES:
        if face.far_end or face.badge or width > IN_A_RIVALS_LAB:
            faces.check_legible(face, width)


@pytest.mark.parametrize("scale", faces.SCALES)
def test_tm07_no_words_are_dropped_when_a_card_is_drawn_at_another_size(scale):
    faces.check_no_words_are_dropped(FACES, scale)


@pytest.mark.parametrize("width", [60, 92, FULL_WIDTH])
def test_tm12_words_stand_out_from_the_card_behind_them(width):
    assert not faces.poor_contrasts(FACES, width)


def test_tm12_every_colour_comes_with_a_symbol_of_its_own():
    faces.check_symbols(FACES)
