"""A bot's choice, with what its search saw in it. Each game's table puts that into words."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from game.bots.bot import Bot
from game.bots.card_bots import HardBot
from game.bots.judge import Judge, imagine
from game.core import Move, View
from game.rules.hands import CardState

_DEALS = 8
_NOTICEABLE = 0.9
"""Of a card or a step. Less than this came up in only some of the deals."""


class Outlook(NamedTuple):
    """A position, as the mean of several deals that fit the view. It holds no cards, so none leaks."""

    winner: int | None = None
    """Only if it is the same in every deal."""
    odds: Sequence[float] = ()
    measures: Sequence[Mapping[str, float]] = ()
    """By seat, as are the others. `known` counts its cards that the advised seat has seen."""
    features: Sequence[Mapping[str, float]] = ()

    def could_win_next(self, seat: int) -> bool:
        return self.features[seat]["wins next turn"] > _NOTICEABLE


class Advice(NamedTuple):
    """A bot that plans no lines gives only the move."""

    move: Move
    then: Sequence[Move] = ()
    """The rest of its plan, as far as that needs no luck."""
    instead: Move | None = None
    """Doing nothing, or else the runner-up."""
    now: Outlook = Outlook()
    after: Outlook = Outlook()
    end: Outlook = Outlook()
    """After the whole plan."""
    otherwise: Outlook = Outlook()
    """After doing nothing; or after the runner-up, where a card is resolving and forces a choice."""

    def gain(self, seat: int, measure: str, since: Outlook | None = None) -> int:
        """What the move surely adds to a seat's measure, by default against the other choice."""
        change = self.after.measures[seat][measure] - (since or self.otherwise).measures[seat][measure]
        return int(change + math.copysign(1 - _NOTICEABLE, change))

    def hardest_hit(self, seat: int) -> int:
        """The rival of this seat whose odds fall most."""
        rivals = (rival for rival in range(len(self.after.odds)) if rival != seat)
        return min(rivals, key=lambda rival: self.after.odds[rival] / self.otherwise.odds[rival])


def advise(bot: Bot, view: View) -> Advice:
    if not isinstance(bot, HardBot):
        return Advice(bot.choose(view))
    bot.planned = {}
    move, lines = bot.choose(view), {line.moves[0]: line for line in bot.lines(view)}
    judge, line = bot.judge, bot.planned.get(move) or lines.get(move)
    others = [other for other in lines if other != move]
    idle = [other for other in others if isinstance(other, bot.tactics.idle_moves)]
    instead = next(iter(idle + others), None)

    now = [imagine(judge.trials, view, seed) for seed in range(_DEALS)]
    end = after = _made(judge, now, move)
    then = []
    for later in line.moves[1:] if line else ():
        if isinstance(later, bot.tactics.idle_moves) or not all(_allows(judge, deal, later) for deal in end):
            break
        then.append(later)
        end = _made(judge, end, later)
    can_stand = not idle and bot.tactics.is_settled(now[0])
    otherwise = now if can_stand or instead is None else _made(judge, now, instead)
    return Advice(move, then, instead, *(_outlook(judge, deals) for deals in (now, after, end, otherwise)))


def _allows(judge: Judge, deal: CardState, move: Move) -> bool:
    question = judge.tactics.question(deal.copy())
    return question is not None and question[0].seat == judge.seat and move in question[1]


def _made(judge: Judge, deals: Sequence[CardState], move: Move) -> list[CardState]:
    return [judge.tactics.after(deal, move, judge.choose) for deal in deals]


def _outlook(judge: Judge, deals: Sequence[Any]) -> Outlook:
    tactics, trials, seats = judge.tactics, judge.trials, range(deals[0].players)
    first, *other_winners = {deal.winners for deal in deals}
    measures = (
        [tactics.measure(deal, seat) | {"known": len(deal.memory_of(judge.seat)[seat])} for deal in deals]
        for seat in seats
    )
    standings = zip(*map(judge.standings, deals), strict=True)
    return Outlook(
        first[0] if first and not other_winners else None,
        [*map(fmean, zip(*map(judge.odds, deals), strict=True))],
        [*map(_mean, measures)],
        [_mean([tactics.features(each, trials.pack, trials) for each in column]) for column in standings],
    )


def _mean(rows: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {name: fmean(row[name] for row in rows) for name in rows[0]}
