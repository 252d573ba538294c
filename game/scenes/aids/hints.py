"""The bot's choice from the player's own view, shown on the table with a reason."""

from concurrent.futures import Future

import pygame

from game.bots.advice import Advice
from game.content.words import _
from game.core import View
from game.scenes.aids.aid import Aid
from game.ui.canvas import Canvas
from game.ui.tables.gestures import Gesture, next_gesture
from game.ui.tables.kit import Prompt
from game.ui.tables.toolbar import Tool


class Hints(Aid):
    _asked: tuple[View, Future[Advice]] | None = None
    _advice: Advice | None = None
    gesture: Gesture | None = None

    @property
    def moving(self) -> bool:
        return self._asked is not None and self._advice is None

    def tools(self) -> list[Tool]:
        return [Tool(_("Hint (H)"), "lightbulb-on-outline", self._ask if self._view() else None)]

    def handle(self, event: pygame.Event) -> bool:
        if is_ours := event.type == pygame.KEYDOWN and event.key == pygame.K_h:
            self._ask()
        return is_ours

    def tick(self, seconds: float) -> None:
        if self._asked and self._asked[0] is not self._view():
            self._asked = self._advice = None
        elif self._asked and self._asked[1].done():
            self._advice = self._asked[1].result()

    def reword(self, prompt: Prompt) -> Prompt:
        if not self._asked:
            return prompt
        if self._advice is None:
            return Prompt(prompt.headline, _("Thinking of a hint…"))
        reason = self.table.kit.reason(self.table.board.roster, self._asked[0], self._advice)
        return Prompt(prompt.headline, _("Hint: {reason}").format(reason=reason))

    def draw(self, canvas: Canvas) -> None:
        table, move = self.table, self._advice.move if self._advice else None
        self.gesture = next_gesture(canvas.controls, table.board, table.chooser, [move]) if move else None
        if self.gesture:
            self.gesture.draw(canvas)

    def _view(self) -> View | None:
        """Only of someone whose hand is on the screen, or the hint would give it away."""
        controller = self.table.controller
        can_ask = controller.asking is not None and controller.cover is None and not controller.playing_back
        return (
            controller.view_of(controller.asking)
            if can_ask and controller.asking == controller.looker
            else None
        )

    def _ask(self) -> None:
        if (view := self._view()) and view.seat is not None and not self._asked:
            self.table.controller.hold_on()
            self._asked = view, self.table.session.hint(view.seat)
