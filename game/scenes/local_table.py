"""A table whose game is run, and saved, on this computer."""

from collections.abc import Callable
from functools import partial

from game.content.words import _
from game.match import Header, Match, Replay
from game.match.local import rematch, same_deal
from game.scenes.pause import ConcededScene, ways_out
from game.scenes.replay import ReplayScene
from game.scenes.sharing import share
from game.scenes.table import TableScene
from game.storage import dailies
from game.ui.widgets.buttons import Click


class LocalTableScene(TableScene):
    session: Match

    def _afterwards(self) -> dict[str, Click]:
        choices: dict[str, Click] = {_("Watch the replay"): self._watch, _("Play Again"): self._play_again}
        if (first := dailies.try_at(self.session.header)) and not self.session.header.is_restart:
            choices[_("Copy the result")] = partial(share, self.app, self.game, first)
        return choices

    def _replayer(self) -> Callable[[int], None]:
        return self._watch

    def _ways_out(self) -> dict[str, Click]:
        return ways_out(self.app, self.session, self.board.roster, self._concede, self._restart)

    def _concede(self, seat: int) -> None:
        self.session.concede(seat)
        if self.session.is_given_up:
            choices = dict(reversed(self._afterwards().items())) | {_("Restart this deal"): self._restart}
            self.app.push(ConcededScene(self.app, self.kit.theme, choices))
            return
        self.app.notices.add(
            _("{name} concedes, and a bot takes the seat.").format(name=self.board.roster.name(seat))
        )
        for connection in self.session.connections.values():
            while connection.receive():
                pass
        self.begin_again()

    def _watch(self, start: int = 0) -> None:
        self.app.push(ReplayScene(self.app, Replay(self.session.saved()), start))

    def _restart(self) -> None:
        self.session.give_up()
        self._play(same_deal(self.session.header))

    def _play_again(self) -> None:
        self._play(rematch(self.session.header))

    def _play(self, header: Header) -> None:
        self.app.back_to_first()
        self.app.push(LocalTableScene(self.app, Match.begin(header)))
