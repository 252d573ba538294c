"""Judges the achievements of the people at this screen when their game ends, and announces new ones."""

from itertools import chain
from typing import Any

from game.content.words import _
from game.games import GAMES, find_game
from game.match.achievements import GENERAL, Achievement, Played, award
from game.scenes.aids.aid import Aid
from game.storage.record import Record


class Awards(Aid):
    _has_judged = False

    def tick(self, seconds: float) -> None:
        if self.table.controller.over:
            self._judge()

    def close(self) -> None:
        """The player may leave while the last move is still being shown."""
        self._judge()

    def _judge(self) -> None:
        if self._has_judged:
            return
        self._has_judged, session = True, self.table.session
        header = session.header
        for seat in set(session.people) - session.conceded:
            name, seen = session.players[seat].name, session.connections[seat]
            view = seen.updates[-1].view if seen.updates else seen.view
            if not view.over:
                return
            played = Played(seat, view, [*chain(*seen.past, *(each.events for each in seen.updates))])
            own = find_game(header.game.id).achievements if session.is_counted else ()
            new: list[Achievement[Any]] = award(name, header.game.id, own, played)
            for each in new + award(name, "", GENERAL, Record.of(name, GAMES)):
                news = _("Achievement for {name}").format(name=name) if name else _("Achievement")
                self.table.app.notices.award(each.icon, news, _(each.title), _(each.text))
