"""What must hold for the faces of any game's cards."""

from functools import cache
from itertools import combinations, pairwise
from unittest.mock import patch

import pygame

from game.art import fonts, pictures
from game.art.cards import FULL_WIDTH, draw_side
from game.art.palette import PAPER
from tests.ui.sight import checksum, contrast

SCALES = [0.8, 206 / FULL_WIDTH, 230 / FULL_WIDTH, 3]
"""The smallest window, the pile browser, the zoom and 4K."""


@cache
def drawn(face, width):
    return draw_side(face, width, 1)


def check_legible(face, width):
    """TM06"""
    sheet = drawn(face, width)
    for line in sheet.written:
        assert line.style.size >= 13, line
        assert not line.cut_short, line
        assert sheet.rect.inflate(0, 5).contains(line.rect), line
    for upper, lower in pairwise(sorted(line.rect.centery for line in sheet.written)):
        assert lower - upper >= 12, face.label
    if width < FULL_WIDTH and face.caption:
        assert " ".join(line.text for line in sheet.written) == face.caption


def check_no_words_are_dropped(faces, scale):
    """TM07. Fonts come in whole pixels, so lines break differently. Only the words matter here."""
    with patch("game.art.cards._art", lambda *_: None):
        for face in faces:
            words = " ".join(line.text for line in draw_side(face, FULL_WIDTH, scale).written)
            wanted = face.name, face.banner, face.text, face.flavour
            assert not [each for each in wanted if each not in words], (face.name, words)


def poor_contrasts(faces, width):
    """TM12, for one face of each look."""
    lettering, poor = fonts.lettering, []
    for face in {(face.colour, face.wrecked, bool(face.caption)): face for face in faces}.values():
        with patch.object(
            fonts, "lettering", lambda *line: pygame.Surface(lettering(*line).size, pygame.SRCALPHA)
        ):
            blank = draw_side(face, width, 1)
        for line in blank.written:
            behind, strokes = pygame.Surface(line.rect.size), lettering(line.text, line.style, 1)
            behind.blit(blank.surface, (-line.rect.x, -line.rect.y))
            if face.far_end and line.text == face.far_end.label:
                strokes = pygame.transform.rotate(strokes, 180)
            if (ratio := contrast(strokes, line.style.colour, behind)) < 4.5:
                poor.append((face.label, line.text, ratio))
    return poor


def check_symbols(faces):
    """TM12: each colour has its own, and none is the stand-in for a missing icon."""
    marks = {(face.colour, face.symbol) for face in faces}
    marks |= {(face.badge.tint, face.badge.icon) for face in faces if face.badge}
    for one, other in combinations(marks, 2):
        assert one[1] != other[1]
    shapes = {checksum(pictures.icon(name, 24, PAPER)) for name in [*(icon for _, icon in marks), "help"]}
    assert len(shapes) == len(marks) + 1
