"""Lending a seat one of a pack's things, so that a person can try it, or bots can weigh it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from game.content import keyword_of
from game.content.keywords import identity_of
from game.content.nodes import identity_in
from game.core import Move
from game.rules.cards import Card
from game.rules.challenges import PLAYER
from game.rules.characters import Persona
from game.rules.hands import CardState
from game.rules.positions import CardPosition

Options = tuple[tuple[str, str], ...]


class Fork(NamedTuple):
    """One position twice over: with the seat having the thing, and without."""

    seat: int
    having: Any
    lacking: Any
    is_barred: Callable[[Move], bool] | None = None
    """Moves by which the seat that lacks it could simply fetch it."""


@dataclass(frozen=True)
class Loan:
    """As it stands, for what belongs to no seat, such as a map: it is only brought into the game."""

    KIND: ClassVar[str] = ""
    """Things of one kind are weighed against each other. Without a kind, it can't be weighed."""
    ROUNDS: ClassVar[int] = 0
    """How long a fork is played for. With 0, it is had for whole games instead."""

    section: str
    name: str
    design: Any
    _: KW_ONLY
    number: int = 0
    """What its game's state calls it."""
    picture: str = ""
    options: Options = ()
    is_dealt: bool = True

    @cached_property
    def key(self) -> str:
        """By what a pack knows it as, which for a few things is not their name."""
        return key_of(self.section, identity_in(self.design, identity_of(type(self.design))))

    def lay(self, state: Any) -> None:
        """Give it to the first seat, in a game with its `options` in which nothing has happened yet."""

    def fork(self, state: Any) -> Fork | None:
        """Between two turns, leaving `state` as it is. None if it can't be had just now."""
        raise NotImplementedError


class Role(Loan):
    """A character, or an Objective."""

    KIND = "role"


@dataclass(frozen=True, kw_only=True)
class CardLoan(Loan):
    KIND, ROUNDS = "card", 2

    opening: CardPosition
    """The usual one, but that it leaves room in the first hand."""

    def lay(self, state: CardState) -> None:
        state.deck.remove(self.number)
        self.opening.lay(state, (), is_puzzle=False)
        _hand_over(state, PLAYER, self.number)

    def fork(self, state: CardState) -> Fork | None:
        """It is one card more for whoever is next. It comes out of a pile, since bots count the cards."""
        having, seat = state.copy(), state.left_of(state.turn)
        if state.foresight or self.number not in (*state.deck, *state.discards):
            return None
        (having.deck if self.number in state.deck else having.discards).remove(self.number)
        _hand_over(having, seat, self.number)
        return Fork(seat, having, state)


def _hand_over(state: CardState, seat: int, card: Card) -> None:
    state.hands[seat].append(card)
    state.show_hand(seat, seat)


def key_of(section: str, name: str) -> str:
    return f"{keyword_of(section)}/{keyword_of(name)}"


def roles(section: str, characters: Iterable[Persona]) -> Iterator[Role]:
    """The option that seats them has the name of their section."""
    for each in characters:
        seating = section, each.name.replace(",", " ")
        yield Role(section, each.name, each, picture=each.picture, options=(seating,))
