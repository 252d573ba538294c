"""A small picture of a table, as an onlooker sees it."""

import pygame

from game.art import pictures
from game.core import View
from game.match import Header
from game.ui.canvas import Canvas, Compositor
from game.ui.pointer import Pointer
from game.ui.tables import kit_for
from game.ui.tables.board import Hands
from game.ui.tables.cast import Cast
from game.ui.tables.routes import Chooser
from game.ui.widgets.panels import cloth

_DRAWN_AT = 640, 360


def cast_of(header: Header, view: View) -> Cast:
    return Cast(header.players, kit_for(header.game).seated(view))


def snapshot(header: Header, view: View, size: tuple[int, int]) -> pygame.Surface:
    def nothing(*_anything: object) -> None:
        """Nobody can touch a picture."""

    pictures.learn(header.pack.pictures)
    kit, canvas, surface = kit_for(header.game), Canvas(_DRAWN_AT, Pointer()), pygame.Surface(_DRAWN_AT)
    cloth(canvas, kit.theme)
    kit.board(cast_of(header, view), view).draw(canvas, Hands(Chooser([], nothing), *[nothing] * 4))
    Compositor().paint(surface, canvas.layers)
    return pygame.transform.smoothscale(surface, size)
