"""All that a SUET card can do, beside the verbs of `piles`: each with its target, sentence and deed."""

from dataclasses import dataclass, replace

from game.content.words import later
from game.core import Ask, Move
from game.games.suet.rules import powers
from game.games.suet.rules.answers import announce_build, announce_theft, block, lay_upgrade, take_effect
from game.games.suet.rules.events import PlaysGranted, Redirected, Turned, Why
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.moves import Build, Decline, UseCheat
from game.games.suet.rules.nouns import (
    ANNOUNCED,
    CARD,
    COMPONENT,
    DISCARDED,
    FOR_SALE,
    is_broken,
    is_incoming,
    is_whole,
    part_at,
)
from game.games.suet.rules.pack import CHEAT, REPAIRS, TURNS_OVER, Enhancement, Setback
from game.games.suet.rules.pieces import (
    MARKET,
    Announcement,
    AtAnnouncement,
    AtComponent,
    Upgrade,
    announced,
    slot_of,
    snags_of,
    upgrade_of,
)
from game.games.suet.rules.state import Suet
from game.rules.cards import Place
from game.rules.hands import DISCARDS, hand_of
from game.rules.language.resolving import ask_second_target, perform
from game.rules.language.scripts import played_on
from game.rules.language.selecting import could
from game.rules.language.syntax import AtCard, AtSeat, Cast, Do, Owned, Who
from game.rules.language.triggers import fire
from game.rules.language.vocabulary import Noun, at_seat

verb = LANGUAGE.verb

_ANSWERS = "instants", "enhancements", "geniuses"
"""Only these can act while another card waits in the middle."""

LANGUAGE.aliases["repair-all"] = "repair all components"
for _name in "steal", "return", "sell", "destroy":
    LANGUAGE.aliases |= {_name: f"{_name} component", f"{_name} it": f"{_name} component it"}


# Announced cards


def _announcement(state: Suet, at: object) -> Announcement:
    assert isinstance(at, AtAnnouncement)
    announcement = state.announcement(at.number)
    assert announcement
    return announcement


def _can_be_blocked(state: Suet, cast: Cast, at: AtAnnouncement) -> bool:
    announcement = _announcement(state, at)
    return announcement.drawn or not state.has(announcement.seat, powers.UNBLOCKABLE)


@verb(
    "block",
    later("cancel {what} as it is played"),
    noun=ANNOUNCED,
    usual_filters=("action", "instant"),
    needs=_can_be_blocked,
    lack=later("There is no Action or Instant Action to block just now."),
    only_in=_ANSWERS,
)
def _block(state: Suet, cast: Cast, at: AtAnnouncement, amount: int) -> None:
    """SU21."""
    block(state, cast.seat, _announcement(state, at))


def _seats_and_parts(state: Suet, seat: int) -> list[Owned]:
    others = state.clockwise_from(seat)[1:]
    return [*map(at_seat, others), *(part for other in others for part in _parts_of(state, other))]


def _would_suit(state: Suet, cast: Cast, at: Owned) -> bool:
    """The announced card would work there, though that be on its own player."""
    played = _announcement(state, cast.target)
    design = state.pack.designs[played.card]
    if type(at) is not type(played.target):
        return False
    if isinstance(design, Enhancement):
        return at.seat != played.seat and not state.labs[at.seat].upgrade
    effects = state.pack.scripts[played.card].on_target
    return isinstance(design, Setback) or could(state, effects, played_on(played.seat, played.card, at))


def _can_be_redirected(state: Suet, cast: Cast, at: AtAnnouncement) -> bool:
    others = _seats_and_parts(state, cast.seat) if is_incoming(state, cast, at) else ()
    return any(_would_suit(state, cast.aimed(at, None), other) for other in others)


@verb(
    "redirect",
    later("as a card is played on you, aim it at another player instead"),
    noun=replace(ANNOUNCED, filters={}),
    needs=_can_be_redirected,
    most=1,
    only_in=_ANSWERS,
)
def _redirect(state: Suet, cast: Cast, at: AtAnnouncement, amount: int) -> None:
    ask_second_target(state, "redirect-to", cast, at)


@verb(
    "redirect-to",
    later("aim it at another player instead"),
    noun=Noun("target", later("player"), later("players"), _seats_and_parts, owned=False),
    needs=_would_suit,
    listed=False,
)
def _redirect_to(state: Suet, cast: Cast, at: Owned, amount: int) -> None:
    old = _announcement(state, cast.target)
    new = replace(old, target=at)
    state.pending = tuple(new if each is old else each for each in state.pending)
    state.tell(Redirected(new))
    fire(state, powers.IS_TARGETED, at.seat, cast.target, by=new.seat)


