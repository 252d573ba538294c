"""SUET: evil geniuses race to build a doomsday device."""

from typing import TYPE_CHECKING

from game.content.words import later
from game.definition import Game

if TYPE_CHECKING:
    from game.art.printed import Art
    from game.bots import Bots
    from game.lab.record import Measures
    from game.match.achievements import Achievement, Played
    from game.match.tutorial import Course
    from game.rules.rulebook import Rulebook
    from game.ui.tables.kit import Kit


class SuetGame(Game):
    id = "suet"
    title = "SUET"
    tagline = later("Build a doomsday device. Break theirs.")
    players = range(2, 5)

    @property
    def rules(self) -> "Rulebook":
        from game.games.suet.rules import RULEBOOK

        return RULEBOOK

    @property
    def bots(self) -> "Bots":
        from game.games.suet.bots import BOTS

        return BOTS

    @property
    def art(self) -> "Art":
        from game.games.suet.art import ART

        return ART

    @property
    def lab(self) -> "Measures":
        from game.games.suet.lab import MEASURES

        return MEASURES

    @property
    def tutorial(self) -> "Course":
        from game.games.suet.tutorial import COURSE

        return COURSE

    @property
    def achievements(self) -> "tuple[Achievement[Played], ...]":
        from game.games.suet.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def table(self) -> "Kit":
        from game.games.suet.table import kit

        return kit()
