"""The Undo and Redo buttons. What may be taken back is the session's business (TM18)."""

from collections.abc import Callable
from functools import partial

import pygame

from game.content.words import _
from game.match import Match
from game.scenes.aids.aid import Aid
from game.ui.tables.toolbar import Tool


class UndoButtons(Aid):
    def tools(self) -> list[Tool]:
        session = self.table.session
        final = _("Nothing to undo: a move is final once it reveals something or a rival is asked.")
        return [
            self._tool(_("Undo (Ctrl+Z)"), "undo", session.can_undo, session.undo, final),
            self._tool(_("Redo (Ctrl+Y)"), "redo", session.can_redo, session.redo, _("Nothing to redo.")),
        ]

    def _tool(
        self, label: str, icon: str, can: Callable[[int], bool], do: Callable[[int], None], otherwise: str
    ) -> Tool:
        controller = self.table.controller
        if not isinstance(self.table.session, Match):
            otherwise = _("Moves can't be taken back in a network game.")
        elif controller.asking is None or controller.playing_back:
            otherwise = _("Undo and Redo work only while it is your move.")
        elif controller.cover is not None:
            otherwise = _("Show your hand first.")
        elif can(controller.asking):
            return Tool(label, icon, partial(controller.rethink, do))
        return Tool(label, icon, None, partial(self.table.explain, otherwise))

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in (pygame.K_z, pygame.K_y):
            return False
        if not event.mod & pygame.KMOD_CTRL:
            return False
        undo, redo = self.tools()
        tool = redo if event.key == pygame.K_y else undo
        if click := tool.click or tool.refuse:
            click()
        return True
