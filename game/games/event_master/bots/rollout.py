"""Rules of thumb that play every seat of an imagined game, many times as fast as `normal` does.

They read only the open table, and the hand and Objective of the seat that is to move.
"""

from game.core import Move
from game.games.event_master.bots.chances import needs_of
from game.games.event_master.bots.gap import gap_between
from game.games.event_master.rules.moves import Build, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.pack import Ability, Verb
from game.games.event_master.rules.pieces import AtCard, AtPiece, AtSeat, Gift, Swap
from game.games.event_master.rules.state import EventMaster
from game.rules.cards import Card

FREE_STEP, STEP, HELP, SPITE, IDLE, NEVER = 30.0, 20.0, 10.0, 1.0, 0.0, -10.0
"""How imagined players rank their moves."""
WORTH_A_BLOW = 3
"""A rival is left alone until their Event is within so many pieces of the size of ours when finished."""


def rollout_move(state: EventMaster) -> Move:
    moves = state.moves
    return moves[0] if len(moves) == 1 else max(moves, key=_Priorities(state, state.to_move).of)


class _Priorities:
    def __init__(self, state: EventMaster, seat: int) -> None:
        self.state, self.seat, self.pack = state, seat, state.pack
        needs = needs_of(state, seat)
        self.size, self.gap = sum(needs), gap_between(state.tally(seat), needs)
        self.room, self.wanted = list(self.gap.short), 0
        for card in state.hands[seat]:
            if self._wants(card):
                self.room[self.pack.kind_of(card)] -= 1
                self.wanted += 1

    def of(self, move: Move) -> float:
        match move:
            case Play():
                return self._of_play(move)
            case Build():
                return STEP if self._is_short_of(move.card) else NEVER
            case Remove():
                return STEP - SPITE if self._is_over(AtPiece(self.seat, move.piece)) else NEVER
            case Take():
                is_action = not self.pack.is_equipment(move.card)
                return HELP if self._wants(move.card) else SPITE if is_action and self.wanted else NEVER
            case Hire() if move.dismiss is None:
                is_wild = self.pack.ability_of(move.card) is Ability.WILD
                return FREE_STEP if is_wild and self._is_over(AtPiece(self.seat, move.piece)) else HELP
            case Hire():
                return NEVER
            case NewHand():
                return NEVER if self.wanted else SPITE / 2
        return IDLE

    def _of_play(self, play: Play) -> float:
        verb, at = self.pack.action(play.card).main_verb, play.target
        match at:
            case AtPiece() if at.seat == self.seat:
                return FREE_STEP if self._is_over(at) else NEVER
            case AtPiece() if verb is Verb.TAKE_PIECE:
                is_wanted = self._is_short_of(self.state.piece(at).card)
                return FREE_STEP + self._spite(at.seat) if is_wanted else NEVER
            case Swap():
                helps = self._is_over(at.mine) and self._is_short_of(self.state.piece(at.theirs).card)
                return FREE_STEP if helps else NEVER
            case AtCard():
                return FREE_STEP if self._wants(at.card) else NEVER
            case AtSeat() if verb is Verb.EXTRA_WORK:
                return FREE_STEP if self.wanted + self.gap.surplus > self.state.work else NEVER
            case AtSeat() if at.seat == self.seat:
                return FREE_STEP
            case Gift() if self._is_short_of(at.card):
                return NEVER
            case AtPiece() | AtSeat() | Gift():
                return self._spite(at.seat)
        return NEVER

    def _spite(self, rival: int) -> float:
        return SPITE * (len(self.state.events[rival]) - self.size + WORTH_A_BLOW + 0.5)

    def _wants(self, card: Card) -> bool:
        return self.pack.is_equipment(card) and self.room[self.pack.kind_of(card)] > 0

    def _is_short_of(self, card: Card) -> bool:
        return self.gap.missing > 0 and self.gap.short[self.pack.kind_of(card)] > 0

    def _is_over(self, at: AtPiece) -> bool:
        return self.gap.surplus > 0 and self.gap.over[self.pack.kind_of(self.state.piece(at).card)] > 0
