"""Inline SVG. Widths are percentages and type is never scaled, so a chart reads well at any width."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.lab.report.markup import Markup, tag

_ROW, _HISTOGRAM, _MOST_COLUMNS = 20, 170, 30


class Scale(NamedTuple):
    low: float
    high: float

    def at(self, value: float) -> str:
        return f"{100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low))):.2f}%"


def bar(value: float, scale: Scale, mark: float, interval: tuple[float, float] | None = None) -> Markup:
    """From zero, with a dashed line at `mark`."""
    return _strip(
        tag("rect.track", y=3, width="100%", height=14, rx=4),
        tag("rect.fill", y=3, width=scale.at(value), height=14, rx=4),
        _upright("line.mark", scale.at(mark), 0, _ROW),
        _whisker(scale, *interval) if interval else "",
    )


def dot(value: float, interval: tuple[float, float], scale: Scale) -> Markup:
    """Either side of zero. A value beyond the scale lies at its end."""
    low, high = map(scale.at, interval)
    return _strip(
        tag("rect.track", y=3, width="100%", height=14, rx=4),
        _upright("line.mark", scale.at(0), 0, _ROW),
        tag("line.span", x1=low, x2=high, y1=10, y2=10),
        tag("circle.fill", cx=scale.at(value), cy=10, r=5),
    )


def histogram(runs: Sequence[tuple[str, Counter[float]]]) -> Markup:
    """For each run, its class and how many games had each length. The last column takes the long tail."""
    lengths = sorted(sum((counts for _, counts in runs), Counter[float]()).items())
    first, last = int(lengths[0][0]), int(_nearly_longest(lengths))
    step = math.ceil((last - first + 1) / _MOST_COLUMNS)
    columns = (last - first) // step + 1
    shares = [[0.0] * columns for _ in runs]
    for row, (_, counts) in zip(shares, runs, strict=True):
        total = counts.total()
        for length, games in counts.items():
            row[min(columns - 1, (int(length) - first) // step)] += games / total
    top = math.ceil(max(map(max, shares)) * 10) / 10
    marks: list[Markup] = []
    width = 100 / columns
    for level in 0, top / 2, top:
        y = 8 + _HISTOGRAM * (1 - level / top)
        marks += (
            tag("line.grid", x1=0, x2="100%", y1=y, y2=y),
            tag("text.level", f"{level:.0%}", x=-6, y=y + 4),
        )
    for column in range(columns):
        has_tail = column == columns - 1 and lengths[-1][0] >= first + columns * step
        label = f"{first + column * step}{'+' * has_tail}"
        for index, (row, (tone, _)) in enumerate(zip(shares, runs, strict=True)):
            height, left = _HISTOGRAM * row[column] / top, column + 0.08 + 0.84 * index / len(runs)
            box = {"x": f"{left * width:.2f}%", "width": f"{0.84 * width / len(runs):.2f}%", "rx": 2}
            tip = tag("title", f"{label} turns: {row[column]:.1%}")
            marks.append(tag(f"rect.fill.{tone}", tip, y=8 + _HISTOGRAM - height, height=height, **box))
        if (columns - 1 - column) % math.ceil(columns / 10) == 0:
            marks.append(tag("text", label, x=f"{(column + 0.5) * width:.2f}%", y=_HISTOGRAM + 26))
    return tag("svg.histogram", marks, height=_HISTOGRAM + 32, role="img", aria_label="Games by their length")


def _nearly_longest(lengths: Sequence[tuple[float, int]]) -> float:
    spare = sum(games for _, games in lengths) // 100
    for length, games in reversed(lengths):
        if (spare := spare - games) < 0:
            return length
    return lengths[0][0]


def _strip(*marks: str) -> Markup:
    return tag("svg", marks, height=_ROW, aria_hidden="true")  # its figure stands beside it


def _upright(name: str, x: str, top: int, bottom: int) -> Markup:
    return tag(name, x1=x, x2=x, y1=top, y2=bottom)


def _whisker(scale: Scale, low: float, high: float) -> Markup:
    ends = [_upright("line", scale.at(end), 6, 14) for end in (low, high)]
    return tag("g.whisker", tag("line", x1=scale.at(low), x2=scale.at(high), y1=10, y2=10), ends)
