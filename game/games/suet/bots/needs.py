"""How far the Components in a Hand go towards filling the gaps in a Lab."""

from typing import NamedTuple

from game.games.suet.bots.holding import Holding
from game.games.suet.rules.pack import Colour, Component, Power, Verb
from game.games.suet.rules.view import OpenTable, SuetView

COLOURS = tuple(Colour)
REPAIRS = (Verb.REPAIR, Verb.REPAIR_ALL)


class Stock(NamedTuple):
    """The known Components in a Hand, by their use. No gap is counted twice, and no Cheat."""

    honest: list[Colour]
    """Gaps that the seat can fill from its own set or a Universal one."""
    cheated: list[Colour]
    """Further gaps that it can fill with its Cheats."""
    spares: int

    @property
    def useful(self) -> int:
        return len(self.honest) + len(self.cheated)


def stock_of(view: OpenTable, holding: Holding) -> Stock:
    designs = view.pack.designs
    honest: list[Colour] = []
    borrowed: list[Colour] = []
    components = 0
    for card in holding.cards:
        if isinstance(design := designs[card], Component):
            components += 1
            gaps = honest if view.may_build(holding.seat, card) else borrowed
            if design.colour not in gaps and holding.lab.has_room(design.colour):
                gaps.append(design.colour)
    cheats = sum(view.pack.does(card, Verb.CHEAT) for card in holding.cards) if borrowed else 0
    cheated = [colour for colour in borrowed if colour not in honest][:cheats]
    return Stock(honest, cheated, spares=components - len(honest) - len(cheated))


def can_finish(view: SuetView, holding: Holding, stock: Stock) -> bool:
    """Whether just one colour is missing, and the seat is known to have the means to supply it."""
    if holding.lab.working != len(COLOURS) - 1:
        return False
    return stock.useful > 0 or (all(holding.lab.parts) and _can_repair(view, holding))


def _can_repair(view: SuetView, holding: Holding) -> bool:
    return holding.power(view.pack) is Power.FREE_REPAIR or any(
        view.pack.does(card, verb) for card in holding.cards for verb in REPAIRS
    )
