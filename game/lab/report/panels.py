"""The report's panels. Where two packs are compared, each row has a line for either."""

import base64
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from statistics import pstdev
from typing import NamedTuple

from game.content import ASSETS, keyword_of
from game.lab.estimates import Ratio
from game.lab.findings import points
from game.lab.record import Item
from game.lab.report import charts
from game.lab.report.charts import Scale
from game.lab.report.markup import Content, Markup, tag
from game.lab.tally import CardTotals, Counted, Role, Tally, by_group

_FEWEST_FOR_AN_EDGE = 10


class Run(NamedTuple):
    tally: Tally
    tone: str
    """The class that colours its marks."""
    flagged: frozenset[Item]


def wins(runs: Sequence[Run]) -> list[Markup]:
    fair, panels = 1 / runs[0].tally.players, []
    for group, rows in _aligned(runs, lambda tally: [*tally.entrants, *tally.roles]).items():
        highest = max(role.interval()[1] for row in rows for _, role in row)
        scale = Scale(0, min(1.0, max(1.6 * fair, 1.05 * highest)))
        lines = [_row(row, [_role_line(run, role, scale, fair) for run, role in row]) for row in rows]
        panels.append(tag("section.panel.wins", tag("h3", group), lines))
    return panels


def cards(runs: Sequence[Run]) -> list[Markup]:
    """The group that is used most unevenly comes first."""
    panels, groups = [], _aligned(runs, lambda tally: tally.cards)
    for group, rows in sorted(
        groups.items(), key=lambda each: -pstdev(row[0][1].use_rate for row in each[1])
    ):
        rows.sort(key=lambda row: -row[0][1].use_rate)
        every = [card for row in rows for _, card in row]
        usual = sum(card.uses for card in every) / max(1, sum(card.had for card in every))
        are_drawn = any(card.drawn.edge.games for card in every)
        scales = [_scale_of(card.used.edge for card in every)]
        scales += [_scale_of(card.drawn.edge for card in every)] * are_drawn
        headings = ["Used, of its chances", "Uses a game", "Users win", "Users’ edge", "Drawers’ edge"]
        head = tag("div.line", (tag("span", heading) for heading in headings[: 3 + len(scales)]))
        lines = [_row(row, [_card_line(run, card, usual, scales) for run, card in row]) for row in rows]
        name = f"section.panel.cards.{'drawn' * are_drawn}"
        panels.append(tag(name, tag("h3", group), tag("div.row.head", tag("span"), head), lines))
    return panels


def averages(runs: Sequence[Run]) -> Markup:
    rows = [
        tag("div", tag("span", name), tag("b", " → ".join(_average(run.tally, name) for run in runs)))
        for name in dict.fromkeys(name for run in runs for name in run.tally.figures)
    ]
    return tag("section.panel", tag("h3", "In an average game"), tag("div.averages", rows))


def picture(game: str, name: str) -> Markup:
    """Only our own pictures, by name: a pack can't point at any other file."""
    if not (file := _pictures(game).get(keyword_of(name))):
        return Markup()
    return tag("img", src=f"data:image/svg+xml;base64,{base64.b64encode(file.read_bytes()).decode()}", alt="")


@cache
def _pictures(game: str) -> dict[str, Path]:
    return {file.stem: file for file in (ASSETS / "pictures" / game).glob("*.svg")}


def _aligned(
    runs: Sequence[Run], things_of: Callable[[Tally], Iterable[Counted]]
) -> dict[str, list[list[tuple[Run, Counted]]]]:
    """By group, a row for each name, with what each run has under that name."""
    groups: dict[str, dict[str, list[tuple[Run, Counted]]]] = {}
    for run in runs:
        for group, things in by_group(things_of(run.tally)).items():
            for thing in things:
                groups.setdefault(group, {}).setdefault(thing.item.name, []).append((run, thing))
    return {group: list(rows.values()) for group, rows in groups.items()}


def _row(row: Sequence[tuple[Run, Counted]], lines: Content) -> Markup:
    run, thing = row[-1]
    flag = tag("b.flag", "!", title="Named among the findings") if thing.item in run.flagged else ""
    name = tag(
        "div.name", picture(run.tally.series.game.id, thing.item.picture), tag("bdi", thing.item.name), flag
    )
    return tag("div.row", name, tag("div", lines))


def _role_line(run: Run, role: Role, scale: Scale, fair: float) -> Markup:
    low, high = role.interval()
    return tag(
        f"div.line.{run.tone}",
        tag("div.measure", charts.bar(role.rate, scale, fair, (low, high)), tag("b", f"{role.rate:.1%}")),
        tag("small", f"{100 * low:.0f}–{high:.0%}"),
        title=f"{float(role.wins):,.1f} wins in {role.played:,} games",
    )


def _card_line(run: Run, card: CardTotals, usual: float, scales: Sequence[Scale]) -> Markup:
    rate = tag("b", f"{card.use_rate:.0%}" if card.had else "–")
    return tag(
        f"div.line.{run.tone}",
        tag("div.measure", charts.bar(card.use_rate, Scale(0, 1), usual), rate),
        tag("span.number", f"{card.uses / max(1, run.tally.finished):.2f}"),
        tag("span.number", f"{card.used.wins.value:.0%}" if card.uses else "–"),
        map(_edge, (card.used.edge, card.drawn.edge), scales),
    )


def _edge(edge: Ratio, scale: Scale) -> Markup:
    if edge.games < _FEWEST_FOR_AN_EDGE:
        return tag("small.none", "too few" if edge.games else "never")
    low, high = edge.interval()
    return tag(
        "div.measure",
        charts.dot(edge.value, (low, high), scale),
        tag("b", points(edge.value)),
        title=f"From {points(low)} to {points(high)} points, in {edge.games:,} games",
    )


def _scale_of(edges: Iterable[Ratio]) -> Scale:
    ends = [abs(end) for edge in edges if edge.games >= _FEWEST_FOR_AN_EDGE for end in edge.interval()]
    reach = math.ceil(max([0.1, *ends]) * 20) / 20
    return Scale(-reach, reach)


def _average(tally: Tally, name: str) -> str:
    figure = tally.figures.get(name)
    return f"{figure.value:,.{1 if figure.value >= 10 else 2}f}" if figure else "–"
