"""A table whose game is run, and saved, on this computer."""

from game.content.words import _
from game.match import Match, Replay
from game.match.local import rematch
from game.scenes.replay import ReplayScene
from game.scenes.table import TableScene
from game.ui.widgets.buttons import Click


class LocalTableScene(TableScene):
    session: Match

    def _afterwards(self) -> dict[str, Click]:
        return {_("Watch the replay"): self._watch, _("Play Again"): self._play_again}

    def _watch(self) -> None:
        self.app.push(ReplayScene(self.app, Replay(self.session.saved())))

    def _play_again(self) -> None:
        self.app.back_to_first()
        self.app.push(LocalTableScene(self.app, Match.begin(rematch(self.session.header))))
