"""A small picture of a table, as an onlooker sees it."""

import pygame

from game.art import pictures
from game.core import View
from game.match import Header
from game.ui.canvas import Canvas, Compositor
from game.ui.pointer import Pointer
from game.ui.tables.board import BoardInput
from game.ui.tables.kit import Kit
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser
from game.ui.widgets.panels import cloth

_DRAWN_AT = 640, 360


def roster_of(kit: Kit, header: Header, view: View) -> Roster:
    return Roster(header.players, kit.seated(view), limit=header.limit)


def thumbnail(kit: Kit, header: Header, view: View, size: tuple[int, int]) -> pygame.Surface:
    def nothing(*_anything: object) -> None:
        """Nobody can touch a picture."""

    pictures.learn(header.pack.pictures)
    canvas, surface = Canvas(_DRAWN_AT, Pointer()), pygame.Surface(_DRAWN_AT)
    cloth(canvas, kit.theme)
    kit.board(roster_of(kit, header, view), view).draw(
        canvas, BoardInput(Chooser([], nothing), nothing, nothing, nothing, nothing)
    )
    Compositor().paint(surface, canvas.layers)
    return pygame.transform.smoothscale(surface, size)
