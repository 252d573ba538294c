"""Setting up a game of SUET."""

from dataclasses import dataclass

from game.core import Dice, Step
from game.games.suet.rules.events import Started, Why
from game.games.suet.rules.pack import Pack
from game.games.suet.rules.pieces import MARKET, Lab
from game.games.suet.rules.state import Suet
from game.games.suet.rules.turn import Turn
from game.rules.characters import seat_characters
from game.rules.hands import DECK, blank_memories
from game.rules.rulebook import BaseOptions

OPENING_HAND = 4


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    geniuses: tuple[str, ...] = ()
    """By name, in seat order. Seats left over get theirs by chance."""
    catch_up: bool = False
    restock: bool = False


def lay_out(players: int, seed: int, pack: Pack, options: Options) -> Suet:
    dice = Dice(seed)
    geniuses = seat_characters(players, pack.geniuses, options.geniuses, dice, "genius")  # SU01
    starter = options.starter(players, dice)  # SU04
    return Suet(
        luck=dice.luck,
        players=players,
        stack=[Deal(options.catch_up, by_laugh_off=options.first is None)],
        starter=starter,
        turn=starter,
        deck=pack.cards_in_play(geniuses),
        hands=[[] for _ in range(players)],
        memories=blank_memories(players),
        pack=pack,
        geniuses=geniuses,
        restock=options.restock,
        labs=[Lab()] * players,
    )


@dataclass(frozen=True, slots=True)
class Deal(Step):
    """A Universal set starts in the Black Market, and each player gets four cards (SU03, SU05, SU39)."""

    catch_up: bool
    by_laugh_off: bool

    def run(self, state: Suet) -> None:
        for card in state.pack.opening_market:
            state.move(card, DECK, MARKET, Why.STOCKED)
        state.shuffle_deck()
        order = state.clockwise_from(state.starter)
        for seat in order * OPENING_HAND + (order[-1:] if self.catch_up else []):
            state.draw(seat, 1, Why.DEALT)
        state.tell(Started(state.starter, self.by_laugh_off))
        state.then(Turn(state.starter))
