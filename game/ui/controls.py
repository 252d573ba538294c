"""Everything that can be pointed at. Mouse, keys, speech and `--inspect` share one list."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.art.cards import Face


@dataclass(frozen=True)
class Drop:
    label: str
    rect: FRect
    land: Callable[[], None]
    spot: Hashable = None


@dataclass(frozen=True)
class Carry:
    """How a control can be picked up. With no drops it still can, so as to be told why not."""

    drops: tuple[Drop, ...]
    pick_up: Callable[[], None]
    miss: Callable[[Vector2], None]
    is_listed: bool = True
    """By `--inspect`. Not if one click makes the move, and a second, on the drop, would do something else."""

    def drop_at(self, point: Vector2) -> Drop | None:
        under = [drop for drop in self.drops if drop.rect.collidepoint(point)]
        return min(under, key=lambda drop: drop.rect.w * drop.rect.h, default=None)


@dataclass(slots=True, eq=False)
class Control:
    key: Hashable
    """The same from frame to frame, though the control itself is made afresh."""
    label: str
    rect: FRect
    click: Callable[[], None] | None = None
    carry: Carry | None = None
    zoom: tuple[Face, ...] = ()
    zoom_avoids: FRect | None = None
    forward: bool = False
    """Using it takes the game forward now."""
    tip: str = ""
    about: str = ""
    """What speech says after the label."""
    spot: Hashable = None
    """What it stands for in a route."""
    slide: Callable[[Vector2], None] | None = None
    """Told where the pointer goes, for as long as it is held down on this."""
    press: Callable[[Vector2, int], None] | None = None
    """Told where the button went down, and how many quick clicks that makes."""
    repeats: bool = False
    """It is meant to be clicked again and again, as a stepper is."""
    is_backdrop: bool = False
    """It catches the mouse's stray clicks, and the keyboard passes it by."""
    drawn_at: FRect | None = None
    """Where it is just now, if it may have left `rect`, as a card does when it is lifted."""

    @property
    def meaning(self) -> Hashable:
        """Equal for as long as a click on it does the same thing."""
        return self.key if self.repeats else (self.key, self.label, self.spot, self.click and self.forward)
