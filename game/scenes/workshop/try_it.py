"""Try it: a game against bots in which you have the card that you are working on."""

from contextlib import suppress
from pathlib import Path

from game.content.words import _, later
from game.core import PlainError
from game.definition import Game
from game.match import Header, Match
from game.playable import fresh_seed
from game.rules.loans import key_of
from game.scenes.local_table import LocalTableScene
from game.storage import people, saves
from game.storage.journal import HUMAN, Player
from game.ui.scene import SceneManager
from game.ui.tables.toolbar import Tool
from game.ui.widgets.buttons import Click

_RIVALS = (Player("normal"),) * 2
"""Enough for a card to choose between, and few enough that your turn comes soon."""


def try_it(app: SceneManager, game: Game, path: Path, section: str, name: str) -> None:
    """With no such thing to lend, it is an ordinary game with the pack."""
    try:
        pack, key = game.load_pack(path), key_of(section, name)
        loan = next((each for each in game.rules.loans(pack) if each.key == key), None)
        if loan and not loan.is_dealt:
            news = _("{name} isn't dealt on screen. It needs an effect, and at least one copy.")
            raise PlainError(news.format(name=_(loan.name)))
        options = ("first", "1"), *game.rules.workshop_options, *(loan.options if loan else ())
        players = Player(HUMAN, people.current()), *_RIVALS
        match = Match.begin(Header(game, players, fresh_seed(), options, pack, tried=key if loan else ""))
    except PlainError as error:
        app.notices.add(str(error))
    else:
        app.push(TryOutScene(app, match))


class TryOutScene(LocalTableScene):
    """It is saved in case the window closes. Leaving it deletes the save, unless it is to be kept."""

    errand = later("Back to the workshop")
    _is_kept = False

    def end_errand(self) -> None:
        if not self._is_kept:
            with suppress(OSError):  # it can still be deleted in Saved games
                saves.delete(self.session.file.path)

    def _tools(self) -> list[Tool]:
        return [Tool(_(self.errand), "pencil", lambda: self.app.leave(self)), *super()._tools()]

    def _ways_out(self) -> dict[str, Click]:
        return {
            _("Deal again"): self._play_again,
            _("Restart this deal"): self._restart,
            _("Keep this game and go back"): self._keep,
        }

    def _keep(self) -> None:
        self._is_kept = True
        self.app.leave(self)
        self.app.notices.add(_("The game is kept in Saved games."), at_once=True)

    def _play(self, header: Header) -> None:
        self.app.leave(self)
        self.app.push(TryOutScene(self.app, Match.begin(header)))
