"""The keyboard handler: it moves a focus among the same controls that the mouse uses."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from game.art.palette import INK, WHITE
from game.ui.canvas import Canvas
from game.ui.controls import Control, Drop
from game.ui.pointer import Pointer

_DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_USE = pygame.K_RETURN, pygame.K_SPACE
_SIDEWAYS, _IN_LINE = 2.5, 0.5
"""How much further away a thing seems for lying off to one side, or off centre but in line."""
_ROW_HEIGHT = 40

Stop = Control | Drop


class Keyboard:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._drop = 0
        self.was_moved = False
        """By the player, who wants to hear of it at once."""
        self._seeking = False
        """The focus has been used, and goes on to whatever takes the game forward next."""

    @property
    def focus(self) -> Stop | None:
        """With something picked up, it is on one of the places where that may land."""
        if self._pointer.focused is None:
            return None
        drops = self._drops()
        return drops[self._drop % len(drops)] if drops else self._pointer.control(self._pointer.focused)

    def handle(self, event: pygame.Event) -> bool:
        """True if it took this key."""
        focus = self.focus
        if event.key == pygame.K_TAB or (event.key in _DIRECTIONS and focus is None):
            stops = self._drops() or _in_tab_order(self._pointer.controls)
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            index = next((index + step for index, stop in enumerate(stops) if stop is focus), 0)
            self._go_to(stops[index % len(stops)] if stops else None)
        elif event.key in _DIRECTIONS and focus:
            self._go_to(
                _nearest(self._drops() or self._sights(), focus.rect, Vector2(_DIRECTIONS[event.key]))
            )
        elif event.key in _USE and focus:
            self._use(focus)
        else:
            return False
        self.was_moved = True
        return True

    def follow(self, idle: bool) -> bool:
        """After each frame. True if the focus had to move, because its control has gone or been used."""
        pointer = self._pointer
        if pointer.focused is None or not idle or self._drops():
            return False
        control, stops = pointer.control(pointer.focused), _in_tab_order(pointer.controls)
        is_spent = self._seeking and not (control and control.forward) and stops and stops[0].forward
        self._seeking = False
        if stops and (control is None or is_spent):
            self._go_to(stops[0])
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        if focus := self.focus:
            lifted = focus.drawn_at if isinstance(focus, Control) else None
            rect = (lifted or focus.rect).inflate(8, 8).clip(canvas.rect)
            canvas.box(rect.inflate(4, 4), None, 12, INK, 7)
            canvas.box(rect, None, 10, WHITE, 3)

    def _drops(self) -> Sequence[Drop]:
        carried = self._pointer.control(self._pointer.carried)
        return carried.carry.drops if carried and carried.carry else ()

    def _sights(self) -> list[Control]:
        """The arrows also visit what can only be read."""
        controls = (each for each in self._pointer.controls if not each.is_backdrop)
        return [each for each in controls if each.click or each.carry or each.zoom or each.tip or each.about]

    def _go_to(self, stop: Stop | None) -> None:
        self._seeking = False
        if isinstance(stop, Drop):
            self._drop = self._drops().index(stop)
            self._pointer.focus_on(self._pointer.carried, stop.rect)
        elif stop:
            self._pointer.focus_on(stop.key, stop.rect)

    def _use(self, focus: Stop) -> None:
        pointer = self._pointer
        pointer.cancel()
        if isinstance(focus, Drop):
            self._seeking = True
            focus.land()
        elif focus.click and (focus.forward or not focus.carry):
            self._seeking = focus.forward
            focus.click()
        elif focus.carry and focus.carry.drops:
            pointer.carried = focus.key
            focus.carry.pick_up()
            self._go_to(focus.carry.drops[0])
        elif focus.click:
            focus.click()
        elif focus.carry:
            focus.carry.miss(Vector2(-1, -1))  # to be told why it can't be played


def _in_tab_order(controls: Sequence[Control]) -> list[Control]:
    """What takes the game forward comes first, with buttons last; other controls are in order of drawing."""
    forward = sorted(
        (each for each in controls if each.forward),
        key=lambda each: (each.spot is None, each.rect.centery // _ROW_HEIGHT, each.rect.x),
    )
    return [*forward, *(each for each in controls if each.click and not (each.forward or each.is_backdrop))]


def _nearest(stops: Sequence[Stop], start: FRect, direction: Vector2) -> Stop | None:
    def distance(stop: Stop) -> float:
        way = Vector2(stop.rect.center) - start.center
        aside = abs(way.cross(direction))
        is_in_line = aside < (max(start.w, stop.rect.w) if direction.y else max(start.h, stop.rect.h)) / 2
        return way.dot(direction) + (_IN_LINE if is_in_line else _SIDEWAYS) * aside

    ahead = [stop for stop in stops if (Vector2(stop.rect.center) - start.center).dot(direction) > 4]
    return min(ahead, key=distance, default=None)
