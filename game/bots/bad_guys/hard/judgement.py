"""What the hard bot makes of each answer before any search, in points."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.bots.bad_guys import orders, skills
from game.bots.bad_guys.hard.insight import Insight
from game.bots.bad_guys.hard.orders import Campaign
from game.bots.bad_guys.hard.shopping import KeenShop, scheme_appeal
from game.bots.bad_guys.hard.wits import HARD, Wits
from game.bots.bad_guys.player import NormalBot, offered
from game.bots.search import Candidate
from game.core import Move
from game.rules.bad_guys.moves import ChooseSkill, ChooseSpace, Conduct, Done, KeepScheme, March
from game.rules.bad_guys.opening import ChooseHideout, ChooseSkills
from game.rules.bad_guys.orders import CarryOut, ChooseOrders
from game.rules.bad_guys.pack import Space
from game.rules.bad_guys.schemes import ChooseScheme
from game.rules.bad_guys.shop import Spend
from game.rules.bad_guys.view import BadGuysView

M = TypeVar("M", bound=Move)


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
                return Campaign(insight).orders()
            case CarryOut():
                on_the_spot = [move for move in view.moves if not isinstance(move, March)]
                work = orders.carry_out(insight, on_the_spot, self.dice)
                if isinstance(work, Done) and (marches := offered(view, March)):
                    return Campaign(insight).marches(marches)
                return [Candidate(work)]
            case Spend():
                shop = KeenShop(insight, view.moves)
                conducts = {move.space: move for move in shop.offers(Conduct)}.values()
                return _by(conducts, lambda move: insight.conducting(move.space)) or [
                    Candidate(shop.next_move())
                ]
            case ChooseScheme():
                return _by(offered(view, KeepScheme), lambda move: scheme_appeal(insight, move.scheme))
            case ChooseSkills():
                return _by(offered(view, ChooseSkill), lambda move: skills.skill_worth(insight, move.skill))
            case ChooseHideout():
                return _by(offered(view, ChooseSpace), lambda move: self._rate_hideout(insight, move.space))
        return [Candidate(super().decide(view))]

    def _rate_hideout(self, insight: Insight, space: Space) -> float:
        """Trucks next door, and a little chance between equals."""
        trucks = sum(not insight.pack.is_location(each) for each in insight.pack.neighbours[space])
        return trucks + self.dice.below(100) / 1000


def _by(moves: Iterable[M], worth: Callable[[M], float]) -> list[Candidate]:
    return [Candidate(move, worth(move)) for move in moves]
