"""A table whose game is run by a host. Beside the game it has chat, and news of who is missing."""

from functools import partial

import pygame
from pygame import FRect

from game.art.fonts import strong
from game.art.palette import GOLD, INK, MIST, PAPER
from game.content.words import _
from game.net import messages
from game.net.guest import Guest
from game.net.remote import RemoteSession
from game.scenes.aids.aid import Aid
from game.scenes.aids.audio import Audio
from game.scenes.aids.hints import Hints
from game.scenes.table import TableScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.tables.toolbar import Tool
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.log import Line, Mention
from game.ui.widgets.text_field import TextField


class Chat(Aid):
    """What is said goes into the log."""

    table: "NetworkTableScene"

    def __init__(self, table: "NetworkTableScene") -> None:
        super().__init__(table)
        self._field = TextField(messages.LONGEST_CHAT)

    def tools(self) -> list[Tool]:
        return [Tool(_("Chat (T)"), "chat", self._open_or_close)]

    def handle(self, event: pygame.Event) -> bool:
        if not self.is_typing:
            self.is_typing = event.type == pygame.KEYDOWN and event.key == pygame.K_t
            return self.is_typing
        if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN:
            if self._field.text.strip():
                self.table.guest.send(messages.Say(self._field.text))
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


class Absences(Aid):
    """A banner for each thing that is amiss, with what the host can do about it."""

    table: "NetworkTableScene"

    def draw(self, canvas: Canvas) -> None:
        """Over the log, where they hide nothing that is played with."""
        style, banners, room = strong(14, INK), self._banners(), self.table.board.common_areas.log
        y = room.y
        for row, (text, offer) in enumerate(banners):
            rect = FRect(
                room.x, y, room.w, canvas.height_of(text, style, room.w - 48) + 18 + 38 * bool(offer)
            )
            canvas.add(Control(("banner", row), text, rect))
            canvas.box(rect, PAPER, 12, GOLD, 2)
            canvas.icon("lan-disconnect", (rect.x + 20, rect.y + 18), 20, INK)
            canvas.paragraph(text, (rect.x + 38, rect.y + 9), style, room.w - 48, "topleft")
            if offer:
                button(canvas, FRect(rect.x + 10, rect.bottom - 42, rect.w - 20, 34), *offer, primary=True)
            y = rect.bottom + 4
        self.table.app.speech.follow("absences", " ".join(text for text, _offer in banners))

    def _banners(self) -> list[tuple[str, tuple[str, Click] | None]]:
        guest, banners = self.table.guest, list[tuple[str, tuple[str, Click] | None]]()
        if self.table.session.is_cut_off:
            return [(guest.failure or _("The host can't be reached. Trying again…"), None)]
        seats = guest.roll.seats[: len(self.table.board.roster.players)] if guest.roll else ()
        for seat, each in enumerate(seats):
            offer = None
            if each.has_bot:
                text = (
                    _("{name} is back, but a bot has the seat.")
                    if each.is_here
                    else _("A bot is playing for {name}.")
                )
                if seat in self.table.session.people:
                    text = _("A bot has your seat until the host gives it back.")
                offer = _("Give it back"), partial(guest.send, messages.Substitute(seat, False))
            elif not each.is_here:
                text = _("{name} is not connected.")
                offer = _("Let a bot play"), partial(guest.send, messages.Substitute(seat, True))
            elif each.wants_rematch:
                text = _("{name} wants a rematch.")
            else:
                continue
            may_act = guest.welcome and guest.welcome.may_manage and not self.table.controller.over
            banners.append((text.format(name=self.table.board.roster.name(seat)), offer if may_act else None))
        if guest.host and not all(each.is_here for each in seats) and not self.table.controller.over:
            where = {"address": guest.host.addresses[0], "code": guest.code}
            banners.append(
                (_("They can join again at {address}, with the code {code}.").format(**where), None)
            )
        return banners


class NetworkTableScene(TableScene):
    session: RemoteSession
    AIDS = Hints, Chat, Audio, Absences

    def __init__(self, app: SceneManager, guest: Guest, session: RemoteSession) -> None:
        self.guest, self._laid = guest, session.times_relaid
        super().__init__(app, session)

    def listen(self) -> None:
        if self._laid != self.session.times_relaid:
            self._laid = self.session.times_relaid
            self.begin_again()

    def escape(self) -> None:
        if typing := next((aid for aid in self.aids if aid.is_typing), None):
            typing.is_typing = False
        else:
            super().escape()

    def _afterwards(self) -> dict[str, Click]:
        return {_("Rematch"): self._ask_for_a_rematch} if self.session.people else {}

    def _ask_for_a_rematch(self) -> None:
        self.guest.send(messages.Rematch())
        self.app.pop()
