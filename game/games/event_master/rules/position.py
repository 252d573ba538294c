"""How a challenge lays out an Event Master table."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content import keyword_of
from game.content.keywords import BadValue
from game.games.event_master.rules.pack import Employee
from game.games.event_master.rules.pieces import Piece
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.turn import Restock, Turn
from game.rules.cards import Card
from game.rules.challenges import PLAYER
from game.rules.positions import CardPosition, Holding, by_seat, named


@dataclass(frozen=True, kw_only=True)
class EventSeat(Holding):
    objective: str = ""
    secret: bool = False
    """Otherwise the player has seen a rival's Objective, if it is named."""
    event: tuple[str, ...] = ()
    """Each is a piece, or `PIECE + EMPLOYEE`."""
    delayed: bool = False


@dataclass(frozen=True, kw_only=True)
class EventPosition(CardPosition):
    CHARACTERS = "managers"

    seats: tuple[EventSeat, ...] = ()
    warehouse: tuple[str, ...] = ()

    def card_named(self, state: EventMaster, name: str, seat: int) -> Card:
        """A type, such as `video`, stands for the first such piece that is left."""
        pack = state.pack
        left = (card for card in sorted({*state.deck}, reverse=True) if len(pack.kinds[card]) == 1)
        cards = {keyword_of(each.type.name): card for card, each in enumerate(pack.equipment)}
        cards |= {keyword_of(pack.kind_of(card).name): card for card in left}
        designs = enumerate(pack.designs[: pack.objective_cards.start])
        return named(name, cards | {keyword_of(each.name): card for card, each in designs}, "card")

    def lay(self, state: EventMaster, pool: Sequence[str], is_puzzle: bool) -> None:
        seats = by_seat(self.seats, state.players, EventSeat())
        for seat, each in enumerate(seats):
            state.events[seat] = tuple(self._piece(state, name) for name in each.event)
        _give_objectives(state, seats, is_puzzle)
        state.late = tuple(seat for seat, each in enumerate(seats) if each.delayed)
        state.warehouse = [self.take(state, name) for name in self.warehouse]
        self.deal(state, seats, pool, is_puzzle)
        state.stack = [Turn(state.starter), *[Restock()] * (not is_puzzle)]

    def _piece(self, state: EventMaster, written: str) -> Piece:
        card, *crew = (self.take(state, name.strip()) for name in written.split(" + "))
        is_crew = len(crew) < 2 and all(isinstance(state.pack.designs[each], Employee) for each in crew)
        if not (state.pack.is_equipment(card) and is_crew):
            raise BadValue(written, f"`{written}` can't stand in an Event; write `light` or `light + Runner`")
        state.pieces_made += 1
        return Piece(state.pieces_made - 1, card, *crew)


def _give_objectives(state: EventMaster, seats: Sequence[EventSeat], is_puzzle: bool) -> None:
    free = {keyword_of(state.pack.objective(card).name): card for card in state.spare_objectives}
    for seat, each in sorted(enumerate(seats), key=lambda pair: not pair[1].objective):
        if is_puzzle and (each.secret or not each.objective):
            raise BadValue("position", "in a puzzle, every seat needs an `objective` that is not `secret`")
        unmet = (name for name, card in free.items() if not state.would_win_with(seat, card))
        name = each.objective or next(unmet, next(iter(free)))
        card = state.objectives[seat] = named(name, free, "free Objective")
        del free[keyword_of(name)]
        if state.would_win_with(seat, card):
            raise BadValue(name, f"this Event matches `{name}` already; take a piece out")
        if seat != PLAYER and each.objective and not each.secret:
            state.peeks += ((PLAYER, seat),)
    state.face_down, state.spare_objectives = (), tuple(free.values())
