"""The mouse handler: turns presses and movement into clicks, drags and drops."""

from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from game.ui.controls import Control, Drop

_DRAG_STARTS_AFTER = 6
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
        self._just_picked_up = False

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
        return next((each for each in reversed(self.controls) if each.rect.collidepoint(self.at)), None)

    def see(self, controls: Sequence[Control]) -> bool:
        """Take the controls of a new frame. True if that changed what is hovered or carried."""
        if controls != self.controls:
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
        self.at, self.focused = at, None
        if (held := self.control(self.pressed)) and held.slide:
            held.slide(at)
        if at.distance_to(self._released_at) > _DRAG_STARTS_AFTER:
            self._released_at = NOWHERE
        holding = self.carried is not None and self.pressed == self.carried
        if holding and at.distance_to(self._pressed_at) > _DRAG_STARTS_AFTER:
            self.dragging = True
        self._hover()

    def press(self) -> None:
        control = self.under()
        self.pressed, self._pressed_at = control and control.key, self.at
        self._just_picked_up = False
        if control and control.slide:
            control.slide(self.at)
        carried = self.control(self.carried)
        if carried and carried.carry and carried.carry.drop_at(self.at):
            return
        if control and control.carry and control.key != self.carried:
            self.carried, self._just_picked_up = control.key, True
            control.carry.pick_up()

    def release(self, inside_window: bool) -> bool:
        """False if the click landed on nothing that wanted it."""
        control, carried = self.under(), self.control(self.carried)
        pressed, dragged = self.pressed, self.dragging
        self._released_at = self.at
        if inside_window and carried and not carried.click and self._just_picked_up and not dragged:
            self.pressed, self._just_picked_up = None, False  # it waits for the second click
            return True
        self.cancel()
        if not inside_window:
            return True
        if carried and carried.carry and (drop := carried.carry.drop_at(self.at)):
            drop.land()
        elif control and control.click and control.key == pressed and not dragged:
            control.click()
        elif carried and carried.carry:
            carried.carry.miss(self.at)
        else:
            return False
        return True

    def cancel(self) -> None:
        self.pressed = self.carried = None
        self.dragging = self._just_picked_up = False

    def _hover(self) -> None:
        control = self.under() if self.focused is None else self.control(self.focused)
        key = control.key if control else None
        if key != self.hovered:
            self.hovered, self.hovered_for = key, 0.0
