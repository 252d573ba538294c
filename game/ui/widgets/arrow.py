"""Dotted arrows, as from a card to its target (TM10). None is drawn across words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise, product

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art import shapes
from game.art.painter import around
from game.art.palette import INK
from game.ui.canvas import Canvas

_DOT, _DOT_SPACING, _DEEPEST_BOW = 4.5, 15, 110
_CORNER, _HEAD = 14, 32
_LANES = 8, 12, 20, 30, 44, 60, 80, 88
"""How far from its target an arrow may make its last turn."""
_SIDESTEPS = 0, -80, 80, -160, 160, -240, 240
_CROSSING = 300
"""Crossing words or a card is as bad as going this much further."""

Box = tuple[float, ...]
Corner = tuple[float, float]


def arrow_between(canvas: Canvas, card: FRect, target: FRect, colour: str, cards: Sequence[FRect]) -> None:
    """From edge to edge, by the gaps between the words and the `cards`."""
    taken = [*cards, *(line.rect for line in canvas.written)]
    corners = [*map(Vector2, _route(tuple(card), tuple(target), tuple(map(tuple, taken))))]
    _draw_dots(canvas, _along(corners), colour, taken)
    downwards = 1 if corners[-1].y <= target.centery else -1
    canvas.image(
        shapes.arrowhead(canvas.pixels(_HEAD), 90 * downwards, colour), corners[-1] - (0, 5 * downwards)
    )


def arrow(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    """A bow from point to point, as a hand would go."""
    tail, head = Vector2(start), Vector2(end)
    bow = (head - tail).rotate(90) * min(0.22, _DEEPEST_BOW / max(1, tail.distance_to(head)))
    bend = (tail + head) / 2 + (bow if bow.y < 0 else -bow)
    count = max(3, round(tail.distance_to(head) * 1.1 / _DOT_SPACING))
    dots = (_curve(tail, bend, head, dot / count) for dot in range(count))
    _draw_dots(canvas, dots, colour, [line.rect for line in canvas.written])
    heading = round((head - bend).as_polar()[1])
    canvas.image(shapes.arrowhead(canvas.pixels(36), heading, colour), head)


def _draw_dots(canvas: Canvas, dots: Iterable[Vector2], colour: str, taken: Sequence[FRect]) -> None:
    for dot in dots:
        if around(dot, _DOT, _DOT).collidelist(taken) < 0:
            canvas.disc(dot, _DOT, colour, INK)


def _curve(start: Vector2, bend: Vector2, end: Vector2, share: float) -> Vector2:
    return start.lerp(bend, share).lerp(bend.lerp(end, share), share)


def _along(corners: Sequence[Vector2]) -> Iterator[Vector2]:
    """Evenly spaced, cutting the corners."""
    way = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        into, out = corner.move_towards(before, _CORNER), corner.move_towards(after, _CORNER)
        way += [_curve(into, corner, out, step / 4) for step in range(5)]
    due = _DOT + 1
    for start, end in pairwise([*way, corners[-1]]):
        length = start.distance_to(end)
        while due < length:
            yield start.move_towards(end, due)
            due += _DOT_SPACING
        due -= length


@lru_cache(maxsize=8)
def _route(card: Box, target: Box, boxes: tuple[Box, ...]) -> tuple[Corner, ...]:
    """Out from the card, up or down to a lane by the target, and along that: the clearest way."""
    tail, head, taken = FRect(card), FRect(target), [FRect(box).inflate(_DOT, _DOT) for box in boxes]

    @cache
    def cost(start: Corner, end: Corner) -> float:
        line = around(start, 1, 1).union(around(end, 1, 1))
        return line.w + line.h + _CROSSING * len(line.collidelistall(taken))

    def length(way: Sequence[Corner]) -> float:
        return sum(cost(start, end) for start, end in pairwise(way))

    def doors(rect: FRect, gaps: Sequence[float]) -> Iterator[tuple[Corner, Corner]]:
        """For each lane above and below, the clearest step from the edge to it, nearest the middle."""
        xs = [rect.centerx + rect.w * share for share in (0, -0.2, 0.2, -0.4, 0.4)]
        for edge, away in (rect.top, -1), (rect.bottom, 1):
            for gap in gaps:
                yield min((((x, edge), (x, edge + away * gap)) for x in xs), key=length)

    sides = [
        ((x, y), (x + away * 2 * _CORNER, y))
        for x, away in ((tail.left, -1), (tail.right, 1))
        for y in (tail.centery - tail.h * share for share in (0, 0.3, -0.3))
    ]
    ways = (
        (start, out, (x, out[1]), (x, into[1]), into, end)
        for (start, out), (end, into) in product([*doors(tail, [_DOT]), *sides], doors(head, _LANES))
        for x in (*(out[0] + step for step in _SIDESTEPS), into[0])
    )
    best = min(ways, key=lambda way: length(way) + max(0, _HEAD - abs(way[-1][1] - way[-2][1])))
    return tuple(corner for corner, _ in groupby(best))
