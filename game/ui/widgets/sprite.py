"""A card on the screen, which glides, flips and turns rather than jumping (TM09)."""

import math
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple

from pygame import FRect, Surface

from game.art import card_poses
from game.art.cards import ASPECT, Face, Lettering, Side
from game.art.painter import around
from game.rules.cards import Card
from game.ui.canvas import Canvas

MOVE_SECONDS = 0.45
TURN_SECONDS = 0.55
SHUFFLE_SECONDS = 0.55
_FLIP_SECONDS = 0.3
_GRASP_SECONDS = 0.12
_LANDING_SECONDS = 0.15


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
    share = tween.share
    return Pose(*(old + (new - old) * share for old, new in zip(start, end, strict=True)))


class _Look(NamedTuple):
    """One picture of a card."""

    side: Side
    glow: str | None
    scale: float
    width: float
    angle: float
    zoom: float | None = None
    """None for the crisp picture of a card at rest."""
    openness: float = 1

    def picture(self) -> Surface:
        if self.zoom is None:
            return card_poses.at_rest(self.side, self.width, self.angle, self.scale, self.glow)
        card = card_poses.upright(self.side, self.width, self.scale, self.glow)
        return card_poses.in_flight(card, self.zoom, self.angle, self.openness)

    def passes_for(self, other: "_Look", pose: Pose) -> bool:
        """On a moving card, nobody could tell them apart."""
        return (
            abs(self.angle - pose.angle) <= 0.8
            and abs(self.width * (self.zoom or 1) / pose.width - 1) <= 0.012
            and abs(self.openness - other.openness) <= 0.03
            and self[:4] == other[:4]
        )


class Sprite:
    def __init__(self, card: Card | None, turned: bool, side: Side) -> None:
        self.card, self.turned, self.side = card, turned, side
        self.target: Pose | None = None
        self.lettering = Lettering()
        self._took_off_from = self._old_target = Pose(0, 0, 1)
        self._old_side = side
        self._sway = 0.0
        self._flight, self._shift = Tween(), Tween()
        self._flip, self._turn, self._riffle = Tween(), Tween(), Tween()
        self._moves_for = self._last_tick = 0.0
        self._looks: tuple[_Look, ...] = ()
        """Those whose pictures are ready: the last shown, and any drawn ahead."""
        self._rest: object = None
        """All that decided the last of them, if it lay still."""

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
        if self._moves_for > 0:
            self._last_tick = seconds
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
            x, angle = x + swing, angle + 2 * round(swing / 2)  # so that the cards share a few pictures
        return side, Pose(x, y, width, angle), abs(math.cos(math.pi * self._flip.share))

    def draw(self, canvas: Canvas, glow: str | None) -> None:
        rest = None if self._moves_for > 0 else (self.side, self.target, self.lettering, canvas.scale, glow)
        if rest and rest == self._rest and self.target:
            pose, look = self.target, self._looks[-1]
        else:
            pose, look = self._look(canvas.scale, glow)
        self._rest = rest
        if not rest:
            if not canvas.is_seen:  # its angle would not be that of any real frame
                look = look._replace(zoom=1, angle=0, openness=1)
            canvas.soon.insert(0, partial(self._draw_next, canvas.scale, glow))
            canvas.soon.append(partial(self._draw_landing, canvas.scale, glow))
        self._looks = (look,)
        canvas.image(look.picture(), (pose.x, pose.y))

    def _look(self, scale: float, glow: str | None) -> tuple[Pose, _Look]:
        side, pose, openness = self.appearance()
        if isinstance(side, Face) and side.lettering != self.lettering:
            side = replace(side, lettering=self.lettering)
        if not (self.moving and self.target):
            return pose, _Look(side, glow, scale, pose.width, round(pose.angle, 1))
        glide = self._flight if self._flight.running else self._shift
        start = self._took_off_from if self._flight.running else self._old_target
        has_flipped = self._flip.running and self._flip.share >= 0.5
        width = self.target.width if glide.share > 0.4 or has_flipped else self._width_drawn_near(start)
        look = _Look(side, glow, scale, width, round(pose.angle), round(pose.width / width, 2), openness)
        return pose, next((each for each in self._looks if each.passes_for(look, pose)), look)

    def _width_drawn_near(self, start: Pose) -> float:
        """A card that is sent on in mid-air keeps its picture."""
        near = (each.width for each in self._looks if 0.5 < each.width / start.width < 2)
        return next(near, max(20, round(start.width)))

    def _look_after(self, seconds: float, scale: float, glow: str | None) -> _Look:
        later = copy(self)
        later._flight, later._shift, later._flip, later._turn, later._riffle = map(copy, self._tweens)
        later.tick(seconds)
        return later._look(scale, glow)[1]

    def _draw_next(self, scale: float, glow: str | None) -> None:
        """The picture for the next frame, if that is as long as the last."""
        look = self._look_after(self._last_tick, scale, glow)
        look.picture()
        self._looks = look, *self._looks

    def _draw_landing(self, scale: float, glow: str | None) -> None:
        look = self._look_after(math.inf, scale, glow)
        card_poses.upright(look.side, look.width, scale, glow)
        if self._moves_for < _LANDING_SECONDS:
            look.picture()
