"""What a card with each aim could be played on, before its verbs have their say.

The plays are shared, since the same few hundred are offered again and again.
"""

from collections.abc import Callable, Sequence

from game.core import shared
from game.games.suet.rules.moves import Play
from game.games.suet.rules.pack import Aim, Colour
from game.games.suet.rules.pieces import AtAnnouncement, AtCard, AtComponent, AtSeat
from game.games.suet.rules.state import Suet
from game.rules.cards import Card, distinct


@shared
def on_seats(card: Card, players: int, but: int | None = None) -> tuple[Play, ...]:
    return tuple(Play(card, AtSeat(seat)) for seat in range(players) if seat != but)


@shared
def _on_component(card: Card, seat: int, colour: Colour, component: Card) -> Play:
    return Play(card, AtComponent(seat, colour, component))


@shared
def _on_card(card: Card, other: Card) -> Play:
    return Play(card, AtCard(other))


@shared
def _on_announcement(card: Card, number: int) -> Play:
    return Play(card, AtAnnouncement(number))


def _oneself(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    return [on_seats(card, state.players)[seat]]


def _rivals(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    return on_seats(card, state.players, seat)


def _anyone(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    return on_seats(card, state.players)


def _own_components(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    plays = []
    for part in state.labs[seat].parts:
        if part:
            plays.append(_on_component(card, seat, state.pack.colours[part.card], part.card))
    return plays


def _rivals_components(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    plays = []
    for rival, lab in enumerate(state.labs):
        if rival != seat:
            for part in lab.parts:
                if part:
                    plays.append(_on_component(card, rival, state.pack.colours[part.card], part.card))
    return plays


def _market(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    return [_on_card(card, other) for other in state.market]


def _discards(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    return [_on_card(card, other) for other in distinct(state.discards)]


def _announcements(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    plays = []
    for announcement in state.pending:
        plays.append(_on_announcement(card, announcement.number))
    return plays


CANDIDATES: dict[Aim, Callable[[Suet, int, Card], Sequence[Play]]] = {
    Aim.SELF: _oneself,
    Aim.RIVAL: _rivals,
    Aim.ANYONE: _anyone,
    Aim.OWN_COMPONENT: _own_components,
    Aim.RIVAL_COMPONENT: _rivals_components,
    Aim.MARKET_CARD: _market,
    Aim.DISCARDED_CARD: _discards,
    Aim.ANNOUNCEMENT: _announcements,
    Aim.NOTHING: lambda state, seat, card: (),  # a Cheat is only ever played with a build or a theft
}