# Plays


@verb(
    CHEAT,
    later("play this with another genius's Component, as you build or steal it"),
    needs=lambda state, cast, at: False,
    only_in=("instants",),
)
def _cheat(state: Suet, cast: Cast, at: AtSeat, amount: int) -> None:
    """It is never played alone: a `Build` or a `UseCheat` carries it (SU33)."""


@verb(
    "extra-plays",
    later("take up to {n} more play{s} this turn"),
    counted=True,
    keeps_targets=True,
    needs=lambda state, cast, at: state.turn == at.seat and not state.plays_over,
)
def _extra_plays(state: Suet, cast: Cast, at: AtSeat, amount: int) -> None:
    """Extra plays last through the turn (SU16)."""
    state.plays += amount
    state.tell(PlaysGranted(at.seat, amount))


@verb(
    "lose-play",
    later("keep this in your Lab, and lose your next play"),
    needs=lambda state, cast, at: any(
        each.resolving and each.card == cast.source for each in state.pending[-1:]
    ),
    most=1,
    only_in=("setbacks",),
)
def _lose_play(state: Suet, cast: Cast, at: AtSeat, amount: int) -> None:
    setback = state.pending[-1]
    state.withdraw(setback.number)
    state.move(setback.card, announced(setback.number), snags_of(at.seat), Why.LAID)
    if setback.drawn and at.seat == setback.seat:  # it has just cost this turn's play
        state.move(setback.card, snags_of(at.seat), DISCARDS, Why.SERVED)
    else:
        lab = state.labs[at.seat]
        state.labs[at.seat] = lab.with_snags((*lab.snags, setback.card))


def _can_be_built(state: Suet, cast: Cast, at: AtCard) -> bool:
    seat, colour = cast.seat, state.pack.colours.get(at.card)
    fits = colour is not None and state.labs[seat].has_room(colour) and state.may_build(seat, at.card)
    spare = len(state.hands[seat]) - (at.card not in state.market)
    return fits and spare >= state.has(seat, powers.BUILD_COST)


@verb(
    "build",
    later("build {what}"),
    noun=replace(CARD, one=COMPONENT.one, many=COMPONENT.many),
    needs=_can_be_built,
)
def _build(state: Suet, cast: Cast, at: AtCard, amount: int) -> None:
    """It is announced and paid for like any build, but takes no play and no Cheat."""
    announce_build(state, cast.seat, Build(at.card))
    if state.has(cast.seat, powers.BUILD_COST):
        perform(state, (Do("discard", Who.OWN),), cast)


@verb("build-from-market", later("build {what}"), noun=FOR_SALE, needs=_can_be_built)
def _build_from_market(state: Suet, cast: Cast, at: AtCard, amount: int) -> None:
    _take_from_market(state, cast, at, amount)
    _build(state, cast, at, amount)


# Cards in Hands and piles


@verb("take-from-market", later("take {what}"), noun=FOR_SALE, lack=later("The Black Market is empty."))
def _take_from_market(state: Suet, cast: Cast, at: AtCard, amount: int) -> None:
    state.move(at.card, MARKET, hand_of(cast.seat), Why.TAKEN)


@verb("take-from-discard", later("take {what}"), noun=DISCARDED, lack=later("The Discard Pile is empty."))
def _take_from_discard(state: Suet, cast: Cast, at: AtCard, amount: int) -> None:
    state.move(at.card, DISCARDS, hand_of(cast.seat), Why.TAKEN)


@verb(
    "give",
    later("give {what} to this card's player"),
    noun=CARD,
    who=Who.RIVAL,
    needs=lambda state, cast, at: cast.seat != cast.player,
)
def _give(state: Suet, cast: Cast, at: AtCard, amount: int) -> None:
    state.move(at.card, hand_of(cast.seat), hand_of(cast.player), Why.STOLEN)


# Components


def _parts_of(state: Suet, seat: int) -> list[AtComponent]:
    return [part for part in COMPONENT.find(state, seat) if isinstance(part, AtComponent)]


@verb(
    "repair",
    later("repair {what}"),
    noun=COMPONENT,
    needs=is_broken,
    lack=later("None of your Components is broken."),
    keeps_targets=True,
    tags={REPAIRS},
)
def _repair(state: Suet, cast: Cast, at: AtComponent, amount: int) -> None:
    state.set_broken(at, False, by=cast.player)


@verb("break", later("break {what}"), is_price=True, noun=COMPONENT, who=Who.RIVAL, needs=is_whole)
def _break(state: Suet, cast: Cast, at: AtComponent, amount: int) -> None:
    state.set_broken(at, True, by=cast.player)


