"""The two bots: each question goes to the module that knows about it."""

from typing import TypeVar

from game.bots.bad_guys import fighting, luring, mats, orders, purse, shopping, skills
from game.bots.bad_guys.outlook import Outlook
from game.bots.bad_guys.temper import EASY, NORMAL
from game.bots.bot import Bot
from game.core import Move
from game.rules.bad_guys.contests import PayBid, Propose, Raise
from game.rules.bad_guys.earning import Climb
from game.rules.bad_guys.heroes import ChooseLanding, ChooseLoss
from game.rules.bad_guys.moves import ChooseSkill, ChooseSpace, KeepScheme, LoseToken, Pay, Terrorize
from game.rules.bad_guys.opening import ChooseHideout, ChooseSkills
from game.rules.bad_guys.orders import CarryOut, ChooseOrders, SecondCube
from game.rules.bad_guys.schemes import ChooseScheme
from game.rules.bad_guys.shop import Spend
from game.rules.bad_guys.view import BadGuysView

M = TypeVar("M", bound=Move)


class NormalBot(Bot):
    temper = NORMAL

    def decide(self, view: BadGuysView) -> Move:
        assert view.seat is not None
        outlook = Outlook(view.table, view.seat, self.temper)
        match view.question:
            case CarryOut():
                return orders.carry_out(outlook, view.moves, self.dice)
            case Spend():
                return shopping.spend(outlook, view.moves)
            case ChooseOrders():
                return orders.give_orders(outlook)
            case Climb(steps=steps):
                return purse.lift(outlook, steps)
            case SecondCube():
                return orders.terrorize(outlook, offered(view, Terrorize))
            case Propose(dispute=dispute):
                return fighting.proposal(outlook, dispute)
            case Raise(dispute=dispute, highest=highest):
                return fighting.bid(outlook, dispute, highest)
            case PayBid():
                return min(offered(view, Pay), key=lambda move: purse.price(outlook, move.payment))
            case ChooseLanding(hero=hero):
                return max(
                    offered(view, ChooseSpace), key=lambda move: luring.landing(outlook, hero, move.space)
                )
            case ChooseLoss():
                return purse.token_to_lose(outlook, offered(view, LoseToken))
            case ChooseScheme():
                return max(
                    offered(view, KeepScheme), key=lambda move: mats.scheme_appeal(outlook, move.scheme)
                )
            case ChooseSkills():
                return skills.choose(outlook, offered(view, ChooseSkill), self.dice)
            case ChooseHideout():
                return self.dice.pick(view.moves)  # so that no two games open alike
        raise NotImplementedError(view.question)


class EasyBot(NormalBot):
    temper = EASY


def offered(view: BadGuysView, kind: type[M]) -> list[M]:
    return [move for move in view.moves if isinstance(move, kind)]
