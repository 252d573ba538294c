"""The packs that are ticked at set-up, and what they come to together."""

from collections.abc import Iterable
from pathlib import Path

from game.core import BadFile
from game.games import GAMES
from game.playable import Playable
from game.storage.packs import Listed, listing_of, without_folders


class TickedPacks:
    def __init__(self, game: Playable, remembered: Iterable[str]) -> None:
        """One that has gone, or no longer fits, is left unticked."""
        self._game = game
        self.paths: list[Path] = []
        self.pack = game.box()
        """The last that loaded."""
        self.reason = ""
        """Why they don't load."""
        self.notices: list[str] = []
        for name in remembered:
            if self.fits(path := game.data / name):
                self.paths.append(path)
        self.read()

    @property
    def remembered(self) -> tuple[str, ...]:
        """Ours go by name, since they move with the program."""
        ours = self._game.data
        return tuple(each.name if each.parent == ours else str(each.absolute()) for each in self.paths)

    @property
    def news(self) -> list[str]:
        return [self.reason] if self.reason else self.notices

    def fits(self, path: Path) -> bool:
        try:
            self._game.combine([*self.paths, path])
        except BadFile:
            return False
        return True

    def flip(self, listed: Listed) -> None:
        """A whole pack goes first, in the place of any other. The expansion lies under people's own."""
        if listed.path in self.paths:
            self.paths.remove(listed.path)
        else:
            whole = [each for each in self.paths[:1] if listing_of(each, GAMES).is_whole]
            if listed.is_whole:
                self.paths[: len(whole)] = [listed.path]
            else:
                place = len(whole) if listed.path == self._game.expansion else len(self.paths)
                self.paths.insert(place, listed.path)
        self.read()

    def read(self) -> None:
        try:
            (self.pack, notices), reason = self._game.combine(self.paths), ""
        except BadFile as error:
            notices, reason = [], " ".join(str(error).split("\n")[:2])
        self.reason, *self.notices = (without_folders(each, self.paths) for each in (reason, *notices))
