"""A game's table of contents. Each folder under `games/` fills one in.

Each part is imported only when it is wanted, so that the rules need no pygame and the menu opens quickly.
"""

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from game.playable import Playable

if TYPE_CHECKING:
    from game.art.printed import Art
    from game.lab.record import Measures
    from game.match.achievements import Achievement, Played
    from game.match.tutorial import Course
    from game.rules.rulebook import BasePack
    from game.ui.tables.kit import Kit


class Game(Playable):
    tagline: ClassVar[str]

    @property
    @abstractmethod
    def art(self) -> "Art": ...

    @property
    @abstractmethod
    def lab(self) -> "Measures": ...

    @property
    @abstractmethod
    def tutorial(self) -> "Course": ...

    @property
    def achievements(self) -> "tuple[Achievement[Played], ...]":
        return ()

    @abstractmethod
    def table(self) -> "Kit":
        """Made afresh, in the language of the moment."""

    def rules_on_paper(self, pack: "BasePack") -> dict[str, str]:
        """The rule book's topics by title, after the game's own title and tagline."""
        return {self.title: self.tagline} | {each.title: each.on_paper for each in self.table().topics(pack)}
