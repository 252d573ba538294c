"""Games sorted under headings and into periods, ready to chart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.content.words import _, later
from game.games import GAMES
from game.storage.record import Outing
from game.ui.tables.roster import kind_name

PERIODS = 12


class Heading(NamedTuple):
    name: str
    game: str = ""
    """Whose picture it has, if any."""
    icon: str = ""


Filing = Callable[[Outing], list[Heading]]
"""The headings that a game counts under. A stacked chart files it under the first."""


def by_game(outing: Outing) -> list[Heading]:
    return [Heading(GAMES[outing.game].title, outing.game)]


def by_character(outing: Outing) -> list[Heading]:
    return [Heading(outing.character, outing.game)] if outing.character else []


def by_opponent(outing: Outing) -> list[Heading]:
    """People, then bots from the strongest down. A bot goes by its strength, whatever its name and style."""
    icons = {"random": "dice-5", "easy": "robot-happy", "normal": "robot", "hard": "robot-angry"}
    ranks = {strength: rank for rank, strength in enumerate(icons)}
    headings = (
        Heading(
            kind_name(it.strength) if it.is_bot or not it.name else it.name,
            icon=icons.get(it.strength, "account"),
        )
        for it in sorted(outing.rivals, key=lambda rival: -ranks.get(rival.strength, len(ranks)))
    )
    return [*dict.fromkeys(headings)]


def filed(outings: Iterable[Outing], filing: Filing) -> dict[Heading, list[Outing]]:
    """The most played first."""
    found = defaultdict[Heading, list[Outing]](list)
    for each in outings:
        for heading in filing(each):
            found[heading].append(each)
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def score_of(outings: Sequence[Outing]) -> str:
    won, played = sum(each.is_won for each in outings), len(outings)
    return _("won {won} of {played} ({share:.0%})").format(won=won, played=played, share=won / max(1, played))


class Unit(NamedTuple):
    title: str
    number: Callable[[date], int]
    """Counts up by one from each period to the next."""
    label: Callable[[int], str]


def _day_name(ordinal: int) -> str:
    day = date.min + timedelta(max(0, ordinal - 1))
    return _("{day} {month}").format(day=day.day, month=_month_name(day.month - 1))


def _month_name(number: int) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[number % 12]


_UNITS = (
    Unit(later("Wins, day by day"), date.toordinal, _day_name),
    Unit(
        later("Wins, week by week"),
        lambda day: (day.toordinal() - 1) // 7,
        lambda week: _day_name(week * 7 + 1),
    ),
    Unit(later("Wins, month by month"), lambda day: day.year * 12 + day.month - 1, _month_name),
    Unit(
        later("Wins, quarter by quarter"),
        lambda day: day.year * 4 + (day.month - 1) // 3,
        lambda quarter: f"{quarter // 4}/{quarter % 4 + 1}",
    ),
    Unit(later("Wins, year by year"), lambda day: day.year, str),
)


def over_time(outings: Sequence[Outing]) -> tuple[str, list[tuple[str, list[Outing]]]]:
    """A title, and the shortest periods that hold every dated game. One without a date is in none."""
    dated = [(each.day, each) for each in outings if each.day]
    if not dated:
        return _(_UNITS[0].title), []
    first, last = min(day for day, _outing in dated), max(day for day, _outing in dated)
    unit = next((it for it in _UNITS if it.number(last) - it.number(first) < PERIODS), _UNITS[-1])
    numbers = range(unit.number(last) - PERIODS + 1, unit.number(last) + 1)
    periods = [(unit.label(at), [each for day, each in dated if unit.number(day) == at]) for at in numbers]
    return _(unit.title), periods