def _lose(state: Suet, cast: Cast, at: AtComponent, destination: Place, why: Why) -> None:
    state.remove_part(at.seat, at.colour, destination, why)
    fire(state, powers.PART_IS_LOST, at.seat, at, by=cast.player)


@verb("return-component", later("send {what} back to its owner's Hand"), noun=COMPONENT, who=Who.RIVAL)
def _return_component(state: Suet, cast: Cast, at: AtComponent, amount: int) -> None:
    _lose(state, cast, at, hand_of(at.seat), Why.RETURNED)


@verb("sell-component", later("send {what} to the Black Market"), noun=COMPONENT, who=Who.RIVAL)
def _sell_component(state: Suet, cast: Cast, at: AtComponent, amount: int) -> None:
    _lose(state, cast, at, MARKET, Why.SOLD)


@verb(
    "destroy-component",
    later("send {what} to the Discard Pile"),
    is_price=True,
    noun=COMPONENT,
    who=Who.RIVAL,
)
def _destroy_component(state: Suet, cast: Cast, at: AtComponent, amount: int) -> None:
    _lose(state, cast, at, DISCARDS, Why.DESTROYED)


@verb("steal-component", later("steal {what}"), noun=COMPONENT, who=Who.RIVAL, between_two=True)
def _steal_component(state: Suet, cast: Cast, at: AtComponent, amount: int) -> None:
    """It enters the thief's Lab if its colour is empty there, or broken while it is whole (SU32, SU35)."""
    seat = cast.seat
    for moment in powers.PART_IS_LOST, powers.PART_IS_STOLEN:
        fire(state, moment, at.seat, at, by=seat)
    if not state.labs[seat].has_room(at.colour, is_broken(state, cast, at)):
        state.remove_part(at.seat, at.colour, hand_of(seat), Why.STOLEN)
    elif state.may_build(seat, at.card):
        state.install(seat, state.lift_part(at.seat, at.colour), slot_of(at.seat, at.colour), Why.STOLEN)
    else:
        state.then(OfferCheat(seat, at))


@dataclass(frozen=True, slots=True)
class OfferCheat(Ask):
    """SU33, SU35: a Cheat would take the stolen Component straight to the thief's Lab."""

    loot: AtComponent

    def options(self, state: Suet) -> list[Move]:
        return [*map(UseCheat, state.cheats_of(self.seat)), Decline()] if part_at(state, self.loot) else []

    def answer(self, state: Suet, move: UseCheat | Decline) -> None:
        if isinstance(move, UseCheat):
            announce_theft(state, self.seat, self.loot, move.card)
        else:
            state.remove_part(self.loot.seat, self.loot.colour, hand_of(self.seat), Why.STOLEN)


# Enhancement cards


def _has_upgrade(state: Suet, cast: Cast, at: AtSeat) -> bool:
    return state.labs[at.seat].upgrade is not None


def _is_enhanced(state: Suet, cast: Cast, at: AtSeat) -> bool:
    return (upgrade := state.labs[at.seat].upgrade) is not None and not upgrade.hindering


@verb("hinder", later("turn {whose} Enhancement into a Hindrance"), who=Who.RIVAL, needs=_is_enhanced)
@verb(
    "turn-over",
    later("turn {whose} Enhancement or Hindrance to its other end"),
    who=Who.ANYONE,
    needs=_has_upgrade,
    tags={TURNS_OVER},
)
def _turn_over(state: Suet, cast: Cast, at: AtSeat, amount: int) -> None:
    """SU24."""
    lab = state.labs[at.seat]
    assert lab.upgrade
    turned = Upgrade(lab.upgrade.card, not lab.upgrade.hindering)
    state.labs[at.seat] = lab.with_upgrade(turned)
    state.tell(Turned(turned.card, upgrade_of(at.seat), turned.hindering))
    take_effect(state, at.seat)


@verb(
    "destroy-enhancement",
    later("discard {whose} Enhancement or Hindrance"),
    who=Who.ANYONE,
    needs=_has_upgrade,
)
def _destroy_enhancement(state: Suet, cast: Cast, at: AtSeat, amount: int) -> None:
    state.discard_upgrade(at.seat, Why.DESTROYED)


@verb(
    "steal-enhancement",
    later("move {whose} Enhancement into your Lab"),
    who=Who.RIVAL,
    between_two=True,
    needs=_is_enhanced,
)
def _steal_enhancement(state: Suet, cast: Cast, at: AtSeat, amount: int) -> None:
    lab = state.labs[at.seat]
    assert lab.upgrade
    state.labs[at.seat] = lab.with_upgrade(None)
    lay_upgrade(state, cast.seat, lab.upgrade, upgrade_of(at.seat), Why.STOLEN)
