"""What a seat can be lent in Event Master."""

from collections.abc import Iterator

from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.position import EventPosition, EventSeat
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.view import FULL_HAND
from game.rules.loans import CardLoan, Loan, Role, roles

_OPENING = EventPosition(seats=(EventSeat(dealt=FULL_HAND - 1),))


class ObjectiveLoan(Role):
    def lay(self, state: EventMaster) -> None:
        EventPosition(seats=(EventSeat(objective=self.name),)).lay(state, (), is_puzzle=False)


def loans_in(pack: Pack) -> Iterator[Loan]:
    yield from roles("managers", pack.managers)
    yield from (ObjectiveLoan("objectives", it.name, it, picture=it.picture) for it in pack.objectives)
    dealt = set(pack.draw_pile)
    for card, it in enumerate(pack.designs[: pack.objective_cards.start]):
        section, is_dealt = pack.section_of(card), card in dealt
        yield CardLoan(
            section, it.name, it, number=card, picture=it.picture, is_dealt=is_dealt, opening=_OPENING
        )
