"""The three opponents. They share one method, and differ in their weights and in how far they look."""

import math
from typing import Any, cast

from game.bots.bot import Bot
from game.bots.odds import outcome, shares
from game.core import Move
from game.games.bad_guys.bots import fighting, mats, orders, shopping
from game.games.bad_guys.bots.judge import Judge
from game.games.bad_guys.bots.trials import trials_of
from game.games.bad_guys.bots.weights import Weights, weights_of
from game.games.bad_guys.rules.contests import Propose, Raise
from game.games.bad_guys.rules.earning import Climb
from game.games.bad_guys.rules.heroes import ChooseLanding
from game.games.bad_guys.rules.moves import ChooseSkill, ChooseSpace, LiftHighest
from game.games.bad_guys.rules.opening import ChooseHideout, ChooseSkills
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, Muster, SecondCube
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.rules.view import BadGuysView

LUCK_IN_A_ROUND = 5.0
"""Points."""
NEARBY = 4
"""Steps."""


def judge_for(table: Table, seat: int, weights: Weights) -> Judge:
    return Judge(table, seat, weights, trials_of(table).perks(table.sources(seat)))


class NormalBot(Bot):
    """It takes whatever it judges best."""

    weights = weights_of("normal")

    def decide(self, view: BadGuysView) -> Move:
        assert view.seat is not None
        assert view.question is not None
        question, moves = view.question, cast(Any, view.moves)
        if isinstance(question, Climb):
            return LiftHighest()
        if isinstance(question, ChooseHideout):
            return self.best_of(moves, (self.hideout_appeal(view.table, move.space) for move in moves))
        judge = judge_for(view.table, view.seat, self.weights)
        match question:
            case CarryOut():
                return orders.carry_out(judge, moves)
            case Spend():
                return shopping.spend(judge, moves)
            case ChooseOrders():
                return orders.give_orders(judge)
            case Muster(space=space):
                return orders.muster(judge, space)[0]
            case SecondCube():
                return orders.terrorize(judge, moves)
            case Propose():
                return fighting.propose(judge, question)
            case Raise():
                return fighting.bid(judge, question)
            case ChooseLanding(hero=hero):
                return ChooseSpace(fighting.best_landing(judge, [hero], is_thorough=True)[2])
            case ChooseScheme():
                return self.best_of(moves, (mats.scheme_appeal(judge, move.scheme) for move in moves))
            case ChooseSkills():
                skills = (move.skill for move in moves if isinstance(move, ChooseSkill))
                return ChooseSkill(mats.Skills(judge).to_choose(skills))
        return self.best_of(moves, (judge.answering(question, move) for move in moves))

    def hideout_appeal(self, table: Table, space: Space) -> float:
        """All are alike to it, so that no two games open the same way."""
        return 0


class EasyBot(NormalBot):
    """It minds its own game, thinks only of the next round or two, and fights only when it is sure to win."""

    weights = weights_of("easy")


class HardBot(NormalBot):
    """It looks a move further ahead, prizes tiles, reads its rivals' orders, and tries more attacks."""

    weights = weights_of("hard")

    def hideout_appeal(self, table: Table, space: Space) -> float:
        """Each rival's hideout nearby counts against it, the nearest most."""
        near, crowding = {space}, 0
        for _ in range(NEARBY):
            near.update(*[table.pack.neighbours[each] for each in near])
            crowding += len(near.intersection(table.hideouts))
        return -crowding


def chances(state: BadGuys) -> tuple[float, ...]:
    """Each seat's lead in points to come, against how much luck is left."""
    if state.over:
        return outcome(state.players, state.winners)
    if not state.turns:
        return shares([1.0] * state.players)
    judge = Judge(state, 0, NormalBot.weights, {})
    worths, luck = judge.standings(), LUCK_IN_A_ROUND * math.sqrt(judge.rounds)
    return shares([math.exp((worth - max(worths)) / luck) for worth in worths])


def leads(state: BadGuys) -> tuple[float, ...]:
    """With the points that are still to come from what each seat holds."""
    worths = state.points if state.over else Judge(state, 0, NormalBot.weights, {}).standings()
    return tuple((worth - (sum(worths) - worth) / (state.players - 1)) / 100 for worth in worths)
