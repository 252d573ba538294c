"""A dotted arrow from a card to its target (TM10)."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art import shapes
from game.art.palette import INK
from game.ui.canvas import Canvas

_DOT_SPACING, _DEEPEST_BOW = 15, 110


def arrow_between(canvas: Canvas, card: FRect, target: FRect, colour: str) -> None:
    arrow(canvas, card.midleft if target.centerx < card.centerx else card.midright, target.center, colour)


def arrow(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    tail, head = Vector2(start), Vector2(end)
    bow = (head - tail).rotate(90) * min(0.22, _DEEPEST_BOW / max(1, tail.distance_to(head)))
    bend = (tail + head) / 2 + (bow if bow.y < 0 else -bow)
    dots = max(3, round(tail.distance_to(head) * 1.1 / _DOT_SPACING))
    for dot in range(dots):
        share = dot / dots
        canvas.disc(tail.lerp(bend, share).lerp(bend.lerp(head, share), share), 4.5, colour, INK)
    heading = round((head - bend).as_polar()[1])
    canvas.image(shapes.arrowhead(canvas.pixels(36), heading, colour), head)
