"""Scenes describe a whole frame each time; only the parts that differ from the last are redrawn."""

from collections.abc import Callable, Hashable
from itertools import compress, count
from operator import is_not, ne

import pygame
from pygame import FRect, Rect, Surface

from game.art.fonts import Style
from game.art.painter import Painter
from game.ui.controls import Control
from game.ui.input_method import Typing
from game.ui.pointer import Pointer

DESIGN_SIZE = 1280, 720
_WORTH_SORTING = 300
"""With more changed pictures than this, it is quicker to paint all that lies between them."""

Layer = tuple[Surface, Rect]
Job = Callable[[], object]
"""Draws pictures ahead of need. It may be broken off and begun again, or never be run."""


class Canvas(Painter):
    """At least 1280×720 table units; a window of another shape gives more of one of them."""

    def __init__(
        self, pixels: tuple[int, int], pointer: Pointer, text_size: float = 1, roomiest: float = 1
    ) -> None:
        """With `roomiest` above 1, a larger window gives more units too, up to so many times as many."""
        fit = min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])
        super().__init__(fit / max(1, min(roomiest, (1 + fit) / 2)))
        self.roomiest = roomiest
        self.size_in_pixels = pixels
        self.rect = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.pointer, self.text_size = pointer, text_size
        self.layers: list[Layer] = []
        self.controls: list[Control] = []
        self.keep_clear: FRect | None = None
        self.typing: Typing | None = None
        self.notice_room: FRect | None = None
        """Where notices go, for a scene that has buttons along the top of the window."""
        self.lasting: list[Layer] | None = None
        """The first layers, if this very list will come again for long enough to be worth flattening."""
        self.soon: list[Job] = []
        """For the spare time after this frame, the most pressing first."""
        self.is_seen = True

    def put(self, surface: Surface, rect: Rect) -> None:
        self.layers.append((surface, rect))

    def add(self, control: Control) -> None:
        self.controls.append(control)

    def reading(self, style: Style) -> Style:
        """At the player's text size. It is for words that have room to grow."""
        return Style(style.typeface, round(style.size * self.text_size), style.colour)

    def copy_from(self, other: "Canvas") -> None:
        """Add all that was drawn on another."""
        self.layers += other.layers
        self.controls += other.controls
        self.written += other.written
        self.soon += other.soon
        self.keep_clear = other.keep_clear or self.keep_clear

    def blank(self) -> "Canvas":
        return Canvas(self.size_in_pixels, self.pointer, self.text_size, self.roomiest)

    def hovers(self, key: Hashable) -> bool:
        return self.pointer.hovered == key and not self.pointer.dragging


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Layer] = []  # also keeps the surfaces alive, so that their ids stay theirs
        self._flattened: list[Layer] = []
        self._flat = Surface((0, 0))  # used again for each drag: fresh memory is slow to touch
        self._shown_flat: list[Layer] | None = None
        self._mended: list[Rect] = []
        """Of the flat picture, since it was shown."""

    def forget(self) -> None:
        self._shown, self._flattened, self._shown_flat = [], [], None

    def paint(self, screen: Surface, layers: list[Layer], lasting: list[Layer] | None = None) -> bool:
        """False if the screen is already as it should be."""
        if lasting is None:
            damage, stack = _changed(self._shown, layers), layers
        else:
            overhead = layers[len(lasting) :]
            stack = [(self.flatten(screen, lasting), screen.get_rect()), *overhead]
            if self._shown_flat is None:
                damage = _changed(self._shown, layers)
            else:
                damage = self._mended + _changed(self._shown[len(self._shown_flat) :], overhead)
        self._shown, self._shown_flat, self._mended = layers, lasting, []
        _repaint(screen, stack, _merged(damage))
        return bool(damage)

    def flatten(self, screen: Surface, layers: list[Layer]) -> Surface:
        """One picture of them all, which is mended where they differ from the last."""
        if self._flat.size != screen.size:
            self._flat, self._flattened = Surface(screen.size, 0, screen), []
        if self._flattened is not layers:
            damage = _merged(_changed(self._flattened, layers))
            _repaint(self._flat, layers, damage)
            self._flattened, self._mended = layers, self._mended + damage
        return self._flat


def _repaint(screen: Surface, layers: list[Layer], damage: list[Rect]) -> None:
    """Nothing is painted under an opaque picture."""
    rects = [rect for _, rect in layers]
    for area in damage:
        stack = [layers[index] for index in area.collidelistall(rects)]
        top = max((at for at, (each, _) in enumerate(stack) if _is_opaque(each)), default=0)
        covered = area.clip(stack[top][1]) if top else area
        if covered != area:
            _repaint(screen, stack, [each for each in _around(covered, area) if each])
        screen.set_clip(covered)
        screen.blits(stack[top:], doreturn=False)
    screen.set_clip(None)


def _around(hole: Rect, area: Rect) -> list[Rect]:
    return [
        area.move_to(h=hole.y - area.y),
        area.move_to(y=hole.bottom, h=area.bottom - hole.bottom),
        hole.move_to(x=area.x, w=hole.x - area.x),
        hole.move_to(x=hole.right, w=area.right - hole.right),
    ]


def _is_opaque(surface: Surface) -> bool:
    return not surface.get_flags() & (pygame.SRCALPHA | pygame.SRCCOLORKEY)


def _changed(old: list[Layer], new: list[Layer]) -> list[Rect]:
    reused = next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
    reused += next(compress(count(), map(ne, old[reused:], new[reused:])), min(len(old), len(new)) - reused)
    before, after = _by_identity(old[reused:]), _by_identity(new[reused:])
    come_or_gone = [rect for key, rect in (before | after).items() if (key in before) != (key in after)]
    stayed = zip(
        (key for key in before if key in after), (key for key in after if key in before), strict=True
    )
    return come_or_gone + [after[now] for then, now in stayed if then != now]


def _by_identity(layers: list[Layer]) -> dict[tuple[int, ...], Rect]:
    found: dict[tuple[int, ...], Rect] = {}
    for surface, rect in layers:
        key: tuple[int, ...] = id(surface), *rect
        while key in found:  # two veils are darker than one
            key += (0,)
        found[key] = rect
    return found


def _merged(rects: list[Rect]) -> list[Rect]:
    """Joined only where that is less to paint. Each is painted from the ground up, so they may overlap."""
    if len(rects) > _WORTH_SORTING:
        return [rects[0].unionall(rects)]
    merged: list[Rect] = []
    for rect in rects:
        area = pygame.Rect(rect)
        while cheaper := [at for at in area.collidelistall(merged) if _join_well(area, merged[at])]:
            area.union_ip(merged.pop(cheaper[0]))
        merged.append(area)
    return merged


def _join_well(one: Rect, other: Rect) -> bool:
    both = one.union(other)
    return both.w * both.h <= one.w * one.h + other.w * other.h
