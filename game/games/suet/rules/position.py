"""How a challenge lays out a SUET table."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content import keyword_of
from game.content.keywords import BadValue
from game.games.suet.rules.pack import Colour, Component
from game.games.suet.rules.pieces import Lab, Part, Upgrade
from game.games.suet.rules.state import Suet
from game.games.suet.rules.turn import Turn
from game.rules.cards import Card
from game.rules.positions import CardPosition, Holding, by_seat, named


@dataclass(frozen=True, kw_only=True)
class SuetSeat(Holding):
    lab: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()
    """More Components in its Lab."""
    enhancement: str = ""
    """The name of the end that is up."""


@dataclass(frozen=True, kw_only=True)
class SuetPosition(CardPosition):
    CHARACTERS = "geniuses"

    seats: tuple[SuetSeat, ...] = ()
    market: tuple[str, ...] = ()

    def card_named(self, state: Suet, name: str, seat: int) -> Card:
        """A Component goes by its flavour name, and a seat's own by its colour too."""
        pack = state.pack
        cards = {
            keyword_of(each.flavour_name if isinstance(each, Component) else each.name): card
            for card, each in enumerate(pack.designs)
        }
        cards |= {keyword_of(pack.end_of(card, True).name): card for card in pack.ends}
        own = (card for card in pack.colours if pack.genius_of(card) == state.geniuses[seat])
        return named(name, cards | {pack.colours[card].name.lower(): card for card in own}, "card")

    def lay(self, state: Suet, pool: Sequence[str], is_puzzle: bool) -> None:
        seats = by_seat(self.seats, state.players, SuetSeat())
        state.labs = [self._lab(state, seat, each) for seat, each in enumerate(seats)]
        state.market = [self._component(state, name, 0) for name in self.market]
        if not (is_puzzle or self.market):
            hands = ((name, seat) for seat, each in enumerate(seats) for name in each.hand)
            piles = ((name, 0) for name in (*self.deck, *self.discards, *pool))
            elsewhere = {self.card_named(state, *each) for each in (*hands, *piles)}
            state.market = [card for card in state.pack.opening_market if card in {*state.deck} - elsewhere]
            state.deck = [card for card in state.deck if card not in state.market]
        self.deal(state, seats, pool, is_puzzle)
        state.stack = [Turn(state.starter)]

    def _lab(self, state: Suet, seat: int, given: SuetSeat) -> Lab:
        lab, pack = Lab(), state.pack
        for index, name in enumerate(given.lab + given.broken):
            card = self._component(state, name, seat)
            if lab.parts[colour := pack.colours[card]]:
                raise BadValue(name, f"`{name}` is this Lab's second {colour.name.lower()}; take one out")
            lab = lab.with_part(colour, Part(card, broken=index >= len(given.lab)))
        if lab.working == len(Colour):
            raise BadValue("lab", "this `lab` has won already; move a Component to `broken`")
        if name := given.enhancement:
            if (card := self.take(state, name)) not in pack.ends:
                raise BadValue(name, f"`{name}` is no Enhancement or Hindrance; put it in a `hand`")
            lab = lab.with_upgrade(
                Upgrade(card, keyword_of(pack.end_of(card, True).name) == keyword_of(name))
            )
        return lab

    def _component(self, state: Suet, name: str, seat: int) -> Card:
        if not state.pack.is_component(card := self.take(state, name, seat)):
            raise BadValue(name, f"`{name}` is no Component; put it in a `hand` or a pile")
        return card
