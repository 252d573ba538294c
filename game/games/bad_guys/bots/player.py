"""The two bots: each question goes to the module that knows about it."""

from typing import TypeVar

from game.bots.bot import Bot
from game.core import Move
from game.games.bad_guys.bots import cards, fighting, luring, mats, orders, shopping, skills, supply_cost
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.style import EASY, NORMAL
from game.games.bad_guys.rules.contests import PayBid, Propose, Raise
from game.games.bad_guys.rules.earning import Climb
from game.games.bad_guys.rules.heroes import ChooseLanding, ChooseLoss
from game.games.bad_guys.rules.moves import (
    ChooseSkill,
    ChooseSpace,
    Join,
    KeepScheme,
    LoseToken,
    Pay,
    Terrorize,
)
from game.games.bad_guys.rules.opening import ChooseHideout, ChooseSkills
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, Muster, SecondCube
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.view import BadGuysView

M = TypeVar("M", bound=Move)


class NormalBot(Bot):
    style = NORMAL

    def decide(self, view: BadGuysView) -> Move:
        assert view.seat is not None
        if move := cards.answer(view, self.dice):
            return move
        evaluation = Evaluation(view.table, view.seat, self.style)
        match view.question:
            case CarryOut():
                return orders.carry_out(evaluation, view.moves, self.dice)
            case Muster(space=space):
                return fighting.muster(evaluation, space, offered(view, Join))
            case Spend():
                return shopping.spend(evaluation, view.moves)
            case ChooseOrders():
                return orders.give_orders(evaluation)
            case Climb(steps=steps):
                return supply_cost.lift(evaluation, steps)
            case SecondCube():
                return orders.terrorize(evaluation, offered(view, Terrorize))
            case Propose(dispute=dispute):
                return fighting.proposal(evaluation, dispute)
            case Raise(dispute=dispute, highest=highest):
                return fighting.bid(evaluation, dispute, highest)
            case PayBid():
                return min(offered(view, Pay), key=lambda move: supply_cost.price(evaluation, move.payment))
            case ChooseLanding(hero=hero):
                return max(
                    offered(view, ChooseSpace), key=lambda move: luring.landing(evaluation, hero, move.space)
                )
            case ChooseLoss():
                return supply_cost.token_to_lose(evaluation, offered(view, LoseToken))
            case ChooseScheme():
                return max(
                    offered(view, KeepScheme), key=lambda move: mats.scheme_appeal(evaluation, move.scheme)
                )
            case ChooseSkills():
                return skills.choose(evaluation, offered(view, ChooseSkill), self.dice)
            case ChooseHideout():
                return self.dice.pick(view.moves)  # so that no two games open alike
        raise NotImplementedError(view.question)


class EasyBot(NormalBot):
    style = EASY


def offered(view: BadGuysView, kind: type[M]) -> list[M]:
    return [move for move in view.moves if isinstance(move, kind)]
