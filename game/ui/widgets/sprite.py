"""A card on the screen, which glides, flips and turns rather than jumping (TM09)."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from pygame import FRect

from game.art import card_poses
from game.art.cards import ASPECT, Side
from game.art.painter import around
from game.rules.cards import Card
from game.ui.canvas import Canvas

MOVE_SECONDS = 0.45
TURN_SECONDS = 0.55
SHUFFLE_SECONDS = 0.55
_FLIP_SECONDS = 0.3
_GRASP_SECONDS = 0.12


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    """Degrees clockwise."""

    @property
    def rect(self) -> FRect:
        return around((self.x, self.y), self.width, self.width * ASPECT)


@dataclass
class Tween:
    seconds: float = 0
    elapsed: float = 0
    still: ClassVar[bool] = False
    """For reduced motion: things take their time, but are shown at once as they will end."""

    @property
    def running(self) -> bool:
        return self.elapsed < self.seconds

    @property
    def share(self) -> float:
        """From 0 to 1, easing in and out."""
        part = self.elapsed / self.seconds if self.running and not self.still else 1
        return part * part * (3 - 2 * part)


def _between(start: Pose, end: Pose, tween: Tween) -> Pose:
    if not tween.running or tween.still:
        return end
    return Pose(*(old + (new - old) * tween.share for old, new in zip(start, end, strict=True)))


class Sprite:
    def __init__(self, card: Card | None, turned: bool, side: Side) -> None:
        self.card, self.turned, self.side = card, turned, side
        self.target: Pose | None = None
        self._took_off_from = self._old_target = Pose(0, 0, 1)
        self._old_side = side
        self._sway = 0.0
        self._flight, self._shift = Tween(), Tween()
        self._flip, self._turn, self._riffle = Tween(), Tween(), Tween()
        self._moves_for = 0.0

    @property
    def moving(self) -> bool:
        return self._moves_for > 0

    @property
    def in_the_air(self) -> bool:
        """On a journey, rather than shifting to make room."""
        return self._moves_for > 0 and (self._flight.running or self._turn.running)

    @property
    def pose(self) -> Pose:
        return _between(self._took_off_from, self._aim, self._flight)

    @property
    def _aim(self) -> Pose:
        assert self.target
        return _between(self._old_target, self.target, self._shift)

    def fly(self, target: Pose) -> None:
        if target != self.target:
            self._took_off_from, self.target = self.pose, target
            self._flight, self._shift = Tween(MOVE_SECONDS), Tween()
            self._count_down()

    def shift(self, target: Pose, seconds: float) -> None:
        """A card in flight bends its course, and still lands on time. One never placed simply appears."""
        if self.target and target != self.target:
            self._old_target, self._shift = self._aim, Tween(seconds)
            self._count_down()
        self.target = target

    def follow(self, x: float, y: float, width: float) -> None:
        """Stay under the pointer, while easing to a new size."""
        if not self.target or self.target.width != width:
            self._old_target, self._shift, self._flight = self.pose, Tween(_GRASP_SECONDS), Tween()
            self._count_down()
        self._old_target, self.target = self._old_target._replace(x=x, y=y), Pose(x, y, width)

    def flip_to(self, side: Side, at_once: bool = False) -> None:
        if side != self.side:
            self._old_side, self.side = self.side, side
            self._flip = Tween(0 if at_once else _FLIP_SECONDS)
            self._count_down()

    def turn_to(self, side: Side) -> None:
        """Half a revolution on the table, as when a Component breaks."""
        self._old_side, self.side = self.side, side
        self._flip, self._turn = Tween(), Tween(TURN_SECONDS)
        self._count_down()

    def riffle(self, sway: float) -> None:
        self._sway, self._riffle = sway, Tween(SHUFFLE_SECONDS)
        self._count_down()

    def tick(self, seconds: float) -> None:
        if self.moving:
            for tween in self._tweens:
                tween.elapsed += seconds
            self._count_down()

    @property
    def _tweens(self) -> tuple[Tween, ...]:
        return self._flight, self._shift, self._flip, self._turn, self._riffle

    def _count_down(self) -> None:
        """After any change to a tween. Most cards lie still, and are asked so several times a frame."""
        self._moves_for = max(tween.seconds - tween.elapsed for tween in self._tweens)

    def appearance(self) -> tuple[Side, Pose, float]:
        """The side that shows now, where, and how far it is from being edge-on."""
        x, y, width, angle = self.pose
        change = self._turn if self._turn.running else self._flip
        side = self._old_side if change.share < 0.5 else self.side
        if self._turn.running:
            angle += 180 * change.share + (0 if change.share < 0.5 else 180)
            width *= 1 + 0.25 * math.sin(math.pi * change.share)
        if self._riffle.running:
            swing = self._sway * math.sin(2 * math.pi * self._riffle.share)
            x, angle = x + swing, angle + swing
        return side, Pose(x, y, width, angle), abs(math.cos(math.pi * self._flip.share))

    def draw(self, canvas: Canvas, glow: str | None) -> None:
        side, pose, openness = self.appearance()
        if self.moving and self.target:
            glide = self._flight if self._flight.running else self._shift
            start = self._took_off_from if self._flight.running else self._old_target
            drawn_at = self.target.width if glide.share > 0.4 else max(20, round(start.width))
            card = card_poses.upright(side, drawn_at, canvas.scale, glow)
            # In steps too small to notice, so that one picture serves for several frames.
            surface = card_poses.in_flight(card, round(pose.width / drawn_at, 2), round(pose.angle), openness)
        else:
            surface = card_poses.at_rest(side, pose.width, round(pose.angle, 1), canvas.scale, glow)
        canvas.image(surface, (pose.x, pose.y))
