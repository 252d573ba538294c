"""Rules of thumb that play every seat of an imagined game, some twenty times as fast as `normal` does.

They read only the open table and the Hand of the seat that is to move.
"""

from game.core import Move
from game.games.suet.bots.worth import LAB_ATTACKS, VERB_IN_HAND
from game.games.suet.rules.answers import Answer
from game.games.suet.rules.moves import Build, Buy, Discard, FreeRepair, Play, Shield, UseCheat
from game.games.suet.rules.pack import Colour, Enhancement, Instant, Setback, Trick, Verb
from game.games.suet.rules.pieces import Announcement, AtAnnouncement, AtCard, AtComponent, AtSeat
from game.games.suet.rules.state import Suet
from game.rules.cards import Card

ONE_SHORT = len(Colour) - 1
FREE, BUILD, GAIN, SPITE, IDLE, NEVER = 20.0, 10.0, 5.0, 1.0, 0.0, -10.0
"""How imagined players rank their moves."""


def rollout_move(state: Suet) -> Move:
    moves, seat = state.moves, state.to_move
    if len(moves) == 1:
        return moves[0]
    if isinstance(state.stack[-1], Answer):
        return _answer(state, seat) or moves[-1]
    return max(moves, key=_Priorities(state, seat).of)


def _answer(state: Suet, seat: int) -> Move | None:
    """Stop a win, and block a blow at one's own Lab or card."""
    if not state.pending or (newest := state.pending[-1]).seat == seat:
        return None
    wins = _would_win(state, newest)
    if not (wins or _hurts(state, newest, seat)):
        return None
    ambush = None
    for move in state.moves:
        if isinstance(move, Play):
            at = move.target
            if isinstance(at, AtAnnouncement) and at.number == newest.number:
                return move
            if wins and isinstance(at, AtComponent) and at.seat == newest.seat:
                ambush = move
    return ambush


def _would_win(state: Suet, announcement: Announcement) -> bool:
    design, lab = state.pack.designs[announcement.card], state.labs[announcement.seat]
    if isinstance(design, Trick):
        return (
            design.repairs
            and all(lab.parts)
            and (lab.working == ONE_SHORT or Verb.REPAIR_ALL in design.verbs)
        )
    return not isinstance(design, Enhancement) and lab.working == ONE_SHORT


def _hurts(state: Suet, announcement: Announcement, seat: int) -> bool:
    at = announcement.target
    if isinstance(at, AtAnnouncement):
        blocked = state.announcement(at.number)
        return blocked is not None and blocked.seat == seat
    return isinstance(at, AtComponent) and at.seat == seat and state.labs[seat].working > 1


class _Priorities:
    def __init__(self, state: Suet, seat: int) -> None:
        self.state, self.seat, self.pack = state, seat, state.pack
        self.working = [lab.working for lab in state.labs]
        self.buildable = [card for card in state.hands[seat] if self._fits(card)]
        self.colours = {self.pack.colours[card] for card in self.buildable}
        self._wanted: dict[Card, bool] = {}

    def of(self, move: Move) -> float:
        match move:
            case Buy():
                return GAIN if self._wants(move.take) and move.give not in self.buildable else NEVER
            case Play():
                return self._of_play(move)
            case Discard():
                return -0.1 * self._worth(move.card)
            case Build():
                return BUILD + FREE * move.free - (move.cheat is not None)
            case FreeRepair() | Shield() | UseCheat():
                return FREE
        return IDLE

    def _of_play(self, play: Play) -> float:
        design, at = self.pack.designs[play.card], play.target
        if not isinstance(design, Trick):
            is_own = isinstance(at, AtSeat) and at.seat == self.seat
            return GAIN if is_own and not self.state.labs[self.seat].upgrade else IDLE if is_own else SPITE
        if design.repairs:
            return FREE if isinstance(design, Instant) else BUILD
        if isinstance(at, AtComponent):
            if isinstance(design, Instant):
                return NEVER  # kept to stop a win
            loot = GAIN if Verb.STEAL_COMPONENT in design.verbs and self._wants(at.card) else 0.0
            return SPITE * self.working[at.seat] ** 2 - SPITE + loot
        if isinstance(at, AtCard):
            return GAIN + SPITE if self._wants(at.card) else NEVER
        if Verb.EXTRA_PLAYS in design.verbs:
            return FREE if len(self.colours) > 1 and self.state.plays < len(self.colours) else NEVER
        if not isinstance(at, AtSeat) or at.seat == self.seat:
            return FREE if Verb.DRAW in design.verbs else NEVER
        is_heavy = isinstance(design, Setback) and not LAB_ATTACKS.isdisjoint(design.verbs)
        return SPITE * (self.working[at.seat] ** 2 if is_heavy else 1 + self.working[at.seat] / 2)

    def _fits(self, card: Card) -> bool:
        colour = self.pack.colours.get(card)
        has_room = colour is not None and self.state.labs[self.seat].has_room(colour)
        return has_room and self.state.may_build(self.seat, card)

    def _wants(self, card: Card) -> bool:
        if card not in self._wanted:
            self._wanted[card] = self._fits(card) and self.pack.colours[card] not in self.colours
        return self._wanted[card]

    def _worth(self, card: Card) -> float:
        if isinstance(design := self.pack.designs[card], Trick):
            return VERB_IN_HAND[design.effects[0].verb] + GAIN * isinstance(design, Instant)
        return BUILD if card in self.buildable else SPITE
