"""Announcing a card, answering it, and resolving it.

A Block of a Block is just a deeper stack: each announcement puts its own round of answers on top
of the round it interrupted.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core import NOBODY, Ask, Move, Step, shared
from game.games.suet.rules import plays, powers
from game.games.suet.rules.events import Blocked, Fizzled, Turned, Why
from game.games.suet.rules.moves import Build, Decline, Discard, Play, Shield, discard_of
from game.games.suet.rules.nouns import at_announcement, at_component, part_at
from game.games.suet.rules.pack import Colour, Component, Enhancement, Setback, Trick
from game.games.suet.rules.pieces import (
    Announcement,
    AtComponent,
    Part,
    Upgrade,
    announced,
    slot_of,
    upgrade_of,
)
from game.games.suet.rules.state import Suet
from game.rules.cards import Card, Place, distinct
from game.rules.hands import DECK, hand_of
from game.rules.language.resolving import perform
from game.rules.language.scripts import own_cast, played_on
from game.rules.language.selecting import could
from game.rules.language.syntax import AtSeat, Cast
from game.rules.language.triggers import fire
from game.rules.language.vocabulary import at_seat

_JUST_DECLINE = (Decline(),)


def announce_play(state: Suet, seat: int, play: Play) -> None:
    """Its cost is paid first, then powers are set off, and then it can be answered (SU37)."""
    played = Announcement(state.announcements, seat, play.card, play.target)
    _announce(state, played, hand_of(seat), play.pay)
    if state.pack.awaited:
        if played.victim is not None:
            fire(state, powers.IS_TARGETED, played.victim, at_announcement(played.number), by=seat)
        fire(state, powers.PLAYS, seat, at_announcement(played.number))
    if cost := state.pack.scripts[play.card].cost:
        perform(state, cost, own_cast(seat, seat, play.card))


def announce_build(state: Suet, seat: int, build: Build) -> None:
    built = Announcement(state.announcements, seat, build.card, at_seat(seat), build.cheat)
    _announce(state, built, hand_of(seat), build.pay)


def announce_theft(state: Suet, seat: int, loot: AtComponent, cheat: Card) -> None:
    """The Cheat that would fit it can be blocked (SU33)."""
    part, number = state.lift_part(loot.seat, loot.colour), state.announcements
    theft = Announcement(number, seat, part.card, at_seat(seat), cheat, stolen=True, broken=part.broken)
    _announce(state, theft, slot_of(loot.seat, loot.colour))


def announce_repair(state: Suet, seat: int, colour: Colour) -> None:
    """A free Repair can be answered, though it is no card (SU20)."""
    part = state.labs[seat].parts[colour]
    assert part
    repair = Announcement(
        state.announcements, seat, part.card, at_component(seat, colour, part.card), repair=True
    )
    _announce(state, repair, slot_of(seat, colour))


def reveal_setback(state: Suet, seat: int, card: Card) -> None:
    """Instants may be played before it strikes (SU08)."""
    number = state.announcements
    _announce(state, Announcement(number, seat, card, at_seat(seat), drawn=True), DECK)
    fire(state, powers.DRAWS_A_SETBACK, seat, at_announcement(number))


def _announce(state: Suet, announcement: Announcement, source: Place, pay: Card | None = None) -> None:
    state.announce(announcement, source)
    state.stack.append(_open_round(announcement.number))
    if pay is not None:
        state.discard(announcement.seat, pay, Why.PAID)


def block(state: Suet, seat: int, announcement: Announcement) -> None:
    state.tell(Blocked(announcement))
    state.clear_away(announcement)
    if not announcement.drawn:
        fire(state, powers.IS_BLOCKED, announcement.seat, by=seat)
    fire(state, powers.BLOCKS, seat, by=announcement.seat)


@dataclass(frozen=True, slots=True)
class OpenRound(Step):
    """SU20: ask everyone about an announcement, if it still stands."""

    number: int

    def run(self, state: Suet) -> None:
        if announcement := state.announcement(self.number):
            _ask_from(state, announcement.seat + 1, announcement.seat, self.number)


def _ask_from(state: Suet, seat: int, last: int, number: int | None) -> None:
    """Go on with a round of answers. Imagined play has nothing to hide, so it skips who holds none."""
    seat %= state.players
    while state.quiet and state.pack.answers.keys().isdisjoint(state.hands[seat]):
        if seat == last:
            state.stack += () if number is None else (_resolve(number),)
            return
        seat = (seat + 1) % state.players
    state.stack.append(_answer(seat, number))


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
        elif self.seat != (last := state.turn if number is None else state.pending[-1].seat):
            _ask_from(state, self.seat + 1, last, number)
        elif number is not None:
            state.stack.append(_resolve(number))


@dataclass(frozen=True, slots=True)
class Resolve(Step):
    number: int

    def run(self, state: Suet) -> None:
        announcement = state.pending[-1]
        state.pending = *state.pending[:-1], announcement.now_resolving()
        state.stack.append(_finish(self.number))
        target = announcement.target
        match design := state.pack.designs[announcement.card]:
            case Component() if isinstance(target, AtComponent):
                _resolve_repair(state, announcement, target)
            case Component():
                _resolve_build(state, announcement, design)
            case Enhancement() if isinstance(target, AtSeat):
                _resolve_enhancement(state, announcement, target.seat)
            case Setback() if isinstance(target, AtSeat):
                state.then(OfferShield(target.seat, self.number), Strike(target.seat, self.number))
            case Trick():
                _resolve_trick(state, announcement)


def _resolve_build(state: Suet, build: Announcement, design: Component) -> None:
    if not state.labs[build.seat].has_room(design.colour, build.broken):
        _fizzle(state, build)
        return
    state.withdraw(build.number)
    why = Why.STOLEN if build.stolen else Why.BUILT
    state.install(build.seat, Part(build.card, build.broken, build.cheat), announced(build.number), why)
    if not build.stolen and state.labs[build.seat].working < len(Colour):  # a win comes first
        fire(state, powers.BUILDS, build.seat, at_component(build.seat, design.colour, build.card))


def _resolve_repair(state: Suet, repair: Announcement, at: AtComponent) -> None:
    if (part := part_at(state, at)) and part.broken:
        state.set_broken(at, False, by=repair.seat)
    else:
        _fizzle(state, repair)


def _resolve_enhancement(state: Suet, announcement: Announcement, owner: int) -> None:
    state.withdraw(announcement.number)
    upgrade = Upgrade(announcement.card, hindering=owner != announcement.seat)
    lay_upgrade(state, owner, upgrade, announced(announcement.number), Why.LAID)


def lay_upgrade(state: Suet, owner: int, upgrade: Upgrade, source: Place, why: Why) -> None:
    """It replaces the Lab's old card, and its power begins at once, whatever that one did (SU24-SU27)."""
    state.discard_upgrade(owner, Why.REPLACED)
    state.labs[owner] = state.labs[owner].with_upgrade(upgrade)
    state.move(upgrade.card, source, upgrade_of(owner), why)
    if upgrade.hindering:
        state.tell(Turned(upgrade.card, upgrade_of(owner), True))
    if owner == state.turn:
        state.powers_used = tuple((power, of_card) for power, of_card in state.powers_used if not of_card)
    ends = [(owner, end.number) for end in state.pack.ends[upgrade.card]]
    state.fired = tuple(
        (NOBODY, each[1]) if each in ends else each for each in state.fired
    )  # they still count
    take_effect(state, owner)


