"""The table of a challenge, which can be tried again at once."""

from collections.abc import Callable

import pygame

from game.content.words import _
from game.match import Header, Match
from game.match.local import rematch
from game.scenes.aids.hints import Hints
from game.scenes.local_table import LocalTableScene
from game.ui.scene import SceneManager
from game.ui.tables.toolbar import Tool
from game.ui.widgets.buttons import Click

ToMap = Callable[[SceneManager, Header, bool], None]
"""Shows the career's map at this challenge, or at the next."""


class ChallengeTableScene(LocalTableScene):
    def __init__(self, app: SceneManager, match: Match, to_map: ToMap) -> None:
        self._to_map = to_map
        if match.header.challenge and match.header.challenge.is_puzzle:  # bots know no limit and no pool
            self.AIDS = tuple(aid for aid in self.AIDS if aid is not Hints)
        super().__init__(app, match)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_r:
            self._restart()
        else:
            super().handle(event)

    def _tools(self) -> list[Tool]:
        return [Tool(_("Try again (R)"), "restart", self._restart), *super()._tools()]

    def _ways_out(self) -> dict[str, Click]:
        return {_("Try again"): self._restart, _("Career map"): self._show_map}

    def _afterwards(self) -> dict[str, Click]:
        verdict, choices = self.session.verdict(), {_("Watch the replay"): self._watch}
        if verdict and verdict.is_won:
            return {**choices, _("Try again"): self._restart, _("Next challenge"): self._go_on}
        return {**choices, _("Career map"): self._show_map, _("Try again"): self._restart}

    def _restart(self) -> None:
        self.session.give_up()
        self.app.back_to_first()
        self.app.push(ChallengeTableScene(self.app, Match.begin(rematch(self.session.header)), self._to_map))

    def _show_map(self) -> None:
        self._to_map(self.app, self.session.header, False)

    def _go_on(self) -> None:
        self._to_map(self.app, self.session.header, True)
