"""What one seat has, as far as the judging seat knows."""

from typing import NamedTuple

from game.games.suet.rules.pack import Colour, Pack, Power
from game.games.suet.rules.pieces import Lab, Part, Upgrade
from game.games.suet.rules.view import MAXIMUM_HAND, SuetView
from game.rules.cards import Card, without

HAND_LIMIT_SIGNS = {Power.BIGGER_HAND: 1, Power.SMALLER_HAND: -1}


class Holding(NamedTuple):
    seat: int
    lab: Lab
    cards: tuple[Card, ...]
    """The cards known to be in the Hand."""
    unseen: int
    """How many more the Hand holds."""
    plays: int = 0
    """Plays gained or lost in this turn."""
    edge: float = 0.0
    """Worth that no card shows, such as having had the pick of an unseen Hand."""

    @property
    def hand_size(self) -> int:
        return len(self.cards) + self.unseen

    def power(self, pack: Pack) -> Power | None:
        upgrade = self.lab.upgrade
        return pack.end_of(upgrade.card, upgrade.hindering).power if upgrade else None

    def hand_limit(self, pack: Pack) -> int:
        if not (upgrade := self.lab.upgrade):
            return MAXIMUM_HAND
        end = pack.end_of(upgrade.card, upgrade.hindering)
        return max(0, MAXIMUM_HAND + HAND_LIMIT_SIGNS.get(end.power, 0) * end.amount)

    def gaining(self, card: Card | None) -> "Holding":
        """None stands for an unseen card, here and in `losing`."""
        if card is None:
            return self._replace(unseen=self.unseen + 1)
        return self._replace(cards=(*self.cards, card))

    def losing(self, card: Card | None) -> "Holding":
        if card is not None and card in self.cards:
            return self._replace(cards=without(self.cards, card))
        return self._replace(unseen=max(0, self.unseen - 1))

    def with_part(self, colour: Colour, part: Part | None) -> "Holding":
        return self._replace(lab=self.lab.with_part(colour, part))

    def with_upgrade(self, upgrade: Upgrade | None) -> "Holding":
        return self._replace(lab=Lab(self.lab.parts, upgrade, self.lab.snags))


def holding_of(view: SuetView, seat: int) -> Holding:
    cards = view.hand if seat == view.seat else view.known[seat]
    return Holding(seat, view.labs[seat], cards, view.hand_sizes[seat] - len(cards))
