"""Announcing a card, answering it, and resolving it.

A Block of a Block is just a deeper stack: each announcement puts its own round of answers on top
of the round it interrupted.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core import Ask, Move, Step, shared
from game.games.suet.rules import plays, verbs
from game.games.suet.rules.choices import take_effect
from game.games.suet.rules.events import Blocked, Fizzled, Turned, Why
from game.games.suet.rules.moves import Build, Choose, Decline, Play, Shield, UseCheat
from game.games.suet.rules.pack import (
    AIMS,
    SELFISH_VERBS,
    Aim,
    Component,
    Effect,
    Enhancement,
    Setback,
    Trick,
    Verb,
)
from game.games.suet.rules.pieces import (
    Announcement,
    AtComponent,
    AtSeat,
    Part,
    Target,
    Upgrade,
    announced,
    slot_of,
    upgrade_of,
)
from game.games.suet.rules.state import Suet
from game.rules.cards import Card
from game.rules.hands import DECK, hand_of

_JUST_DECLINE = (Decline(),)


def announce_play(state: Suet, seat: int, play: Play) -> None:
    _announce_from_hand(state, Announcement(state.announcements, seat, play.card, play.target), play.pay)


def announce_build(state: Suet, seat: int, build: Build) -> None:
    announcement = Announcement(state.announcements, seat, build.card, AtSeat(seat), build.cheat)
    _announce_from_hand(state, announcement, build.pay)


def _announce_from_hand(state: Suet, announcement: Announcement, pay: Card | None) -> None:
    state.announce(announcement, hand_of(announcement.seat))
    if pay is not None:  # SU37
        state.discard(announcement.seat, pay, Why.PAID)
    state.then(_open_round(announcement.number))


def reveal_setback(state: Suet, seat: int, card: Card) -> None:
    """SU08. Nobody played it, so there is no round of answers."""
    number = state.announcements
    state.announce(Announcement(number, seat, card, AtSeat(seat), drawn=True), DECK)
    state.then(_resolve(number))


@dataclass(frozen=True, slots=True)
class OpenRound(Step):
    """SU20: ask everyone about an announcement, if it still stands."""

    number: int

    def run(self, state: Suet) -> None:
        if announcement := state.announcement(self.number):
            state.then(_answer(state.left_of(announcement.seat), self.number))


@dataclass(frozen=True, slots=True)
class Answer(Ask):
    """SU19, SU20. `number` is None in the round that ends a turn.

    Every seat is asked, whatever it holds, so that being asked gives nothing away.
    """

    number: int | None
    SILENCE = Decline()

    def options(self, state: Suet) -> Sequence[Move]:
        answers = state.pack.answers
        for card in state.hands[self.seat]:
            if card in answers:
                return [*plays.instants(state, self.seat), *_JUST_DECLINE]
        return _JUST_DECLINE

    def answer(self, state: Suet, move: Play | Decline) -> None:
        number = self.number
        if not isinstance(move, Decline):
            state.then(_answer(state.left_of(state.turn), None) if number is None else _open_round(number))
            announce_play(state, self.seat, move)
        elif self.seat != (state.turn if number is None else state.pending[-1].seat):
            state.stack.append(_answer((self.seat + 1) % state.players, number))
        elif number is not None:
            state.stack.append(_resolve(number))


@dataclass(frozen=True, slots=True)
class Resolve(Step):
    number: int

    def run(self, state: Suet) -> None:
        announcement = state.pending[-1]
        state.pending = *state.pending[:-1], announcement.now_resolving()
        state.then(_finish(self.number))
        target = announcement.target
        match design := state.pack.designs[announcement.card]:
            case Component():
                _resolve_build(state, announcement, design)
            case Enhancement() if isinstance(target, AtSeat):
                _resolve_enhancement(state, announcement, target.seat)
            case Setback() if isinstance(target, AtSeat):
                state.then(OfferShield(target.seat, self.number), Strike(target.seat, self.number))
            case Trick():
                _resolve_trick(state, announcement, design)


def _resolve_build(state: Suet, build: Announcement, design: Component) -> None:
    if not state.labs[build.seat].has_room(design.colour, build.broken):
        _fizzle(state, build)
        return
    state.withdraw(build.number)
    why = Why.STOLEN if build.stolen else Why.BUILT
    state.install(build.seat, Part(build.card, build.broken, build.cheat), announced(build.number), why)


def _resolve_enhancement(state: Suet, announcement: Announcement, owner: int) -> None:
    """It replaces the Lab's old card, and takes effect at once (SU24-SU27)."""
    hindering = owner != announcement.seat
    state.discard_upgrade(owner, Why.REPLACED)
    state.withdraw(announcement.number)
    state.labs[owner] = state.labs[owner].with_upgrade(Upgrade(announcement.card, hindering))
    state.move(announcement.card, announced(announcement.number), upgrade_of(owner), Why.LAID)
    if hindering:
        state.tell(Turned(announcement.card, upgrade_of(owner), True))
    take_effect(state, owner)


