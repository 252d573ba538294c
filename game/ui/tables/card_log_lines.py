"""Telling a card game's events as sentences: the part that is the same in every such game."""

from collections.abc import Sequence
from itertools import takewhile

from game.content.words import _
from game.core import Event
from game.rules.cards import Card, Moved
from game.rules.hands import DECK, HAND_ZONE
from game.ui.tables.script_lines import script_line
from game.ui.tables.sites import Sites
from game.ui.widgets.log import Line, Mention


class CardLogWriter:
    def __init__(self, sites: Sites) -> None:
        self.sites, self.roster = sites, sites.roster

    def mention(self, card: Card) -> Mention:
        return self.sites.mention(card)

    def line(self, event: Event) -> Line | None:
        """For any event but a card moving."""
        raise NotImplementedError

    def moved(self, event: Moved, card: Mention, previous: Event | None) -> Line | None:
        raise NotImplementedError

    def lines(self, told: Sequence[Event]) -> list[Line | None]:
        return [self._line_at(told, index) for index in range(len(told))]

    def _line_at(self, told: Sequence[Event], index: int) -> Line | None:
        event, previous = told[index], told[index - 1] if index else None
        if not isinstance(event, Moved):
            return self.line(event) or script_line(self.sites, event)
        if event.card is not None:
            return self.moved(event, self.mention(event.card), previous)
        if event.source != DECK or event.destination.zone != HAND_ZONE:
            return self.moved(event, Mention(_("a card")), previous)
        if previous == event:  # a run of unseen draws has one line between them
            return None
        count = len(list(takewhile(lambda each: each == event, told[index:])))
        cards = _("a card") if count == 1 else _("{count} cards").format(count=count)
        return self.moved(event, Mention(cards), previous)
