"""The mouse handler: turns presses and movement into clicks, drags and drops."""

from collections import deque
from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from game.ui.controls import Control, Drop

_DRAG_STARTS_AFTER = 6
TIME_TO_SEE = 0.3
"""Seconds for which a thing must have lain under the pointer before a click is meant for it (TM24)."""
_QUICK_CLICKS = 0.5
NOWHERE = Vector2(-1000, -1000)


class Pointer:
    """A thing is carried either with the button held, or from one click to the next (TM01)."""

    def __init__(self) -> None:
        self.at = NOWHERE
        self.controls: Sequence[Control] = ()
        self._by_key: dict[Hashable, Control] = {}
        self.hovered: Hashable = None
        self.hovered_for = 0.0
        self.focused: Hashable = None
        """The keyboard's choice, which stands in for the mouse until that is moved."""
        self.pressed: Hashable = None
        self.carried: Hashable = None
        self.dragging = False
        self._pressed_at = self._released_at = NOWHERE
        self._just_picked_up = self._too_soon = False
        self._pressed_meaning: Hashable = None
        self._clicks, self.clock, self._pressed_when = 0, 0.0, 0.0
        self._lately: deque[tuple[float, Sequence[Control]]] = deque()
        """The frames that someone may still be reacting to, each with when it ended."""

    @property
    def is_looking(self) -> bool:
        """Resting where it last let go, the pointer isn't asking to be shown anything."""
        return self.carried is None and self._released_at == NOWHERE

    @property
    def aim(self) -> Drop | None:
        """Which of its drops the carried thing is over."""
        carried = self.control(self.carried)
        return carried.carry.drop_at(self.at) if carried and carried.carry else None

    def control(self, key: Hashable) -> Control | None:
        return None if key is None else self._by_key.get(key)

    def under(self) -> Control | None:
        return _topmost(self.controls, self.at)

    def tick(self, seconds: float) -> None:
        self.clock += seconds
        while self._lately and self.clock - self._lately[0][0] >= TIME_TO_SEE:
            self._lately.popleft()

    def would_take(self, at: Vector2) -> bool:
        """Whether what is there has been there long enough to be seen (TM24)."""
        if not (self._lately and (now := _topmost(self.controls, at))):
            return True
        before = (_topmost(controls, at) for _ended, controls in self._lately)
        # What may be clicked at will is taken at once, unless the click may have been meant for another.
        return all(
            (then and then.meaning == now.meaning) or (now.repeats and not _is_usable(then))
            for then in before
        )

    def see(self, controls: Sequence[Control]) -> bool:
        """Take the controls of a new frame. True if that changed what is hovered or carried."""
        if controls != self.controls:
            self._lately.append((self.clock, self.controls))
            self.controls, self._by_key = controls, {control.key: control for control in reversed(controls)}
        before = self.hovered, self.carried
        carried = self.control(self.carried)
        if self.carried is not None and not (carried and carried.carry):  # TM04: it has left the hand
            self.cancel()
        self._hover()
        return before != (self.hovered, self.carried)

    def focus_on(self, key: Hashable, rect: FRect) -> None:
        self.focused, self.at, self._released_at = key, Vector2(rect.center), NOWHERE
        self._hover()

    def move(self, at: Vector2) -> None:
        has_moved, self.at, self.focused = at != self.at, at, None
        if has_moved and (held := self.control(self.pressed)) and held.slide:
            held.slide(at)
        if at.distance_to(self._released_at) > _DRAG_STARTS_AFTER:
            self._released_at = NOWHERE
        holding = self.carried is not None and self.pressed == self.carried
        if holding and at.distance_to(self._pressed_at) > _DRAG_STARTS_AFTER:
            self.dragging = True
        self._hover()

    def press(self) -> None:
        control, since = self.under(), self.clock - self._pressed_when
        is_in_place = self.at.distance_to(self._pressed_at) <= _DRAG_STARTS_AFTER
        self._clicks = self._clicks + 1 if is_in_place and since < _QUICK_CLICKS else 1
        self._pressed_at, self._pressed_when, self._just_picked_up = self.at, self.clock, False
        if self.aim:  # the places to land appeared with the last press
            self._too_soon = is_in_place and since < TIME_TO_SEE
        else:
            self._too_soon = _is_usable(control) and not self.would_take(self.at)
        if self._too_soon:
            self.pressed = None
            return
        self.pressed, self._pressed_meaning = control and control.key, control and control.meaning
        if self.aim:
            return
        if control and control.press:
            control.press(self.at, self._clicks)
        if control and control.carry and control.key != self.carried:
            self.carried, self._just_picked_up = control.key, True
            control.carry.pick_up()

    def release(self, inside_window: bool) -> bool:
        """False if the click landed on nothing that wanted it."""
        if self._too_soon:
            self._too_soon = False
            return True
        control, carried = self.under(), self.control(self.carried)
        pressed, dragged = self.pressed, self.dragging
        is_as_pressed = control and control.key == pressed and control.meaning == self._pressed_meaning
        self._released_at = self.at
        if inside_window and carried and not carried.click and self._just_picked_up and not dragged:
            self.pressed, self._just_picked_up = None, False  # it waits for the second click
            return True
        self.cancel()
        if not inside_window:
            return True
        if carried and carried.carry and (drop := carried.carry.drop_at(self.at)):
            self._spend(control)
            drop.land()
        elif control and control.click and is_as_pressed and not dragged:
            self._spend(control)
            control.click()
        elif carried and carried.carry:
            carried.carry.miss(self.at)
        else:
            return False
        return True

    def cancel(self) -> None:
        self.pressed = self.carried = None
        self.dragging = self._just_picked_up = False

    def _spend(self, used: Control | None) -> None:
        """What takes its place may look just the same, as the next question's Pass does."""
        if used and not used.repeats:
            self._lately.append((self.clock, [each for each in self.controls if each is not used]))

    def _hover(self) -> None:
        control = self.under() if self.focused is None else self.control(self.focused)
        if (held := self.control(self.pressed)) and held.slide:
            control = held
        key = control.key if control else None
        if key != self.hovered:
            self.hovered, self.hovered_for = key, 0.0


def _topmost(controls: Sequence[Control], at: Vector2) -> Control | None:
    return next((each for each in reversed(controls) if each.rect.collidepoint(at)), None)


def _is_usable(control: Control | None) -> bool:
    return bool(control and (control.click or control.carry or control.press))