def take_effect(state: Suet, seat: int) -> None:
    """SU26, SU38: a lowered hand limit bites at once, but losing a raised one waits for SU17."""
    if (end := state.end_up(seat)) and powers.SMALLER_HAND in end.script.grants:
        state.then(DiscardToLimit(seat))


def _resolve_trick(state: Suet, announcement: Announcement) -> None:
    script = state.pack.scripts[announcement.card]
    cast = played_on(announcement.seat, announcement.card, announcement.target)
    if could(state, script.on_target, cast):
        perform(state, script.aimed, cast)
    else:
        _fizzle(state, announcement)


def _fizzle(state: Suet, announcement: Announcement) -> None:
    """A card whose target has gone is discarded without effect (SU20)."""
    state.tell(Fizzled(announcement))
    state.clear_away(announcement)


@dataclass(frozen=True, slots=True)
class DiscardToLimit(Ask):
    """Discard down to the Maximum Hand (SU17)."""

    def options(self, state: Suet) -> list[Move]:
        hand = state.hands[self.seat]
        return [*map(discard_of, distinct(hand))] if len(hand) > state.hand_limit(self.seat) else []

    def answer(self, state: Suet, move: Discard) -> None:
        state.discard(self.seat, move.card)
        state.then(self)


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
            block(state, self.seat, setback)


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
        cast = Cast(self.victim, setback.seat, setback.card)
        perform(state, state.pack.scripts[setback.card].effects, cast)


@dataclass(frozen=True, slots=True)
class Finish(Step):
    """SU18, SU37: discard the card, unless it has found a place, and see whether anyone has won."""

    number: int

    def run(self, state: Suet) -> None:
        if announcement := state.announcement(self.number):
            state.clear_away(announcement)
        state.check_for_win()


_open_round, _answer, _resolve, _finish = shared(OpenRound), shared(Answer), shared(Resolve), shared(Finish)
