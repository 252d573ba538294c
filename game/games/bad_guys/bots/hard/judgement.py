"""What the hard bot makes of each answer before any search, in points."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.bots.odds import Features, weighed
from game.bots.search import Candidate
from game.core import Move
from game.games.bad_guys.bots import cards, orders, skills
from game.games.bad_guys.bots.hard.evaluation import HardEvaluation
from game.games.bad_guys.bots.hard.features import ChoiceFeatures
from game.games.bad_guys.bots.hard.parameters import HARD, Parameters
from game.games.bad_guys.bots.hard.shopping import HardShop, scheme_appeal
from game.games.bad_guys.bots.hard.weights import CONDUCTS, MARCHES, ORDERS
from game.games.bad_guys.bots.player import NormalBot, offered
from game.games.bad_guys.rules.moves import (
    ChooseSkill,
    ChooseSpace,
    Conduct,
    Done,
    GiveOrders,
    KeepScheme,
    March,
)
from game.games.bad_guys.rules.opening import ChooseHideout, ChooseSkills
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders
from game.games.bad_guys.rules.pack import District, Space
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.view import BadGuysView

M = TypeVar("M", bound=Move)
T = TypeVar("T")

SHORTLIST = 8
"""How many choices get a closer look."""


class Judgement(NormalBot):
    """The hard bot without its search. Where it knows no better, it answers as the normal one does."""

    def __init__(self, seed: int, parameters: Parameters = HARD) -> None:
        super().__init__(seed)
        self.style = self.parameters = parameters

    def decide(self, view: BadGuysView) -> Move:
        return max(self.weigh(view), key=lambda each: each.head_start).move

    def weigh(self, view: BadGuysView) -> list[Candidate]:
        assert view.seat is not None
        if answer := cards.answer(view, self.dice):
            return [Candidate(answer)]
        evaluation = HardEvaluation(view.table, view.seat, self.parameters)
        match view.question:
            case ChooseOrders():
                survey = ChoiceFeatures(evaluation)
                sets = _likeliest(survey.campaign.orders())
                return self.price(
                    {GiveOrders(each): survey.ordering(each, sets[each]) for each in sets}, ORDERS
                )
            case CarryOut():
                return self._carry_out(ChoiceFeatures(evaluation), view)
            case Spend():
                shop = HardShop(evaluation, view.moves)
                if conducts := {move.space: move for move in shop.offers(Conduct)}:
                    survey = ChoiceFeatures(evaluation)
                    spaces = _likeliest({space: evaluation.conducting(space) for space in conducts})
                    return self.price(
                        {conducts[space]: survey.conducting(space) for space in spaces}, CONDUCTS
                    )
                return [Candidate(shop.next_move())]
            case ChooseScheme():
                return _by(offered(view, KeepScheme), lambda move: scheme_appeal(evaluation, move.scheme))
            case ChooseSkills():
                return _by(
                    offered(view, ChooseSkill), lambda move: skills.skill_worth(evaluation, move.skill)
                )
            case ChooseHideout():
                return _by(
                    offered(view, ChooseSpace), lambda move: self._rate_hideout(evaluation, move.space)
                )
        return [Candidate(super().decide(view))]

    def price(self, choices: Mapping[Move, Features], weights: Mapping[str, float]) -> list[Candidate]:
        return [Candidate(move, weighed(features, weights)) for move, features in choices.items()]

    def _carry_out(self, survey: ChoiceFeatures, view: BadGuysView) -> list[Candidate]:
        """Work on the spot comes first. Then moves the unit that gains most by it."""
        on_the_spot = [move for move in view.moves if not isinstance(move, March)]
        work, marches = orders.carry_out(survey.evaluation, on_the_spot, self.dice), offered(view, March)
        if not (isinstance(work, Done) and marches and (best := survey.campaign.best_march(marches))):
            return [Candidate(work)]
        own = {
            move: survey.campaign.marching(move.unit, move.space)
            for move in marches
            if move.unit == best.unit
        }
        return self.price({move: survey.marching(move.unit, move.space) for move in _likeliest(own)}, MARCHES)

    def _rate_hideout(self, evaluation: HardEvaluation, space: Space) -> float:
        """Green steps go on any track, and so pay for the first skills soonest. Chance settles equals."""
        return (evaluation.pack.places[space].district is District.GREEN) + self.dice.below(100) / 1000


def _likeliest(judged: Mapping[T, float]) -> dict[T, float]:
    return {each: judged[each] for each in sorted(judged, key=judged.__getitem__, reverse=True)[:SHORTLIST]}


def _by(moves: Iterable[M], worth: Callable[[M], float]) -> list[Candidate]:
    return [Candidate(move, worth(move)) for move in moves]