def _resolve_trick(state: Suet, announcement: Announcement, design: Trick) -> None:
    seat, target = announcement.seat, announcement.target
    if not verbs.works_on(state, design, target):
        _fizzle(state, announcement)
        return
    for effect in reversed(design.effects):
        state.then(Apply(effect, seat, AtSeat(seat) if effect.verb in SELFISH_VERBS else target))


def _fizzle(state: Suet, announcement: Announcement) -> None:
    """A card whose target has gone is discarded without effect (SU20)."""
    state.tell(Fizzled(announcement))
    state.clear_away(announcement)


@dataclass(frozen=True, slots=True)
class Apply(Step):
    """One effect of a card, if its target is still fit for it."""

    effect: Effect
    seat: int
    target: Target

    def run(self, state: Suet) -> None:
        if not verbs.fits(state, self.effect.verb, self.target):
            return
        if isinstance(self.target, AtComponent) and self._needs_cheat(state, self.target):
            state.then(OfferCheat(self.seat, self.target))
        else:
            verbs.do(state, self.effect, self.seat, self.target)

    def _needs_cheat(self, state: Suet, loot: AtComponent) -> bool:
        return (
            self.effect.verb is Verb.STEAL_COMPONENT
            and verbs.has_room_for_loot(state, self.seat, loot)
            and not state.may_build(self.seat, loot.card)
        )


@dataclass(frozen=True, slots=True)
class OfferCheat(Ask):
    """SU33, SU35: a Cheat would take the stolen Component straight to the thief's Lab."""

    loot: AtComponent

    def options(self, state: Suet) -> list[Move]:
        return [*map(UseCheat, state.cheats_of(self.seat)), Decline()]

    def answer(self, state: Suet, move: UseCheat | Decline) -> None:
        seat, loot = self.seat, self.loot
        if isinstance(move, Decline):
            state.remove_part(loot.seat, loot.colour, hand_of(seat), Why.STOLEN)
            return
        part = state.lift_part(loot.seat, loot.colour)
        number = state.announcements
        theft = Announcement(
            number, seat, part.card, AtSeat(seat), move.card, stolen=True, broken=part.broken
        )
        state.announce(theft, slot_of(loot.seat, loot.colour))
        state.then(_open_round(number))


@dataclass(frozen=True, slots=True)
class OfferShield(Ask):
    """An Enhancement may be discarded to block a Setback (SU22)."""

    number: int

    def options(self, state: Suet) -> list[Move]:
        upgrade = state.labs[self.seat].upgrade
        return [Shield(), Decline()] if upgrade and not upgrade.hindering else []

    def answer(self, state: Suet, move: Shield | Decline) -> None:
        if isinstance(move, Shield):
            setback = state.pending[-1]
            state.discard_upgrade(self.seat, Why.SHIELDED)
            state.tell(Blocked(setback))
            state.clear_away(setback)


@dataclass(frozen=True, slots=True)
class Strike(Step):
    """SU08, SU09: a Setback does what it says to its victim."""

    victim: int
    number: int

    def run(self, state: Suet) -> None:
        setback = state.announcement(self.number)
        if setback is None:
            return
        if setback.drawn:
            state.end_plays()
        state.then(
            *(
                ChooseLoss(self.victim, effect)
                if AIMS[effect.verb] is Aim.RIVAL_COMPONENT
                else Apply(effect, setback.seat, AtSeat(self.victim))
                for effect in state.pack.trick(setback.card).effects
            )
        )


@dataclass(frozen=True, slots=True)
class ChooseLoss(Ask):
    """SU09: the victim of a Setback picks the Component."""

    effect: Effect

    def options(self, state: Suet) -> list[Move]:
        parts = verbs.components_of(state, self.seat)
        return [Choose(part.card) for part in parts if verbs.fits(state, self.effect.verb, part)]

    def answer(self, state: Suet, move: Choose) -> None:
        loss = AtComponent(self.seat, state.pack.colour_of(move.card), move.card)
        verbs.do(state, self.effect, self.seat, loss)


@dataclass(frozen=True, slots=True)
class Finish(Step):
    """SU18, SU37: discard the card, unless it has found a place, and see whether anyone has won."""

    number: int

    def run(self, state: Suet) -> None:
        if announcement := state.announcement(self.number):
            state.clear_away(announcement)
        state.check_for_win()


_open_round, _answer, _resolve, _finish = shared(OpenRound), shared(Answer), shared(Resolve), shared(Finish)
