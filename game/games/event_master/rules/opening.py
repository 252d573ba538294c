"""The planning phase."""

from dataclasses import dataclass
from typing import Annotated

from game.content import Between
from game.core import Ask, BadUsage, Dice, Move, Step, only
from game.games.event_master.rules.events import Started, Why
from game.games.event_master.rules.moves import PickObjective
from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.pieces import BOX, face_down_at, objective_of
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.turn import Turn
from game.games.event_master.rules.view import FULL_HAND
from game.rules.characters import seat_characters
from game.rules.hands import blank_memories
from game.rules.rulebook import BaseOptions


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    dealer: Annotated[int, Between(1, 99)] | None = None
    managers: tuple[str, ...] = ()
    catch_up: bool = False
    strict_new_hand: bool = False


def lay_out(players: int, seed: int, pack: Pack, options: Options) -> EventMaster:
    dice = Dice(seed)
    managers = seat_characters(players, pack.managers, options.managers, dice, "manager")
    starter = _starter(players, options, dice)
    objectives = list(pack.objective_cards)
    dice.shuffle(objectives)
    return EventMaster(
        luck=dice.luck,
        players=players,
        stack=[Plan(options.catch_up)],
        starter=starter,
        turn=starter,
        deck=list(pack.draw_pile),
        hands=[[] for _ in range(players)],
        memories=blank_memories(players),
        pack=pack,
        managers=managers,
        spare_objectives=tuple(objectives),
        face_down=tuple(range(len(objectives))),
        objectives=[None] * players,
        events=[()] * players,
        delays=[None] * players,
        strict_new_hand=options.strict_new_hand,
    )


def _starter(players: int, options: Options, dice: Dice) -> int:
    """EM02. Options count from 1, so the dealer's number is the index of the seat to their left."""
    if options.dealer is None:
        return options.starter(players, dice)
    if options.dealer > players:
        raise BadUsage(f"Seat {options.dealer} can't deal: there are only {players} seats.")
    if options.first is not None:
        raise BadUsage("Give `dealer` or `first`, not both: the seat to the dealer's left starts.")
    return options.dealer % players


@dataclass(frozen=True, slots=True)
class Plan(Step):
    catch_up: bool

    def run(self, state: EventMaster) -> None:
        starter = state.starter
        state.tell(Started(dealer=(starter - 1) % state.players, seat=starter))
        state.shuffle_deck()
        state.then(*map(ChooseObjective, state.clockwise_from(starter)), Deal(self.catch_up), Turn(starter))


@dataclass(frozen=True, slots=True)
class ChooseObjective(Ask):
    """Each player picks a face-down Objective, blind (EM03)."""

    def options(self, state: EventMaster) -> list[Move]:
        return [*map(PickObjective, state.face_down)]

    def answer(self, state: EventMaster, move: PickObjective) -> None:
        lying = dict(zip(state.face_down, state.spare_objectives, strict=True))
        card = state.objectives[self.seat] = lying.pop(move.position)
        state.face_down, state.spare_objectives = tuple(lying), tuple(lying.values())
        state.tell_move(
            card, face_down_at(move.position), objective_of(self.seat), Why.PICKED, only(self.seat)
        )


@dataclass(frozen=True, slots=True)
class Deal(Step):
    """The other Objectives leave the game, and the Warehouse and hands are dealt (EM03, EM05, EM21)."""

    catch_up: bool

    def run(self, state: EventMaster) -> None:
        for position, card in zip(state.face_down, state.spare_objectives, strict=True):
            state.tell_move(card, face_down_at(position), BOX, Why.BOXED, only())
        state.face_down = ()
        state.restock()
        is_held_back = self.catch_up and state.players == 2
        for dealt in range(FULL_HAND):
            for seat in state.clockwise_from(state.starter):
                if not (is_held_back and seat == state.starter and dealt):
                    state.draw(seat, 1, Why.DEALT)
