"""What the hard bot makes of each answer before any search, in points."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.bots.bad_guys import orders, skills
from game.bots.bad_guys.hard.features import Survey
from game.bots.bad_guys.hard.insight import Insight
from game.bots.bad_guys.hard.shopping import KeenShop, scheme_appeal
from game.bots.bad_guys.hard.weights import CONDUCTS, MARCHES, ORDERS
from game.bots.bad_guys.hard.wits import HARD, Wits
from game.bots.bad_guys.player import NormalBot, offered
from game.bots.odds import Features, weighed
from game.bots.search import Candidate
from game.core import Move
from game.rules.bad_guys.moves import ChooseSkill, ChooseSpace, Conduct, Done, GiveOrders, KeepScheme, March
from game.rules.bad_guys.opening import ChooseHideout, ChooseSkills
from game.rules.bad_guys.orders import CarryOut, ChooseOrders
from game.rules.bad_guys.pack import District, Space
from game.rules.bad_guys.schemes import ChooseScheme
from game.rules.bad_guys.shop import Spend
from game.rules.bad_guys.view import BadGuysView

M = TypeVar("M", bound=Move)
T = TypeVar("T")

SHORTLIST = 8
"""How many choices get a closer look."""


class KeenBot(NormalBot):
    """The hard bot without its search. Where it knows no better, it answers as the normal one does."""

    def __init__(self, seed: int, wits: Wits = HARD) -> None:
        super().__init__(seed)
        self.temper = self.wits = wits

    def decide(self, view: BadGuysView) -> Move:
        return max(self.weigh(view), key=lambda each: each.head_start).move

    def weigh(self, view: BadGuysView) -> list[Candidate]:
        assert view.seat is not None
        insight = Insight(view.table, view.seat, self.wits)
        match view.question:
            case ChooseOrders():
                survey = Survey(insight)
                sets = _likeliest(survey.campaign.orders())
                return self.price(
                    {GiveOrders(each): survey.ordering(each, sets[each]) for each in sets}, ORDERS
                )
            case CarryOut():
                return self._carry_out(Survey(insight), view)
            case Spend():
                shop = KeenShop(insight, view.moves)
                if conducts := {move.space: move for move in shop.offers(Conduct)}:
                    survey = Survey(insight)
                    spaces = _likeliest({space: insight.conducting(space) for space in conducts})
                    return self.price(
                        {conducts[space]: survey.conducting(space) for space in spaces}, CONDUCTS
                    )
                return [Candidate(shop.next_move())]
            case ChooseScheme():
                return _by(offered(view, KeepScheme), lambda move: scheme_appeal(insight, move.scheme))
            case ChooseSkills():
                return _by(offered(view, ChooseSkill), lambda move: skills.skill_worth(insight, move.skill))
            case ChooseHideout():
                return _by(offered(view, ChooseSpace), lambda move: self._rate_hideout(insight, move.space))
        return [Candidate(super().decide(view))]

    def price(self, choices: Mapping[Move, Features], weights: Mapping[str, float]) -> list[Candidate]:
        return [Candidate(move, weighed(features, weights)) for move, features in choices.items()]

    def _carry_out(self, survey: Survey, view: BadGuysView) -> list[Candidate]:
        """Work on the spot comes first. Then moves the unit that gains most by it."""
        on_the_spot = [move for move in view.moves if not isinstance(move, March)]
        work, marches = orders.carry_out(survey.insight, on_the_spot, self.dice), offered(view, March)
        if not (isinstance(work, Done) and marches and (best := survey.campaign.best_march(marches))):
            return [Candidate(work)]
        own = {
            move: survey.campaign.marching(move.unit, move.space)
            for move in marches
            if move.unit == best.unit
        }
        return self.price({move: survey.marching(move.unit, move.space) for move in _likeliest(own)}, MARCHES)

    def _rate_hideout(self, insight: Insight, space: Space) -> float:
        """Green steps go on any track, and so pay for the first skills soonest. Chance settles equals."""
        return (insight.pack.places[space].district is District.GREEN) + self.dice.below(100) / 1000


def _likeliest(judged: Mapping[T, float]) -> dict[T, float]:
    return {each: judged[each] for each in sorted(judged, key=judged.__getitem__, reverse=True)[:SHORTLIST]}


def _by(moves: Iterable[M], worth: Callable[[M], float]) -> list[Candidate]:
    return [Candidate(move, worth(move)) for move in moves]
