"""What a card game's table says, where any card could have made it say so."""

from typing import Any

from game.content.words import _
from game.core import Event
from game.rules.language.piles import Looked
from game.ui.tables.kit import Narrator, PrivateLook, Prompt, Spread
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import script_prompt, script_spread
from game.ui.tables.sites import Sites


class CardNarrator(Narrator):
    sites_class: type[Sites]

    def __init__(self, roster: Roster, view: Any) -> None:
        super().__init__(roster, view)
        self.sites = self.sites_class(roster, view.pack)

    def own_prompt(self, view: Any, asked: bool) -> Prompt:
        """For the game's own questions."""
        raise NotImplementedError

    def prompt(self, view: Any, asked: bool) -> Prompt:
        return script_prompt(self.sites, view, asked) or self.own_prompt(view, asked)

    def spread(self, view: Any) -> Spread | None:
        return script_spread(self.sites, view)

    def showing(self, event: Event) -> PrivateLook | None:
        if not isinstance(event, Looked) or event.cards is None:
            return None
        title = _("{name}'s Hand").format(name=self.roster.name(event.holder))
        return PrivateLook(title, [(self.sites.face_of(card),) for card in event.cards])
