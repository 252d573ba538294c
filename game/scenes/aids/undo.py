"""The Undo and Redo buttons. What may be taken back is the session's business (TM18)."""

from functools import partial

import pygame

from game.content.words import _
from game.scenes.aids.aid import Aid
from game.ui.tables.toolbar import Tool


class UndoButtons(Aid):
    def tools(self) -> list[Tool]:
        controller, session = self.table.controller, self.table.session
        seat = None if controller.playing_back or controller.cover is not None else controller.asking
        undo = (
            partial(controller.rethink, session.undo) if seat is not None and session.can_undo(seat) else None
        )
        redo = (
            partial(controller.rethink, session.redo) if seat is not None and session.can_redo(seat) else None
        )
        return [Tool(_("Undo (Ctrl+Z)"), "undo", undo), Tool(_("Redo (Ctrl+Y)"), "redo", redo)]

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key not in (pygame.K_z, pygame.K_y):
            return False
        if not event.mod & pygame.KMOD_CTRL:
            return False
        undo, redo = self.tools()
        if click := (redo if event.key == pygame.K_y else undo).click:
            click()
        return True
