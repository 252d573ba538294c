"""What an eye would find in a frame: which cards are drawn, and whether all can be read and hit."""

import contextlib
import zlib
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
import pytest

from game.art import card_poses, fonts
from game.art.cards import Face, Side
from game.ui.pointer import Pointer
from game.ui.widgets.sprite import Sprite

_POSED = WeakKeyDictionary()


class Drawn(NamedTuple):
    side: Side
    width: float
    glow: str | None
    angle: float = 0
    at: tuple[float, float] = (0, 0)

    @property
    def label(self):
        return self.side.label if isinstance(self.side, Face) else ""


@contextlib.contextmanager
def watching_cards():
    """Note which card each picture is of, so that a frame's layers can be read as cards."""
    upright, at_rest, in_flight = card_poses.upright, card_poses.at_rest, card_poses.in_flight

    def noted(surface, drawn):
        _POSED[surface] = drawn
        return surface

    def watched_upright(side, width, scale, glow=None):
        return noted(upright(side, width, scale, glow), Drawn(side, width, glow))

    def watched_at_rest(side, width, angle, scale, glow):
        return noted(at_rest(side, width, angle, scale, glow), Drawn(side, width, glow, angle))

    def watched_in_flight(card, zoom, angle, openness):
        if card not in _POSED:  # a token
            return in_flight(card, zoom, angle, openness)
        drawn = _POSED[card]._replace(width=_POSED[card].width * zoom, angle=angle)
        return noted(in_flight(card, zoom, angle, openness), drawn)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(card_poses, "upright", watched_upright)
        patch.setattr(card_poses, "at_rest", watched_at_rest)
        patch.setattr(card_poses, "in_flight", watched_in_flight)
        yield


def cards_on(canvas):
    return [
        _POSED[surface]._replace(at=(rect.centerx / canvas.scale, rect.centery / canvas.scale))
        for surface, rect in canvas.layers
        if surface in _POSED
    ]


def checksum(surface):
    return zlib.crc32(surface.get_buffer())


def redrawn(canvas):
    """The frame painted from nothing."""
    surface = pygame.Surface(canvas.size_in_pixels)
    surface.blits(canvas.layers)
    return surface


def check_targets_are_hit(canvas, screen):
    """`screen` is what `--inspect` wrote for this canvas."""
    pointer = Pointer()
    pointer.see(canvas.controls)
    for target in screen["targets"]:
        pointer.move(pygame.Vector2(target["at"]) / canvas.scale)
        control = pointer.under()
        assert control.label == target["label"]
        assert control.carry if target["drops"] else control.click or control.press
        for index, drop in enumerate(target["drops"]):
            landing = control.carry.drop_at(pygame.Vector2(drop["at"]) / canvas.scale)
            assert landing is control.carry.drops[index], (target["label"], drop["label"])


def check_fits(canvas):
    """TM06, TM07. Lengths are in table units, which are pixels at 1280×720."""
    screen = canvas.rect.inflate(1, 1)
    for line in canvas.written:
        assert line.style.size >= 13, line
        assert not line.cut_short, line
        assert screen.contains(line.rect), line
    for control in canvas.controls:
        assert screen.contains(control.rect), control.label
        # Overlapping cards that all open the same pile make one large target between them.
        opens_a_pile = isinstance(control.key, Sprite) and not (control.forward or control.carry)
        if (control.click or control.carry) and not opens_a_pile:
            for target in control, *(control.carry.drops if control.carry else ()):
                assert min(target.rect.size) >= 31.99, (target.label, target.rect)


def poor_contrasts(canvas, already_seen=None):
    """TM12: each line against the worst pixel behind its strokes. A line's own shadow is not a line."""
    already_seen = set() if already_seen is None else already_seen
    rects = [rect for _, rect in canvas.layers]
    poor, index = [], -1
    for line, following in pairwise([*canvas.written, None]):
        rect = pygame.Rect([round(side * canvas.scale) for side in line.rect])
        index = rects.index(rect, index + 1)
        is_shadow = following and following.text == line.text and following.rect.colliderect(line.rect)
        if is_shadow or (key := (line.style, *rect)) in already_seen or not rect:
            continue
        already_seen.add(key)
        behind = pygame.Surface(rect.size)
        for surface, at in (canvas.layers[under] for under in rect.collidelistall(rects[:index])):
            behind.blit(surface, at.move(-rect.x, -rect.y))
        strokes = fonts.lettering(line.text, line.style, canvas.scale)
        if (ratio := contrast(strokes, line.style.colour, behind)) < 4.5:
            poor.append((line.text, round(ratio, 2)))
    return poor


def contrast(strokes, ink, behind):
    """WCAG's ratio, at the worst pixel of `behind` that the strokes lie on."""
    covered = pygame.mask.from_surface(strokes).to_surface(
        setsurface=behind.convert_alpha(), unsetcolor=(0, 0, 0, 0)
    )
    pixels = set(memoryview(pygame.image.tobytes(covered, "RGBA")).cast("I")) - {0}
    own = _luminance(int.from_bytes(bytes(pygame.Color(ink)), "little")) + 0.05
    return min((max(own, other := _luminance(each) + 0.05) / min(own, other) for each in pixels), default=21)


@cache
def _luminance(pixel):
    channels = (value / 255 for value in pixel.to_bytes(4, "little")[:3])
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def covered_by_notice(driver):
    """The labels of the controls that the notice on show lies over."""
    alone = driver.app.canvas.blank()
    alone.notice_room = driver.app.canvas.notice_room
    driver.app.notices.draw(alone)
    first, *others = (each.rect for each in alone.written)
    notice = first.unionall(others).inflate(108, 26)
    return {each.label for each in driver.app.canvas.controls if each.rect.colliderect(notice)}
