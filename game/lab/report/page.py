"""The report, from top to bottom."""

from collections.abc import Sequence

from game.lab import summary
from game.lab.comparison import changes
from game.lab.findings import Finding, findings
from game.lab.report import charts, panels
from game.lab.report.markup import Content, Markup, tag
from game.lab.report.panels import Run
from game.lab.report.style import STYLE
from game.lab.tally import Tally

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_MOST_SEEDS = 200
_ON_WINS = "The dashed line is a fair share, and the whiskers are 95% intervals. Seats are in order of play."
_ON_CARDS = (
    "A chance is a time that a player had it to use; the dashed line is what is usual in its group. "
    "Winners get through more cards, so an edge is the points of winning chance beyond the rest of the group "
    "in the same games, with its 95% interval. A users’ edge may show only who was already ahead; "
    "a drawers’ edge counts blind draws, and so shows what the card itself is worth."
)


def page(tally: Tally, changed: Tally | None = None) -> str:
    tallies = [(tally, "before"), (changed, "after")] if changed else [(tally, "only")]
    runs = [
        Run(each, tone, frozenset(item for found in findings(each) for item in found.items))
        for each, tone in tallies
    ]
    title = tally.series.game.title
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{title}: balance report"),
        tag("style", Markup(STYLE)),
    )
    parts = [_header(title, runs), _verdicts(runs), _charts([run for run in runs if run.tally.finished])]
    return f"<!doctype html>\n{tag('html', head, tag('body', tag('main', parts)), lang='en')}\n"


def _header(title: str, runs: Sequence[Run]) -> Content:
    tally, series = runs[0].tally, runs[0].tally.series
    facts = [", ".join(entrant.name for entrant in series.entrants), f"from seed {series.seed}"]
    facts += (f"{key}={value}" for key, value in series.options.items())
    turns = [summary.turns_per_player(run.tally) for run in runs]
    figures: dict[str, Sequence[float | None]] = {
        "games": [run.tally.games for run in runs[:1]],
        "turns a player, median": [each["median"] for each in turns],
        "95% end within": [each["p95"] for each in turns],
        "unfinished": [len(run.tally.unfinished_seeds) for run in runs],
    }
    words = tag(
        "div",
        tag("p.over", "Best Laid Plans · balance report"),
        tag("h1", title),
        tag("p", " · ".join(facts)),
    )
    return [
        tag("header", panels.picture(series.game.id, "box"), tag("div", words, _legend(runs))),
        tag("p.warning", summary.cut_short(tally)) if tally.cut_short else "",
        tag("div.tiles", (_tile(label, values) for label, values in figures.items())),
    ]


def _tile(label: str, values: Sequence[float | None]) -> Markup:
    shown = " → ".join("–" if value is None else f"{value:,.1f}".removesuffix(".0") for value in values)
    return tag("div.panel", tag("b", shown), label)


def _legend(runs: Sequence[Run]) -> Markup:
    names = ["Before", "After"] if len(runs) > 1 else ["Pack"]
    keys = zip(names, runs, strict=True)
    return tag(
        "p", (tag(f"span.key.{run.tone}", f"{name}: {run.tally.series.pack.name}") for name, run in keys)
    )


def _verdicts(runs: Sequence[Run]) -> Content:
    if len(runs) == 1:
        return _verdict("What is out of balance", findings(runs[0].tally), runs[0].tally)
    before, after = (run.tally for run in runs)
    return [
        _verdict("What changed", changes(before, after)),
        tag(
            "div.pair",
            _verdict("Out of balance before", findings(before), before),
            _verdict("Out of balance after", findings(after), after),
        ),
    ]


def _verdict(heading: str, found: Sequence[Finding], tally: Tally | None = None) -> Markup:
    seeds = summary.unfinished_seeds(tally, _MOST_SEEDS) if tally else ""
    return tag(
        "section.paper",
        tag("h3", heading),
        tag("ul", (tag("li", finding.sentence) for finding in found)),
        tag("p", f"Seeds of the unfinished games: {seeds}.") if seeds else "",
    )


def _charts(runs: Sequence[Run]) -> Content:
    if not runs:
        return ""
    lengths = charts.histogram([(run.tone, run.tally.lengths) for run in runs])
    return [
        [tag("h2", "Who wins"), tag("p.note", _ON_WINS), tag("div.flow", panels.wins(runs))],
        tag("h2", "How games go"),
        tag("section.panel", tag("h3", "Turns a player"), lengths),
        panels.averages(runs),
        [tag("h2", "What gets used, and how its users fare"), tag("p.note", _ON_CARDS), panels.cards(runs)],
    ]
