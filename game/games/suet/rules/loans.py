"""What a seat can be lent in SUET."""

from collections.abc import Iterator

from game.games.suet.rules.opening import OPENING_HAND
from game.games.suet.rules.pack import Component, Enhancement, Pack
from game.games.suet.rules.position import SuetPosition, SuetSeat
from game.rules.loans import CardLoan, Loan, roles

_OPENING = SuetPosition(seats=(SuetSeat(dealt=OPENING_HAND - 1),))


def loans_in(pack: Pack) -> Iterator[Loan]:
    """A genius's own Components come with the genius, and the Market's set lies open from the start."""
    yield from roles("geniuses", pack.geniuses)
    dealt = set(pack.cards_in_play(()))
    for card in range(pack.opening_market.stop, len(pack.designs)):
        match design := pack.designs[card]:
            case Component():
                section, name, picture = "deck-set", design.flavour_name, design.picture
            case Enhancement():
                section, name, picture = "enhancements", design.name, design.enhancement.picture
            case _:
                section, name, picture = design.SECTION, design.name, design.picture
        yield CardLoan(
            section, name, design, number=card, picture=picture, is_dealt=card in dealt, opening=_OPENING
        )
