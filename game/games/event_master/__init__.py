"""Event Master: Project Managers race to stage a secret event."""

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


class EventMasterGame(Game):
    id = "event-master"
    title = "Event Master"
    tagline = later("Stage a secret event before they do.")
    players = range(2, 5)

    @property
    def rules(self) -> "Rulebook":
        from game.games.event_master.rules import RULEBOOK

        return RULEBOOK

    @property
    def bots(self) -> "Bots":
        from game.games.event_master.bots import BOTS

        return BOTS

    @property
    def art(self) -> "Art":
        from game.games.event_master.art import ART

        return ART

    @property
    def lab(self) -> "Measures":
        from game.games.event_master.lab import MEASURES

        return MEASURES

    @property
    def tutorial(self) -> "Course":
        from game.games.event_master.tutorial import COURSE

        return COURSE

    @property
    def achievements(self) -> "tuple[Achievement[Played], ...]":
        from game.games.event_master.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def table(self) -> "Kit":
        from game.games.event_master.table import kit

        return kit()
