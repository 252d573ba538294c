"""Bad Guys: supervillains terrorize a city while heroes close in."""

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


class BadGuysGame(Game):
    id = "bad-guys"
    title = "Bad Guys"
    tagline = later("Terrorize a city. Mind the heroes.")
    players = range(2, 5)

    @property
    def rules(self) -> "Rulebook":
        from game.games.bad_guys.rules import RULEBOOK

        return RULEBOOK

    @property
    def bots(self) -> "Bots":
        from game.games.bad_guys.bots import BOTS

        return BOTS

    @property
    def art(self) -> "Art":
        from game.games.bad_guys.art import ART

        return ART

    @property
    def lab(self) -> "Measures":
        from game.games.bad_guys.lab import MEASURES

        return MEASURES

    @property
    def tutorial(self) -> "Course":
        from game.games.bad_guys.tutorial import COURSE

        return COURSE

    @property
    def achievements(self) -> "tuple[Achievement[Played], ...]":
        from game.games.bad_guys.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def table(self) -> "Kit":
        from game.games.bad_guys.table import kit

        return kit()
