"""Which Objectives a rival may hold, from what one seat can see."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.tally import Tally
from game.rules.cards import Card


class Suspect(NamedTuple):
    changes: int
    objective: Card


def suspects(pack: Pack, known: Sequence[Card | None], seat: int, tally: Tally) -> list[Suspect]:
    """Nearest first. `known` is a view's `objectives`, and `tally` is of that seat's Event.

    Ruled out are those seen elsewhere, and any that the Event matches, since it would have won (EM18).
    """

    def suspect(card: Card) -> Suspect:
        return Suspect(tally.changes_to(pack.objective(card).needs(len(known))), card)

    if (seen := known[seat]) is not None:
        return [suspect(seen)]
    unseen = (suspect(card) for card in pack.objective_cards if card not in known)
    return sorted(each for each in unseen if each.changes)
