"""The three opponents. They share one method, and differ in their weights and in how far they look."""

import math
from collections.abc import Sequence
from typing import Any

from game.bots.bot import Bot
from game.bots.odds import outcome, shares
from game.bots.search import Candidate, SearchBot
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
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Phase, Table
from game.games.bad_guys.rules.view import BadGuysView

LUCK_IN_A_ROUND = 5.0
"""Points."""


def judge_for(table: Table, seat: int, weights: Weights) -> Judge:
    return Judge(table, seat, weights, trials_of(table).perks(table.sources(seat)))


class NormalBot(Bot):
    """It takes whatever it judges best."""

    weights = weights_of("normal")

    def decide(self, view: BadGuysView) -> Move:
        assert view.seat is not None
        return self.answer(view.table, view.seat, view.question, view.moves)

    def answer(self, table: Table, seat: int, question: Any, moves: Sequence[Any]) -> Move:
        if isinstance(question, Climb):
            return LiftHighest()
        if isinstance(question, ChooseHideout):
            return self.best_of(moves, [0] * len(moves))  # so that no two games open alike
        judge = judge_for(table, seat, self.weights)
        match question:
            case CarryOut():
                return orders.carry_out(judge, moves)
            case Spend():
                return shopping.spend(judge, moves)
            case ChooseOrders():
                return orders.give_orders(judge)[0][1]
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


class EasyBot(NormalBot):
    """It minds its own game, thinks only of the next round or two, and fights only when it is sure to win."""

    weights = weights_of("easy")


class HardBot(SearchBot, NormalBot):
    """It weighs more, and plays its close orders out against those that its rivals are likely to give."""

    weights = weights_of("hard")
    SIMULATIONS = 12
    CLOSE, MOST_CANDIDATES = 2.0, 3

    def candidates(self, view: BadGuysView) -> list[Candidate]:
        assert view.seat is not None
        if not isinstance(view.question, ChooseOrders) or not self.simulations:
            return [Candidate(NormalBot.decide(self, view))]
        sets = orders.give_orders(judge_for(view.table, view.seat, self.weights))[: self.MOST_CANDIDATES]
        return [Candidate(move, -loss / 2) for loss, move in sets if loss < self.CLOSE]

    def play_on(self, state: BadGuys, seat: int, seed: int) -> float:
        """Until all orders are carried out."""
        rival = NormalBot(seed)
        while state.phase < Phase.HEROES:
            mover, question = state.to_move, state.stack[-1]
            bot = self if mover == seat else rival
            moves = state.moves
            state.apply(moves[0] if len(moves) == 1 else bot.answer(state, mover, question, moves))
        judge = Judge(state, seat, self.weights, {})
        return judge.lead(judge.standings())


def chances(state: BadGuys) -> tuple[float, ...]:
    """Each seat's lead in points to come, against how much luck is left."""
    if state.over:
        return outcome(state.players, state.winners)
    if not state.turns:
        return shares([1.0] * state.players)
    judge = Judge(state, 0, NormalBot.weights, {})
    worths, luck = judge.standings(), LUCK_IN_A_ROUND * math.sqrt(judge.rounds)
    return shares([math.exp((worth - max(worths)) / luck) for worth in worths])
