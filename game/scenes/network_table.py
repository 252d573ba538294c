"""A table whose game is run by a host. Beside the game it has chat, and news of who is missing."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.palette import MIST
from game.content.words import _
from game.core import Viewer
from game.match import Replay
from game.net import messages
from game.net.guest import Guest
from game.net.remote import RemoteSession
from game.scenes.aids.aid import Aid
from game.scenes.aids.audio import Audio
from game.scenes.aids.awards import Awards
from game.scenes.aids.hints import Hints
from game.scenes.aids.recap import Recap
from game.scenes.aids.voices import Voices
from game.scenes.network_banners import Banner, banners_for, draw_banners, room_below
from game.scenes.pause import ways_out
from game.scenes.replay import ReplayScene
from game.scenes.table import TableScene
from game.ui.canvas import Canvas
from game.ui.scene import SceneManager
from game.ui.tables.kit import Prompt
from game.ui.tables.toolbar import Tool
from game.ui.widgets.buttons import Click
from game.ui.widgets.log import Line, Mention
from game.ui.widgets.text_field import TextField


class Chat(Aid):
    """What is said goes into the log."""

    table: "NetworkTableScene"

    def __init__(self, table: "NetworkTableScene") -> None:
        super().__init__(table)
        self._field = TextField(messages.LONGEST_CHAT)
        self._lines: list[tuple[Line, dict[Viewer, int]]] = []
        """Each with its place in each log."""

    def restore(self) -> None:
        """The logs have been written afresh, from the game alone."""
        for line, places in self._lines:
            for viewer, place in places.items():
                self.table.controller.logs[viewer].insert(place, line)

    def tools(self) -> list[Tool]:
        return [Tool(_("Chat (T)"), "chat", self._open_or_close)]

    def handle(self, event: pygame.Event) -> bool:
        if not self.is_typing:
            self.is_typing = event.type == pygame.KEYDOWN and event.key == pygame.K_t
            return self.is_typing
        if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN:
            self.table.guest.say(self._field.text)
            self._field.text, self.is_typing = "", False
        self._field.handle(event)
        return True

    def tick(self, seconds: float) -> None:
        table, roster = self.table, self.table.board.roster
        while table.guest.chat:
            said = table.guest.chat.popleft()
            seat = said.seat if said.seat in range(len(roster.players)) else None
            name = _("{name} (watching)").format(name=said.name or "?") if seat is None else roster.name(seat)
            line = Line(
                (Mention(f"{name}: “{said.text}”"),), MIST if seat is None else roster.characters[seat].tint
            )
            self._lines.append((line, {viewer: len(log) for viewer, log in table.controller.logs.items()}))
            for log in table.controller.logs.values():
                log.append(line)
            table.app.sounds.play("token")
            table.app.speech.say(line.text)

    def draw(self, canvas: Canvas) -> None:
        if self.is_typing:
            rect = FRect(canvas.rect.centerx - 320, self.table.board.common_areas.prompt.y - 50, 640, 44)
            self._field.draw(canvas, rect, _("Chat (T)"), True, self._open_or_close)

    def _open_or_close(self) -> None:
        self.is_typing = not self.is_typing


class Banners(Aid):
    table: "NetworkTableScene"

    def draw_above_log(self, canvas: Canvas, room: FRect) -> float:
        self.table.app.speech.follow("banners", " ".join(each.text for each in self.table.banners))
        self._room = FRect(room)
        return room_below(canvas, room, self.table.banners).y - room.y

    def draw(self, canvas: Canvas) -> None:
        """In the top of the log's place, where they hide nothing that is played with."""
        draw_banners(canvas, self._room, self.table.banners)


class NetworkTableScene(TableScene):
    session: RemoteSession
    runs_when_covered = True
    AIDS = Hints, Chat, Audio, Banners, Recap, Voices, Awards

    def __init__(self, app: SceneManager, guest: Guest, session: RemoteSession) -> None:
        self.guest, self._laid = guest, session.times_relaid
        self.banners: list[Banner] = []
        super().__init__(app, session)

    def listen(self) -> None:
        if self._laid != self.session.times_relaid:
            self._laid = self.session.times_relaid
            self._lay_afresh()
        banners = banners_for(self.guest, self.session, self.board.roster, self.controller.over)
        if banners != self.banners:
            self.banners = banners
            self.app.redraw()

    def reword(self) -> None:
        self._lay_afresh()

    def _lay_afresh(self) -> None:
        earlier = self.controller
        self.begin_again()
        self.controller.carry_on_from(earlier)
        next(aid for aid in self.aids if isinstance(aid, Chat)).restore()

    def _prompt(self) -> Prompt:
        if self.session.is_cut_off and not (self.controller.playing_back or self.controller.view.over):
            return Prompt(_("The game has stopped: there is no link to the host."))
        return super()._prompt()

    def _pause(self) -> None:
        super()._pause()
        if (
            not self.controller.over
            and (notice := _("A network game goes on meanwhile.")) not in self.app.notices.waiting
        ):
            self.app.notices.add(notice)

    def escape(self) -> None:
        if typing := next((aid for aid in self.aids if aid.is_typing), None):
            typing.is_typing = False
        else:
            super().escape()

    def _afterwards(self) -> dict[str, Click]:
        return {_("Rematch"): self._ask_for_a_rematch} if self.session.people else {}

    def _ways_out(self) -> dict[str, Click]:
        if self.session.is_cut_off:
            return {}
        restart = partial(self.guest.send, messages.Restart())
        return ways_out(self.app, self.session, self.board.roster, self.session.concede, restart)

    def _replayer(self) -> Callable[[int], None] | None:
        """Only the host has the save. It is taken now, since a rematch would put another in its place."""
        match = self.guest.host.room.match if self.guest.host else None
        if match is None or not match.is_over:
            return None
        return lambda move: self.app.push(ReplayScene(self.app, Replay(match.saved()), move))

    def _ask_for_a_rematch(self) -> None:
        self.guest.send(messages.Rematch())
        self.app.pop()
