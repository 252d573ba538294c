"""Every face of the standard pack, at the sizes at which the table draws it."""

from functools import cache
from itertools import combinations, pairwise

import pygame
import pytest

from game.art import fonts, pictures
from game.art import suet as art
from game.art.cards import FULL_WIDTH, draw_side
from game.art.palette import PAPER
from game.rules.suet.pack import Action, Component, Enhancement, Instant, Setback
from tests.rules.suet.table import PACK
from tests.ui.sight import checksum, contrast

FACES = list(
    dict.fromkeys(
        art.face_of(PACK, card, turned) for card in range(len(PACK.designs)) for turned in (False, True)
    )
)
IN_A_RIVALS_LAB = 60
KINDS = {Instant: "INSTANT ACTION", Action: "ACTION", Setback: "SETBACK"}


@cache
def drawn(face, width):
    return draw_side(face, width, 1)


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
    for face in (face for face in FACES if face.far_end or face.badge or width > IN_A_RIVALS_LAB):
        sheet = drawn(face, width)
        for line in sheet.written:
            assert line.style.size >= 13, line
            assert not line.cut_short, line
            assert sheet.rect.inflate(0, 5).contains(line.rect), line
        for upper, lower in pairwise(sorted(line.rect.centery for line in sheet.written)):
            assert lower - upper >= 12, face.label
        if width < FULL_WIDTH and face.caption:
            assert " ".join(line.text for line in sheet.written) == face.caption


@pytest.mark.parametrize("scale", [0.8, 206 / FULL_WIDTH, 230 / FULL_WIDTH, 3])
def test_tm07_no_words_are_dropped_when_a_card_is_drawn_at_another_size(scale, monkeypatch):
    """Fonts come in whole pixels, so lines break differently. Only the words matter here."""
    monkeypatch.setattr("game.art.cards._art", lambda *_: None)
    for face in FACES:
        words = " ".join(line.text for line in draw_side(face, FULL_WIDTH, scale).written)
        assert not [each for each in (face.name, face.banner, face.text, face.flavour) if each not in words]


@pytest.mark.parametrize("width", [60, 92, FULL_WIDTH])
def test_tm12_words_stand_out_from_the_card_behind_them(width, monkeypatch):
    lettering = fonts.lettering
    monkeypatch.setattr(
        fonts, "lettering", lambda *line: pygame.Surface(lettering(*line).size, pygame.SRCALPHA)
    )
    looks = {(face.colour, face.wrecked, bool(face.caption)): face for face in FACES}
    poor = []
    for face in looks.values():
        blank = draw_side(face, width, 1)
        for line in blank.written:
            behind, strokes = pygame.Surface(line.rect.size), lettering(line.text, line.style, 1)
            behind.blit(blank.surface, (-line.rect.x, -line.rect.y))
            if face.far_end and line.text == face.far_end.label:
                strokes = pygame.transform.rotate(strokes, 180)
            if (ratio := contrast(strokes, line.style.colour, behind)) < 4.5:
                poor.append((face.label, line.text, ratio))
    assert not poor


def test_tm12_every_colour_comes_with_a_symbol_of_its_own():
    marks = {(face.colour, face.symbol) for face in FACES}
    marks |= {(face.badge.tint, face.badge.icon) for face in FACES if face.badge}
    for one, other in combinations(marks, 2):
        assert one[1] != other[1]
    shapes = {checksum(pictures.icon(name, 24, PAPER)) for name in [*(icon for _, icon in marks), "help"]}
    assert len(shapes) == len(marks) + 1
