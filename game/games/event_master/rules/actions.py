"""An Action, from being played to being discarded, and the answers to it (EM19, EM22)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat

from game.core import Ask, Move, Step, shared
from game.games.event_master.rules.events import Played, Why
from game.games.event_master.rules.moves import Play
from game.games.event_master.rules.pieces import IN_PLAY, Announcement, first_of
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.verbs import WHOLE_TARGETS
from game.rules.cards import Card, distinct
from game.rules.hands import DISCARDS, hand_of
from game.rules.language import piles, scripts
from game.rules.language.resolving import Skip, perform
from game.rules.language.selecting import holds
from game.rules.language.syntax import Cast, Do, IsSo, Target
from game.rules.language.triggers import fire
from game.rules.language.vocabulary import at_card

_SKIP, _play = Skip(), shared(Play)


def plays_of(state: EventMaster, seat: int, card: Card) -> list[Play]:
    targets: Sequence[Target] = scripts.aims(state, seat, card)
    if not (targets and piles.may_play(state, seat, card)):
        return []
    script = state.pack.scripts[card]
    lead = script.lead
    if isinstance(lead, Do) and lead.verb in WHOLE_TARGETS and lead is script.effects[0]:
        return [*map(Play, repeat(card), WHOLE_TARGETS[lead.verb](state, seat, targets))]
    return [*map(_play, repeat(card), targets)]


def play(state: EventMaster, seat: int, card: Card, target: Target) -> None:
    """Its cost is paid first, whatever the answers do to it."""
    _show(state, seat, card, target)
    state.announced = Announcement(seat, card, target)
    state.then(*_answers(state), _RESOLVE, _spend(card))
    fire(state, "play", seat, at_card(card))
    perform(state, state.pack.scripts[card].cost, scripts.own_cast(seat, seat, card))


def _show(state: EventMaster, seat: int, card: Card, target: Target) -> None:
    state.move(card, hand_of(seat), IN_PLAY, Why.PLAYED)
    if not state.quiet:
        state.tell(Played(seat, card, target))


def _answers(state: EventMaster) -> list["Answer"]:
    return [*map(_answer, state.clockwise_from(state.turn)[1:])] if state.pack.answers else []


@dataclass(frozen=True, slots=True)
class Answer(Ask):
    """Asked of whoever might hold an answer, by what is public, so that being asked gives nothing away."""

    SINCE = 2

    SILENCE = _SKIP

    def options(self, state: EventMaster) -> list[Move]:
        seat, played, answers = self.seat, state.announced, state.pack.answers
        if not (played and played.is_open and state.hands[seat]) or seat in played.answered:
            return []
        if state.quiet and {*answers}.isdisjoint(state.hands[seat]):
            return []
        if not any(self._would_apply(state, card) for card in answers):
            return []
        held = distinct([card for card in state.hands[seat] if card in answers])
        return [*(each for card in held for each in plays_of(state, seat, card)), _SKIP]

    def _would_apply(self, state: EventMaster, card: Card) -> bool:
        facts = [test for test in state.pack.scripts[card].condition if isinstance(test, IsSo)]
        return holds(state, facts, Cast(self.seat, self.seat, card))

    def answer(self, state: EventMaster, move: Play | Skip) -> None:
        if isinstance(move, Skip):
            return
        played = state.announced
        assert played
        seat, script = self.seat, state.pack.scripts[move.card]
        state.announced = replace(played, answered=(*played.answered, seat))
        _show(state, seat, move.card, move.target)
        while isinstance(state.stack[-1], Answer):  # the round begins anew, for the target may change
            state.stack.pop()
        state.then(_spend(move.card), *_answers(state))
        perform(state, script.aimed, scripts.played_on(seat, move.card, first_of(move.target)))
        perform(state, script.cost, Cast(seat, seat, move.card))


@dataclass(frozen=True, slots=True)
class Resolve(Step):
    SINCE = 2

    def run(self, state: EventMaster) -> None:
        played = state.announced
        assert played
        if played.is_open:
            seat, card, target = played.seat, played.card, played.target
            state.announced = Announcement(seat, card, target, played.answered, is_open=False)
            perform(state, state.pack.scripts[card].aimed, scripts.played_on(seat, card, first_of(target)))


@dataclass(frozen=True, slots=True)
class Spend(Step):
    """A card that has become a Delay has left already."""

    SINCE = 2

    card: Card

    def run(self, state: EventMaster) -> None:
        if self.card in state.in_play:
            state.move(self.card, IN_PLAY, DISCARDS, Why.SPENT)
        if not state.in_play:
            state.announced = None


_RESOLVE, _answer, _spend = Resolve(), shared(Answer), shared(Spend)
