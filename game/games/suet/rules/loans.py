"""What a seat can be lent in SUET."""

from collections.abc import Iterator
from typing import Any

from game.games.suet.rules.opening import OPENING_HAND
from game.games.suet.rules.pack import Component, Enhancement, Pack, Setback
from game.games.suet.rules.position import SuetPosition, SuetSeat
from game.rules.loans import CardLoan, Loan, roles

_OPENING = SuetPosition(seats=(SuetSeat(dealt=OPENING_HAND - 1),))


class SuetLoan(CardLoan):
    def lay(self, state: Any) -> None:
        """The first draw is no Setback, which would take the turn and perhaps the card."""
        super().lay(state)
        designs = state.pack.designs
        harmless = (at for at, card in enumerate(state.deck) if not isinstance(designs[card], Setback))
        if (at := next(harmless, None)) is not None:
            state.deck.append(state.deck.pop(at))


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
        yield SuetLoan(
            section, name, design, number=card, picture=picture, is_dealt=card in dealt, opening=_OPENING
        )
