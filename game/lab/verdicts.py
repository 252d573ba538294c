"""What a `Balance` has found, and what it hasn't, in plain sentences."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.words import _, later
from game.lab.balance import Balance, Verdict, Weight
from game.lab.forks import MOST_ROUNDS, PLAYERS
from game.rules.loans import Loan

_MOST_SPELLED_OUT, _MOST_NAMED = 2, 4
_OPENINGS = {
    Verdict.TOO_STRONG: later("{name} is too strong."),
    Verdict.TOO_WEAK: later("{name} is too weak."),
    Verdict.FAIR: later("{name} is in line with the standard ones."),
    Verdict.IN_DOUBT: later("{name} is still in doubt."),
}
_LISTS = {
    Verdict.TOO_STRONG: later("Too strong: {names}."),
    Verdict.TOO_WEAK: later("Too weak: {names}."),
    Verdict.FAIR: later("In line with the standard ones: {names}."),
    Verdict.IN_DOUBT: later("Still in doubt: {names}."),
}


class Sentence(NamedTuple):
    text: str
    verdict: Verdict | None = None
    """None for one that neither passes nor warns."""


def ranked(balance: Balance) -> list[Weight]:
    """Whatever most needs a second look comes first. Those in doubt keep their order, so as not to jump."""

    def place(weight: Weight) -> tuple[int, float]:
        return weight.verdict.value, 0 if weight.verdict is Verdict.IN_DOUBT else -weight.gain.value

    return sorted(balance.weights.values(), key=place)


def points(share: float) -> str:
    return f"{round(100 * share):+}".replace("-", "−").replace("+0", "0")


def of_things(balance: Balance, first: Weight | None = None) -> Iterator[Sentence]:
    weights = sorted(ranked(balance), key=lambda each: each is not first)
    for weight in weights[:_MOST_SPELLED_OUT]:
        yield Sentence(about(balance, weight), weight.verdict)
    for verdict in Verdict:
        if rest := [each.loan for each in weights[_MOST_SPELLED_OUT:] if each.verdict is verdict]:
            yield Sentence(_(_LISTS[verdict]).format(names=_names(rest)), verdict)


def sentences(balance: Balance, first: Weight | None = None) -> list[Sentence]:
    found = [*of_things(balance, first)]
    if not found:
        found.append(Sentence(_("No card or character plays differently from the standard ones.")))
    if any(each.verdict is Verdict.TOO_STRONG for each in balance.weights.values()):
        found.append(Sentence(_("A cost, a condition or a smaller number may tame what is too strong.")))
    if balance.unweighed:
        news = _("Not weighed, since no bot is dealt it: {names}.")
        found.append(Sentence(news.format(names=_names(balance.unweighed))))
    unknown = _("Not known: how it goes with two or three players, or with people who outwit the bots.")
    return [*found, *_of_length(balance), Sentence(unknown)]


def about(balance: Balance, weight: Weight) -> str:
    opening = _(_OPENINGS[weight.verdict]).format(name=_(weight.loan.name))
    if math.isinf(weight.reach):
        return _("{name} has not been tried often enough to tell.").format(name=_(weight.loan.name))
    worth, reach = weight.gain.value, max(1, round(100 * weight.reach))
    if not weight.loan.ROUNDS:
        figure = _("It wins {wins}% of its games, give or take {reach}, where {fair}% is fair.")
        wins = round(100 * (worth + 1 / PLAYERS))
        return f"{opening} {figure.format(wins=wins, reach=reach, fair=100 // PLAYERS)}"
    figure = _("Having it moves the chance of winning by {worth} points, give or take {reach}.")
    if balance.benches[0].game.bots.leads:
        figure = _("In {rounds} rounds, it moves its owner's lead by {worth} points, give or take {reach}.")
    figure = figure.format(worth=points(worth), reach=reach, rounds=weight.loan.ROUNDS)
    return " ".join([opening, figure, *_beside_standard(weight)])


def _beside_standard(weight: Weight) -> Iterator[str]:
    for mark in (each for each in weight.marks if each.loan.key == weight.loan.key):
        yield _("In the standard pack it is worth about {worth}.").format(worth=points(mark.worth))
    if weight.marks:
        low, high = (points(each.worth) for each in weight.ends)
        yield _("The standard ones run from {low} to {high}.").format(low=low, high=high)


def _of_length(balance: Balance) -> Iterator[Sentence]:
    ours, theirs = balance.lengths
    if ours.unfinished:
        news = _("Games with no winner after {rounds} rounds: {count}, against {usual} without your pack.")
        yield Sentence(news.format(rounds=MOST_ROUNDS, count=ours.unfinished, usual=theirs.unfinished))
    if math.isinf(balance.length_reach):
        yield Sentence(_("It is too early to tell whether games take longer."), Verdict.IN_DOUBT)
        return
    now, was = ours.mean.value, theirs.mean.value
    if balance.has_length_changed:
        news = _("Games are about {share}% longer.") if now > was else _("Games are about {share}% shorter.")
        yield Sentence(news.format(share=round(100 * abs(now - was) / was)))
    else:
        news = _("No change in the length of games shows. One of up to {share}% could have been missed.")
        yield Sentence(news.format(share=math.ceil(100 * (abs(now - was) + balance.length_reach) / was)))


def _names(loans: Iterable[Loan]) -> str:
    names = [_(each.name) for each in loans]
    shown, more = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return _("{names} and {count} more").format(names=shown, count=more) if more > 0 else shown
